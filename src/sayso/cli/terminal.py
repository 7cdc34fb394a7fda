"""Writing to a terminal. Text is printed as it is, with no escape sequence, markup or wrapping applied."""

import json
import sys
from typing import NoReturn

import typer

from sayso.core.limits import LONGEST_DURATION
from sayso.core.text import duration, storable, visible_mixed

WRONG_USAGE = 2
SERVER_TROUBLE = 4


def say(text: str = "", *, err: bool = False, colour: str | None = None, bold: bool = False) -> None:
    """Colour is left out where the output is not a terminal."""
    plain = visible_mixed(storable(text))
    typer.echo(typer.style(plain, fg=colour, bold=bold or None) if colour or bold else plain, err=err)


def say_json(value: object) -> None:
    print(json.dumps(value, indent=2))  # ASCII only, so that it is both exact and harmless


def show_qr(link: str) -> None:
    import segno

    segno.make(link, micro=False).terminal(compact=True, border=2)


def period(given: str, flag: str) -> float:
    """A duration such as `10m`, in seconds."""
    from sayso.core.validation import seconds

    try:
        length = seconds(given)
    except ValueError as error:
        fail(f"{flag} {error}.", WRONG_USAGE)
    if not 0 < length <= LONGEST_DURATION:
        fail(f"{flag} must be more than 0 and at most {duration(LONGEST_DURATION)}.", WRONG_USAGE)
    return length


def fail(message: str, status: int = 1) -> NoReturn:
    if message:
        say("sayso: " + " ".join(message.split()), err=True)
    sys.exit(status)
