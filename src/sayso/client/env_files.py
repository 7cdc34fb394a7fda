"""Reads the files of server settings. Some commands need them without the server's code."""

import os
from collections.abc import Mapping
from pathlib import Path

from sayso import env_text
from sayso.client.config import bare, folder
from sayso.core.errors import CannotStart
from sayso.files import read_text


def saved_file() -> Path:
    return folder() / "server.env"


def named_file() -> Path | None:
    """The file that `--env-file` or `SAYSO_ENV_FILE` names."""
    if not (name := bare(os.environ.get("SAYSO_ENV_FILE", ""))):
        return None
    path = Path(os.path.expanduser(name)).absolute()
    if not path.exists():
        raise CannotStart(f"{path} does not exist. Correct --env-file or SAYSO_ENV_FILE.")
    if path.is_fifo():  # a second reading would find it empty
        raise CannotStart(f"{path} is a pipe. Give --env-file or SAYSO_ENV_FILE an ordinary file.")
    return path


def files() -> list[Path]:
    """The files to read. A later file overrides an earlier one."""
    saved = saved_file() if saved_file().is_file() else None
    return [path for path in (saved, named_file()) if path]


def variables() -> dict[str, str]:
    """Those of the files, and over them those of the environment."""
    sources = [*map(read_file, files()), os.environ]
    return {name: value for source in sources for name, value in tidy(source).items()}


def tidy(given: Mapping[str, str]) -> dict[str, str]:
    """The variables without padding or quotes, and without those that are then empty."""
    return {name: text for name, value in given.items() if (text := bare(value))}


def read_file(path: Path) -> dict[str, str]:
    try:
        text = read_text(path)
    except UnicodeError:
        raise CannotStart(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise CannotStart(f"The settings file {path} cannot be read: {error.strerror}.") from None
    statements = list(env_text.statements(text))
    for each in statements:
        if each.is_broken or "\0" in each.text or (each.name and each.value is None):
            raise CannotStart(f"{path}, line {each.line}: must be NAME=value, with any quote closed.")
    return {bare(name): value for name, value in env_text.expanded(statements).items()}
