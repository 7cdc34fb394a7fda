"""Sorts the files that a command would destroy by what their loss would mean."""

import os
import posixpath

from sayso.guard.evidence.repository import repository_at
from sayso.guard.file_kinds import holds_data, is_env_file, is_mostly_built, is_old, precious_kind
from sayso.guard.machine import Machine, inside
from sayso.guard.names import is_cache, is_output, may_hold_data

_MADE_BY_A_TOOL = ("pyvenv.cfg", "CACHEDIR.TAG", "CMakeCache.txt")  # files that only a generated folder holds
_MAX_COUNT = 10_000  # nobody needs an exact count of more lost files
_SAMPLE = 1_000  # files that tell what a folder holds


class LostFiles:
    """The files that are deleted in bulk under `root`. Build output and caches are not counted.

    With `by_a_task`, the project's own script deletes them, so any folder may be build output.
    """

    def __init__(
        self, machine: Machine, root: str, *, recursive: bool = True, by_a_task: bool = False
    ) -> None:
        self.machine = machine
        self.root = root
        self.recursive = recursive
        self.by_a_task = by_a_task
        self.repository = repository_at(root, machine)
        self.paths: list[str] = []  # the files and folders that hold those below
        self.tracked: set[str] = set()
        self.old: set[str] = set()  # untracked, and older than a day
        self.new: set[str] = set()  # the other untracked files
        self._holds_output: dict[str, bool] = {}

    @property
    def total(self) -> int:
        return len(self.tracked) + len(self.old)

    def add(self, pattern: str) -> bool:
        """Count what a path or a glob pattern covers, and say whether any of it is tracked or old."""
        total = self.total
        for path in self.matches(pattern):
            before = self.total + len(self.new)
            if not (self.by_a_task and self._is_built(path)):
                self._count(path)
            if self.total + len(self.new) > before or self.total > _MAX_COUNT:
                self.paths.append(path)
        return self.total > total

    def sentence(self, targets: str) -> str:
        files = "files" if self.total > 1 else "file"
        count = f"over {_MAX_COUNT:,}" if self.total > _MAX_COUNT else f"{self.total:,}"
        changed = self.repository.changed() if self.repository and self.tracked else None
        edited = len(self.tracked.intersection(changed or ()))
        kinds = {"with uncommitted changes": edited, "that git has no copy of": len(self.old)}
        details = " and ".join(f"{number:,} {kind}" for kind, number in kinds.items() if number)
        return f"Deletes {count} {files} in {targets}" + (f": {details}." if details else ", tracked by git.")

    def matches(self, pattern: str) -> list[str]:
        """What is at a path, or matches a glob pattern. `**` is any depth, outside build output."""
        if os.path.lexists(pattern) or not is_glob(pattern):
            return [pattern] if os.path.lexists(pattern) else []
        root = self.root if inside(pattern, self.root) else pattern.partition("/")[0]
        return self._expand(root, pattern[len(root) + 1 :].split("/"), "**" in pattern)

    def is_output(self, path: str) -> bool:
        """Whether the path is, or is in, build output from which git tracks nothing."""
        names = path[len(self.root) + 1 :].split("/") if inside(path, self.root) else [".git"]
        named = ("/".join([self.root, *names[:n]]) for n, name in enumerate(names, 1) if is_output(name))
        return names[0] != ".git" and any(map(self._is_output_itself, named))

    def _is_output_itself(self, path: str) -> bool:
        """For a path that is named like build output."""
        if path not in self._holds_output:
            is_data = may_hold_data(posixpath.basename(path)) and holds_data(self._sample(path))
            is_source = not self.by_a_task and self._is_tracked(path)
            self._holds_output[path] = not (is_data or is_source or precious_kind(path))
        return self._holds_output[path]

    def _is_built(self, path: str) -> bool:
        return os.path.isdir(path) and is_mostly_built(self._sample(path), is_tracked=self._is_tracked(path))

    def _expand(self, folder: str, pattern: list[str], hidden: bool) -> list[str]:
        """What a glob pattern, split at its slashes, matches. With `hidden`, `*` matches dot files."""
        from fnmatch import fnmatchcase

        if not pattern:
            return [folder] if os.path.lexists(folder) else []
        first, rest = pattern[0], pattern[1:]
        if not is_glob(first) or os.path.lexists(f"{folder}/{first}"):
            return self._expand(f"{folder}/{first}", rest, hidden)
        found = self._expand(folder, rest, hidden) if first == "**" else []
        for entry in self._entries(folder or "/"):
            path, name = f"{folder}/{entry.name}", entry.name
            if first == "**":
                if entry.is_dir(follow_symlinks=False) and name != ".git" and not self.is_output(path):
                    found += self._expand(path, pattern, hidden)
            elif fnmatchcase(name.lower(), first.lower()) and (hidden or first[0] == "." or name[0] != "."):
                found += self._expand(path, rest, hidden)
        return found

    def _count(self, path: str) -> None:
        if self.is_output(path) or self.total > _MAX_COUNT:
            return
        if os.path.isdir(path) and not os.path.islink(path):
            entries = self._entries(path) if self.recursive else []
            if self._is_tracked(path) or not any(entry.name in _MADE_BY_A_TOOL for entry in entries):
                for entry in entries:
                    self._count(f"{path}/{entry.name}")
        elif self._is_tracked(path) or path.startswith(f"{self.root}/.git/"):
            self.tracked.add(path)
        elif not os.path.islink(path):
            is_projects_own = posixpath.dirname(path) == self.root and only_copy_of(path, self.machine)
            (self.old if is_projects_own or is_old(path) else self.new).add(path)

    def _sample(self, folder: str) -> list[str]:
        """Some files of a folder, the shallowest first, without those that tools keep for themselves."""
        files: list[str] = []
        folders = [] if os.path.islink(folder) else [folder]
        for each in folders:
            entries = [entry for entry in self._entries(each) if not is_cache(entry.name)]
            if not any(entry.name in _MADE_BY_A_TOOL for entry in entries):
                for entry in entries:
                    (folders if entry.is_dir(follow_symlinks=False) else files).append(f"{each}/{entry.name}")
            if len(files) + len(folders) > _SAMPLE:
                break
        return files[:_SAMPLE]

    def _is_tracked(self, path: str) -> bool:
        if not self.repository:
            return False
        if (tracked := self.repository.tracked()) is None:
            return not is_output(path.rpartition("/")[2])
        # Git lists a submodule, but not its files.
        while path not in tracked and len(path) > len(self.root):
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


