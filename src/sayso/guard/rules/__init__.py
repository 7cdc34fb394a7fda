"""The built-in rules, a module a subject. A command loads only the subjects that it could concern."""

from sayso.guard.command import REDIRECT, Command
from sayso.guard.finding import Finding
from sayso.guard.programs import INERT
from sayso.guard.rule import Rule, Rulebook

SUBJECTS = (
    *("itself", "files", "system", "git", "databases", "migrations", "cloud", "platforms", "services"),
    *("kubernetes", "infrastructure", "containers", "registries", "forges", "http"),
)
_CONCERNS = {
    **dict.fromkeys(INERT, ("itself",)),
    "rm": ("itself", "files"),
    **dict.fromkeys((REDIRECT, "cp", "mv", "tee", "sed", "touch"), ("itself", "files", "system")),
    "git": ("itself", "git"),
}
_books: dict[str, Rulebook] = {}


def book(subject: str) -> Rulebook:
    if subject not in _books:
        _books[subject] = Rulebook(__import__(f"{__name__}.{subject}", fromlist=["RULES"]).RULES)
    return _books[subject]


def findings(command: Command) -> list[Finding]:
    subjects = _CONCERNS.get(command.program, SUBJECTS)
    found = [finding for subject in subjects for finding in book(subject).findings(command)]
    return found if found or subjects is not SUBJECTS else book("unknown").findings(command)[:1]


def everything() -> list[Rule]:
    return [rule for subject in (*SUBJECTS, "unknown", "tools") for rule in book(subject).rules]
