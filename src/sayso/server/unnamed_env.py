"""A `.env` in the current folder that nobody named. It may be a project's, so none of its values is used."""

import os
from pathlib import Path

from sayso import env_text
from sayso.client import env_files
from sayso.client.config import bare
from sayso.core import environment
from sayso.core.errors import CannotStart
from sayso.core.ids import fingerprint
from sayso.files import read_text
from sayso.relay.workspace.bootstrap import API_KEY_TOKEN
from sayso.server import settings
from sayso.store.queries import tokens
from sayso.store.sql import Transaction

_FILE = ".env"
_LONGEST = 2**20  # characters to look at
# `API_KEY` and the `HIL_` names are left out, because a project's own file may have them.
_SERVER_VARIABLES = environment.variables(settings.Settings, settings.PREFIX).keys() - {"API_KEY"}


def exists() -> bool:
    return env_files.named_file() is None and os.path.isfile(_FILE)


def server_settings() -> list[str]:
    """The names of the server's settings that the file has, and that a server would start without."""
    given = _values() if exists() else {}
    if all(bare(os.environ.get(name, "")) == value for name, value in given.items()):
        return []  # a shell or a container has loaded it already
    return sorted(given.keys() & _SERVER_VARIABLES)


def refuse_server_settings() -> None:
    """A server that was set up with this file would open the wrong store without it."""
    if names := server_settings():
        raise CannotStart(
            f"{Path(_FILE).absolute()} sets {', '.join(names)}, but a .env is read only when it is named. "
            "If it is this server's, pass --env-file .env or set SAYSO_ENV_FILE. "
            "If not, run this in another folder."
        )


def refuse_own_token(tx: Transaction) -> None:
    """The file is this server's if the store knows its `API_KEY`. Starting without it would revoke that."""
    key = _values().get("API_KEY") if exists() else None
    if key and (token := tokens.find(tx, fingerprint(key))) and token.id == API_KEY_TOKEN:
        raise CannotStart(
            f"{Path(_FILE).absolute()} has this server's API_KEY, but a .env is read only when it is named. "
            "Pass --env-file .env or set SAYSO_ENV_FILE. To revoke that key, run this in another folder."
        )


def _values() -> dict[str, str]:
    """The variables on the lines that can be parsed: another program's file may be in any form."""
    try:
        lines = env_text.statements(read_text(_FILE, errors="replace", most=_LONGEST))
    except OSError:
        return {}
    return {bare(line.name): value for line in lines if line.name and (value := bare(line.value or ""))}
