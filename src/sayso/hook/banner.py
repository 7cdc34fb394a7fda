"""Says where to answer, on the terminal of an agent that shows only a spinner while the guard waits."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_ON_THE_TOP_ROW = "\x1b7\x1b[1;1H\x1b[0m\x1b[2K{}\x1b8"  # and the cursor goes back to where it was


@contextmanager
def shown(terminal: str | None, text: str) -> Iterator[None]:
    _write(terminal, text)
    try:
        yield
    finally:
        _write(terminal, "")


def _write(terminal: str | None, text: str) -> None:
    if terminal:
        with (
            suppress(OSError),
            open(os.open(terminal, os.O_WRONLY | os.O_NOCTTY | os.O_NONBLOCK), "w") as file,
        ):
            line = text[: os.get_terminal_size(file.fileno()).columns - 1]
            file.write(_ON_THE_TOP_ROW.format(line and f"\x1b[7m{line}\x1b[0m"))
