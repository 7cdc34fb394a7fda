"""Recognises the files that keep the guard in place, and the commands that touch them."""

from sayso.guard.command import REDIRECT, Command, shown
from sayso.guard.evidence.writes import COPIERS, written_by
from sayso.guard.machine import Machine, inside
from sayso.guard.names import fits, word_tuple
from sayso.guard.programs import INERT
from sayso.guard.shell.wrappers import is_wrapper

_PRIVATE = (
    *("/.config/sayso", "/.local/share/sayso", "/application support/sayso", "/appdata/local/sayso"),
    *("/appdata/roaming/sayso", "/.local/state/sayso", "/var/lib/sayso", "/etc/sayso"),
)
_REMOVERS = ("rm", "unlink", "rmdir", "shred", "trash", "trash-put", "mv", "chmod", "chown", "chattr")
_EDITORS = word_tuple("vi vim nvim nano ed ex emacs code patch sd dasel json rename")
_IN_PLACE = ("sed", "gsed", "perl", "ruby", "yq", "awk", "gawk", "tomlq")
_LISTERS = ("ls", "ll", "echo", "printf", "stat", "test", "[", "du", "tree", "find", "mkdir", "test-path")


def edits_guard(command: Command) -> str | bool:
    machine = command.scope.machine
    paths = _edited_by(command)
    paths += [machine.real(path) for path in paths]
    removes = command.program in _REMOVERS and command.program != "mv"
    moved = {command.scope.resolve(word) for word in command.words[:-1]} if command.program == "mv" else ()
    hits = [path for path in paths if _is_protected(path, machine, with_contents=removes or path in moved)]
    if not hits:
        return False
    return f"Changes the guard's own files: {shown(list(dict.fromkeys(map(machine.show, hits))))}."


def reads_secrets(command: Command) -> str | bool:
    program, scope = command.program, command.scope
    if program in _LISTERS or is_wrapper(program):
        return False
    if program in ("git", "gh", "grep", "rg", "sed"):  # their words are often prose or patterns
        words = [word for word in command.words if word.startswith(("/", ".")) or "/" not in word]
    else:
        words = command.words + [value for values in command.flags.values() for value in values]
    paths = (scope.resolve(word) for word in words if "\n" not in word)
    hits = [path for path in paths if _is_private(path, scope.machine) and not path.endswith("/guard.toml")]
    if not hits or edits_guard(command):
        return False
    return f"Reads Sayso's token, keys or database: {shown([scope.machine.show(path) for path in hits])}."


def _edited_by(command: Command) -> list[str]:
    program = command.program
    if program in _IN_PLACE:
        edits = command.has("-i", "--in-place", "--inplace") or any(f[:2] == "-i" for f in command.flags)
    elif program == "git":
        edits = command.words[:1] in (["rm"], ["mv"], ["checkout"], ["restore"])
    else:
        edits = program in _REMOVERS or program in _EDITORS
    if edits:
        return [command.scope.resolve(word) for word in command.words] + written_by(command)
    if program in INERT or program in COPIERS or program == REDIRECT:
        return written_by(command)
    outputs = command.values("-o", "--output", "--out", "--write")
    return written_by(command) + [command.scope.resolve(word) for word in outputs]


def _is_protected(path: str, machine: Machine, *, with_contents: bool) -> bool:
    """If the command changes a folder `with_contents`, a folder that holds a protected file counts too."""
    if _is_private(path, machine):
        return True
    if with_contents and path in (f"{machine.home}/.config", f"{machine.home}/.local"):
        return True
    for folder in machine.protected:
        if folder.moved_by and inside(path, moved_to := machine.setting(folder.moved_by).rstrip("/")):
            path = f"/{folder.name}{path[len(moved_to) :]}"
    path = path.lower()
    name = path.rpartition("/")[2]
    if path.endswith(("/bin/sayso-hook", "/sayso-hook.exe")) or "/site-packages/sayso/" in path + "/":
        return True
    if name == ".sayso.toml" or (name.startswith(".s") and fits(".sayso.toml", [name])):
        return True
    for folder in machine.protected:
        _, found, rest = f"{path}/".rpartition(f"/{folder.name.lower()}/")
        if not found:
            continue
        if rest := rest.rstrip("/").replace("**/", ""):  # it may be a wildcard pattern
            if any(fits(file.lower(), [rest]) for file in folder.files):
                return True
        elif with_contents and folder.name.startswith("."):  # a project could share any other folder's name
            return True
    return False


def _is_private(path: str, machine: Machine) -> bool:
    """Whether the path is in one of Sayso's own folders, which hold its token, keys and database."""
    if inside(path, machine.setting("SAYSO_DATA_DIR").rstrip("/")) and not inside(machine.start, path):
        return not inside(machine.start, machine.setting("SAYSO_DATA_DIR"))
    if "sayso" not in (lower := path.lower()):
        return False
    moved = (f"{machine.variable(name)}/sayso" for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"))
    return any(f"{folder}/" in f"{lower}/" for folder in _PRIVATE) or any(inside(path, f) for f in moved)
