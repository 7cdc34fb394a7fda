"""Which texts fit on the card, and which need a notification or a file of their own."""

import json
from bisect import bisect_right
from dataclasses import dataclass

from sayso.channels.base import wording
from sayso.core.card import Card, Choice

# Android's push service carries 4,000 bytes of JSON, buttons included, and ntfy cuts the text to fit.
_CARD_BYTES = 1600
_MESSAGE_BYTES = 3200
_EXCERPT_BYTES = 300
# About what a phone's notification shade shows above the buttons.
_SHADE_CHARACTERS, _SHADE_LINES = 350, 7

ACTIONS = 3  # the most that a notification can carry


@dataclass(frozen=True, slots=True)
class CardText:
    """A text that is never split: ntfy trims each message, which would change a command."""

    name: str
    text: str
    on_card: bool

    @property
    def needs_a_file(self) -> bool:
        return json_bytes(self.text) > _MESSAGE_BYTES

    @property
    def excerpt(self) -> str | None:
        """Only prose is shown in part."""
        return clip(self.text, _EXCERPT_BYTES) if self.name in ("question", "context", "document") else None


def texts(card: Card) -> list[CardText]:
    """The card's texts, in the order shown. They depend on nothing that changes while a wake is open."""
    found: list[CardText] = []
    room = _CARD_BYTES
    options = "\n".join(map(wording.option, card.choices)) if is_numbered(card) else ""
    for name, text in {"question": card.question, **wording.plain_texts(card, options)}.items():
        must_be_visible = name in ("command", "call") or (
            name in ("diff", "document") and card.kind.is_a_confirmation
        )
        shown = "\n\n".join([*(each.text for each in found if each.on_card), text])
        fits = json_bytes(text) <= room and (not must_be_visible or _fits_the_shade(shown))
        found.append(CardText(name, text, fits))
        room -= json_bytes(text if fits else found[-1].excerpt or "")
    return found


def choice_groups(card: Card) -> list[list[Choice]]:
    """Every choice gets a button: the card has the first group, with the recommended one in it."""
    ranked = sorted(card.choices, key=lambda choice: not choice.recommended)
    groups = [ranked[start : start + ACTIONS] for start in range(0, len(ranked), ACTIONS)]
    return [sorted(group, key=lambda choice: choice.number) for group in groups]


def is_numbered(card: Card) -> bool:
    """Whether the options need a list, as their buttons alone would not say everything."""
    return len(card.choices) > ACTIONS or any(
        choice.summary or choice.recommended or len(choice.label) > 12 for choice in card.choices
    )


def json_bytes(text: str) -> int:
    """The bytes that a text takes in the server's JSON, which escapes `<`, `>` and `&`."""
    return len(json.dumps(text, ensure_ascii=False).encode()) + 5 * sum(map(text.count, "<>&"))


def clip(text: str, most_bytes: int) -> str:
    if json_bytes(text) <= most_bytes:
        return text
    too_long = bisect_right(range(most_bytes), most_bytes, key=lambda length: json_bytes(text[:length] + "…"))
    return text[: too_long - 1].rstrip() + "…"


def _fits_the_shade(text: str) -> bool:
    return len(text) <= _SHADE_CHARACTERS and text.count("\n") < _SHADE_LINES
