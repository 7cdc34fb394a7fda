"""A card as WhatsApp shows it. Its formatting cannot be escaped, but it is not read inside a fence."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sayso.channels.base import layout, wording
from sayso.channels.base.http import Json
from sayso.channels.base.layout import Part, Section
from sayso.channels.base.lengths import clip, units
from sayso.channels.base.overflow import NOTHING_MISSING, PICTURE, Missing
from sayso.core.bundle import Bundle
from sayso.core.card import Button, Card
from sayso.core.document import Run, Style
from sayso.core.kind import Kind

MOST_TEXT = 4_000
DETAILS = "details"  # the part that `details` gives
_FENCE = "```"
_FORMATS = re.compile(r"(?<![^\W_])[*_~]\S|`")
_MARKS: dict[Style, str] = {"strike": "~", "heading": "*", "bold": "*", "italic": "_"}
_BODY = 3_600
_WITH_BUTTONS = 1_024  # the most text in a message that has buttons
_FOOTER = 400  # the part of that text which is kept for the deadline, status lines and the link
_BUTTONS, _BUTTON_TITLE = 3, 20
_ROWS, _ROW_TITLE, _ROW_DESCRIPTION = 10, 24, 72
_HOW_TO_TYPE_A_SECRET = "🔑 Reply with the secret. This chat keeps what you type; Sayso's web page does not."


def body(card: Card) -> list[Section]:
    return layout.sections(card, _BODY, list_options=_is_numbered(card), fence=_FENCE)


def tag(card: Card) -> str:
    """Marks each further message of a card. Meta keeps no order, so the one above may be another wake's."""
    return f"#{card.wake_id[-4:]}"


def details(card: Card, missing: Missing = NOTHING_MISSING) -> Json | None:
    """A message to go first, where the card's text is too long to stand beside buttons."""
    if card.kind is Kind.NOTICE:
        return None
    is_too_long = units(_full_text(card, NOTHING_MISSING)) > _WITH_BUTTONS - _FOOTER
    return _text(f"{tag(card)} · {_full_text(card, missing)}") if is_too_long else None


def text_parts(card: Card) -> list[str]:
    names = [part.name for part in layout.parts(body(card))]
    return [*names, DETAILS] if details(card) else names


def card_message(card: Card, missing: Missing = NOTHING_MISSING, own_link: str | None = None) -> Json:
    """The message with the buttons. Unless all its text was sent, none of them approves.

    `own_link` opens the page without signing in, for what WhatsApp has no inputs for.
    """
    top = _full_text(card, missing)
    link = f"🔗 {card.url}" if card.url else None
    if card.kind is Kind.NOTICE:
        footer = _lines([*missing.warnings, *card.status_lines, link or ""], MOST_TEXT - units(top) - 2)
        return _text(f"{top}\n\n{footer}".rstrip())
    if details(card):
        headline = _marked(clip(card.headline, 300), "*")
        top = f"{_plain(card.heading)}\n\n{headline}\n\n📄 Read the details in the message {tag(card)}."
    hint = _HOW_TO_TYPE_A_SECRET if card.kind.is_secret else wording.how_to_type(card)
    fill_in = wording.on_the_page(card)
    pointer = fill_in and (f"✏️ {fill_in}: {own_link}" if own_link else f"✏️ {fill_in}.")
    picture = (
        f"🖼 See the picture {tag(card)}." if card.has_picture and PICTURE not in missing.attachments else None
    )
    lines = [*missing.warnings, picture, pointer, card.deadline, *card.status_lines, hint, link]
    footer = _lines([line for line in lines if line], _WITH_BUTTONS - units(top) - 2)
    buttons = _buttons(card, missing.text_shown)[: _most_buttons(card)]
    action = _list_rows(card, buttons) if len(buttons) > _BUTTONS else _reply_buttons(buttons)
    return _interactive(f"{top}\n\n{footer}", action)


def part_message(card: Card, part: Part) -> Json:
    return _text(f"{tag(card)} · *{part.title}*\n{_styled(part.runs)}")


def bundle(shown: Bundle) -> Json:
    link = f"🔗 {shown.url}" if shown.url else ""
    words = _lines([shown.title, *shown.text.split("\n")], _WITH_BUTTONS - units(link) - 1)
    words = f"{words}\n{link}".strip()
    return _interactive(words, _reply_buttons(shown.buttons)) if shown.buttons else _text(words)


def reminder(cards: Sequence[Card]) -> Json:
    """A reminder of one wake carries the buttons for which its card had no room."""
    words = wording.reminder(cards)
    spare = _buttons(cards[0], text_shown=True)[_most_buttons(cards[0]) :] if len(cards) == 1 else []
    return _interactive(_plain(words), _reply_buttons(spare)) if spare else text(words)


