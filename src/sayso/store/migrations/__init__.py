"""Bringing a database up to this version's schema."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from sayso.core.errors import CannotStart


def migrate(connection: Connection) -> None:
    """The caller holds a transaction, and a lock that keeps other servers out."""
    if revision(connection) != _revisions()[0]:
        command.upgrade(_config(connection), "head")


def revision(connection: Connection) -> str | None:
    """The store's schema revision, or None if there is no store. An unknown revision is refused."""
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in _revisions():
        raise CannotStart("The database was written by a newer Sayso, and is left as it is. Upgrade Sayso.")
    return found


@cache
def _revisions() -> list[str]:
    """Every revision that this version knows, newest first."""
    return [script.revision for script in ScriptDirectory(Path(__file__).parent).walk_revisions()]


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config
