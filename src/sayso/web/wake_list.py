"""A wake as an item in a list."""

from dataclasses import dataclass, replace

from sayso.core.card import Card
from sayso.core.endings import Ending, ending_of
from sayso.core.kind import Kind
from sayso.core.request import is_a_no
from sayso.core.wake import Wake
from sayso.relay import Relay, WakeState

_MOODS = {
    **dict.fromkeys((Ending.TIMED_OUT, Ending.TIMED_OUT_UNHEARD, Ending.TIMED_OUT_TO_RECOMMENDED), "missed"),
    **dict.fromkeys((Ending.REPLIED, Ending.REPLIED_TO_CONFIRMATION, Ending.REPLIED_IN_SECRET), "reply"),
    Ending.LEFT_TO_THE_KEYBOARD: "missed",
    Ending.EDITED: "edited",
    Ending.NOTIFIED: "notice",
}


@dataclass(frozen=True, slots=True)
class ListItem:
    wake: Wake
    card: Card
    mood: str
    undelivered: bool  # every delivery failed, and nobody answered


def list_item(relay: Relay, state: WakeState) -> ListItem:
    """The card leaves out the long texts, which no list shows."""
    wake, deliveries = state
    short = replace(wake, request=replace(wake.request, context_summary=None, diff_snippet=None))
    failed = bool(deliveries) and all(delivery.state == "failed" for delivery in deliveries)
    undelivered = failed and (wake.is_open or wake.status.is_a_timeout or wake.request.kind is Kind.NOTICE)
    return ListItem(wake, relay.card(short), mood(wake), undelivered)


def mood(wake: Wake) -> str:
    """The name of the icon and the colour that the wake is shown with."""
    if wake.outcome is None:
        return "open"
    decision = wake.outcome.decision
    return _MOODS.get(
        ending_of(wake), "cancelled" if decision is None else "no" if is_a_no(decision) else "yes"
    )
