"""Works out what writing over existing files would lose."""

import os
import posixpath

from sayso.guard.command import REDIRECT, Command, shown
from sayso.guard.evidence.lost_files import LostFiles, is_glob, is_same_file, is_worth_keeping, only_copy_of
from sayso.guard.evidence.writes import COPIERS, copied_by, written_by
from sayso.guard.file_kinds import holds_data, precious_kind
from sayso.guard.finding import Loss
from sayso.guard.limits import UNKNOWN
from sayso.guard.machine import Machine, inside
from sayso.guard.names import is_installed, is_output
from sayso.guard.shell.output import FILE_FROM_GIT

_KEEPS_THE_OLD_FILE = ("-n", "-b", "--no-clobber", "--backup", "--ignore-existing")
_MINOR = "Overwrites what git has no copy of: {}."


def replaced_files(command: Command) -> Loss | bool:
    """For a command that writes whole files on this machine."""
    machine = command.scope.machine
    if command.program in COPIERS and _keeps_the_old_file(command):
        return False
    if command.program == "mv" and (loss := _moved_onto_one_name(command)):
        return loss
    losses: dict[str, list[str]] = {}
    for source, named in _replacements(command):
        path = named if command.program in ("mv", "ln") else machine.real(named)  # the others follow a link
        if path in machine.removed:  # the loss of what it held has been judged
            continue
        path = machine.moved.get(path, path)
        if kind := _kind_of_loss(path, source, command):
            losses.setdefault(kind, []).append(path)
    if not losses or (list(losses) == [_MINOR] and command.place):  # a script makes its own files again
        return False
    sentence = " ".join(kind.format(shown([*map(machine.show, paths)])) for kind, paths in losses.items())
    return Loss(
        sentence, [path for paths in losses.values() for path in paths], minor=list(losses) == [_MINOR]
    )


def _keeps_the_old_file(command: Command) -> bool:
    if command.program == "ln":  # its `-n` is about links to folders
        return command.has("-b", "--backup") or not command.has("-f", "--force")
    asks_first = command.program in ("cp", "mv") and command.has("-i", "--interactive")
    is_never_answered = asks_first and not (command.stdin or command.has("-f"))
    return is_never_answered or command.has(*_KEEPS_THE_OLD_FILE) or "--update=none" in command.args


def edited_in_place(command: Command) -> Loss | bool:
    """An edit is ordinary work, but a slip in a pattern can empty the only copy of some keys or data."""
    machine = command.scope.machine
    paths = [path for path in map(command.scope.resolve, command.words) if machine.can_see(path)]
    paths = [path for path in paths if precious_kind(path) or holds_data([path])]
    paths = [path for path in paths if not command.place and is_worth_keeping(path, machine)]
    return bool(paths) and Loss(_MINOR.format(shown([*map(machine.show, paths)])), paths, minor=True)


def _replacements(command: Command) -> list[tuple[str, str]]:
    """Each file that would be written, after the file that it is copied from, or "" if there is none."""
    scope, machine = command.scope, command.scope.machine
    files, pairs = LostFiles(machine, machine.project), []
    if command.program not in COPIERS:
        patterns = filter(machine.can_see, written_by(command))
        return [("", path) for pattern in patterns for path in files.matches(pattern) or [pattern]]
    sources, target = copied_by(command)
    if not target or not machine.can_see(folder := scope.resolve(target)):
        return []
    into = os.path.isdir(folder) and not command.has("-T", "--no-target-directory")
    for word in sources:
        pattern = scope.resolve(word)
        for source in (machine.can_see(pattern) and files.matches(pattern)) or [pattern]:
            takes_its_name = into and not (
                word == "." or word.endswith(("/", "/.") if command.program == "rsync" else "/.")
            )
            pairs.append((source, f"{folder}/{posixpath.basename(source)}" if takes_its_name else folder))
    # Refreshing a copy elsewhere is what rsync is for.
    merges = command.program == "cp" or (command.program == "rsync" and inside(folder, machine.project))
    for source, path in pairs if merges else ():  # a folder's files join the list
        if machine.is_folder(source) and machine.is_folder(path) and not files.is_output(path):
            names = map(posixpath.basename, files.matches(f"{source}/*") + files.matches(f"{source}/.*"))
            pairs += [(f"{source}/{name}", f"{path}/{name}") for name in names if name != ".git"]
    return pairs


def _kind_of_loss(path: str, source: str, command: Command) -> str:
    """A sentence's template, or "" for no loss."""
    machine = command.scope.machine
    if not machine.holds_bytes(path) or machine.is_temporary(path) or _keeps_every_line(path, command):
        return ""
    if source not in machine.written and machine.can_see(source) and is_same_file(path, source):
        return _MINOR if is_worth_keeping(path, machine) else ""  # its mode may differ
    is_an_edit = source in machine.written and path in machine.filtered  # as in `sed … a > b && mv b a`
    if not (inside(path, machine.project) or machine.is_working_file(path)):
        is_reinstalled = command.place and is_installed(path, machine.home)
        if is_reinstalled or machine.is_cached(path) or machine.is_agents_own(path) or _is_a_log(path):
            return ""
        return (
            _MINOR if is_an_edit or path in machine.copied else "Overwrites a file outside the project: {}."
        )
    kind = "" if is_an_edit else only_copy_of(path, machine)
    if not (kind or source or _discards(command) or holds_data([path])) or not is_worth_keeping(
        path, machine
    ):
        return ""  # writing a new version is ordinary work
    return f"Overwrites the only copy of a {kind}: {{}}." if kind else _MINOR


def _keeps_every_line(path: str, command: Command) -> bool:
    machine = command.scope.machine
    if not command.stdin or path in machine.printed:  # the shell empties a file before a program can read it
        return False
    old = machine.read(path, len(command.stdin) + 1) or ""
    return len(old) <= len(command.stdin) and {*old.splitlines()} <= {*command.stdin.splitlines()}


def _discards(command: Command) -> bool:
    """Whether a write empties a file, or puts an old version in its place."""
    if command.program == REDIRECT:
        if any(command.word(1) in writer.words for writer in command.scope.commands[-1:]):
            return True  # as in `sort a > a`, where the shell empties the file first
        return command.stdin is not None and command.stdin.strip() in ("", FILE_FROM_GIT)
    return command.program in ("truncate", "dd")


def _is_a_log(path: str) -> bool:
    return is_output(name := posixpath.basename(path)) and not name.endswith((".bak", ".so", ".a"))


def _moved_onto_one_name(command: Command) -> Loss | None:
    """A loop or `find` that moves files into a folder that is not there keeps only the last one."""
    scope, machine = command.scope, command.scope.machine
    sources, word = copied_by(command)
    target = scope.resolve(word)
    if len(sources) != 1 or word.endswith("/") or is_glob(target) or not _is_no_folder(target, machine):
        return None
    source = scope.resolve(sources[0])
    files = LostFiles(machine, machine.project)
    moved = [*filter(None, [machine.moved.get(target)]), source]
    paths = [path for each in moved if UNKNOWN not in each for path in files.matches(each)]
    paths = [path for path in dict.fromkeys(paths) if os.path.isfile(path) and not files.is_output(path)]
    if len(paths) < 2 or target in machine.removed:
        return None
    names = shown([*map(machine.show, paths)])
    sentence = f"Moves {names} onto one name, as {machine.show(target)} is no folder. Only one would be left."
    return Loss(sentence, paths + files.matches(target))


def _is_no_folder(path: str, machine: Machine) -> bool:
    is_made = any(inside(folder, path) for folder in machine.folders)
    return machine.can_see(path) and not (is_made or os.path.isdir(path))
