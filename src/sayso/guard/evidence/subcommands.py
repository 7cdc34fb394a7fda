"""Picks out the words that say what an unfamiliar program or a task is to do."""

from sayso.guard.command import Command
from sayso.guard.names import word_set, word_tuple
from sayso.guard.pattern import READ_VERBS
from sayso.guard.shell.wrappers import is_known

# The words after one of these are names, and say nothing about what the command does.
HARMLESS_WORDS = READ_VERBS | word_set("""
    test tests spec check dry cache caches pyc build logs css drag create add new generate gen g make install
    docs preview tmp plugin plugins extension extensions routes format bench revision why invoke listen
    trigger compile scaffold init unused pub
""")
PACKAGE_RUNNERS = ("npm", "pnpm", "yarn", "bun", "composer", "deno", "mise", "pdm", "hatch", "pipenv")
_TASK_RUNNERS = ("make", "just", "task", "rake", "invoke", "inv", "fab", "mage", "turbo", "gulp")
_DESCRIBE_FLAGS = ("-n", "-q", "-T", "-D", "--show", "--summary", "--describe", "--dry", "--list", "--tasks")
_WITH_ONE_SUBCOMMAND = ("manage.py", "django-admin", "django", "artisan", "console", "mix", "alembic")
# The word after one of these flags may be a subcommand.
_SWITCHES = word_set("""
    -v -vv -y -f -q -d --verbose --yes --force --quiet --debug --all --json --prod --production --action
    --command --op --operation
""")
# The word after one of these flags is its value.
_VALUE_FLAGS = word_set("""
    --filter --grep --name --tag --tags --label --query --title --topic --mode --strategy --method --type
    --policy --format --event --events
""")
_SHOWING_FLAGS = word_tuple("--plan --check --print --preview --dump-sql --create-only")
_DRY_RUN_VARIABLES = ("DRY_RUN", "DRYRUN", "DRY", "NOOP", "dry_run")
_MAX_DEPTH = 5
_SEPARATORS = str.maketrans(":-_.", "    ")


def subcommands(command: Command) -> list[str]:
    """The words that may say what the command does, up to the first harmless word."""
    program, words = command.program, _without_values(command)
    if not words or only_shows(command):
        return []
    if program in PACKAGE_RUNNERS:
        words = _script_name(program, words)
    elif is_known(program):
        return []
    elif program in _TASK_RUNNERS:
        tasks = [] if command.has(*_DESCRIBE_FLAGS) else command.operands("-C -f -j --file --filter")
        return [task for task in tasks if not HARMLESS_WORDS & split_name(task)]
    elif program in _WITH_ONE_SUBCOMMAND:
        words = words[:1]
    elif program == "java" and not command.has("-jar"):  # the first word names a class
        words = words[1:]
    elif program == "rails" and words[0] == "destroy":  # it undoes a generator
        return []
    found = []
    for n, word in enumerate(words[:_MAX_DEPTH]):
        if _is_harmless(word, is_last=n == len(words) - 1):
            break
        if _is_a_name(word):
            found.append(word)
    return found


def _script_name(runner: str, words: list[str]) -> list[str]:
    if words[0] in ("run", "run-script", "task"):
        return words[1:2]
    needs_no_run = runner == "yarn" or (runner == "pnpm" and words[0] != "deploy")
    return words[:1] if needs_no_run else []


def only_shows(command: Command) -> bool:
    """Whether a program or script that no rule knows is told to show what it would do."""
    if command.has(*_SHOWING_FLAGS) or command.args[-1:] == ["--sql"]:
        return not command.has("--force", "--execute", "--apply")
    given = dict(word.partition("=")[::2] for word in command.words)
    for name in _DRY_RUN_VARIABLES:
        if (given.get(name) or command.scope.assigned(name) or "").lower() in ("1", "true", "yes", "on"):
            return _may_read(command, name)
    return False


def _may_read(command: Command, variable: str) -> bool:
    """A script or a task may heed a variable, unless its text never names it. A tool is unlikely to."""
    if command.program in (*PACKAGE_RUNNERS, *_TASK_RUNNERS):
        return True
    if "/" not in command.path and "." not in command.program:
        return False
    text = command.scope.machine.read(command.scope.resolve(command.path))
    return text is None or variable.lower() in text.lower()


def split_name(name: str) -> set[str]:
    """`db:drop`, `drop-db` and `dropDb` are each `drop` and `db`."""
    return set(_space_camel_case(name).lower().translate(_SEPARATORS).split())


def name_words(name: str) -> list[str]:
    """The words of a tool's name, in order."""
    return "".join(char if char.isalnum() else " " for char in _space_camel_case(name)).lower().split()


def _space_camel_case(name: str) -> str:
    if name.islower():
        return name
    pairs = zip(f" {name}", name, strict=False)
    return "".join(f" {char}" if char.isupper() and before.islower() else char for before, char in pairs)


def _without_values(command: Command) -> list[str]:
    """The words that are no flag's value. An unknown long flag is taken for a switch if two words follow."""
    args = ["", *command.args, "-"]
    words = []
    for before, word, after in zip(args, args[1:], args[2:], strict=False):
        is_operand = before[:1] != "-" or "=" in before or before in _SWITCHES or before == "--"
        may_be_verb = before[:2] == "--" and before not in _VALUE_FLAGS and after[:1] != "-"
        if word[:1] != "-" and (is_operand or (may_be_verb and word not in HARMLESS_WORDS - READ_VERBS)):
            words.append(word)
    return words


def _is_harmless(word: str, *, is_last: bool) -> bool:
    """`cache-cluster` and `test-env` are nouns if another word follows, and that word may be a verb."""
    harmless = HARMLESS_WORDS & split_name(word)
    is_a_noun = "-" in word and not is_last and harmless <= {"cache", "logs", "test", "build", "preview"}
    return bool(harmless) and not is_a_noun


def _is_a_name(word: str) -> bool:
    """Whether a word is no phrase, path or file. `vm.destroy` is a subcommand, and `destroy.py` is not."""
    is_file = "." in word and word.rpartition(".")[2] not in ("destroy", "delete", "drop", "purge", "rm")
    return " " not in word and not is_file and word.translate(_SEPARATORS).replace(" ", "").isalnum()
