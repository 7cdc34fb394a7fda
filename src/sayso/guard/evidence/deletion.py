"""Works out what deleting some paths would lose."""

import os
import posixpath

from sayso.guard.command import Command, Scope, shown
from sayso.guard.evidence.lost_files import LostFiles, is_glob, is_worth_keeping, only_copy_of
from sayso.guard.file_kinds import precious_kind
from sayso.guard.finding import NOT_KNOWN, Loss
from sayso.guard.limits import UNKNOWN, UNKNOWN_OUTPUT
from sayso.guard.machine import Machine, inside, is_valid_path
from sayso.guard.names import (
    is_cache,
    is_installed,
    is_output,
    is_scratch,
    is_source_file,
    may_hold_data,
    word_tuple,
)

_ENTIRE_PROJECT = "Deletes the whole project: {}."
_OUTSIDE = "Deletes outside the project: {}."
_HISTORY = "Deletes the repository's own records: {}."
_STATE = "Deletes the record of what infrastructure exists: {}."
_UNKNOWN_TARGET = "Deletes a target that cannot be worked out: {}."
_UNSEEN = "Deletes {}, which may hold uncommitted work."
_ONLY_COPY = "Deletes the only copy of a {kind}: {{}}."
_MINOR = "Deletes what git has no copy of: {}."
_TO_COUNT = "count"  # `LostFiles` decides, and gives the sentence
_NAMED = "named"  # one file of the project, which is looked at
_FOLDER_FLAGS = word_tuple("""
    --outDir --out-dir --outdir --output-dir --output-path --output --out --destination --dest --site-dir -d
    -o
""")


def deletes(command: Command) -> Loss | bool:
    long_form = any(len(flag) > 2 and "--recursive".startswith(flag) for flag in command.flags)
    recursive = long_form or command.has("-r", "-R") or command.program in ("rimraf", "del-cli")
    return _Deletion(command, recursive=recursive).of(command.words)


def empties_files(command: Command) -> Loss | bool:
    """For `truncate` with glob patterns."""
    loss = _Deletion(command, recursive=False).of([word for word in command.words if "*" in word])
    if isinstance(loss, Loss):
        loss.sentence = loss.sentence.replace("Deletes", "Empties")
    return loss


def empties_folder(command: Command) -> Loss | bool:
    """For a program that clears the folder that it is to write to. All of them spare `.git`."""
    scope, machine = command.scope, command.scope.machine
    words = command.values(*_FOLDER_FLAGS)
    if not words and not command.has("--force", "-f", "--overwrite", "--clear", "-c", "--recursive-unlink"):
        return False
    if not words and machine.readable:
        words = [word for word in command.words if word[:1] != "-" and machine.is_folder(scope.resolve(word))]
    elif not words:
        words = [word for word in command.words if word in (".", "..", "./")]
    if machine.readable and machine.project in map(scope.resolve, words):
        words = [
            f"{machine.project}/{name}" for name in sorted(os.listdir(machine.project)) if name != ".git"
        ]
        return _Deletion(command, recursive=True, in_bulk=True).of(words, called="the project")
    return _Deletion(command, recursive=True).of(words)


def mirrored_onto(command: Command, folder: str) -> Loss | bool:
    """Mirroring loses no more than deleting the folder would."""
    loss = _Deletion(command, recursive=True).of([folder])
    return isinstance(loss, Loss) and Loss("", loss.paths, minor=loss.minor, not_kept=loss.not_kept)


class _Deletion:
    def __init__(self, command: Command, *, recursive: bool, in_bulk: bool = False) -> None:
        self.command = command
        self.machine = machine = command.scope.machine
        self.recursive = recursive
        self.in_bulk = in_bulk
        self.files = LostFiles(machine, machine.project, recursive=recursive, by_a_task=bool(command.place))
        self.losses: dict[str, list[str]] = {}  # the paths as shown, by the sentence's template
        self.paths: list[str] = []
        self.not_kept = ""

    def of(self, words: list[str], called: str = "") -> Loss | bool:
        for word in () if self.machine.disposable else filter(None, words):
            bulk = self.recursive or is_glob(word) or UNKNOWN_OUTPUT in word
            for path in _with_origins(_through_links(word, self.command.scope), self.machine):
                self._add(path, bulk=bulk)
        if not self.losses:
            return False
        minor = list(self.losses) == [_MINOR]
        sentences = (
            self.files.sentence(called or shown(paths)) if kind == _TO_COUNT else kind.format(shown(paths))
            for kind, paths in self.losses.items()
        )
        loss = Loss(" ".join(sentences), self.paths + self.files.paths, minor=minor, not_kept=self.not_kept)
        loss.is_scratch = (
            minor and not self.paths and all(is_scratch(posixpath.basename(p)) for p in loss.paths)
        )
        return loss

    def _add(self, path: str, *, bulk: bool) -> None:
        machine, files = self.machine, self.files
        kind = _kind_of_loss(path, machine, bulk=bulk)
        if kind == _NAMED and not self.in_bulk:
            kind = _kind_of_named_file(path, machine)
        elif kind in (_TO_COUNT, _NAMED):
            new = len(files.new)
            is_lost = files.add(path.partition(UNKNOWN)[0] + "*" if UNKNOWN in path else path)
            kind = _TO_COUNT if is_lost else _MINOR if len(files.new) > new else ""
        if kind and self.command.place and not self._is_evidence(kind, path):
            self.command.is_ignored = self.command.is_ignored or kind != _MINOR
        elif kind:
            self.losses.setdefault(kind, []).append(machine.show(path))
            if kind != _TO_COUNT and not (kind == _MINOR and bulk and not os.path.isfile(path)):
                self._list(path)

    def _is_evidence(self, kind: str, path: str) -> bool:
        """Whether a loss counts inside a script, which tidies up after itself and uninstalls."""
        uninstalls = not self.machine.host and is_installed(path, self.machine.home)
        if kind in (_MINOR, _UNKNOWN_TARGET) or UNKNOWN in path or uninstalls:
            return False
        name = posixpath.basename(path)
        if kind == _OUTSIDE and is_output(name) and (name in ("build", "dist") or not may_hold_data(name)):
            return False
        return self.recursive or kind == _STATE or bool(precious_kind(path))

    def _list(self, path: str) -> None:
        """Note what a snapshot would have to hold."""
        machine = self.machine
        if not machine.local:
            self.not_kept = "it is on another machine"
        elif not machine.can_see(path) or ("**" in path and not inside(path, machine.project)):
            self.not_kept = NOT_KNOWN
        elif inside(machine.home, path.removesuffix("/*") or "/"):
            self.not_kept = "it is too large"
        else:
            self.paths += self.files.matches(path)


