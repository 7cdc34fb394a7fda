"""What can be seen of an agent besides its events: its process and its files."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

_SHELLS = ("sh", "bash", "dash", "zsh", "fish", "pwsh", "powershell", "cmd", "sayso-hook")
_TAIL = 2**20  # bytes read from the end of a transcript
_HANDOVER = 1  # seconds after a prompt in which a new process may belong to another call
_LASTING = 2  # seconds; an agent also starts short-lived processes of its own


def agent_pid(program: str) -> int | None:
    """The process that runs this hook, if it is `program`. Any other may end long before its conversation."""
    with suppress(psutil.Error):
        for parent in psutil.Process().parents():
            if Path(parent.name()).stem not in _SHELLS:
                names = [Path(word).stem for word in parent.cmdline()[:4]]
                return parent.pid if program in names else None
    return None


def is_running(pid: int) -> bool:
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def terminal_of(pid: int | None) -> str | None:
    with suppress(psutil.Error, AttributeError):  # on Windows a process has no terminal
        return psutil.Process(pid).terminal() if pid else None
    return None


def ancestors_of(pid: int | None) -> list[int]:
    with suppress(psutil.Error):
        return [parent.pid for parent in psutil.Process(pid).parents()] if pid else []
    return []


def arguments_of(pid: int) -> list[str]:
    return psutil.Process(pid).cmdline()


def runs_a_command(pid: int | None, since: float) -> bool:
    """Whether the agent has started a command since a prompt, which it does only once that is answered."""
    with suppress(psutil.Error):
        # A process's own start time counts from a boot time that is rounded to the second.
        skew = (
            time.time() - psutil.boot_time() - time.clock_gettime(time.CLOCK_BOOTTIME) if psutil.LINUX else 0
        )
        return any(
            since + _HANDOVER < child.create_time() + skew < time.time() - _LASTING
            and not any("sayso-hook" in word for word in child.cmdline())
            for child in (psutil.Process(pid).children() if pid else ())
        )
    return False


def changed_since(path: str | Path, since: float) -> bool:
    return os.path.exists(path) and os.path.getmtime(path) > since


def last_records(path: str | Path) -> Iterator[dict[str, Any]]:
    """The objects at the end of a file of JSON lines, newest first."""
    lines = []
    with suppress(OSError), open(path, "rb") as file:
        file.seek(max(0, os.path.getsize(path) - _TAIL))
        lines = file.readlines()
    return filter(None, map(_record, reversed(lines)))


def first_record(path: str | Path) -> dict[str, Any]:
    with suppress(OSError), open(path, "rb") as file:
        return _record(file.readline(_TAIL))
    return {}


def _record(line: bytes) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(record := json.loads(line), dict):
            return record
    return {}