def template(setting: str, words: str) -> Json:
    """A variable may hold no line break, tab or run of spaces."""
    name, _, language = setting.partition(":")
    variable = {"type": "text", "text": _plain(clip(" ".join(words.split()), 600))}
    components = [{"type": "body", "parameters": [variable]}]
    locale = {"policy": "deterministic", "code": language or "en_US"}
    return {"type": "template", "template": {"name": name, "language": locale, "components": components}}


def text(words: str) -> Json:
    words = clip(words, MOST_TEXT)
    line_by_line = "\n".join(map(_plain, words.split("\n")))
    return _text(line_by_line if units(line_by_line) <= MOST_TEXT else _plain(words))


def quoting(message_id: str | None, content: Json) -> Json:
    return {**content, "context": {"message_id": message_id}} if message_id else content


def _full_text(card: Card, missing: Missing) -> str:
    sections = [_section(card, section) for section in missing.without_dead_pointers(body(card))]
    return "\n\n".join([_plain(card.heading), *sections])


def _section(card: Card, section: Section) -> str:
    lines = [f"_{section.title}_"] if section.has_a_title else []
    if section.text:
        lines.append(_styled(section.runs))
    if section.overflow:
        lines.append(f"📎 Read the whole {section.name} in {section.overflow[0].filename or tag(card)}.")
    return "\n".join(lines)


def _lines(lines: Sequence[str], room: int) -> str:
    """The lines that fit, in order. A line is fenced only if it needs to be, so links stay links."""
    kept = []
    for line in map(_plain, lines):
        if units(line) < room:
            kept.append(line)
            room -= units(line) + 1
    return "\n".join(kept)


def _plain(words: str) -> str:
    return _FENCE + _unfenced(words) + _FENCE if _FORMATS.search(words) else words


def _styled(runs: Sequence[Run]) -> str:
    return "".join(map(_run, runs))


def _run(run: Run) -> str:
    if "pre" in run.styles:
        return _fenced(run.text)
    if mark := next((mark for style, mark in _MARKS.items() if style in run.styles), None):
        return _marked(run.text, mark)
    return _FENCE + _unfenced(run.text) + _FENCE if "code" in run.styles else _plain(run.text)


def _marked(words: str, mark: str) -> str:
    """WhatsApp reads marks only around one line that has none of its own, and no space at either end."""
    if re.search(r"[*_~`\n]", words) or not words.strip():
        return f"~{_plain(words)}~" if mark == "~" else _plain(words)
    return words.replace(words.strip(), mark + words.strip() + mark)


def _fenced(code: str) -> str:
    return f"{_FENCE}\n{code.replace(_FENCE, _unfenced(_FENCE))}\n{_FENCE}"


def _unfenced(words: str) -> str:
    """Replace with a look-alike each backtick that would end the fence and expose what follows."""
    return re.sub(r"`{3,}|\A`+|`+\Z", lambda run: "\N{MODIFIER LETTER GRAVE ACCENT}" * len(run[0]), words)


def _is_numbered(card: Card) -> bool:
    """WhatsApp needs distinct labels, so options are also numbered if one has the label of a tool button."""
    tools = {card.button("ack").label, card.button("note").label}
    return layout.needs_a_list(card, _BUTTON_TITLE) or any(choice.label in tools for choice in card.choices)


def _most_buttons(card: Card) -> int:
    return _BUTTONS if len(card.choices) <= _BUTTONS else _ROWS


def _buttons(card: Card, text_shown: bool) -> list[Button]:
    """All the buttons, most needed first."""
    if card.grant:
        card = replace(card, grant=replace(card.grant, label="Allow for an hour"))
    return layout.decisions(card, numbered=_is_numbered(card), text_shown=text_shown) + layout.tools(card)


def _reply_buttons(buttons: Sequence[Button]) -> Json:
    replies = [{"id": button.data, "title": clip(button.label, _BUTTON_TITLE)} for button in buttons]
    return {"type": "button", "action": {"buttons": [{"type": "reply", "reply": reply} for reply in replies]}}


def _list_rows(card: Card, buttons: Sequence[Button]) -> Json:
    rows = [{"id": button.data, "title": clip(button.label, _ROW_TITLE)} for button in buttons]
    for row, choice in zip(rows, card.choices, strict=False):
        more = choice.summary if row["title"].endswith(choice.label) else choice.label
        if more:
            row["description"] = clip(" ".join(more.split()), _ROW_DESCRIPTION)
    return {"type": "list", "action": {"button": "Choose", "sections": [{"title": "Options", "rows": rows}]}}


def _interactive(words: str, action: Json) -> Json:
    return {"type": "interactive", "interactive": {"body": {"text": words}, **action}}


def _text(words: str) -> Json:
    return {"type": "text", "text": {"body": words, "preview_url": False}}
