"""Where wakes go, how each copy fared, and what it is still owed."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Literal

from sayso.core.limits import DAY, MINUTE
from sayso.core.wake import Status, Wake

DeliveryState = Literal["queued", "sent", "failed"]

_REMINDERS_GATHER = 0.3  # seconds in which reminders for one address become a single message
_CLOSING_GIVEN_UP = 2 * DAY


class SendTask(IntEnum):
    """What a copy needs next, the most urgent first."""

    POST = 1
    REFRESH = 2
    REMIND = 3


@dataclass(frozen=True, slots=True)
class Destination:
    """A named place to ring: a channel, and an address in that channel's own form."""

    id: str
    workspace_id: str
    name: str
    channel: str
    address: str
    from_settings: bool = False
    problem: str | None = None  # why the last thing sent there failed
    person_id: str | None = None  # whose own it is: it is removed with them


@dataclass(frozen=True, slots=True)
class Delivery:
    """One copy of a wake at a destination. A failed one is tried again while its wake is open."""

    id: str
    wake_id: str
    destination_id: str
    channel: str
    address: str
    step: int  # how many steps of the ladder had rung when it last rang here
    state: DeliveryState = "queued"
    error: str | None = None  # on a sent copy: what it lacks, and the fix
    revision: int = 0  # of the wake, as this copy shows it
    whole: bool = False  # nothing is left to post
    remind: bool = False
    errand: SendTask | None = None
    due_at: float | None = None
    attempts: int = 0  # failed ones, at this errand
    sent_at: float | None = None
    ended_at: float | None = None

    def planned(self, wake: Wake, now: float) -> "Delivery":
        """With the errand that would bring it in line with its wake. One under way keeps its back-off."""
        ringing = wake.status is Status.PENDING or (wake.status is Status.ACKED and now >= wake.resting_until)
        remind = self.remind and ringing and self.state == "sent"
        copy = replace(self, remind=remind, ended_at=wake.outcome.at if wake.outcome else None)
        errand = copy._errand(wake, now)
        if errand is None:
            if copy.state == "queued":
                copy = replace(
                    copy, state="failed", error=copy.error or "The wake ended before this was sent."
                )
            return replace(copy, errand=None, due_at=None)
        if errand is self.errand:
            return copy
        due_at = now + _REMINDERS_GATHER if errand is SendTask.REMIND else now
        return replace(copy, errand=errand, due_at=due_at, attempts=0)

    def _errand(self, wake: Wake, now: float) -> SendTask | None:
        if self.state == "sent" and self.revision < wake.revision:
            hopeless = self.attempts and self.ended_at and now - self.ended_at > _CLOSING_GIVEN_UP
            return None if hopeless else SendTask.REFRESH
        if self.remind:
            return SendTask.REMIND
        return SendTask.POST if wake.is_open and not self.whole else None

    def postponed(self, now: float, *, permanent: bool) -> "Delivery":
        """After a failure. One that somebody must put right is tried less often."""
        first, longest = (15, 5 * MINUTE) if permanent else (1, MINUTE)
        delay = min(first * 2 ** min(self.attempts, 10), longest)
        return replace(self, attempts=self.attempts + 1, due_at=now + delay)
