"""The notation in which rules, ours and the user's, name commands.

kubectl|oc delete           a program, then its subcommands; `|` gives a choice
aws * delete-*              `*` is any word, or any start or end of one
gcloud ... delete           `...` is any words, up to one that only reads, such as `list`
git push -f|--force         a flag, anywhere; `--method=delete` also asks for its value
rsync --delete !-n          `!` rules out a flag or a word
helm upgrade @production    the command names production
fly deploy @live            it names production, or no other environment, such as staging
"""

from sayso.guard.command import Command
from sayso.guard.names import fits, word_set
from sayso.guard.production import aims_at_production, may_be_live

CONDITIONS = {"@production": aims_at_production, "@live": may_be_live}
READ_VERBS = word_set("""
    list ls get describe show view help search status info read tail explain inspect grep find lint diff plan
    validate completion can-i
""")
_ANY_WORDS = ["..."]
_parsed: dict[str, "Pattern"] = {}


class Pattern:
    def __init__(self, text: str) -> None:
        programs, *terms = text.split()
        self.programs = programs.lower().split("|")
        self.steps = [term.lower().split("|") for term in terms if term[0] not in "-!@"]
        self.conditions = [term for term in terms if term[0] in "-!@"]

    def match(self, command: Command) -> list[str] | None:
        """The operands that follow the subcommands, or None if the command does not match."""
        if not fits(command.program, self.programs) or (end := self._subcommands_end(command)) is None:
            return None
        if not all(_holds(condition, command) for condition in self.conditions):
            return None
        return command.sure_operands(end)

    def _subcommands_end(self, command: Command) -> int | None:
        """The index of the first word after the subcommands, or None if they do not match.

        We cannot know which flags take a value, so a word after a flag is tried both as a value and as a
        subcommand. `positions` holds each count of steps that the words so far may have matched.
        """
        steps, positions = self.steps, {0}
        for n, word in enumerate(command.words):
            if not positions or len(steps) in positions:
                return n if positions else None
            word = word.lower()
            skipping = {at for at in positions if steps[at] == _ANY_WORDS}
            ready = (positions - skipping) | {at + 1 for at in skipping}
            if n not in command.flag_value_indexes:
                positions = set() if word in READ_VERBS else skipping
            positions |= {at + 1 for at in ready if at < len(steps) and fits(word, steps[at])}
        return len(command.words) if len(steps) in positions else None


def parse_pattern(text: str) -> Pattern:
    """Parsed on first use and then cached, as a command meets few of the patterns."""
    if text not in _parsed:
        _parsed[text] = Pattern(text)
    return _parsed[text]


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
