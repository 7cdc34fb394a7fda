"""A card as Telegram shows it."""

from collections.abc import Iterator, Sequence

from sayso.channels.base import layout, wording
from sayso.channels.base.http import Json
from sayso.channels.base.layout import Part, Section
from sayso.channels.base.lengths import clip, units
from sayso.channels.base.overflow import NOTHING_MISSING, Missing
from sayso.channels.telegram.markup import MOST_TEXT, Span, message, spans
from sayso.core.bundle import Bundle
from sayso.core.card import Button, Card
from sayso.core.kind import Kind

_BODY = 2_800  # leaves room for the heading, the votes and the outcome
_VISIBLE_LABEL = 30  # how much of a label a phone shows, if the button has a row to itself
_VISIBLE_HALF_LABEL = 14  # the same, for two buttons in a row
_LONGEST_LABEL = 60
_STYLES = {"yes": "success", "no": "danger"}
_HOW_TO_TYPE_A_SECRET = "🔑 Reply to this message with the secret. Your message is deleted once it is read."


def body(card: Card) -> list[Section]:
    return layout.sections(card, _BODY, list_options=layout.needs_a_list(card, _VISIBLE_LABEL))


def card_message(card: Card, missing: Missing = NOTHING_MISSING) -> Json:
    """The message with the buttons. Unless all its text was sent, none of them approves."""
    text = [Span(card.heading)]
    for section in missing.without_dead_pointers(body(card)):
        text += _section(section)
    room = MOST_TEXT - sum(units(span.text) for span in text)
    text += _footer(card, missing.warnings if card.is_open or card.kind is Kind.NOTICE else [], room)
    return message(text) | keyboard(_rows(card, missing.text_shown) if card.is_open else [])


def bundle_message(bundle: Bundle) -> Json:
    text = [Span(bundle.title, "bold"), Span(f"\n\n{bundle.text}")]
    if bundle.url:
        text.append(Span(f"\n\n🔗 {bundle.url}"))
    return message(text) | keyboard([[button] for button in bundle.buttons])


def keyboard(rows: Sequence[Sequence[Button]]) -> Json:
    return {"reply_markup": {"inline_keyboard": [list(map(_button, row)) for row in rows if row]}}


def part_message(part: Part) -> Json:
    return message([Span(part.title, "bold"), Span("\n"), *spans(part.runs)])


def _section(section: Section) -> Iterator[Span]:
    yield Span("\n\n")
    if section.has_a_title:
        yield from (Span(section.title, "italic"), Span("\n"))
    yield from spans(section.runs)
    if section.overflow:
        yield Span(f"\n{section.pointer}" if section.text else section.pointer)


def _footer(card: Card, warnings: Sequence[str], room: int) -> list[Span]:
    """Warnings and progress, then the deadline or outcome, then a hint. Only the first are cut to fit."""
    lines = wording.status_lines(card)
    progress, state = lines[: len(card.status_lines)], lines[len(card.status_lines) :]
    if card.is_open:
        state.append(_HOW_TO_TYPE_A_SECRET if card.kind.is_secret else wording.how_to_type(card))
    if card.url:
        state.append(f"🔗 {card.url}")
    end = clip("\n".join(state), room - 100)
    start = clip("\n".join([*warnings, *progress]), room - units(end) - 3)
    return [Span("\n\n" + "\n".join(filter(None, [start, end])))] if start or end else []


def _rows(card: Card, text_shown: bool) -> list[list[Button]]:
    numbered = layout.needs_a_list(card, _VISIBLE_LABEL)
    buttons = layout.decisions(card, numbered=numbered, text_shown=text_shown)
    short = all(units(button.label) <= _VISIBLE_HALF_LABEL for button in buttons[:2])
    if len(card.choices) == 2 and short and not numbered:
        rows = [buttons[:2], buttons[2:]]
    else:
        rows = [[button] for button in buttons]
    return [*layout.with_openers(card, rows, text_shown=text_shown), layout.tools(card)]


def _button(button: Button) -> dict[str, str]:
    drawn = {"text": clip(button.label, _LONGEST_LABEL), "callback_data": button.data}
    return {**drawn, "style": _STYLES[button.tone]} if button.tone in _STYLES else drawn
