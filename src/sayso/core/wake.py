"""A wake: one question, from the ask to its outcome."""

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal, Self

from sayso.core import form, grant, limits
from sayso.core.fields import Field, Values
from sayso.core.kind import Kind
from sayso.core.policy import Terms
from sayso.core.request import YESES, Request, Severity, is_a_no

_BETWEEN_POLLS = 2 * limits.MINUTE  # an asker that polls may be absent this long without having left

Silence = Literal["reject", "pause", "recommended", "withdraw"]
HeldBy = Literal["quiet_hours", "mute", "flood"]
Cause = Literal[
    "unattended", "token_revoked", "quorum_unreachable", "conversation_ended", "stopped", "superseded"
]


class Status(StrEnum):
    PENDING = "pending"
    ACKED = "acked"
    PAUSED = "timeout_paused"
    RESOLVED = "resolved"
    AUTO_RECOMMENDED = "timeout_auto_recommended"
    REJECTED = "timeout_rejected"
    CANCELLED = "cancelled"

    @property
    def is_open(self) -> bool:
        return self in (Status.PENDING, Status.ACKED, Status.PAUSED)

    @property
    def is_a_timeout(self) -> bool:
        return self in (Status.REJECTED, Status.AUTO_RECOMMENDED)


@dataclass(frozen=True, slots=True)
class Actor:
    """Who did something. Only an actor with a `person_id` is identified, and so counts toward a quorum."""

    kind: Literal["human", "policy", "grant"]
    name: str
    channel: str | None = None
    person_id: str | None = None
    destination_id: str | None = None  # for a link's anonymous holder: where the link was sent


POLICY = Actor("policy", "policy")


@dataclass(frozen=True, slots=True)
class Vote:
    by: Actor
    option_id: str
    note: str | None = None


@dataclass(frozen=True, slots=True)
class Comment:
    by: Actor
    text: str


@dataclass(frozen=True, slots=True)
class Hush:
    by: Literal["quiet_hours", "mute"]
    until: float


@dataclass(frozen=True, slots=True)
class Outcome:
    at: float
    by: Actor | None  # None for a notice, and when the agent withdrew its question
    decision: str | None = None
    answer: str | None = None
    note: str | None = None
    approvers: tuple[Actor, ...] = ()
    by_threshold: bool = False
    granted: bool = False  # the person also allowed the same command for an hour
    sealed: str | None = None  # a secret answer, encrypted, until it is erased
    cause: Cause | None = None  # why Sayso itself cancelled the wake
    values: Values | None = None  # of a form, or the changed arguments of a tool call
    unheard: bool = False  # it timed out, and no destination had received it


