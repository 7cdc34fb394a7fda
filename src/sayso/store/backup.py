"""Copying a SQLite store while its server runs."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, MetaData

from sayso.core.errors import CannotStart
from sayso.store import whole


def back_up(store: Connection, target: Path) -> dict[str, int]:
    """Copy the moment that `store` sees, and count its rows. The file appears only once it is checked."""
    schema = MetaData()
    schema.reflect(store)  # as it is, which before an upgrade is not as `tables.py` has it
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".sayso-backup-") as folder:
        draft = Path(folder, target.name)
        _write(store, draft, target)
        with whole.sqlite_file(draft) as copy:
            if damage := whole.damage(copy):
                raise CannotStart(f"The store is damaged, so no backup was kept: {damage}")
            counts = whole.compare(store, copy, schema.sorted_tables)
        draft.replace(target)
    return counts


def _write(store: Connection, draft: Path, target: Path) -> None:
    source = store.connection.driver_connection
    assert isinstance(source, sqlite3.Connection)
    draft.touch(0o600)
    try:
        with closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, which opens on a read-only disk too
    except sqlite3.Error as error:
        raise CannotStart(f"{target} could not be written: {error}") from None
