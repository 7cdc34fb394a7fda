"""Files that are run or sourced: shell scripts, and programs in Python or JavaScript."""

from sayso.guard.command import Command, Excerpt, Place, as_script, program_name, unread
from sayso.guard.names import SHELL_MODULES, VIRTUAL_ENVIRONMENTS

_MAX_LENGTH = 60_000  # a longer file is most likely generated, as `configure` is
_LANGUAGES = {
    **dict.fromkeys(("sh", "bash", "zsh", "dash", "ksh"), "sh"),
    **dict.fromkeys(("py", "python", "uv"), "python"),
    **dict.fromkeys(("js", "mjs", "cjs", "ts", "mts", "cts", "node", "tsx", "bun", "deno", "zx"), "node"),
}
# Installed programs are judged by their names, and these scripts only start or set up one.
_INSTALLED = ("/node_modules/", "/site-packages/", "venv/", "/.nvm/", "/.cargo/", "/.sdkman/", "/conda.")
_SYSTEM = ("/bin/", "/sbin/", "/usr/bin/", "/usr/sbin/", "/usr/share/", "/etc/profile", "/opt/homebrew/")
_LAUNCHERS = (*VIRTUAL_ENVIRONMENTS, "/gradlew", "/mvnw")
# A program in Python or JavaScript with none of these words is read no further.
_CALLS = (*SHELL_MODULES, "rmtree", "rimraf")
_DELETIONS = ("rmSync", "rm(", "rmdir", "removeSync", "emptyDir", "fs-extra", "os.remove", "unlink")
_STATEMENTS = ("drop ", "truncate ", "delete from ", "update ")
_QUERIES = ("exec", "query", "raw", "run(")


def read(command: Command) -> list[Command] | None:
    scope, machine = command.scope, command.scope.machine
    is_sourced = command.program in ("source", ".")
    name, *args = (command.args or [""]) if is_sourced else [command.path, *command.args]
    path = scope.resolve(name)
    is_new = path in machine.written
    if not is_new and (path.startswith(_SYSTEM) or path.endswith(_LAUNCHERS) or _is_installed(path, command)):
        return None
    text = machine.read(path, _MAX_LENGTH + 1)
    language = text and ("sh" if is_sourced else _language_of(path, text))
    if not text or not language or (len(text) > _MAX_LENGTH and not is_new):
        return None
    if command.args and _heeds_a_dry_run(command, text):
        return None
    place = Place(path, text, 1)
    if language != "sh":
        return _calls_in(place, language, command)
    if not is_sourced:
        scope = scope.child()
        scope.variables["0"] = path
    scope.variables["BASH_SOURCE"] = path
    if is_new:  # the agent has just typed it, so it is judged as typed
        typed = Command(["eval", text], scope) if is_sourced else as_script(text, scope, command.stdin, args)
        return [typed]
    return [Excerpt(text, scope, place, args, stdin=command.stdin, is_sourced=is_sourced)]


def _heeds_a_dry_run(command: Command, text: str) -> bool:
    """A script that knows nothing of `--help` or `--dry-run` runs in spite of it."""
    from sayso.guard.dry_runs import is_help_or_dry_run

    word = "help" if {"--help", "-h", "help"} & {*command.args} else "dry"
    return is_help_or_dry_run(command) and (word in text.lower() or "argparse" in text)


def _is_installed(path: str, command: Command) -> bool:
    return any(folder in path.removeprefix(command.scope.machine.project) for folder in _INSTALLED)


def _language_of(path: str, text: str) -> str:
    """Empty for any other language, and for a binary file."""
    if text.startswith("#!"):
        words = text[2:200].partition("\n")[0].split()
        return next(filter(None, (_LANGUAGES.get(program_name(word)) for word in words)), "")
    _, dot, ending = path.rpartition("/")[2].rpartition(".")
    if dot:
        return _LANGUAGES.get(ending, "")
    return "sh" if "".join(text[:200].split()).isprintable() else ""


def _calls_in(place: Place, language: str, command: Command) -> list[Command]:
    text, lower = place.text, place.text.lower()
    runs_sql = any(word in lower for word in _STATEMENTS) and any(word in lower for word in _QUERIES)
    if not (runs_sql or any(word in text for word in _CALLS + _DELETIONS)):
        return [unread(command.scope)]
    from sayso.guard.code.calls import calls_in_file

    return calls_in_file(place, language, command)
