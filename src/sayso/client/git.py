"""Finds out whether a file could end up in a commit, for example in a repository of dotfiles."""

import errno
import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

# Where people, yadm and vcsh keep a repository whose work tree is the home folder, with no `.git` there.
_BARE = (".*", "*.git", "dotfiles", ".local/share/yadm/repo.git", ".config/vcsh/repo.d/*.git")
_TIMEOUT = 20  # seconds


def sees(path: Path) -> bool:
    """Whether git tracks the file that `path` leads to, or would add it. True if git cannot tell."""
    return any(status != 0 for status in _statuses(path, "check-ignore", "--quiet"))


def tracks(path: Path) -> bool:
    return 0 in _statuses(path, "--literal-pathspecs", "ls-files", "--error-unmatch")


def keep_out(path: Path) -> None:
    """Has git ignore the file that `path` leads to. Raises `PermissionError` if git would still take it."""
    if not sees(path):
        return
    path = path.resolve()
    rules = path.with_name(".gitignore")
    rule = b"/" + re.sub(rb"[][*?\\ ]", rb"\\\g<0>", os.fsencode(path.name))
    lines = rules.read_bytes() if rules.exists() else b""
    if rule not in lines.splitlines():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with rules.open("ab") as file:
            file.write((b"\n" if lines and not lines.endswith(b"\n") else b"") + rule + b"\n")
    if tracks(path):
        cause = "git tracks it, so it cannot hold a secret. Run `git rm --cached` on it"
        raise PermissionError(errno.EACCES, cause, str(path))
    if 1 in _statuses(path, "check-ignore", "--quiet"):
        cause = "git would add it, so it cannot hold a secret. Have git ignore it"
        raise PermissionError(errno.EACCES, cause, str(path))


def _statuses(path: Path, *command: str) -> Iterator[int | None]:
    """The exit status of a git command on the file, in each repository around it. None if git did not run."""
    path = path.resolve()
    # Drop git's variables: inside a git hook, for example, they name another index.
    environment = {k: v for k, v in os.environ.items() if not k.startswith("GIT_") or "CONFIG" in k}
    for repository, tree in _repositories(path):
        git = ["git", f"--git-dir={repository}", f"--work-tree={tree}", "-c", "core.fsmonitor=false"]
        try:
            yield subprocess.run(
                [*git, *command, "--", f"./{path.relative_to(tree).as_posix()}"],
                cwd=tree,
                env=environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_TIMEOUT,
            ).returncode
        except (OSError, subprocess.TimeoutExpired):
            yield None


def _repositories(path: Path) -> Iterator[tuple[Path, Path]]:
    """The git folder and the work tree of each repository that may hold the file."""
    if tree := next((folder for folder in path.parents if os.path.exists(folder / ".git")), None):
        yield tree / ".git", tree
    home = Path(os.path.expanduser("~")).resolve()
    if path.is_relative_to(home):
        for folder in (folder for pattern in _BARE for folder in home.glob(pattern) if folder.name != ".git"):
            if all(os.path.exists(folder / part) for part in ("HEAD", "objects", "index")):
                yield folder, home
