"""One question and its life."""

import math
import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from sayso.core import limits
from sayso.core.policy import Terms
from sayso.core.request import APPROVE, Request, is_a_no

_QUOTED = re.compile(r"""'[^']*'|"[^"]*\"""")
_SUBSTITUTION = re.compile(r"[$`]|[<>]\(")
_ESCAPED_QUOTE = re.compile(r"""\\['"]""")  # shells differ on whether it ends the quotation
_ANOTHER_SHELL = re.compile(  # which reads the quoted text afresh
    r"(?<![\w.-])(?:(?:ba|da|[zkc]|fi|s)?sh|eval|su|runuser|watch|pwsh|powershell|cmd)(?:\.exe)?\s", re.I
)
_GLOB = re.compile(r"[*?]|\[(?!redacted:)[^\s\[\]]+\]")

_BETWEEN_POLLS = 2 * limits.MINUTE  # for which an asker may only look gone

Silence = Literal["reject", "pause", "recommended", "withdraw"]
Cause = Literal["unattended", "token_revoked", "quorum_unreachable"]
CAUSES: dict[Cause, str] = {
    "unattended": f"the agent had not waited for it for {limits.UNATTENDED_COMMAND // limits.MINUTE} minutes",
    "token_revoked": "its token was revoked",
    "quorum_unreachable": "too few people are left for its quorum",
}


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


@dataclass(frozen=True, slots=True)
class Actor:
    """Who did something. Only an actor with a `person_id` is identified, and so counts toward a quorum."""

    kind: Literal["human", "policy", "grant"]
    name: str
    channel: str | None = None
    person_id: str | None = None
    destination_id: str | None = None  # where the link was sent, for someone known only as its holder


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
class Outcome:
    at: float
    by: Actor | None  # None when the agent withdrew its question
    decision: str | None = None
    answer: str | None = None
    note: str | None = None
    approvers: tuple[Actor, ...] = ()
    by_threshold: bool = False
    granted: bool = False  # the person also allowed the same command for an hour
    sealed: str | None = None  # a secret answer, encrypted, until it is erased
    cause: Cause | None = None  # of a cancellation that nobody asked for


@dataclass(frozen=True, slots=True)
class Wake:
    """Stored as JSON, so a field is never renamed and a new one needs a default."""

    id: str
    workspace_id: str
    token_id: str | None  # None for an anonymous ask
    agent: str  # the name that the agent gave, or else its token's
    digest: str | None  # keyed, of the unscrubbed content; None where asks never join
    request: Request
    terms: Terms
    created_at: float
    expires_at: float
    shortened: bool = False  # by the agent, whose own deadline can only end in a rejection
    action: str | None = None
    thread: str | None = None  # the caller's own name for the conversation that this belongs to
    redactions: int = 0
    ignored: tuple[str, ...] = ()  # the fields of its ask that had no effect

    status: Status = Status.PENDING
    revision: int = 0  # goes up whenever the cards in chats fall out of date
    steps_rung: int = 0
    step_at: float | None = None  # when the next step of the ladder is due
    remind_at: float | None = None
    reminders: int = 0
    acked_by: Actor | None = None
    resting_until: float = 0
    votes: tuple[Vote, ...] = ()
    comments: tuple[Comment, ...] = ()
    outcome: Outcome | None = None
    receipt: str | None = None
    collected_at: float | None = None
    # Equal asks can join one wake, but a gate's yes goes to one of them.
    askers: int = 1  # how many may hold this wake's id
    asker: str | None = None  # the latest to ask, and then the one who collected the answer
    successor: str | None = None  # the wake that asks again for the others
    # Who waits for a command, and for how long. See `attendance.py`.
    waited_until: float | None = None  # None where nobody is expected to wait
    asker_leaves_at: float | None = None  # None for one who stays to the end
    agents_deadline: float | None = None  # its own timeout, where the policy only pauses before that

    @property
    def is_open(self) -> bool:
        return self.outcome is None

    @property
    def due_at(self) -> float | None:
        """When time alone next changes this wake."""
        if self.outcome:
            return self.erase_at
        timers = (self.deadline, self.step_at, self.remind_at, self.unattended_at, self.withdraw_at)
        return min(at for at in timers if at is not None)

    def is_due(self, now: float) -> bool:
        due_at = self.due_at
        return due_at is not None and due_at <= now

    @property
    def deadline(self) -> float:
        """When silence pauses or ends this wake."""
        if self.status is not Status.PAUSED:
            return self.expires_at
        return min(self.expires_at + limits.PAUSED_LIFE, self.agents_deadline or math.inf)

    @property
    def unattended_at(self) -> float | None:
        """When its cards are to say that the asker has gone."""
        if self.waited_until is None or self.waited_until == self.asker_leaves_at:
            return None
        return self.waited_until + _BETWEEN_POLLS

    @property
    def withdraw_at(self) -> float | None:
        return None if self.waited_until is None else self.waited_until + limits.UNATTENDED_COMMAND

    @property
    def stated_deadline(self) -> tuple[float, Silence]:
        """When silence next does something, as people and agents are told, and what it does."""
        due: tuple[float, Silence] = self.expires_at, self.on_timeout
        if self.status is Status.PAUSED and self.agents_deadline:
            due = self.agents_deadline, "reject"
        if self.asker_leaves_at is not None:
            withdrawal = self.asker_leaves_at + limits.UNATTENDED_COMMAND
            if withdrawal < self.deadline:
                return withdrawal, "withdraw"
        return due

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
        return self.request.confirm or self.request.secret or self.terms.quorum > 1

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
        """A grant covers the same text, so that text must mean the same thing each time it runs."""
        command = self.request.command
        if command is None or command.once or self.digest is None or self.terms.quorum > 1:
            return False
        text = command.text
        if _SUBSTITUTION.search(text):
            return False
        quotes_hold = not (_ESCAPED_QUOTE.search(text) or _ANOTHER_SHELL.search(text))
        return not _GLOB.search(_QUOTED.sub("", text) if quotes_hold else text)

    @property
    def answered(self) -> bool:
        """By a person, and not by the policy or a grant."""
        by = self.outcome.by if self.outcome else None
        return self.status is Status.RESOLVED and by is not None and by.kind == "human"

    @property
    def uncollected(self) -> bool:
        """Whether this holds a person's answer that no agent has been sent yet."""
        return self.collected_at is None and self.answered

    @property
    def releases(self) -> bool:
        """Whether this holds a person's go-ahead, which only one asker may be given."""
        decision = self.outcome.decision if self.outcome else None
        if self.request.confirm:
            return self.answered and decision == APPROVE
        return self.answered and self.request.is_a_gate and not is_a_no(decision)

    def is_spent_for(self, asker: str) -> bool:
        """Whether its go-ahead went to someone else. The only asker that a wake had may read it again."""
        return self.askers > 1 and self.collected_at is not None and asker != self.asker and self.releases

    @property
    def was_taken_back(self) -> bool:
        return self.askers > 1 and self.collected_at is not None and self.asker is None

    def takes_a_repeat(self, now: float) -> bool:
        """Whether the same ask, sent again, gets this wake and not a new one."""
        if self.outcome is None:
            return True
        fresh = limits.COMMAND_ANSWER_JOINS if self.request.command else limits.ANSWER_JOINS
        return self.uncollected and now - self.outcome.at < fresh
