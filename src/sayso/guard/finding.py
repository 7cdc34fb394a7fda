"""The guard's reason to ask about a command."""

SEVERITIES = ("low", "medium", "high", "critical")


class Finding:
    """A reason to ask: the rule's id, its severity, and a sentence for the card."""

    def __init__(self, rule: str, severity: str, reason: str) -> None:
        self.rule = rule
        self.severity = severity
        self.reason = reason

    def __repr__(self) -> str:
        return f"Finding({self.rule!r}, {self.severity!r}, {self.reason!r})"


class RuleFileError(Exception):
    """A user's rule file cannot be used. The message names the file and the fault."""
