"""The notation in which rules, ours and the user's, name commands.

kubectl|oc delete           a program, then its subcommands; `|` gives a choice
aws * delete-*              `*` is any word, or any start or end of one
gcloud ... delete           `...` is any words, up to one that only reads, such as `list`
git push -f|--force         a flag, anywhere; `--method=delete` also asks for its value
rsync --delete !-n          `!` rules out a flag or a word
helm upgrade @production    the command names production
fly deploy @live            it names production, or no lesser environment
"""

from sayso.guard.command import Command
from sayso.guard.production import aims_at_production, may_be_live

CONDITIONS = {"@production": aims_at_production, "@live": may_be_live}
READING = {
    *("list", "ls", "get", "describe", "show", "view", "help", "search", "status", "info", "read", "tail"),
    *("explain", "inspect", "grep", "find", "lint", "diff", "plan", "validate", "completion", "can-i"),
}
_GAP = ["..."]


class Pattern:
    def __init__(self, text: str) -> None:
        programs, *terms = text.split()
        self.programs = programs.lower().split("|")
        self.steps = [term.lower().split("|") for term in terms if term[0] not in "-!@"]
        self.conditions = [term for term in terms if term[0] in "-!@"]

    def match(self, command: Command) -> list[str] | None:
        """The operands that follow the subcommands. None if the command is not of this kind."""
        if not fits(command.program, self.programs) or (end := self._subcommands_end(command)) is None:
            return None
        if not all(_holds(condition, command) for condition in self.conditions):
            return None
        return [word for n, word in enumerate(command.words) if n >= end and n not in command.after_a_flag]

    def _subcommands_end(self, command: Command) -> int | None:
        """Nothing tells which flags take a value, so a word after a flag is tried both ways."""
        steps, reached = self.steps, {0}
        for n, word in enumerate(command.words):
            if not reached or len(steps) in reached:
                return n if reached else None
            word = word.lower()
            gaps = {at for at in reached if steps[at] == _GAP}
            ready = (reached - gaps) | {at + 1 for at in gaps}
            if n not in command.after_a_flag:
                reached = set() if word in READING else gaps
            reached |= {at + 1 for at in ready if at < len(steps) and fits(word, steps[at])}
        return len(command.words) if len(steps) in reached else None


def fits(word: str, choices: list[str]) -> bool:
    return word in choices or any("*" in choice and _fits_wildcard(word, choice) for choice in choices)


def _fits_wildcard(word: str, choice: str) -> bool:
    first, *middle, last = choice.split("*")
    if not word.startswith(first):
        return False
    rest = word[len(first) :]
    for piece in filter(None, middle):
        _, found, rest = rest.partition(piece)
        if not found:
            return False
    return rest.endswith(last)


def _holds(condition: str, command: Command) -> bool:
    if condition[0] == "!":
        return not _holds(condition[1:], command)
    if condition in CONDITIONS:
        return CONDITIONS[condition](command)
    if not condition.startswith("-"):
        return any(fits(word.lower(), condition.lower().split("|")) for word in command.words)
    names, equals, wanted = condition.partition("=")
    flags = names.split("|")
    if "*" in names:
        flags += [flag for flag in command.flags if fits(flag, flags)]
    if equals:
        return any(fits(value.lower(), wanted.lower().split("|")) for value in command.values(*flags))
    return command.has(*flags)
