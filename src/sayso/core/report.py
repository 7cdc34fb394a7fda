"""A wake as the API shows it, on every door."""

import operator
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import Any, Literal

from pydantic import BaseModel, Field

from sayso.core import endings
from sayso.core.delivery import Delivery, DeliveryState
from sayso.core.errors import AlreadyEnded
from sayso.core.kind import Kind
from sayso.core.request import APPROVE, REJECT, Request
from sayso.core.wake import Cause, HeldBy, Status, Wake


def _absent_if_none(description: str) -> Any:
    return Field(None, description=description, exclude_if=partial(operator.is_, None))


class DecidedBy(BaseModel):
    kind: Literal["human", "policy", "grant"]
    name: str
    channel: str | None = None


class DeliveryReport(BaseModel):
    channel: str
    state: DeliveryState
    error: str | None = None


class Held(BaseModel):
    by: HeldBy
    until: datetime | None = Field(description="When it may ring. Flood control cannot say.")


class VoteReport(BaseModel):
    name: str
    option_id: str


class ShownEvent(BaseModel):
    at: datetime
    kind: str
    by: DecidedBy | None
    detail: dict[str, str | int | float | None]


class Report(BaseModel):
    """A wake."""

    wake_id: str
    status: Status
    kind: Kind | str | None = Field(None, union_mode="left_to_right", description="More may be added.")
    agent: str | None = Field(None, description="The name that the agent gave, or else its token's.")
    decision: str | None = Field(
        None, description="An option's id, `reply`, `submit`, `edited`, or `reject` on a timeout."
    )
    answer: str | None = Field(None, description="The option's label, or the typed text.", repr=False)
    values: dict[str, Any] | None = Field(
        None, description="A form's values, or the changed arguments of a tool call.", repr=False
    )
    note: str | None = None
    decided_by: DecidedBy | None = None
    auto_resolved_by_threshold: bool = False
    room_url: str = Field(description="The wake's page. It grants nothing by itself.")
    deliveries: list[DeliveryReport]
    held: Held | None = _absent_if_none("Why nobody has been rung yet. The deadline waits too.")
    unheard: bool | None = _absent_if_none("True if it timed out before any destination had received it.")
    kept_quiet: bool | None = _absent_if_none("True for the end of a turn that has not rung at the desk.")
    reminders: int = 0
    quorum: int = 1
    votes: list[VoteReport] = Field(default_factory=list)
    created_at: datetime
    expires_at: datetime
    decided_at: datetime | None = None
    request: dict[str, Any] | None = _absent_if_none("What the person was shown.")
    ignored: list[str] = Field(default_factory=list, description="The ask's fields that had no effect.")
    cause: Cause | None = _absent_if_none("Why Sayso cancelled it.")
    replaces: str | None = _absent_if_none(
        "The wake that was asked for, if its approval is not this caller's."
    )
    receipt: str | None = Field(None, description="A compact JWS, on every ended wake.")
    next: str = Field(description="One sentence that tells a model what to do now.")

    @property
    def is_open(self) -> bool:
        return self.status.is_open

    @property
    def approved(self) -> bool:
        """Whether a person, or a person's grant, picked `approve`. An edit or typed text never does."""
        by_a_person = self.decided_by is not None and self.decided_by.kind != "policy"
        return self.status is Status.RESOLVED and self.decision == APPROVE and by_a_person

    @property
    def ending(self) -> endings.Ending:
        """How an ended wake ended. A server of another version may name no kind that we know."""
        kind, request = self.kind, self.request or {}
        if not isinstance(kind, Kind):
            confirm = bool(request.get("confirm", self.decision in (APPROVE, REJECT)))
            kind = Request("", confirm=confirm, secret=bool(request.get("secret"))).kind
        by = self.decided_by.kind if self.decided_by else None
        ending = endings.classify(kind, self.status, self.decision, by, self.cause)
        if stall := request.get("stall"):
            ending = endings.of_a_stall(ending, stall["kind"], stall["keyboard"], bool(self.kept_quiet))
        return endings.if_unheard(ending, bool(self.unheard))


class TooLate(AlreadyEnded):
    """The wake had already ended. `report` holds its outcome."""

    def __init__(self, outcome: Report) -> None:
        super().__init__("This wake had already ended. Its outcome stands.")
        self.report = outcome


def report(
    wake: Wake,
    deliveries: Sequence[Delivery],
    room_url: str,
    *,
    secret: str | None = None,
    brief: bool = False,
) -> Report:
    """`secret` is the secret answer, for the one caller who may have it. `brief` leaves out the request."""
    outcome = wake.outcome
    decided = outcome and {
        "decision": outcome.decision,
        "answer": outcome.answer if secret is None else secret,
        "values": outcome.values,
        "note": outcome.note,
        "decided_by": outcome.by,
        "decided_at": outcome.at,
        "cause": outcome.cause,
        "unheard": outcome.unheard or None,
        "auto_resolved_by_threshold": outcome.by_threshold,
    }
    fields = {
        "wake_id": wake.id,
        "status": wake.status,
        "kind": wake.request.kind,
        "agent": None if brief else wake.agent,
        "room_url": room_url,
        "deliveries": deliveries,
        "held": wake.held and {"by": wake.held, "until": wake.held_until},
        "kept_quiet": wake.kept_quiet or None,
        "reminders": wake.reminders,
        "quorum": wake.terms.quorum,
        "votes": [{"name": vote.by.name, "option_id": vote.option_id} for vote in wake.votes],
        "created_at": wake.created_at,
        "expires_at": wake.stated_deadline[0],
        "ignored": wake.ignored,
        "request": None if brief else wake.request.as_json(),
        "receipt": wake.receipt,
        "next": endings.advice(wake, secret) if outcome else _advice_while_open(wake, deliveries),
    }
    return Report.model_validate(fields | (decided or {}), from_attributes=True)


def without_answer(shown: Report) -> Report:
    """The report for a caller who may know that the wake ended, but whose go-ahead it is not."""
    advice = (
        "Its answer may be another asker's: do not go ahead on it, and ask again if you need one of your own."
    )
    withheld = dict.fromkeys(("decision", "answer", "values", "receipt"))
    return shown.model_copy(update={**withheld, "next": advice})


def _advice_while_open(wake: Wake, deliveries: Sequence[Delivery]) -> str:
    if wake.status is Status.PAUSED:
        state = "The deadline passed, but a person can still answer"
    elif wake.votes:
        state = f"It needs {wake.terms.quorum} people to agree and not enough have yet"
    elif wake.status is Status.ACKED:
        state = "A person is looking at it"
    elif wake.held == "flood":
        state = (
            "You have so many questions open that this one waits in the web inbox, and rings as others end"
        )
    elif wake.held:
        state = f"{endings.HELD[wake.held]}, it waits in the web inbox and rings later (see held)"
    elif wake.steps_rung == 0:
        state = "The owner's policy holds it in the web inbox before anyone is rung"
    elif not deliveries:
        state = "Only the web inbox has it, as no channel is set up"
    elif all(delivery.state == "failed" for delivery in deliveries):
        state = "Every delivery failed (see deliveries), so only the web inbox has it"
    else:
        state = "Nobody has answered yet"
    return (
        f"{state}: do not go ahead and do not ask again, but keep waiting with wait_for_wake "
        f"or GET /api/wakes/{wake.id}/wait."
    )
