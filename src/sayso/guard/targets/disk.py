"""Files, as a command would find them after the earlier commands of its command line have run."""

import glob
import hashlib
import os
import posixpath
from fnmatch import fnmatchcase
from itertools import islice

from sayso.guard.limits import UNKNOWN
from sayso.guard.machine import Machine, inside, is_valid_path, path_and_parents
from sayso.guard.targets import formats
from sayso.guard.targets.facts import Unresolved

NOT_VISIBLE = "that machine's files and settings cannot be seen from here"
MAX_FILES = 500
_MAX_TEXT = 2_000_000
_MAX_FILE_SIZE = 200_000_000


class Disk:
    """A missing file gives None. A file that may exist and cannot be read raises `Unresolved`."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.changed: set[str] = set()  # files and folders that the command line changes in unknown ways
        self.relinked: set[str] = set()  # the changed paths that may have become links

    def has(self, path: str) -> bool:
        if UNKNOWN in path:
            raise Unresolved("a file's name is only known when the command runs")
        if not self.machine.local:
            raise Unresolved(NOT_VISIBLE)
        self.machine.spend(1)
        return path in self.machine.written or path in self.changed or _exists(path)

    def is_folder(self, path: str) -> bool:
        return self.has(path) and os.path.isdir(path)

    def nearest(self, folder: str, *names: str) -> str:
        """The first of these files in the folder, or else in its closest parent. Empty if there is none."""
        for parent in path_and_parents(folder):
            for path in (posixpath.join(parent, name) for name in names):
                if self.has(path):
                    return path
        return ""

    def matching(self, folder: str, *patterns: str) -> list[str]:
        if not self.is_folder(folder):
            return []
        found: set[str] = set()
        new = [path for path in (*self.machine.written, *self.changed) if inside(path, folder)]
        for pattern in patterns:
            names = islice(glob.iglob(pattern, root_dir=folder, recursive=True), MAX_FILES + 1)
            found.update(self.machine.resolve(name, folder) for name in names)
            flat = pattern.replace("**/", "*")
            found.update(path for path in new if fnmatchcase(path[len(folder) + 1 :], flat))
        if len(found) > MAX_FILES:
            raise Unresolved(f"{self.machine.show(folder)} holds too many files")
        return sorted(path for path in found if not os.path.isdir(path))

    def text(self, path: str) -> str | None:
        if not self._can_read(path):
            return None
        if (text := self.machine.read(path, _MAX_TEXT + 1)) is None or len(text) > _MAX_TEXT:
            raise Unresolved(f"{self.machine.show(path)} cannot be read")
        self.machine.spend(len(text) // 200)
        return text

    def settings(self, path: str, kind: str = "") -> object:
        """The parsed file. Without `kind`, its format is told from its name."""
        if not path or (text := self.text(path)) is None:
            return None
        try:
            return formats.parse(text, kind or path.rpartition(".")[2])
        except (ValueError, RecursionError):
            raise Unresolved(f"{self.machine.show(path)} cannot be understood") from None

    def digest(self, path: str) -> str | None:
        if not self._can_read(path):
            return None
        if (text := self.machine.written.get(path)) is not None:
            return digest_of(text)
        try:
            if os.path.isfile(path) and (size := os.path.getsize(path)) <= _MAX_FILE_SIZE:
                self.machine.spend(size // 2_000)
                with open(path, "rb") as file:
                    return hashlib.file_digest(file, "sha256").hexdigest()
        except OSError:
            pass
        raise Unresolved(f"{self.machine.show(path)} cannot be read")

    def _can_read(self, path: str) -> bool:
        """False for a missing file. Raises `Unresolved` if the command line changes it in an unknown way."""
        written = self.machine.written.get(path, "")
        if written and UNKNOWN not in written and path not in self.changed:
            return True
        exists = self.has(path)
        paths = {*path_and_parents(path), self.machine.real(path)}
        if written != "" or (exists and paths & self.changed) or paths & self.relinked:
            raise Unresolved(f"this command line first changes {self.machine.show(path)}")
        return exists and path != "/dev/null"


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()


def _exists(path: str) -> bool:
    if not is_valid_path(path):
        raise Unresolved("a file's name cannot be looked up")
    try:
        os.stat(path)
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError:
        pass  # reading it will fail too, and say so
    return True