def is_worth_keeping(path: str, machine: Machine) -> bool:
    """Whether a named file holds something that is neither in git nor build output."""
    folder, name = posixpath.split(path)
    if not machine.holds_bytes(path):
        return False
    root = machine.project if inside(path, machine.project) else folder
    if any(map(is_cache, path[len(root) :].split("/"))):
        return False
    if is_output(name) and not (precious_kind(path) or name.endswith((".bak", ".orig", "~"))):
        return False
    repository = repository_at(folder, machine)
    return not (repository and repository.holds(path)) and not LostFiles(machine, root).is_output(folder)


def only_copy_of(path: str, machine: Machine) -> str:
    """The kind of precious file that this is, unless it is an agent's own of today or has a copy."""
    kind = precious_kind(path)
    if not kind or path in machine.copied or not (is_env_file(posixpath.basename(path)) or is_old(path)):
        return ""
    beside = LostFiles(machine, posixpath.dirname(path)).matches(f"{path}?*")  # such as `.env.example`
    return "" if any(is_same_file(path, other) for other in beside) else kind


def is_same_file(path: str, other: str) -> bool:
    """Whether two files hold the same bytes."""
    from filecmp import cmp

    try:
        return cmp(path, other, shallow=False)
    except OSError:
        return False


def is_glob(path: str) -> bool:
    return "*" in path or "?" in path or "[" in path
