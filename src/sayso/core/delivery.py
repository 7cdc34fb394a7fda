"""Destinations, the delivery of a wake to one, and what that delivery needs next."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Literal

from sayso.core.kind import Kind
from sayso.core.limits import DAY, MINUTE
from sayso.core.wake import Wake

DeliveryState = Literal["queued", "sent", "failed"]
DestinationState = Literal["untried", "working", "failing"]

_REMINDER_BATCHING = 0.3  # seconds; reminders for one address within this time become one message
_REFRESH_RETRIED_FOR = 2 * DAY  # after the wake's end, a failing edit is no longer retried
DEVICE = "device"  # starts the id of a destination that is a person's browser
NEVER_OPEN = 0.0  # a notice's `ended_at`. No message in a chat is meant for it, not even a late one.


class SendTask(IntEnum):
    """What a delivery needs next. Among wakes of one rank, the first here goes first."""

    POST = 1
    REFRESH = 2
    REMIND = 3
    POST_NOTICE = 4  # last, so that a flood of notices holds up no question


@dataclass(frozen=True, slots=True)
class Destination:
    """Where wakes can ring: a channel, and an address in that channel's own form."""

    id: str
    workspace_id: str
    name: str
    channel: str
    address: str
    from_settings: bool = False
    problem: str | None = None  # why the last thing sent there failed
    person_id: str | None = None  # the person it belongs to, with whom it is removed
    checked_at: float | None = None  # when `problem` was last found, or found to be none
    reminded_at: float = 0  # the one clock of all its reminders
    listening_problem: str | None = None  # why answers from this address alone are not heard
    listening_failed_at: float | None = None

    @property
    def state(self) -> DestinationState:
        if self.problem or self.listening_problem:
            return "failing"
        return "untried" if self.checked_at is None else "working"

    @property
    def is_a_device(self) -> bool:
        """Whether its person turned it on while signed in there, so that what is done there is theirs."""
        return self.id.startswith(DEVICE)


@dataclass(frozen=True, slots=True)
class Delivery:
    """One wake at one destination. A failed delivery is retried while its wake is current."""

    id: str
    wake_id: str
    destination_id: str
    channel: str
    address: str
    step: int  # the step of the ladder that last rang this destination
    state: DeliveryState = "queued"
    error: str | None = None  # why it failed or, once sent, what it lacks; with the fix
    revision: int = 0  # the revision of the wake that its card shows
    fully_sent: bool = False  # nothing is left to post
    remind: bool = False
    task: SendTask | None = None
    due_at: float | None = None
    attempts: int = 0  # failed attempts at the current task
    sent_at: float | None = None
    ended_at: float | None = None
    destination_name: str | None = None  # kept here, as the destination may be removed
    unsure_since: float | None = None  # when a send began that may have gone out without being recorded
    # For flood control. See `flood.py`.
    token_id: str | None = None
    source: str = ""
    rank: int = 0
    held: bool = False  # it waits for a card or, if it is a notice's, was bundled
    lapsed_at: float | None = None  # see `Wake.has_lapsed`; only if its card was sent

    @property
    def post_task(self) -> SendTask:
        return SendTask.POST_NOTICE if self.ended_at == NEVER_OPEN else SendTask.POST

    @property
    def is_posting(self) -> bool:
        return self.task is self.post_task

    def planned(self, wake: Wake, now: float) -> "Delivery":
        """The delivery with the task that brings it up to date. An unchanged task keeps its back-off."""
        remind = self.remind and wake.is_ringing(now) and self.state == "sent"
        ended_at = wake.outcome.at if wake.outcome else None
        if wake.request.kind is Kind.NOTICE:
            ended_at = NEVER_OPEN
        lapsed_at = ended_at if wake.has_lapsed and self.state == "sent" else None
        delivery = replace(self, remind=remind, ended_at=ended_at, lapsed_at=lapsed_at)
        task = delivery._next_task(wake, now)
        if delivery.state == "queued" and not wake.is_worth_sending(now):
            error = (None if delivery.held else delivery.error) or "The wake ended before this was sent."
            delivery = replace(delivery, state="failed", error=error, held=False)
        if task is None:
            return replace(delivery, task=None, due_at=None)
        if task is self.task:
            return delivery
        due_at = now + _REMINDER_BATCHING if task is SendTask.REMIND else now
        return replace(delivery, task=task, due_at=due_at, attempts=0)

    def _next_task(self, wake: Wake, now: float) -> SendTask | None:
        if self.held or (wake.hush and self.state != "sent"):
            return None
        may_have_a_card_to_close = self.unsure_since is not None and self.ended_at
        if may_have_a_card_to_close or (self.state == "sent" and self.revision < wake.revision):
            given_up = self.attempts and self.ended_at and now - self.ended_at > _REFRESH_RETRIED_FOR
            return None if given_up else SendTask.REFRESH
        if self.remind and not wake.hush:
            return SendTask.REMIND
        return self.post_task if wake.is_worth_sending(now) and not self.fully_sent else None

    def postponed(self, now: float, *, permanent: bool) -> "Delivery":
        """The delivery after a failed attempt. A permanent failure needs a person, so it backs off longer."""
        first, longest = (15, 5 * MINUTE) if permanent else (1, MINUTE)
        delay = min(first * 2 ** min(self.attempts, 10), longest)
        return replace(self, attempts=self.attempts + 1, due_at=now + delay)
