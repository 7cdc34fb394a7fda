"""Counts the files in a project that a deletion would lose for good."""

import os
import time

from sayso.guard.evidence.repository import repository_at
from sayso.guard.machine import Machine
from sayso.guard.names import is_output

_DAY = 86_400
_MADE_BY_A_TOOL = ("pyvenv.cfg", "CACHEDIR.TAG", "CMakeCache.txt")  # files that only a generated folder holds
_MAX_COUNT = 10_000  # nobody needs an exact count of more lost files


class LostFiles:
    """Build output, caches and untracked files of the last day are not counted."""

    def __init__(self, machine: Machine, *, recursive: bool) -> None:
        self.machine = machine
        self.recursive = recursive
        self.repository = repository_at(machine.project, machine)
        self.tracked: set[str] = set()
        self.old: set[str] = set()  # untracked, and older than a day

    @property
    def total(self) -> int:
        return len(self.tracked) + len(self.old)

    def add(self, path: str) -> bool:
        """Count what a path or a glob pattern covers, and say whether any of it would be lost."""
        before = self.total
        if os.path.lexists(path):
            self._count(path)
        else:
            self._expand(self.machine.project, path[len(self.machine.project) + 1 :].split("/"), "**" in path)
        return self.total > before

    def sentence(self, targets: str) -> str:
        files = "files" if self.total > 1 else "file"
        count = f"over {_MAX_COUNT:,}" if self.total > _MAX_COUNT else f"{self.total:,}"
        changed = self.repository.changed() if self.repository and self.tracked else None
        edited = len(self.tracked & {f"{self.machine.project}/{path}" for path in changed or []})
        kinds = {"with uncommitted changes": edited, "that git has no copy of": len(self.old)}
        details = " and ".join(f"{number:,} {kind}" for kind, number in kinds.items() if number)
        return f"Deletes {count} {files} in {targets}" + (f": {details}." if details else ", tracked by git.")

    def _expand(self, folder: str, pattern: list[str], hidden: bool) -> None:
        """Count what a glob pattern, split at its slashes, matches. With `hidden`, `*` matches dot files."""
        from fnmatch import fnmatchcase

        if not pattern:
            return self._count(folder) if os.path.lexists(folder) else None
        first, rest = pattern[0], pattern[1:]
        if not is_glob(first) or os.path.lexists(f"{folder}/{first}"):
            return self._expand(f"{folder}/{first}", rest, hidden)
        if first == "**":
            self._expand(folder, rest, hidden)
        for entry in self._entries(folder):
            path, name = f"{folder}/{entry.name}", entry.name
            if first == "**":
                if entry.is_dir(follow_symlinks=False) and name != ".git" and not self._is_output(path):
                    self._expand(path, pattern, hidden)
            elif fnmatchcase(name.lower(), first.lower()) and (hidden or first[0] == "." or name[0] != "."):
                self._expand(path, rest, hidden)
        return None

    def _count(self, path: str) -> None:
        if self._is_output(path) or self.total > _MAX_COUNT:
            return
        if os.path.isdir(path) and not os.path.islink(path):
            entries = self._entries(path) if self.recursive else []
            if self._is_tracked(path) or not any(entry.name in _MADE_BY_A_TOOL for entry in entries):
                for entry in entries:
                    self._count(f"{path}/{entry.name}")
        elif self._is_tracked(path) or path.startswith(f"{self.machine.project}/.git/"):
            self.tracked.add(path)
        elif not os.path.islink(path) and _is_old(path):
            self.old.add(path)

    def _is_output(self, path: str) -> bool:
        """Whether the path is, or is in, a folder of build output from which git tracks nothing."""
        names = path[len(self.machine.project) + 1 :].split("/")
        last = max((n for n, name in enumerate(names, 1) if is_output(name)), default=0)
        if not last or names[0] == ".git":
            return False
        return not self._is_tracked("/".join([self.machine.project, *names[:last]]))

    def _is_tracked(self, path: str) -> bool:
        if not self.repository:
            return False
        if (tracked := self.repository.tracked()) is None:
            return not is_output(path.rpartition("/")[2])
        # Git lists a submodule, but not its files.
        while path not in tracked and len(path) > len(self.machine.project):
            path = path.rpartition("/")[0]
            if path in tracked:
                return os.path.isfile(f"{path}/.git")
        return path in tracked

    def _entries(self, folder: str) -> list[os.DirEntry[str]]:
        try:
            with os.scandir(folder) as listing:
                entries = list(listing)
        except OSError:
            return []
        self.machine.spend(len(entries) + 1)
        return entries


def is_glob(path: str) -> bool:
    return "*" in path or "?" in path or "[" in path


def _is_old(path: str) -> bool:
    try:
        return time.time() - os.path.getmtime(path) > _DAY
    except OSError:  # it is gone already
        return False
