"""A wake as an item in a list."""

from dataclasses import astuple, dataclass, replace

from sayso.core import data
from sayso.core.card import Card, Choice
from sayso.core.endings import Ending, ending_of
from sayso.core.kind import Kind
from sayso.core.request import ALLOW_RULE, is_a_no
from sayso.core.wake import Wake
from sayso.relay import Relay, WakeState

_MOST_OPTIONS, _MOST_CHARACTERS, _MOST_LINES = 4, 400, 6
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
    choices: tuple[Choice, ...]  # if it can be answered from the list, which then shows all of it


def list_item(relay: Relay, state: WakeState, *, to_answer: bool = False) -> ListItem:
    """The card leaves out the long texts, which no list shows."""
    wake, deliveries = state
    is_whole = to_answer and _fits_a_list(wake)
    short = replace(wake, request=replace(wake.request, context_summary=None, diff_snippet=None))
    card = relay.card(wake if is_whole else short)
    choices = tuple(choice for choice in card.choices if is_whole and choice.option_id != ALLOW_RULE)
    failed = bool(deliveries) and all(delivery.state == "failed" for delivery in deliveries)
    undelivered = failed and (wake.is_open or wake.status.is_a_timeout or wake.request.kind is Kind.NOTICE)
    return ListItem(wake, card, mood(wake), undelivered, choices)


def _fits_a_list(wake: Wake) -> bool:
    """Whether one tap decides it, and all that it says is a few lines of text."""
    request = wake.request
    if not wake.is_open or wake.terms.quorum > 1 or request.kind not in (Kind.CHOICE, Kind.CONFIRMATION):
        return False
    if request.diff_snippet or request.document or request.image or len(request.options) > _MOST_OPTIONS:
        return False
    texts = [request.question, request.context_summary, request.stall.reason if request.stall else None]
    texts += [text for option in request.options for text in (option.label, option.summary)]
    texts += data.texts([astuple(part) for part in (request.command, request.script) if part])
    text = " ".join(filter(None, texts))
    return len(text) <= _MOST_CHARACTERS and text.count("\n") < _MOST_LINES


def mood(wake: Wake) -> str:
    """The name of the icon and the colour that the wake is shown with."""
    if wake.outcome is None:
        return "open"
    decision = wake.outcome.decision
    return _MOODS.get(
        ending_of(wake), "cancelled" if decision is None else "no" if is_a_no(decision) else "yes"
    )
