"""A card as Telegram shows it."""

from collections.abc import Iterator, Sequence
from typing import Any

from sayso.channels.base import layout, wording
from sayso.channels.base.ahead import NO_GAPS, Gaps
from sayso.channels.base.layout import Part, Section
from sayso.channels.base.lengths import clip, units
from sayso.channels.telegram.markup import MOST_TEXT, Span, message
from sayso.core.card import Button, Card

_BODY = 2_800  # leaves room for the heading, the votes and the outcome
_PLAIN_LABEL = 30  # what a phone shows of a button that has a row to itself
_HALF_LABEL = 14  # and of one that shares it
_LONGEST_LABEL = 60
_STYLES = {"yes": "success", "no": "danger"}
_HOW_TO_TYPE_A_SECRET = "🔑 Reply to this message with the secret. Your message is deleted once it is read."


def body(card: Card) -> list[Section]:
    return layout.sections(card, _BODY, list_options=layout.needs_a_list(card, _PLAIN_LABEL))


def card_message(card: Card, gaps: Gaps = NO_GAPS) -> dict[str, Any]:
    """The message with the buttons. Unless all its text was sent, none of them approves."""
    spans = [Span(card.heading)]
    for section in gaps.without_dead_ends(body(card)):
        spans += _section(section)
    room = MOST_TEXT - sum(units(span.text) for span in spans)
    spans += _foot(card, gaps.warnings if card.is_open else [], room)
    rows = _keyboard(card, gaps.whole) if card.is_open else []
    return {**message(spans), "reply_markup": {"inline_keyboard": [list(map(_key, row)) for row in rows]}}


def part_message(part: Part) -> dict[str, Any]:
    return message([Span(part.title, "bold"), Span("\n"), _content(part.name, part.text, code=part.code)])


def _section(section: Section) -> Iterator[Span]:
    yield Span("\n\n")
    if section.name != "question":
        yield from (Span(section.title, "italic"), Span("\n"))
    if section.text:
        yield _content(section.name, section.text, code=section.code)
    if section.ahead:
        yield Span(f"\n{section.pointer}" if section.text else section.pointer)


def _content(name: str, text: str, *, code: bool) -> Span:
    if not code:
        return Span(text, "bold" if name == "question" else None)
    language = {"diff": "diff", "command": "bash"}.get(name)
    return Span(text, "pre", {"language": language} if language else {})


def _foot(card: Card, gaps: Sequence[str], room: int) -> list[Span]:
    """Notices, then how things stand, then what else to do. Where room is short, the notices give way."""
    lines = wording.standing(card)
    notices, state = lines[: len(card.status_lines)], lines[len(card.status_lines) :]
    hint = (_HOW_TO_TYPE_A_SECRET if card.secret else wording.how_to_type(card)) if card.is_open else None
    end = clip("\n".join(filter(None, [*state, hint, card.url and f"🔗 {card.url}"])), room - 100)
    start = clip("\n".join([*gaps, *notices]), room - units(end) - 3)
    return [Span("\n\n" + "\n".join(filter(None, [start, end])))]


def _keyboard(card: Card, whole: bool) -> list[list[Button]]:
    buttons = layout.decisions(card, whole=whole)
    if layout.needs_a_list(card, _PLAIN_LABEL):
        rows = [[button] for button in wording.numbered(card)]
    elif len(card.choices) == 2 and all(units(button.label) <= _HALF_LABEL for button in buttons[:2]):
        rows = [buttons[:2], buttons[2:]]
    else:
        rows = [[button] for button in buttons]
    entry = [card.button("reply")] if card.is_answered_by_typing else []
    return [row for row in (entry, *rows, layout.tools(card)) if row]


def _key(button: Button) -> dict[str, str]:
    key = {"text": clip(button.label, _LONGEST_LABEL), "callback_data": button.data}
    return {**key, "style": _STYLES[button.tone]} if button.tone in _STYLES else key