@dataclass(frozen=True)
class Wake:
    """Stored as JSON, so a field is never renamed, a new one needs a default, and no default changes."""

    id: str
    workspace_id: str
    token_id: str | None  # None for an anonymous ask
    agent: str  # the name that the agent gave, or else its token's
    digest: str | None  # keyed hash of the unscrubbed ask; None if equal asks never join it
    request: Request
    terms: Terms
    created_at: float
    expires_at: float
    shortened: bool = False  # the agent shortened the deadline, so a timeout always rejects
    action: str | None = None
    thread: str | None = None  # the A2A context that the ask belongs to
    redactions: int = 0
    ignored: tuple[str, ...] = ()  # the fields of its ask that had no effect
    ask_hmac: str | None = None  # see `receipt.ask_hmac`
    stated_digest: str | None = None  # sealed; see `relay/wakes/first_client.py`

    status: Status = Status.PENDING
    revision: int = 0  # goes up whenever the cards in chats fall out of date
    steps_rung: int = 0
    step_at: float | None = None  # when the next step of the ladder is due
    remind_at: float | None = None
    reminders: int = 0
    hush: Hush | None = None  # nothing rings until then. See `holding.py`.
    held: HeldBy | None = None  # why it has rung nobody so far
    was_held: bool = False
    acked_by: Actor | None = None
    resting_until: float = 0  # the end of the pause after "I'm looking"
    votes: tuple[Vote, ...] = ()
    comments: tuple[Comment, ...] = ()
    outcome: Outcome | None = None
    receipt: str | None = None
    collected_at: float | None = None
    # Equal asks can join one wake, but only one asker gets a go-ahead.
    askers: int = 1  # how many may hold this wake's id
    asker: str | None = None  # the latest asker, and later the asker who collected the answer
    successor: str | None = None  # the wake that asks again for the others
    used_by: str | None = None  # the one asker, among the resumes of a run, that may act on the go-ahead
    at_desk: bool = False  # it is a stall, and the person was not away when it began
    outdated: bool = False  # it is a notice of a stall, which is over
    # Who waits for an attended wake, and for how long. See `attendance.py`.
    waited_until: float | None = None  # None where nobody is expected to wait
    asker_leaves_at: float | None = None  # None if the asker stays to the end
    agents_deadline: float | None = None  # the agent's own timeout, which ends even a paused wake

    @property
    def is_open(self) -> bool:
        return self.outcome is None

    def changed(self, **changes: Any) -> Self:
        """As `dataclasses.replace`, which takes ten times as long over so many fields."""
        assert changes.keys() <= self.__dict__.keys()
        copy = object.__new__(type(self))
        object.__setattr__(copy, "__dict__", self.__dict__ | changes)
        return copy

    def revised(self, **changes: Any) -> Self:
        """A changed wake with a higher revision, so that its cards are edited."""
        return self.changed(revision=self.revision + 1, **changes)

    @property
    def due_at(self) -> float | None:
        """When time alone next changes this wake."""
        rings = (self.hush.until,) if self.hush else (self.step_at, self.remind_at)
        ends = (self.erase_at,) if self.outcome else (self.deadline, self.unattended_at, self.withdraw_at)
        return min([at for at in (*rings, *ends) if at is not None], default=None)

    def is_due(self, now: float) -> bool:
        due_at = self.due_at
        return due_at is not None and due_at <= now

    @property
    def first_step_at(self) -> float:
        hold = self.request.stall.hold_seconds if self.request.stall and self.at_desk else 0
        return self.created_at + max(hold, self.terms.steps[0].after_seconds)

    @property
    def rings_once(self) -> bool:
        """A notice and the end of a turn need no answer, so neither reminds or escalates."""
        return self.request.kind is Kind.NOTICE or self.request.ends_a_turn

    @property
    def is_silent(self) -> bool:
        """Whether it should arrive without a sound."""
        if stall := self.request.stall:
            return stall.silent and self.at_desk
        return self.request.kind is Kind.NOTICE and self.request.severity is Severity.LOW

    @property
    def kept_quiet(self) -> bool:
        """Whether it is the end of a turn that has not rung, as the person was at the desk."""
        stall = self.request.stall
        is_a_turn = stall is not None and stall.kind == "turn"
        return is_a_turn and self.at_desk and (self.is_silent or self.steps_rung == 0)

    @property
    def held_until(self) -> float | None:
        return self.hush.until if self.hush and self.held == self.hush.by else None

    @property
    def deadline_waits(self) -> bool:
        """Whether its time starts only when it rings. The agent's own timeout waits for nothing."""
        is_its_own = self.shortened or self.expires_at == self.agents_deadline
        return self.held is not None and self.status is not Status.PAUSED and not is_its_own

    @property
    def deadline(self) -> float:
        """When silence pauses or ends this wake."""
        if self.held and self.status is not Status.PAUSED and not self.shortened:
            latest = self.created_at + self.terms.timeout_seconds + limits.PAUSED_LIFE
            return min(latest, self.agents_deadline or math.inf)
        if self.status is not Status.PAUSED:
            return self.expires_at
        return min(self.expires_at + limits.PAUSED_LIFE, self.agents_deadline or math.inf)

    @property
    def unattended_at(self) -> float | None:
        """When the cards should say that the asker has gone."""
        if self.waited_until is None or self.waited_until == self.asker_leaves_at:
            return None
        return self.waited_until + _BETWEEN_POLLS

    @property
    def withdraw_at(self) -> float | None:
        return None if self.waited_until is None else self.waited_until + limits.UNATTENDED

    @property
    def stated_deadline(self) -> tuple[float, Silence]:
        """The deadline that people and agents are shown, and what happens then."""
        due: tuple[float, Silence] = self.expires_at, self.on_timeout
        if self.status is Status.PAUSED and self.agents_deadline:
            due = self.agents_deadline, "reject"
        if self.asker_leaves_at is not None:
            withdrawal = self.asker_leaves_at + limits.UNATTENDED
            if withdrawal < self.deadline:
                return withdrawal, "withdraw"
        return due

    @property
    def answer_by(self) -> float:
        """The deadline that people see counted down. Without one, when the wake is given up."""
        at, silence = self.stated_deadline
        is_counted_down = not (self.deadline_waits or (self.status is Status.PAUSED and silence == "pause"))
        return at if is_counted_down else self.deadline

    @property
    def erase_at(self) -> float | None:
        if not (self.outcome and self.outcome.sealed):
            return None
        latest = self.outcome.at + limits.SECRET_LIFE
        if self.collected_at is None:
            return latest
        return min(latest, self.collected_at + limits.SECRET_LIFE_COLLECTED)

    @property
    def needs_a_person(self) -> bool:
        """Whether no threshold or recommendation may stand in for an answer."""
        return self.request.kind.needs_a_person or self.terms.quorum > 1

    @property
    def fields(self) -> tuple[Field, ...]:
        """What one person can fill in. Several people cannot vote on values, so a quorum leaves nothing."""
        request = self.request
        if self.terms.quorum > 1:
            return ()
        return form.fields(request.form) if request.form else request.tool.fields if request.tool else ()

    def is_current(self, now: float) -> bool:
        """Whether its links still open it."""
        if self.request.kind is Kind.NOTICE:
            return self.hush is not None or now < self.expires_at + limits.NOTICE_LIFE
        return self.is_open

    @property
    def has_lapsed(self) -> bool:
        """Whether its agent gave it up. A loop that does so never has many open, and still floods a phone."""
        if (
            self.outcome is None or self.request.stall
        ):  # a stall is given up when its person is at the keyboard
            return False
        is_withdrawn = self.status is Status.CANCELLED and self.outcome.by is None
        return is_withdrawn or (self.shortened and self.status is Status.REJECTED)

    def is_ringing(self, now: float) -> bool:
        """Whether people may be reminded of it."""
        return self.status is Status.PENDING or (self.status is Status.ACKED and now >= self.resting_until)

    def is_worth_sending(self, now: float) -> bool:
        return self.is_current(now) and not self.outdated

    @property
    def on_timeout(self) -> Literal["reject", "pause", "recommended"]:
        """What silence will do to this wake."""
        if self.shortened:
            return "reject"
        if self.terms.on_timeout == "recommended" and (self.needs_a_person or not self.request.recommended):
            return "reject"
        return self.terms.on_timeout

    @property
    def may_be_granted(self) -> bool:
        command = self.request.command
        if command is None or command.once or self.digest is None or self.terms.quorum > 1:
            return False
        return grant.may_cover(command.text)

    @property
    def answered(self) -> bool:
        """Whether a person decided it, and not the policy or a grant."""
        by = self.outcome.by if self.outcome else None
        return self.status is Status.RESOLVED and by is not None and by.kind == "human"

    @property
    def uncollected(self) -> bool:
        """Whether this holds a person's answer that no agent has been sent yet."""
        return self.collected_at is None and self.answered

    @property
    def is_go_ahead(self) -> bool:
        """Whether its outcome is a person's yes at a gate, which only one asker may be given."""
        decision = self.outcome.decision if self.outcome else None
        if self.request.kind.is_a_confirmation:
            return self.answered and decision in YESES
        return self.answered and self.request.is_a_gate and not is_a_no(decision)

    def went_to_another(self, asker: str) -> bool:
        """Whether another asker collected its go-ahead. A wake's only asker may always read it again."""
        return self.askers > 1 and self.collected_at is not None and asker != self.asker and self.is_go_ahead

    @property
    def was_taken_back(self) -> bool:
        return self.askers > 1 and self.collected_at is not None and self.asker is None

    def accepts_repeat(self, now: float) -> bool:
        """Whether the same ask, sent again, gets this wake and not a new one."""
        if self.outcome is None:
            return True
        fresh = limits.ATTENDED_ANSWER_JOINS if self.request.is_attended else limits.ANSWER_JOINS
        return self.uncollected and now - self.outcome.at < fresh
