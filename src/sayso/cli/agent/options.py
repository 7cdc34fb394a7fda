"""What `sayso ask` and `sayso notify` share: options, the files that they name, and how they fail."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from sayso.cli.terminal import SERVER_TROUBLE, WRONG_USAGE, fail
from sayso.client.errors import BadAsk, BadConfig, Refused, SaysoError
from sayso.core import limits
from sayso.core.request import Severity
from sayso.files import read_text

Agent = Annotated[str | None, typer.Option(metavar="NAME", help="Who it is from. Default: the token's name.")]
Document = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A plan or a report in Markdown; `-` is standard input.")
]
Image = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A PNG, JPEG, WebP or GIF. It is not scrubbed.")
]
Level = Annotated[
    Severity, typer.Option(case_sensitive=False, metavar="LEVEL", help="low, medium, high or critical.")
]


def read_diff(path: Path | None) -> str | None:
    """Line ends are kept, as a diff may be about them."""
    return _read("--diff", path, limits.DIFF, newline="") if path else None


def read_document(path: Path | None) -> str | None:
    return _read("--document", path, limits.DOCUMENT) if path else None


def read_object(option: str, path: Path | None) -> dict[str, Any] | None:
    if path is None:
        return None
    try:
        found = json.loads(_read(option, path, limits.BODY_BYTES))
    except (ValueError, RecursionError) as error:
        fail(f"{option} is not JSON: {error}.", WRONG_USAGE)
    if not isinstance(found, dict):
        fail(f"{option} must hold a JSON object.", WRONG_USAGE)
    return found


@contextmanager
def client_errors() -> Iterator[None]:
    try:
        yield
    except (BadAsk, BadConfig) as error:
        fail(str(error), WRONG_USAGE)
    except SaysoError as error:
        tokenless = isinstance(error, Refused) and error.status == 401
        hint = " Set SAYSO_TOKEN, or get a token with `sayso pair`." if tokenless else ""
        fail(f"{error}{hint}", SERVER_TROUBLE)


def _read(option: str, path: Path, limit: int, newline: str | None = None) -> str:
    """One character past the limit is enough for the text to be refused."""
    try:
        text = read_text(sys.stdin.fileno() if str(path) == "-" else path, newline=newline, most=limit + 1)
    except UnicodeError:
        fail(f"{option} is not UTF-8 text.", WRONG_USAGE)
    except OSError as error:
        fail(f"{option} cannot be read: {error.strerror}.", WRONG_USAGE)
    if not text.strip():
        fail(f"{option} is empty, so the person would not see what was meant for them.", WRONG_USAGE)
    return text