def _through_links(word: str, scope: Scope) -> str:
    """Deleting a link leaves its target alone, unless the path goes on through it."""
    path = scope.resolve(word)
    if word.endswith(("/", "/.")):
        return scope.machine.real(path)
    folder, name = posixpath.split(path)
    return posixpath.join(scope.machine.real(folder), name) if folder and UNKNOWN not in path else path


def _with_origins(path: str, machine: Machine) -> list[str]:
    """The path and the old paths of what was moved into it; or, if it was itself moved, its old path."""
    machine.spend((len(machine.moved) + len(machine.new_folders)) // 10 + 1)
    root = path.removesuffix("/*")
    origins = [old + path[len(new) :] for new, old in machine.moved.items() if inside(path, new)]
    return origins or [path, *machine.moved_into(root).values()]


def _kind_of_loss(path: str, machine: Machine, *, bulk: bool) -> str:
    """A sentence's template, `_TO_COUNT`, `_NAMED`, or "" for no loss. With `bulk`, it may be many files."""
    if machine.is_temporary(path) and not (is_glob(path) and _covers(path, machine.project)):
        return ""
    if path.startswith(UNKNOWN) or (UNKNOWN in path and ".." in path):
        return _UNKNOWN_TARGET if bulk else ""
    if path.endswith(".tfstate") and "/.terraform/" not in path:
        return _STATE
    if not inside(path, machine.project):
        return _kind_outside(path, machine, bulk=bulk)
    names = path[len(machine.project) + 1 :].split("/")
    if names[0] == ".git":
        return "" if path.endswith((".lock", "_MSG", "_EDITMSG")) or "hooks" in names else _HISTORY
    if not bulk or _is_one_file(path, machine):
        return _NAMED
    if all(name in ("", "*", "**") for name in names) and len(names) - names.count("**") < 2:
        return _ENTIRE_PROJECT
    return _kind_inside(path, names, machine)


def _kind_of_named_file(path: str, machine: Machine) -> str:
    if not is_worth_keeping(path, machine):
        return ""
    return _ONLY_COPY.format(kind=kind) if (kind := only_copy_of(path, machine)) else _MINOR


def _is_one_file(path: str, machine: Machine) -> bool:
    """`rm -r` of a named file does no more than `rm`."""
    if machine.readable:
        return machine.is_file(path)
    return not is_glob(path) and is_valid_path(path) and is_source_file(posixpath.basename(path))


def _kind_inside(path: str, names: list[str], machine: Machine) -> str:
    if UNKNOWN in path:
        known = path[len(machine.project) + 1 :].partition(UNKNOWN)[0].split("/")
        if not any(is_output(name) or is_scratch(name) for name in known):
            return _UNKNOWN_TARGET
    if "**" in names and is_cache(names[-1]):  # no need to search the whole project for them
        return ""
    if machine.readable and is_valid_path(path.partition(UNKNOWN)[0]):
        return _TO_COUNT
    made_just_now = any(inside(path, folder) for folder in machine.new_folders)
    return "" if made_just_now or any(is_output(name) or is_scratch(name) for name in names) else _UNSEEN


def _kind_outside(path: str, machine: Machine, *, bulk: bool) -> str:
    is_cached = any(map(is_cache, path.split("/"))) or path.endswith("/tmp/cache")
    is_a_cache = is_cache(posixpath.basename(path).rstrip("*")) and not path.endswith("/lib/node_modules")
    if machine.is_cached(path) or is_a_cache or (machine.host and is_cached):
        return ""
    if bulk and machine.is_in_a_worktree(path) and os.path.isfile(f"{path}/.git"):
        from sayso.guard.evidence.worktree import work_in

        if work_in(path, machine) == []:
            return ""
    if path.endswith((".pid", ".lock", ".sock", ".tmp", ".pyc")) and (is_glob(path) or not bulk):
        return ""
    if not bulk:
        is_system = path.startswith(("/bin", "/sbin", "/lib", "/usr/bin", "/usr/lib"))
        is_link = machine.can_see(path) and os.path.islink(path) and not is_system
        is_new = path in machine.written and not (machine.can_see(path) and os.path.exists(path))
        if is_link or is_new:
            return ""
        if machine.is_working_file(path):
            return _NAMED
    return "Deletes {}." if machine.host or not machine.project else _OUTSIDE


def _covers(pattern: str, project: str) -> bool:
    """Whether a pattern matches the project or a folder around it."""
    from fnmatch import fnmatchcase

    wanted, names = pattern.replace("**/", "").split("/"), project.split("/")
    return len(wanted) <= len(names) and all(map(fnmatchcase, names, wanted))
