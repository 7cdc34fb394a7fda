"""A card as WhatsApp shows it. Its formatting cannot be escaped, but it is not read inside a fence."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sayso.channels.base import layout, wording
from sayso.channels.base.ahead import NO_GAPS, Gaps
from sayso.channels.base.layout import Part, Section
from sayso.channels.base.lengths import clip, units
from sayso.core.card import Button, Card

Content = dict[str, Any]  # a message, less its recipient

MOST_TEXT = 4_000
DETAILS = "details"  # the part that `details` gives
_FENCE = "```"
_FORMATS = re.compile(r"(?<![^\W_])[*_~]\S|`")
_BODY = 3_600
_WITH_BUTTONS = 1_024
_FOOT = 400  # of that, kept for the deadline, the notices and the link
_BUTTONS, _BUTTON_TITLE = 3, 20
_ROWS, _ROW_TITLE, _ROW_DESCRIPTION = 10, 24, 72
_HOW_TO_TYPE_A_SECRET = "🔑 Reply with the secret. This chat keeps what you type; Sayso's web page does not."


def body(card: Card) -> list[Section]:
    return layout.sections(card, _BODY, list_options=_is_numbered(card), fence=_FENCE)


def details(card: Card, gaps: Gaps = NO_GAPS) -> Content | None:
    """A message to go first, where the card's text is too long to stand beside buttons."""
    return _text(_whole(card, gaps)) if units(_whole(card, NO_GAPS)) > _WITH_BUTTONS - _FOOT else None


def text_parts(card: Card) -> list[str]:
    names = [part.name for part in layout.parts(body(card))]
    return [*names, DETAILS] if details(card) else names


def card_message(card: Card, gaps: Gaps = NO_GAPS) -> Content:
    """The message with the buttons. Unless all its text was sent, none of them approves."""
    top = _whole(card, gaps)
    if details(card):
        top = f"{_plain(card.heading)}\n\n{_bold(clip(card.question, 300))}\n\n⬆️ Read the details, above."
    hint = _HOW_TO_TYPE_A_SECRET if card.secret else wording.how_to_type(card)
    lines = [*gaps.warnings, card.deadline, *card.status_lines, hint, card.url and f"🔗 {card.url}"]
    foot = _lines([line for line in lines if line], _WITH_BUTTONS - units(top) - 2)
    buttons = _buttons(card, gaps.whole)[: _slots(card)]
    action = _rows(card, buttons) if len(buttons) > _BUTTONS else _keys(buttons)
    return _interactive(f"{top}\n\n{foot}", action)


def part_message(part: Part) -> Content:
    return _text(f"*{part.title}*\n{_fenced(part.text) if part.code else _plain(part.text)}")


def reminder(cards: Sequence[Card]) -> Content:
    """A reminder of one wake carries the buttons for which its card had no room."""
    words = wording.reminder(cards)
    spare = _buttons(cards[0], whole=True)[_slots(cards[0]) :] if len(cards) == 1 else []
    return _interactive(_plain(words), _keys(spare)) if spare else text(words)


def template(setting: str, words: str) -> Content:
    """A variable may hold no line break, tab or run of spaces."""
    name, _, language = setting.partition(":")
    variable = {"type": "text", "text": _plain(clip(" ".join(words.split()), 600))}
    components = [{"type": "body", "parameters": [variable]}]
    locale = {"policy": "deterministic", "code": language or "en_US"}
    return {"type": "template", "template": {"name": name, "language": locale, "components": components}}


def text(words: str) -> Content:
    words = clip(words, MOST_TEXT)
    line_by_line = "\n".join(map(_plain, words.split("\n")))
    return _text(line_by_line if units(line_by_line) <= MOST_TEXT else _plain(words))


def quoting(message_id: str | None, content: Content) -> Content:
    return {**content, "context": {"message_id": message_id}} if message_id else content


def _whole(card: Card, gaps: Gaps) -> str:
    return "\n\n".join([_plain(card.heading), *map(_section, gaps.without_dead_ends(body(card)))])


def _section(section: Section) -> str:
    if section.name == "question":
        lines = [_bold(section.text)]
    else:
        lines = [f"_{section.title}_", section.text and (_fenced if section.code else _plain)(section.text)]
    return "\n".join(filter(None, [*lines, section.pointer if section.ahead else None]))


def _lines(lines: Sequence[str], room: int) -> str:
    """As many whole lines as fit, in order. Only those that need a fence get one, so links stay links."""
    kept = []
    for line in map(_plain, lines):
        if units(line) < room:
            kept.append(line)
            room -= units(line) + 1
    return "\n".join(kept)


def _plain(words: str) -> str:
    return _FENCE + _unfenced(words) + _FENCE if _FORMATS.search(words) else words


def _bold(words: str) -> str:
    return _plain(words) if not words or re.search(r"[*_~`\n]", words) else f"*{words}*"


def _fenced(code: str) -> str:
    return f"{_FENCE}\n{code.replace(_FENCE, _unfenced(_FENCE))}\n{_FENCE}"


def _unfenced(words: str) -> str:
    """A look-alike for each backtick that would end the fence, and so expose what follows."""
    return re.sub(r"`{3,}|\A`+|`+\Z", lambda run: "\N{MODIFIER LETTER GRAVE ACCENT}" * len(run[0]), words)


def _is_numbered(card: Card) -> bool:
    """Titles must differ, also from ours."""
    ours = {card.button("ack").label, card.button("note").label}
    return layout.needs_a_list(card, _BUTTON_TITLE) or any(choice.label in ours for choice in card.choices)


def _slots(card: Card) -> int:
    return _BUTTONS if len(card.choices) <= _BUTTONS else _ROWS


def _buttons(card: Card, whole: bool) -> list[Button]:
    """All the buttons, most needed first."""
    decisions = wording.numbered(card) if _is_numbered(card) else layout.decisions(card, whole=whole)
    decisions = [
        replace(each, label="Allow for an hour") if each.action == "grant" else each for each in decisions
    ]
    return [*decisions, *layout.tools(card)]


def _keys(buttons: Sequence[Button]) -> Content:
    replies = [{"id": button.data, "title": clip(button.label, _BUTTON_TITLE)} for button in buttons]
    return {"type": "button", "action": {"buttons": [{"type": "reply", "reply": reply} for reply in replies]}}


def _rows(card: Card, buttons: Sequence[Button]) -> Content:
    rows = [{"id": button.data, "title": clip(button.label, _ROW_TITLE)} for button in buttons]
    for row, choice in zip(rows, card.choices, strict=False):
        if more := choice.summary if row["title"].endswith(choice.label) else choice.label:
            row["description"] = clip(" ".join(more.split()), _ROW_DESCRIPTION)
    return {"type": "list", "action": {"button": "Choose", "sections": [{"title": "Options", "rows": rows}]}}


def _interactive(words: str, action: Content) -> Content:
    return {"type": "interactive", "interactive": {"body": {"text": words}, **action}}


def _text(words: str) -> Content:
    return {"type": "text", "text": {"body": words, "preview_url": False}}
