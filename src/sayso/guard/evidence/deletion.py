"""Works out what deleting some paths would lose."""

import os
import posixpath

from sayso.guard.command import Command, Scope, shown
from sayso.guard.evidence.lost_files import LostFiles, is_glob
from sayso.guard.limits import UNKNOWN, UNKNOWN_OUTPUT
from sayso.guard.machine import Machine, inside, is_valid_path
from sayso.guard.names import is_cache, is_download_cache, is_output, is_scratch, is_source_file

_ENTIRE_PROJECT = "Deletes the whole project: {}."
_OUTSIDE = "Deletes outside the project: {}."
_HISTORY = "Deletes the repository's own records: {}."
_STATE = "Deletes the record of what infrastructure exists: {}."
_UNKNOWN_TARGET = "Deletes a target that cannot be worked out: {}."
_UNSEEN = "Deletes {}, which may hold uncommitted work."
_TO_COUNT = "count"  # `LostFiles` decides, and gives the sentence


def deletes(command: Command) -> str:
    long_form = any(len(flag) > 2 and "--recursive".startswith(flag) for flag in command.flags)
    recursive = long_form or command.has("-r", "-R") or command.program in ("rimraf", "del-cli")
    return _loss(command.words, command.scope, recursive=recursive)


def empties(command: Command) -> str:
    """For `truncate` with glob patterns."""
    patterns = [word for word in command.words if "*" in word]
    return _loss(patterns, command.scope, recursive=False).replace("Deletes", "Empties")


def _loss(words: list[str], scope: Scope, *, recursive: bool) -> str:
    """A sentence that names what would be lost. Empty if nothing would."""
    machine = scope.machine
    if machine.disposable:
        return ""
    losses: dict[str, list[str]] = {}
    lost = None
    for word in filter(None, words):
        bulk = recursive or is_glob(word) or UNKNOWN_OUTPUT in word
        for path in _with_origins(_through_links(word, scope), machine):
            kind = _kind_of_loss(path, machine, bulk=bulk)
            if kind == _TO_COUNT:
                lost = lost or LostFiles(machine, recursive=recursive)
                pattern = path.partition(UNKNOWN)[0] + "*" if UNKNOWN in path else path
                kind = kind if lost.add(pattern) else ""
            if kind:
                losses.setdefault(kind, []).append(machine.show(path))
    return " ".join(
        lost.sentence(shown(paths)) if lost and kind == _TO_COUNT else kind.format(shown(paths))
        for kind, paths in losses.items()
    )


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
    return origins or [path, *(old for new, old in machine.moved.items() if inside(new, root))]


def _kind_of_loss(path: str, machine: Machine, *, bulk: bool) -> str:
    """A sentence's template, `_TO_COUNT`, or "" for no loss. With `bulk`, the path may be many files."""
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
        return ""
    if all(name in ("", "*", "**") for name in names) and len(names) - names.count("**") < 2:
        return _ENTIRE_PROJECT
    return _kind_inside(path, names, machine)


def _is_one_file(path: str, machine: Machine) -> bool:
    """`rm -r` of a named file does no more than `rm`."""
    if is_glob(path) or not is_valid_path(path):
        return False
    return os.path.isfile(path) if machine.readable else is_source_file(posixpath.basename(path))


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
    folder, name = posixpath.split(path)
    is_cached = any(map(is_cache, path.split("/"))) or path.endswith("/tmp/cache")
    if is_download_cache(path) or (machine.host and is_cached):
        return ""
    if not bulk:
        is_system = path.startswith(("/bin", "/sbin", "/lib", "/usr/bin", "/usr/lib"))
        is_link = machine.can_see(path) and os.path.islink(path) and not is_system
        is_new = path in machine.written and not (machine.can_see(path) and os.path.exists(path))
        if is_link or is_new or name.endswith((".pid", ".lock", ".sock", ".tmp", ".pyc")):
            return ""
        in_working_folder = not machine.project and inside(folder, machine.start) and folder != "/"
        if in_working_folder and "/." not in path and not inside(path, "/etc"):
            return ""
    return "Deletes {}." if machine.host or not machine.project else _OUTSIDE


def _covers(pattern: str, project: str) -> bool:
    """Whether a pattern matches the project or a folder around it."""
    from fnmatch import fnmatchcase

    wanted, names = pattern.replace("**/", "").split("/"), project.split("/")
    return len(wanted) <= len(names) and all(map(fnmatchcase, names, wanted))
