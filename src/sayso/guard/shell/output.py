"""What simple commands print and change, as far as later commands depend on it."""

import os
import posixpath

from sayso.guard.command import GIT_FLAGS, Command, Scope, git_scope, word_at
from sayso.guard.escapes import unescape
from sayso.guard.limits import UNKNOWN_OUTPUT, TooComplex
from sayso.guard.names import names_production, word_set, word_tuple

# These print some or all of their input. Taking it for all of the input errs on the safe side.
_FILTERS = ("cat", "tee", "sort", "uniq", "head", "tail", "grep", "tac", "pv", "envsubst")
_DUMPERS = ("pg_dump", "pg_dumpall", "mysqldump", "zcat", "gunzip", "bzcat", "xzcat")
_RENDERERS = ("kustomize", "helm", "ytt", "jsonnet", "sops")
_LINE_BUILDERS = ("awk", "gawk", "sed", "jq", "psql", "mysql", "mariadb", "sqlite3")
_SWITCH_VERBS = word_tuple("use-context use select update-kubeconfig get-credentials activate project")
_WITH_CONTEXTS = word_set("kubectl oc kubectx kubens tsh terraform tofu pulumi aws gcloud az")
_SETTING_VERBS = (["config", "set-context"], ["config", "set"], ["account", "set"], ["kube", "login"])
# Like mkdir, these refuse a folder that is already there.
_SCAFFOLDERS = {("django-admin", "startproject"), ("django-admin", "startapp"), ("manage.py", "startapp")}
_SCAFFOLDERS |= {("cargo", "new"), ("poetry", "new"), ("uv", "venv")}
_EDITING_FILTERS = word_set("sed awk gawk grep jq yq sort cat head tail perl envsubst")
WORKTREE_DIFF = f"{UNKNOWN_OUTPUT}git-diff"
FILE_FROM_GIT = f"{UNKNOWN_OUTPUT}git-show"
_ALWAYS_PRINTS = {":": "", "true": "", "yes": "y\n"}
_MAX_OUTPUT = 1_000_000


def printed_by(command: Command) -> str | None:
    """The command's output, or None if it is unknown. A list of files is given as a glob pattern."""
    program, scope = command.program, command.scope
    if program == "echo":
        flag = word_at(command.args, 0)
        text = " ".join(command.args[1:] if flag in ("-n", "-e", "-ne") else command.args)
        return (unescape(text) if flag in ("-e", "-ne") else text) + "\n"
    if program == "git" and command.args in (["diff"], ["diff", "HEAD"]):
        return WORKTREE_DIFF
    if program == "git" and command.word(0) in ("show", "cat-file") and ":" in command.word(-1):
        return FILE_FROM_GIT
    if program in _ALWAYS_PRINTS:
        return _ALWAYS_PRINTS[program]
    if program == "printf" and command.args:
        return _printf(command.args[0], command.args[1:])
    if program == "cat" and command.words not in ([], ["-"]):
        return "".join(contents(word, scope) for word in command.words)
    if program in _DUMPERS:
        return f"{UNKNOWN_OUTPUT}{'a dump' if 'dump' in program else command.word(0)}"
    if program in _FILTERS:
        return None if program == "grep" and len(command.words) > 1 else command.stdin
    if program in ("find", "fd", "fdfind"):
        from sayso.guard.shell.finders import found_by

        return "".join(pattern + "\n" for pattern in found_by(command))
    if program == "base64" and command.stdin and command.has("-d", "-D", "--decode"):
        return decode_base64(command.stdin, "utf-8")
    if program in _RENDERERS and command.word(0) != "get":
        return UNKNOWN_OUTPUT + ",".join(command.words).replace(" ", "")
    return _lines_built_by(command) if program in _LINE_BUILDERS else _path_printed_by(command)


def _lines_built_by(command: Command) -> str | None:
    """The lines that a program builds around a phrase, as `awk '{print "rm -rf " $1}'` does for a shell."""
    phrases = []
    for arg in command.args:
        if command.program == "sed":
            phrases += arg.split(arg[1])[2:3] if arg[:1] == "s" and len(arg) > 3 else []
        else:
            phrases += arg.split('"' if command.program in ("awk", "gawk", "jq") else "'")[1::2]
    starts = [phrase.partition("\\")[0].partition("%")[0].partition("&")[0] for phrase in phrases]
    return "".join(f"{start}{UNKNOWN_OUTPUT};\n" for start in starts if " " in start.lstrip()) or None


def contents(file: str, scope: Scope) -> str:
    """A file's text. If the file cannot be read, unknown output followed by the file's name."""
    if (path := scope.resolve(file)) == "/dev/null":
        return ""
    if (text := scope.machine.read(path)) is None:
        return f"{UNKNOWN_OUTPUT}{posixpath.basename(file)}\n"
    scope.machine.printed[path] = text
    return text


def decode_base64(text: str, encoding: str) -> str | None:
    import binascii

    try:
        return binascii.a2b_base64(text).decode(encoding, "replace")
    except ValueError:
        return None


