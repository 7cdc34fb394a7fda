"""Where the hook keeps each conversation's files. The guard imports this before every tool call."""

import os
import time

from sayso.agents.options import CONVERSATIONS, STOP_FILE

WATCHER_FILE = "watcher"  # holds the watcher's name, and is touched while that lives
CONTINUED_FILE = "continued"  # counts the replies that have carried a turn on since the last tool call
RESTING_FILE = "resting"  # exists from the end of a turn until the next prompt or tool call
SNAPSHOT_FILES = "snapshot-"  # with its id: a snapshot that the server has not been told of
_WATCHER_TIMEOUT = 30  # seconds


def folder_of(conversation: str) -> str:
    return os.path.join(os.path.expanduser(CONVERSATIONS), conversation.encode(errors="replace")[-100:].hex())


def is_watched(folder: str) -> bool:
    try:
        return time.time() - os.stat(os.path.join(folder, WATCHER_FILE)).st_mtime < _WATCHER_TIMEOUT
    except OSError:
        return False


def needs_attention(folder: str) -> bool:
    """Whether there is more to do before a tool call than to judge it."""
    flagged = any(
        os.path.exists(os.path.join(folder, name)) for name in (STOP_FILE, CONTINUED_FILE, RESTING_FILE)
    )
    return flagged or not is_watched(folder)
