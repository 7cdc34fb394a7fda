"""What the platforms with forms have in common: the buttons that open one, its words, and whom to ping."""

from collections.abc import Awaitable, Collection, Sequence
from dataclasses import dataclass, replace

from sayso.channels.base import layout
from sayso.channels.base.lengths import clip
from sayso.core.card import Button, Card
from sayso.core.errors import Unavailable
from sayso.core.request import Severity
from sayso.relay.channel import Feedback

LABEL = 38  # what a phone shows of a button
ACKNOWLEDGE_WITHIN = 2.0  # seconds; a platform waits three, and the reply has to travel
KEPT = "This chat keeps your message: delete it yourself."
_MOST_PINGS = 10


@dataclass(frozen=True, slots=True)
class Form:
    title: str  # at most 24 characters
    label: str  # at most 45
    hint: str  # at most 100
    multiline: bool = True


def form(feedback: Feedback) -> Form:
    if feedback.prompt == "note":
        return Form("Add a note", "Your note", "Save it, then choose. The agent gets both.")
    if feedback.card and feedback.card.secret:
        hint = "Only the agent that asked gets it. It is not posted in the chat."
        return Form("Enter the secret", "The secret", hint, multiline=False)
    if feedback.card and feedback.card.by_vote:
        return Form("Comment", "Your comment", "The others see it on the question. To vote, tap an option.")
    return Form("Reply", "Your reply", "The agent gets your words. A typed reply never approves.")


def choices(card: Card, *, whole: bool) -> list[Button]:
    """The buttons that end a wake: numbered if the options are listed, and the recommended one starred."""
    listed = layout.needs_a_list(card, LABEL)
    shown = {}
    for choice in card.choices:
        label = f"{choice.number}. " * listed + "⭐ " * choice.recommended + choice.label
        shown[choice.button] = replace(choice.button, label=clip(label, 75))
    entry = [card.button("reply")] if card.is_answered_by_typing else []
    return entry + [shown.get(button, button) for button in layout.decisions(card, whole=whole)]


def tools(card: Card) -> list[Button]:
    reply = [] if card.is_answered_by_typing else [card.button("reply")]
    return reply + layout.tools(card)


def advice(card: Card) -> list[str]:
    """How to give a secret safely, on a card that asks for one."""
    if not (card.secret and card.is_open):
        return []
    return [f"Press “{card.button('reply').label}”. Do not type the secret in the chat, which would keep it."]


def pings(allowed_users: Collection[str]) -> Sequence[str]:
    """Who to mention, since a phone stays silent for most messages in a shared channel."""
    return sorted(set(allowed_users) - {"*"})[:_MOST_PINGS]


def is_urgent(card: Card) -> bool:
    return card.severity in (Severity.HIGH, Severity.CRITICAL)


async def or_sorry(handing_in: Awaitable[Feedback]) -> Feedback:
    """The desk's feedback. Nothing sends a tap or a form again, so if it was not saved the person must."""
    try:
        return await handing_in
    except Unavailable:
        return Feedback("Sayso could not save that just now. Please try again.", accepted=False)
