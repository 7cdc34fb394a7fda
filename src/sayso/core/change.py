"""What a rule returns: the new wake, what to write in the audit trail, and what to send."""

from dataclasses import dataclass, field

from sayso.core.policy import Step
from sayso.core.wake import Actor, Outcome, Status, Wake


@dataclass(frozen=True, slots=True)
class Event:
    kind: str
    by: Actor | None = None
    detail: dict[str, str | int | float | None] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Change:
    """A higher `wake.revision` also makes every delivery's card be refreshed."""

    wake: Wake
    events: tuple[Event, ...] = ()
    ring: tuple[Step, ...] = ()
    remind: bool = False

    def then(self, later: "Change") -> "Change":
        return Change(
            later.wake, self.events + later.events, self.ring + later.ring, self.remind or later.remind
        )


def end(wake: Wake, status: Status, outcome: Outcome) -> Change:
    """End an open wake."""
    assert wake.is_open
    ended = wake.revised(status=status, outcome=outcome, step_at=None, remind_at=None, hush=None, held=None)
    return Change(ended, (Event(status, outcome.by, {"decision": outcome.decision}),))
