"""Reads the files of server settings. `sayso pair` needs them too, and runs without the server's code."""

import io
import os
from collections.abc import Mapping
from pathlib import Path

from dotenv.main import resolve_variables
from dotenv.parser import parse_stream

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


def tidy(given: Mapping[str, str]) -> dict[str, str]:
    """The variables without padding or quotes, and without those that are then empty."""
    return {name: text for name, value in given.items() if (text := bare(value))}


def read_file(path: Path) -> dict[str, str]:
    try:
        lines = list(parse_stream(io.StringIO(read_text(path))))
    except UnicodeError:
        raise CannotStart(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise CannotStart(f"The settings file {path} cannot be read: {error.strerror}.") from None
    for line in lines:
        if line.error or "\0" in line.original.string or (line.key and line.value is None):
            text = line.original.string
            number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
            raise CannotStart(f"{path}, line {number}: must be NAME=value, with any quote closed.")
    pairs = [(bare(line.key), line.value) for line in lines if line.key]
    return {name: value or "" for name, value in resolve_variables(pairs, override=True).items()}
