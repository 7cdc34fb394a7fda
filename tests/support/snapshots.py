"""Scratch repositories to destroy, and an exact record of what a folder holds."""

import os
import re
import stat
import subprocess
from pathlib import Path

from sayso.guard.finding import Finding, Loss, Verdict
from sayso.snapshots import decision, store


def git(root, *args, check=True):
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    options = [*who, "-c", "protocol.file.allow=always", "-c", "maintenance.auto=false"]
    clean = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    command = ["git", "--no-optional-locks", "--literal-pathspecs", *options, *map(str, args)]
    return os.fsdecode(subprocess.run(command, cwd=root, env=clean, check=check, capture_output=True).stdout)


def write(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)


def commit(root, files=()):
    write(root, dict(files))
    git(root, "add", "--all")
    git(root, "commit", "--allow-empty", "--message", "Work")


def repository(root, files=(), *options):
    root.mkdir(parents=True, exist_ok=True)
    git(root, "init", "--initial-branch=main", "--template=", *options)
    commit(root, files)
    return root


def edited(root):
    """A repository in which `app.py` has uncommitted changes."""
    write(repository(root, {"app.py": "committed\n"}), {"app.py": "edited\n"})
    return root


def tree(root, *, exactly=False):
    """Kinds, modes and contents by path. `exactly` adds `.git`, and the times that any write would change."""
    found = {}
    for folder, folders, files in os.walk(root):
        for path in (Path(folder, name) for name in (*folders, *files)):
            if exactly or ".git" not in path.relative_to(root).parts:
                status = path.lstat()
                is_a_file = stat.S_ISREG(status.st_mode)
                content = os.readlink(path) if path.is_symlink() else is_a_file and path.read_bytes()
                times = exactly and (status.st_ino, status.st_mtime_ns, status.st_ctime_ns)
                found[str(path.relative_to(root))] = (status.st_mode, content, times)
    return found


def staged(root):
    """The index's entries, their flags, which hold an intent to add, and the bytes of each."""
    entries = git(root, "ls-files", "--stage").splitlines()
    flags = re.findall(r"flags: (\w+)", git(root, "ls-files", "--debug"))
    blobs = [entry.split()[1] for entry in entries if not entry.startswith("160000")]
    return entries, flags, blobs and git(root, "show", *blobs)


def collect_garbage(root):
    git(root, "reflog", "expire", "--expire=now", "--all")
    git(root, "gc", "--prune=now")


def losing(root, *names, minor=True, not_kept=""):
    loss = Loss("Loses files.", [str(root / name) for name in names], minor=minor, not_kept=not_kept)
    return Verdict(str(root), [Finding("test.loss", "high", loss.sentence, loss)], [])


def take(root, *names):
    return decision.take(losing(root, *names), seconds=600)


def stored():
    """Every folder in the store, whole or not."""
    return sorted(path.name for path in Path(store.folder()).glob("*/"))
