"""Which approved calls were started a short while ago. It is on disk, so that it outlives a crash."""

import time
from contextlib import suppress
from pathlib import Path

from sayso.agents.options import CONVERSATIONS
from sayso.core import limits


def has(digest: str) -> bool:
    return _is_recent(_folder() / digest)


def add(digest: str) -> None:
    with suppress(OSError):  # the record only warns, so it must not stop an approved call
        _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        (_folder() / digest).touch()
        for file in _folder().iterdir():
            if not _is_recent(file):
                file.unlink(missing_ok=True)


def _is_recent(file: Path) -> bool:
    try:
        return time.time() - file.stat().st_mtime < limits.UNATTENDED
    except OSError:
        return False


def _folder() -> Path:
    return Path(CONVERSATIONS, "gate-runs").expanduser()
