"""Asks git about a checkout, without changing it. Every answer is None where git cannot tell."""

import os

from sayso.guard.machine import Machine, repository_root

_TIMEOUT = 5  # seconds
_GIT_CALL_COST = 5_000


class Repository:
    def __init__(self, root: str, machine: Machine) -> None:
        self.root = root
        self.machine = machine

    def ask(self, *args: str, cwd: str = "") -> list[str] | None:
        """Run a git command in this repository, once for each command line that is judged."""
        cache = self.machine.git_output
        if (key := (self.root, cwd, *args)) not in cache:
            self.machine.spend(_GIT_CALL_COST)
            cache[key] = run_git(args, cwd or self.root, {})
        return cache[key]

    def tracked(self) -> set[str] | None:
        """The absolute paths of tracked files, and of the folders that hold them."""
        cache = self.machine.git_tracked
        if self.root not in cache and (files := self.ask("ls-files", "-z")) is not None:
            tracked = cache[self.root] = set()
            for path in files:
                while path and f"{self.root}/{path}" not in tracked:
                    tracked.add(f"{self.root}/{path}")
                    path = path.rpartition("/")[0]
        return cache.get(self.root)

    def changed(self, *paths: str, cwd: str = "", flags: tuple[str, ...] = ("-uno",)) -> list[str] | None:
        """The absolute paths of the files with uncommitted changes. A deleted file has none to lose."""
        entries = self.ask("status", "--porcelain", "-z", *flags, "--no-renames", "--", *paths, cwd=cwd)
        if entries is None:
            return None
        return [f"{self.root}/{entry[3:].rstrip('/')}" for entry in entries if entry[:2].strip() != "D"]

    def holds(self, path: str) -> bool:
        """Whether git has the file as it is now. It does not look at one that it is told to assume so."""
        folder, _, name = path.rpartition("/")
        listed = (
            self.ask("ls-files", "-z", "-v", "--cached", "--modified", "--", ":(glob)*", cwd=folder) or []
        )
        return f"H {name}" in listed and f"C {name}" not in listed


def repository_at(folder: str, machine: Machine) -> Repository | None:
    if not machine.is_folder(folder):
        return None
    root = repository_root(folder)
    return Repository(root, machine) if root else None


def run_git(args: tuple[str, ...], cwd: str, variables: dict[str, str]) -> list[str] | None:
    """What git prints, split at lines or, with `-z`, at NULs. `variables` replace every `GIT_*` variable."""
    import subprocess

    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    try:
        printed = subprocess.check_output(
            ["git", "--no-optional-locks", "-c", "core.fsmonitor=false", "-c", "core.quotepath=off", *args],
            cwd=cwd,
            env=environment | variables | {"LC_ALL": "C"},
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=_TIMEOUT,
        )
    except (OSError, ValueError, subprocess.SubprocessError):
        return None
    return [line for line in os.fsdecode(printed).split("\0" if "-z" in args else "\n") if line]
