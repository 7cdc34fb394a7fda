"""Picks out the words that say what an unfamiliar program or a task is to do."""

from sayso.guard.command import Command
from sayso.guard.pattern import READING
from sayso.guard.programs import is_familiar
from sayso.guard.shell.wrappers import is_wrapper

# Whatever follows one of these is a name.
HARMLESS = {
    *READING,
    *("test", "tests", "spec", "check", "dry", "cache", "caches", "pyc", "build", "logs", "css", "drag"),
    *("create", "add", "new", "generate", "gen", "g", "make", "install", "docs", "preview", "tmp"),
    *("plugin", "plugins", "extension", "extensions", "routes", "format", "bench", "revision", "why"),
    *("invoke", "listen", "trigger", "compile", "scaffold", "init", "unused", "pub"),
}
PACKAGE_RUNNERS = ("npm", "pnpm", "yarn", "bun", "composer", "deno", "mise", "pdm", "hatch", "pipenv")
_TASK_RUNNERS = ("make", "just", "task", "rake", "invoke", "inv", "fab", "mage", "turbo", "gulp")
_ONLY_DESCRIBE = ("-n", "-q", "-T", "-D", "--show", "--summary", "--describe", "--dry", "--list", "--tasks")
_WITH_ONE_SUBCOMMAND = ("manage.py", "django-admin", "django", "artisan", "console", "mix", "alembic")
# The word after one of these flags may be a subcommand.
_SWITCHES = {
    *("-v", "-vv", "-y", "-f", "-q", "-d", "--verbose", "--yes", "--force", "--quiet", "--debug", "--all"),
    *("--json", "--prod", "--production", "--action", "--command", "--op", "--operation"),
}
_SELECTORS = {
    *("--filter", "--grep", "--name", "--tag", "--tags", "--label", "--query", "--title", "--topic"),
    *("--mode", "--strategy", "--method", "--type", "--policy", "--format", "--event", "--events"),
}
_DEEPEST = 5
_SEPARATORS = str.maketrans(":-_.", "    ")


def subcommands(command: Command) -> list[str]:
    """The words that may say what it does, up to the first that shows it to be harmless."""
    program, words = command.program, _without_values(command)
    if not words or command.has("--plan", "--check"):
        return []
    if program in PACKAGE_RUNNERS:
        runs = words[:1] in (["run"], ["run-script"], ["task"])
        implied = program == "yarn" or (program == "pnpm" and words[:1] != ["deploy"])
        words = words[1:2] if runs else words[:1] if implied else []
    elif is_familiar(program) or is_wrapper(program):
        return []
    elif program in _TASK_RUNNERS:
        tasks = [] if command.has(*_ONLY_DESCRIBE) else command.operands("-C -f -j --file --filter")
        return [task for task in tasks if not HARMLESS & pieces(task)]
    elif program in _WITH_ONE_SUBCOMMAND:
        words = words[:1]
    elif program == "rails" and words[:1] == ["destroy"]:  # it undoes a generator
        return []
    found = []
    for n, word in enumerate(words[:_DEEPEST]):
        if _is_harmless(word, is_last=n == len(words) - 1):
            break
        if _is_a_name(word):
            found.append(word)
    return found


def pieces(word: str) -> set[str]:
    """`db:drop`, `drop-db` and `dropDb` are each `drop` and `db`."""
    if not word.islower():
        pairs = zip(f" {word}", word, strict=False)
        word = "".join(f" {char}" if char.isupper() and before.islower() else char for before, char in pairs)
    return set(word.lower().translate(_SEPARATORS).split())


def _without_values(command: Command) -> list[str]:
    """Nothing tells which flags take a value. A long one is taken not to if two plain words follow it."""
    args = ["", *command.args, "-"]
    words = []
    for before, word, after in zip(args, args[1:], args[2:], strict=False):
        stands_alone = before[:1] != "-" or "=" in before or before in _SWITCHES or before == "--"
        may_lead = before[:2] == "--" and before not in _SELECTORS and after[:1] != "-"
        if word[:1] != "-" and (stands_alone or (may_lead and word not in HARMLESS - READING)):
            words.append(word)
    return words


def _is_harmless(word: str, *, is_last: bool) -> bool:
    """`cache-cluster` and `test-env`, before a verb, are things."""
    harmless = HARMLESS & pieces(word)
    is_a_thing = "-" in word and not is_last and harmless <= {"cache", "logs", "test", "build", "preview"}
    return bool(harmless) and not is_a_thing


def _is_a_name(word: str) -> bool:
    """Not a phrase, a path or a file. `vm.destroy` is a subcommand, and `destroy.py` is not."""
    is_file = "." in word and word.rpartition(".")[2] not in ("destroy", "delete", "drop", "purge", "rm")
    return " " not in word and not is_file and word.translate(_SEPARATORS).replace(" ", "").isalnum()
