"""A wake in a list, and how it stands in a word."""

from dataclasses import dataclass, replace
from typing import Literal

from sayso.core.card import Card, card
from sayso.core.request import REPLY, is_a_no
from sayso.core.wake import Status, Wake
from sayso.relay.wakes.save import WakeState

Mood = Literal["open", "yes", "no", "reply", "missed", "cancelled"]

MISSED = (Status.REJECTED, Status.AUTO_RECOMMENDED)


@dataclass(frozen=True, slots=True)
class Glance:
    wake: Wake
    card: Card
    mood: Mood
    undelivered: bool  # it was sent somewhere, and arrived nowhere


def glance(standing: WakeState, now: float) -> Glance:
    """Without the long texts, which no list shows."""
    wake, copies = standing
    short = replace(wake, request=replace(wake.request, context_summary=None, diff_snippet=None))
    undelivered = bool(copies) and all(copy.state == "failed" for copy in copies)
    return Glance(wake, card(short, now), mood(wake), undelivered and (wake.is_open or wake.status in MISSED))


def mood(wake: Wake) -> Mood:
    if wake.outcome is None:
        return "open"
    if wake.status in MISSED:
        return "missed"
    by_decision: dict[str | None, Mood] = {None: "cancelled", REPLY: "reply"}
    return by_decision.get(wake.outcome.decision, "no" if is_a_no(wake.outcome.decision) else "yes")
