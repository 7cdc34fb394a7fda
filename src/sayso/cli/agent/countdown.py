"""What `sayso ask` shows on standard error while it waits."""

import logging
import os
import sys
import threading
import time
from contextlib import suppress
from typing import Self

from sayso.cli.outcome import failed_deliveries, outcome
from sayso.cli.terminal import say
from sayso.client import wire
from sayso.core.report import Report
from sayso.core.text import duration, one_line
from sayso.core.wake import Status


class Countdown(logging.Handler):
    """Prints the wake's link and each change once. On a terminal, the last line counts down."""

    def __init__(self) -> None:
        super().__init__()
        self.wake: Report | None = None
        self.started = threading.Event()
        self._shown_failures: set[str] = set()
        self._is_terminal = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self._is_stopped = False
        self._writing = threading.RLock()  # one thread shows the changes, and another ticks

    def __enter__(self) -> Self:
        wire.log.addHandler(self)
        wire.log.setLevel(logging.INFO)
        return self

    def __exit__(self, *error: object) -> None:
        wire.log.removeHandler(self)
        self.stop()

    def stop(self) -> None:
        """Clear the last line, and show no more changes."""
        with self._writing:
            self._is_stopped = True
            self._draw("")

    def show(self, wake: Report) -> None:
        with self._writing:
            if self._is_stopped:
                return
            if self.wake is None or self.wake.wake_id != wake.wake_id:
                self.say(f"Asked: {wake.room_url}")
            if not self._is_terminal and (self.wake is None or outcome(self.wake) != outcome(wake)):
                self.say(_status_line(wake))
            for failure in failed_deliveries(wake):
                if failure not in self._shown_failures:
                    self._shown_failures.add(failure)
                    self.say(failure)
            self.wake = wake
            self.started.set()
            self.tick()

    def say(self, line: str) -> None:
        # The terminal may have been closed, and the question must still be withdrawn.
        with self._writing, suppress(OSError):
            self._draw("")
            say(line, err=True)

    def emit(self, record: logging.LogRecord) -> None:
        if self.wake:  # an earlier failure is either retried successfully or raised as an error
            self.say(record.getMessage())

    def tick(self) -> None:
        with self._writing, suppress(OSError):
            if self._is_terminal and self.wake:
                columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
                self._draw(one_line(_status_line(self.wake), columns - 1))

    def _draw(self, line: str) -> None:
        if self._is_terminal:
            with suppress(OSError):
                print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)


def _status_line(wake: Report) -> str:
    if wake.status is Status.PAUSED or wake.held:
        return f"{outcome(wake)}. Ctrl-C cancels."
    return f"{outcome(wake)}: {duration(wake.expires_at.timestamp() - time.time())} left. Ctrl-C cancels."
