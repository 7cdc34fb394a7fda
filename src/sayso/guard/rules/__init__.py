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
# Common programs, which need only a few of the subjects.
_SUBJECTS_BY_PROGRAM = {
    **dict.fromkeys((*INERT, "sh", "bash", "eval"), ("itself",)),
    "rm": ("itself", "files"),
    **dict.fromkeys((REDIRECT, "cp", "mv", "tee", "sed", "touch"), ("itself", "files", "system")),
    "git": ("itself", "git"),
}


def book(subject: str) -> Rulebook:
    rules: Rulebook = __import__(f"{__name__}.{subject}", fromlist=["RULES"]).RULES
    return rules


def findings(command: Command) -> list[Finding]:
    subjects = _SUBJECTS_BY_PROGRAM.get(command.program, SUBJECTS)
    found = [finding for subject in subjects for finding in book(subject).findings(command)]
    if found or command.program in _SUBJECTS_BY_PROGRAM:
        return found
    return book("unknown").findings(command)[:1]


def everything() -> list[Rule]:
    return [rule for subject in (*SUBJECTS, "unknown", "tools") for rule in book(subject).rules]
