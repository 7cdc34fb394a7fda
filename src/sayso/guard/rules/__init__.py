"""The built-in rules, in a module for each subject. A command loads only the subjects that may apply."""

from sayso.guard.command import REDIRECT, Command
from sayso.guard.finding import Finding
from sayso.guard.names import word_tuple
from sayso.guard.programs import INERT
from sayso.guard.rule import Rule, Rulebook

SUBJECTS = word_tuple("""
    itself files system git databases migrations cloud platforms services kubernetes infrastructure containers
    registries forges http
""")
_WITHOUT_RULES = word_tuple("""
    sh bash eval python node npx timeout env xargs awk ruff mypy black flake8 eslint prettier tsc jest vitest
""")
_SCRIPTS_WITH_RULES = ("manage.py", "setup.py", "sqlline.py", "seed.py", "migrate.py")
# Common programs, which need only a few of the subjects. Loading all takes a sixth of the hook's time.
_SUBJECTS_BY_PROGRAM = {
    **dict.fromkeys((*INERT, *_WITHOUT_RULES), ("itself",)),
    **dict.fromkeys(("rm", "sed"), ("itself", "files")),
    **dict.fromkeys((REDIRECT, "cp", "mv", "tee", "touch"), ("itself", "files", "system")),
    **dict.fromkeys(("make", "just"), ("itself", "unknown")),
    **dict.fromkeys(("npm", "pnpm", "yarn"), ("itself", "registries", "unknown")),
    "git": ("itself", "git"),
}


def book(subject: str) -> Rulebook:
    rules: Rulebook = __import__(f"{__name__}.{subject}", fromlist=["RULES"]).RULES
    return rules


def subjects_for(program: str) -> tuple[str, ...]:
    if program.endswith(".py") and "-" not in program and program not in _SCRIPTS_WITH_RULES:
        return ("itself", "unknown")
    return _SUBJECTS_BY_PROGRAM.get(program, (*SUBJECTS, "unknown"))


def findings(command: Command) -> list[Finding]:
    found: list[Finding] = []
    for subject in subjects_for(command.program):
        if subject != "unknown":
            found += book(subject).findings(command)
        elif not (found or command.is_understood):  # these rules go by names
            found += book(subject).findings(command)[:1]
    return found


def everything() -> list[Rule]:
    return [rule for subject in (*SUBJECTS, "unknown", "tools") for rule in book(subject).rules]
