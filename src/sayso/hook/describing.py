"""What is sent about a conversation, scrubbed and cut to the server's limits."""

import socket
import subprocess
from contextlib import suppress
from pathlib import Path

from sayso.agents.events import Origin
from sayso.agents.senders import HOOKS
from sayso.core import limits
from sayso.core.text import storable
from sayso.guard.machine import repository_root
from sayso.scrub import scrub
from sayso.snapshots import store

_GIT_TIMEOUT = 2  # seconds
_NAMES_SENT = 3  # of a snapshot's files


def described(origin: Origin, cwd: str = "") -> dict[str, object]:
    """The fields of an ask that say whom it is from. `cwd` is the agent's folder now, if it has moved."""
    cwd = cwd or origin.cwd
    where = {
        "name": Path(repository_root(Path(cwd).as_posix()) or cwd).name,
        "host": socket.gethostname().partition(".")[0],
        "cwd": cwd,
        "branch": _branch(cwd),
    }
    conversation = {name: start_of(text, limits.TAG) for name, text in where.items() if text}
    title = HOOKS[origin.agent].dialect.title
    return {"agent_name": title, "conversation": {"id": origin.id[-limits.NAME :], **conversation}}


def described_snapshots(ids: list[str]) -> list[dict[str, str]]:
    """The latest of these snapshots, oldest first."""
    described = []
    for snapshot in reversed([each for each in store.listed() if each.id in ids][: limits.TIMELINE]):
        with suppress(OSError, ValueError):
            files = start_of(snapshot.contents().summary(_NAMES_SENT), limits.LABEL)
            described.append({"id": snapshot.id, "files": files})
    return described


def start_of(text: str, most: int) -> str:
    """Scrub before cutting, as half a secret is not recognised."""
    text = _scrubbed(text)
    return text if len(text) <= most else text[: most - 1] + "…"


def end_of(text: str, most: int) -> str:
    text = _scrubbed(text)
    return text if len(text) <= most else "…" + text[1 - most :]


def _scrubbed(text: str) -> str:
    return scrub(storable(text)).strip()


def _branch(cwd: str) -> str:
    command = ["git", "-C", cwd, "branch", "--show-current"]
    with suppress(OSError, ValueError, subprocess.TimeoutExpired):
        ran = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_GIT_TIMEOUT)
        return ran.stdout.decode(errors="replace").strip()
    return ""
