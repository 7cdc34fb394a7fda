"""What the platforms with forms have in common: the buttons, and the words of forms and feedback."""

import re
from collections.abc import Awaitable
from dataclasses import dataclass, replace

from sayso.channels.base import layout
from sayso.channels.base.lengths import clip
from sayso.core.card import Button, Card
from sayso.core.errors import Unavailable
from sayso.relay.channel import Feedback

VISIBLE_LABEL = 38  # how much of a button's label a phone shows
ACKNOWLEDGE_WITHIN = 2.0  # seconds; a platform waits three, and the reply has to travel
NOT_ERASED = "This chat keeps your message: delete it yourself."
_HOW_TO_COMMAND = "Put a mention of me before a command, or this app takes the “/” for its own."
_NAMES_A_COMMAND = re.compile(r"(?<!\S)/[a-z]+\b(?!/)")


@dataclass(frozen=True, slots=True)
class Form:
    title: str  # at most 24 characters
    label: str  # at most 45
    hint: str  # at most 100
    multiline: bool = True


def form(feedback: Feedback) -> Form:
    if feedback.prompt == "note":
        return Form("Add a note", "Your note", "Save it, then choose. The agent gets both.")
    if feedback.card and feedback.card.kind.is_secret:
        hint = "Only the agent that asked gets it. It is not posted in the chat."
        return Form("Enter the secret", "The secret", hint, multiline=False)
    if feedback.card and feedback.card.by_vote:
        return Form("Comment", "Your comment", "The others see it on the question. To vote, tap an option.")
    return Form("Reply", "Your reply", "The agent gets your words. A typed reply never approves.")


def choices(card: Card, *, text_shown: bool) -> list[Button]:
    """The first row of buttons: those that end the wake."""
    numbered = layout.needs_a_list(card, VISIBLE_LABEL)
    decisions = layout.decisions(card, numbered=numbered, text_shown=text_shown)
    decisions = [replace(button, label=clip(button.label, 75)) for button in decisions]
    return [button for row in layout.with_openers(card, [decisions], text_shown=text_shown) for button in row]


def tools(card: Card) -> list[Button]:
    reply = [] if card.kind.is_answered_by_typing else [card.button("reply")]
    return reply + layout.tools(card)


def advice(card: Card) -> list[str]:
    """How to give a secret safely, on a card that asks for one."""
    if not (card.kind.is_secret and card.is_open):
        return []
    return [f"Press “{card.button('reply').label}”. Do not type the secret in the chat, which would keep it."]


def told(feedback: Feedback, *, secret_stays: bool = False) -> str:
    """The feedback's text, and what a person must also know on these platforms."""
    text = f"{feedback.text} {NOT_ERASED}" if secret_stays else feedback.text
    return f"{text}\n{_HOW_TO_COMMAND}" if not feedback.card and _NAMES_A_COMMAND.search(text) else text


async def or_try_again(saving: Awaitable[Feedback]) -> Feedback:
    """A platform never repeats a tap or a form, so if saving it fails the person is asked to repeat it."""
    try:
        return await saving
    except Unavailable:
        return Feedback("Sayso could not save that just now. Please try again.", accepted=False)
