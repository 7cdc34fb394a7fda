"""Files, as a command would find them when its turn comes."""

import glob
import hashlib
import os
import posixpath
from itertools import islice

from sayso.guard.limits import UNKNOWN
from sayso.guard.place import Place, inside, is_nameable
from sayso.guard.targets import formats
from sayso.guard.targets.facts import Unknown

UNSEEN = "that machine's files and settings cannot be seen from here"
MOST_FILES = 500
_LARGEST_TEXT = 2_000_000
_LARGEST_FILE = 200_000_000


class Disk:
    """A file that is not there gives None. One that may be there, and cannot be read, raises Unknown."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.changed: set[str] = set()  # files and folders that the command line changes in unknown ways
        self.relinked: set[str] = set()  # those of them that may have become links

    def has(self, path: str) -> bool:
        if UNKNOWN in path:
            raise Unknown("a file's name is only known when the command runs")
        if not self.place.local:
            raise Unknown(UNSEEN)
        self.place.spend(1)
        return path in self.place.written or path in self.changed or _exists(path)

    def is_folder(self, path: str) -> bool:
        return self.has(path) and os.path.isdir(path)

    def nearest(self, folder: str, *names: str) -> str:
        """The first of these files in the folder, or in the closest one above it. Empty if there is none."""
        for above in folders_from(folder):
            for path in (posixpath.join(above, name) for name in names):
                if self.has(path):
                    return path
        return ""

    def matching(self, folder: str, *patterns: str) -> list[str]:
        if not self.is_folder(folder):
            return []
        found: set[str] = set()
        for pattern in patterns:
            names = islice(glob.iglob(pattern, root_dir=folder, recursive=True), MOST_FILES + 1)
            found.update(self.place.resolve(name, folder) for name in names)
            new = (path for path in (*self.place.written, *self.changed) if inside(path, folder))
            found.update(path for path in new if _fits(path[len(folder) + 1 :], pattern))
        if len(found) > MOST_FILES:
            raise Unknown(f"{self.place.show(folder)} holds too many files")
        return sorted(path for path in found if not os.path.isdir(path))

    def text(self, path: str) -> str | None:
        if not self._is_there(path):
            return None
        if (text := self.place.read(path, _LARGEST_TEXT + 1)) is None or len(text) > _LARGEST_TEXT:
            raise Unknown(f"{self.place.show(path)} cannot be read")
        self.place.spend(len(text) // 200)
        return text

    def settings(self, path: str, kind: str = "") -> object:
        if not path or (text := self.text(path)) is None:
            return None
        try:
            return formats.parse(text, kind or formats.format_of(path))
        except (ValueError, RecursionError):
            raise Unknown(f"{self.place.show(path)} cannot be understood") from None

    def digest(self, path: str) -> str | None:
        if not self._is_there(path):
            return None
        if (text := self.place.written.get(path)) is not None:
            return digest_of(text)
        try:
            if os.path.isfile(path) and (size := os.path.getsize(path)) <= _LARGEST_FILE:
                self.place.spend(size // 2_000)
                with open(path, "rb") as file:
                    return hashlib.file_digest(file, "sha256").hexdigest()
        except OSError:
            pass
        raise Unknown(f"{self.place.show(path)} cannot be read")

    def _is_there(self, path: str) -> bool:
        written = self.place.written.get(path, "")
        if written and UNKNOWN not in written and path not in self.changed:
            return True
        there = self.has(path)
        around = {*folders_from(path), self.place.real(path)}
        if written != "" or (there and around & self.changed) or around & self.relinked:
            raise Unknown(f"this command line first changes {self.place.show(path)}")
        return there and path != "/dev/null"


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()


def folders_from(path: str) -> list[str]:
    """A path, and each folder above it."""
    paths = [path]
    while (above := posixpath.dirname(paths[-1])) not in ("", paths[-1]):
        paths.append(above)
    return paths


def _fits(name: str, pattern: str) -> bool:
    from fnmatch import fnmatchcase

    return fnmatchcase(name, pattern.replace("**/", "*"))


def _exists(path: str) -> bool:
    if not is_nameable(path):
        raise Unknown("a file's name cannot be looked up")
    try:
        os.stat(path)
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError:
        pass  # reading it will fail too, and say so
    return True
