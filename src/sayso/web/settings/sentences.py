"""A policy in plain sentences."""

from collections.abc import Callable

from sayso.core.policy import Condition, Rule, Step, Terms
from sayso.core.request import Severity
from sayso.web.times import exactly

_ON_TIMEOUT = {
    "reject": "If nobody answers in time, it is rejected.",
    "pause": "If nobody answers in time, it stops ringing and the agent keeps waiting.",
    "recommended": (
        "If nobody answers in time, the recommended option is chosen. A confirmation, a command, a secret, "
        "a vote and a wake that reached nobody are rejected instead."
    ),
}


def of(terms: Terms) -> list[str]:
    return [say(terms) for say in _FIELDS.values()]


def of_rule(rule: Rule) -> tuple[str, list[str]]:
    """When it applies, and what it changes."""
    changes = [say(rule.set) for name, say in _FIELDS.items() if name in rule.set.model_fields_set]
    return _condition(rule.when), changes or ["Nothing changes, and no later rule applies."]


def _condition(when: Condition) -> str:
    clauses = [
        when.severity and f"is {_at_least(when.severity)}",
        when.domain and f"is about “{when.domain}”",
        when.token and f"comes from the token “{when.token}”",
    ]
    stated = [clause for clause in clauses if clause]
    return f"When a wake {listed(stated)}" if stated else "For any wake"


def _threshold(terms: Terms) -> str:
    if terms.threshold is Severity.LOW:
        return "Every wake is put to a person, whatever its severity."
    return (
        f"Below {terms.threshold} severity, a recommended option is taken at once and nobody is asked. "
        "Confirmations, commands, secrets and votes always wait for a person."
    )


def _ladder(terms: Terms) -> str:
    return f"It rings {', then '.join(map(_step, terms.steps))}."


def _step(step: Step) -> str:
    where = listed([f"“{name}”" for name in step.to]) if step.to else "every destination"
    return f"{where} after {exactly(step.after_seconds)}" if step.after_seconds else f"{where} at once"


def _reminders(terms: Terms) -> str:
    every = terms.remind_every_seconds
    return f"A reminder follows every {exactly(every)}." if every else "No reminder follows."


def _quiet_hours(terms: Terms) -> str:
    quiet = terms.quiet_hours
    if quiet is None:
        return "It may ring at any hour."
    unless = f", unless it is {_at_least(quiet.except_from)}" if quiet.except_from else ""
    return f"From {quiet.start} to {quiet.end} ({quiet.zone}) it waits until {quiet.end} to ring{unless}."


def _quorum(terms: Terms) -> str:
    if terms.quorum == 1:
        return "The first answer decides."
    return f"{terms.quorum} people must pick the same option. One rejection is enough to end it."


def _at_least(severity: Severity) -> str:
    return severity if severity is Severity.CRITICAL else f"of {severity} severity or above"


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


_FIELDS: dict[str, Callable[[Terms], str]] = {
    "threshold": _threshold,
    "ladder": _ladder,
    "remind_every_seconds": _reminders,
    "quiet_hours": _quiet_hours,
    "quorum": _quorum,
    "timeout_seconds": lambda terms: f"The deadline is {exactly(terms.timeout_seconds)} after it is asked.",
    "on_timeout": lambda terms: _ON_TIMEOUT[terms.on_timeout],
}
