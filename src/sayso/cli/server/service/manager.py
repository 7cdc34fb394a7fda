"""What `sayso service` needs of the program that starts a user's services."""

import subprocess
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sayso.core.errors import CannotStart
from sayso.core.text import one_line

_TIMEOUT = 60  # seconds


@dataclass(frozen=True, slots=True)
class State:
    starts_at_login: bool
    pid: int | None  # None unless the server's process is there
    has_failed: bool  # it ended by itself, and has not been started again yet


class Manager(ABC):
    """Its methods raise `CannotStart`, with the manager's own words, if it refuses."""

    file: Path  # where the service is defined
    # Commands for the person to run.
    log_command: str
    stop_command: str
    after_logout: str  # a sentence on what logging out does

    @abstractmethod
    def definition(self, command: Sequence[str], environment: Mapping[str, str]) -> str:
        """The text of `file`."""

    @abstractmethod
    def installed_environment(self) -> dict[str, str]:
        """The environment that `file` gives the server. Raises `ValueError` if it is not our definition."""

    @abstractmethod
    def must_be_reachable(self) -> None: ...

    @abstractmethod
    def state(self) -> State: ...

    @abstractmethod
    def start(self) -> None:
        """Start the server as `file` now defines it, in place of one that runs, and at every login."""

    @abstractmethod
    def remove(self) -> None:
        """Stop the server, and remove `file`."""


def run(*command: str, check: bool = True) -> subprocess.CompletedProcess[str]:
    shown = " ".join(command)
    try:
        ran = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_TIMEOUT,
            check=False,
        )
    except FileNotFoundError:
        raise CannotStart(f"There is no {command[0]} here.") from None
    except subprocess.TimeoutExpired:
        raise CannotStart(f"`{shown}` did not end within {_TIMEOUT} seconds.") from None
    if check and ran.returncode:
        reason = one_line(ran.stderr or ran.stdout, 300).rstrip(".") or f"exit status {ran.returncode}"
        raise CannotStart(f"`{shown}` failed: {reason}.")
    return ran
