"""One kind of command that a person is asked about."""

from __future__ import annotations

from sayso.guard.command import Command, shown
from sayso.guard.finding import Finding, Loss
from sayso.guard.names import fits
from sayso.guard.pattern import parse_pattern

TYPE_CHECKING = False
if TYPE_CHECKING:  # `collections` is slow to import
    from collections.abc import Callable

    Check = Callable[[Command], Loss | str | bool]


class Rule:
    """`commands` holds a pattern on each line, and `tools` an MCP `server/tool` on each line.

    A `sentence` that ends in a colon is followed by the command's operands.
    """

    def __init__(self, id: str, severity: str, sentence: str, commands: str, tools: str = "") -> None:
        self.id = id
        self.severity = severity
        self.sentence = sentence
        self.commands = commands
        self.tools = tools
        self.asks = self.passes = ""  # an example on each line, for the tests to judge
        self._not_kept = ""
        self._check: Check = lambda command: True

    def leaves_no_copy(self, why: str) -> Rule:
        """For a loss on this machine that a snapshot cannot hold. The card gives the reason."""
        self._not_kept = why
        return self

    def only_if(self, check: Check) -> None:
        """Check each command that matches: False or "" passes, and a sentence replaces the rule's own."""
        self._check = check

    def finding(self, sentence: str = "") -> Finding:
        return Finding(self.id, self.severity, sentence or self.sentence)

    def judge(self, command: Command, pattern: str) -> Finding | None:
        if (operands := parse_pattern(pattern).match(command)) is None:
            return None
        if not (verdict := self._check(command)):
            return None
        if isinstance(verdict, Loss):
            return Finding(self.id, self.severity, verdict.sentence or self._sentence_on(operands), verdict)
        sentence = verdict if isinstance(verdict, str) else self._sentence_on(operands)
        loss = Loss(sentence, [], not_kept=self._not_kept) if self._not_kept else None
        return Finding(self.id, self.severity, sentence, loss)

    def _sentence_on(self, operands: list[str]) -> str:
        if not self.sentence.endswith(":"):
            return self.sentence
        names = [operand for operand in operands if "=" not in operand]  # a value may be a secret
        return f"{self.sentence} {shown(names)}." if names else self.sentence[:-1] + "."

    def names_tool(self, server: str, tool: str) -> bool:
        return fits(f"{server}/{tool}".lower(), self.tools.lower().split())


class Rulebook:
    """Rules by program, so that a command meets only the patterns that could match it."""

    def __init__(self) -> None:
        self.rules: list[Rule] = []
        self._patterns: dict[str, list[tuple[Rule, str]]] = {"*": []}

    def append(self, rule: Rule) -> None:
        self.rules.append(rule)
        for line in lines(rule.commands):
            programs = line.split(None, 1)[0].lower()
            for program in ["*"] if "*" in programs else programs.split("|"):
                self._patterns.setdefault(program, []).append((rule, line))

    def add(self, text: str) -> Rule:
        """Add a rule from text: `id (severity): Sentence`, patterns, `asks:` lines, then `passes:` lines."""
        definition, *passes = text.split(" passes: ")
        definition, *asks = definition.split(" asks: ")
        heading, _, commands = definition.strip().partition("\n")
        id, severity, sentence = heading.split(" ", 2)
        rule = Rule(id, severity.strip("():"), sentence, commands)
        rule.asks, rule.passes = "".join(asks), "".join(passes)
        self.append(rule)
        return rule

    def findings(self, command: Command) -> list[Finding]:
        programs = [command.program, "*"] if command.program in self._patterns else ["*"]
        found = (rule.judge(command, line) for name in programs for rule, line in self._patterns[name])
        return [finding for finding in found if finding]


def lines(text: str) -> list[str]:
    return [stripped for line in text.splitlines() if (stripped := line.strip())]


def evidence(module: str, function: str) -> Check:
    """A check from the `evidence` package, imported on first use so that other commands do not load it."""

    def check(command: Command) -> Loss | str | bool:
        imported = __import__(f"sayso.guard.evidence.{module}", fromlist=[function])
        verdict: Loss | str | bool = getattr(imported, function)(command)
        return verdict

    return check
