"""Whether the disk under a SQLite store can take a write."""

import os
import shutil
import sys
from pathlib import Path

from sayso.store.store import Problem

_FULL = 256 * 1024  # bytes free; one question with its diff can take this much
_NEARLY_FULL = 100 * 1000**2
_MAKE_ROOM = "Make room on it."


def problem(database: Path) -> Problem | None:
    """What is wrong with the database's disk. The database need not exist yet."""
    database = database.resolve()
    folder = next(parent for parent in database.parents if parent.exists())
    if not all(os.access(path, os.W_OK) for path in (folder, database) if path.exists()):
        return Problem(
            "disk",
            "The database or its folder is read-only, so nothing can be saved.",
            "Mount its disk for writing, and let the server's user write both.",
        )
    free = shutil.disk_usage(folder).free
    if free < _FULL:
        return Problem("disk", "The database's disk is full, so asks and answers are refused.", _MAKE_ROOM)
    if sys.platform != "win32" and (usage := os.statvfs(folder)).f_files and not usage.f_favail:
        return Problem("disk", "The database's disk is full: it can hold no more files.", _MAKE_ROOM)
    if free < _NEARLY_FULL:
        detail = f"The database's disk is nearly full: under {_NEARLY_FULL // 1000**2} MB are free."
        return Problem("disk", detail, _MAKE_ROOM, "warn")
    return None