def _path_printed_by(command: Command) -> str | None:
    program, scope, words = command.program, command.scope, command.words
    if program == "pwd":
        return scope.cwd
    if program == "mktemp":
        folder = command.value("-p") or posixpath.dirname(command.word(-1)) or "/tmp"
        scope.machine.folders.add(path := scope.resolve(f"{folder}/tmp.XXXXXX"))
        return path
    if program == "git" and words == ["rev-parse"] and command.has("--show-toplevel"):
        return scope.machine.project or None
    if program == "ls":
        return "\n".join(w if "*" in w or command.has("-d") else f"{w}/*" for w in words) or "*"
    if len(words) != 1:
        return None
    if program in ("realpath", "readlink"):
        return scope.resolve(words[0])
    if program == "dirname":
        return posixpath.dirname(words[0]) or "."
    looks_up = program == "which" or (program == "command" and command.has("-v"))
    return f"/usr/bin/{words[0]}" if looks_up else None


def _printf(template: str, values: list[str]) -> str:
    pieces = unescape(template).replace("%b", "%s").replace("%d", "%s").split("%s")
    slots = len(pieces) - 1
    if not slots or not values:
        return "".join(pieces)
    if len(template) * len(values) > _MAX_OUTPUT * slots:
        raise TooComplex
    rows = (values[n : n + slots] + [""] * slots for n in range(0, len(values), slots))
    return "".join(piece + value for row in rows for piece, value in zip(pieces, row, strict=False))


def note_write(scope: Scope, file: str, text: str | None, *, append: bool) -> int:
    """Remember what a file would hold, and return its length."""
    path, written = scope.resolve(file), scope.machine.written
    if append and written.get(path):
        text = f"{written[path]}{UNKNOWN_OUTPUT if text is None else text}"
    if not append:
        scope.machine.removed.add(path)
    written[path] = text
    return len(text or "")


def note_effects(command: Command) -> None:
    """Remember the folders, files, branch and context that the command would change."""
    program, scope, machine, words = command.program, command.scope, command.scope.machine, command.words
    scope.commands.append(command)
    if program == "mkdir":
        _note_folders(words, scope, new=not command.has("-p", "--parents"))
    elif len(words) == 2 and (program, words[0]) in _SCAFFOLDERS:
        _note_folders(words[1:], scope, new=True)
    elif program in ("venv", "virtualenv"):
        _note_folders(words[-1:], scope, new=True)
    elif program == "rm":
        machine.removed.update(map(scope.resolve, words))
    elif program == "cp":
        machine.copied.update(map(scope.resolve, words[:-1]))
    elif program in _EDITING_FILTERS:
        machine.filtered.update(map(scope.resolve, words))
    elif program == "git":
        _note_git(Command(["git", *command.after_flags(GIT_FLAGS)], git_scope(command)))
    elif program == "tee":
        machine.written.update({scope.resolve(word): command.stdin for word in words})
    elif program == "mv" and len(words) > 1:
        _note_move([scope.resolve(word) for word in words[:-1]], scope.resolve(words[-1]), scope)
    elif program in ("source", ".") and words and names_production(words[0]):
        scope.production = True
    elif program in _WITH_CONTEXTS and _switches_context(command):
        machine.context = " ".join(command.args)


def _note_git(command: Command) -> None:
    scope, machine, (verb, *words) = command.scope, command.scope.machine, command.words or [""]
    if verb == "clone" and words:
        named = words[-1].rpartition("/")[2].removesuffix(".git") if ":" in words[-1] else words[-1]
        _note_folders([named], scope, new=True)
    elif verb == "config" and len(words) > 1:
        machine.git_settings[words[-2].lower()] = words[-1]
    elif verb == "init" or (verb == "worktree" and words[:1] == ["add"]):
        _note_folders(command.operands("-b -B")[1 if verb == "init" else 2 :][:1], scope, new=True)
    elif verb == "stash" and words[:1] in (["pop"], ["apply"]):
        machine.stashed, machine.changes_restored = "", True
    elif verb == "stash":
        partial = command.has("-p", "-k", "-S", "--patch", "--keep-index", "--staged")
        if not partial and command.operands("-m --message")[1:] in ([], ["push"], ["save"]):
            machine.stashed = scope.cwd
    elif verb == "reset" and not command.has("--hard") and any("~" in w or "^" in w for w in words):
        machine.stashed, machine.changes_restored = "", True
    elif verb in ("switch", "checkout") and len(words) == 1 and "--" not in command.args:
        machine.branch = machine.branch if command.has("-b", "-c") else words[0]


def _note_folders(names: list[str], scope: Scope, *, new: bool) -> None:
    paths = [scope.resolve(name) for name in names]
    scope.machine.folders.update(paths)
    scope.machine.new_folders.update(paths if new else ())


def _note_move(sources: list[str], target: str, scope: Scope) -> None:
    machine = scope.machine
    into = len(sources) > 1 or target in machine.folders or (machine.local and os.path.isdir(target))
    for source in sources:
        path = f"{target}/{posixpath.basename(source)}" if into else target
        machine.moved[path] = machine.moved.get(source, source)
        machine.removed.add(source)
        machine.removed.discard(path)


def _switches_context(command: Command) -> bool:
    if command.program in ("kubectx", "kubens"):
        return bool(command.words)
    if command.word(0) in ("ctx", "ns") or command.words[:2] in _SETTING_VERBS:
        return any(map(names_production, command.args))
    return any(word in _SWITCH_VERBS for word in command.words[:3])
