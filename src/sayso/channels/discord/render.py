"""A card as a Discord message.

It is ordinary text, not an embed: without Embed Links an embed may be dropped while its buttons stay.
"""

from collections.abc import Iterator, Sequence

from sayso.channels.base import forms, layout, overflow, styled, wording
from sayso.channels.base.http import Json
from sayso.channels.base.layout import Part, Section
from sayso.channels.base.lengths import clip, units
from sayso.channels.discord import markup
from sayso.core.bundle import Bundle
from sayso.core.card import Button, Card
from sayso.relay.channel import Feedback

MESSAGE = 2_000
PAGE = 1_900  # the rest of a message is for its title
_BODY = 1_350  # the rest of a card is for what changes as the wake goes on
_LONGEST_LINK = 200
_NO_PREVIEWS = 1 << 2
EPHEMERAL = 1 << 6
_NO_SOUND = 1 << 12
_ROW, _BUTTON, INPUT, LABEL = 1, 2, 4, 18  # component types
_STYLES = {"plain": 2, "yes": 3, "no": 4}


def body(card: Card) -> list[Section]:
    """The fullest layout that still fits once it is escaped."""
    listed = layout.needs_a_list(card, forms.VISIBLE_LABEL)
    attempts = (layout.sections(card, room, list_options=listed) for room in range(MESSAGE, -1, -100))
    return next(each for each in attempts if units(_top(card, each, text_shown=False)) <= _BODY)


def card(card: Card, *, text_shown: bool, pings: Sequence[str] = ()) -> Json:
    top = _top(card, body(card), text_shown=text_shown)
    links = [f"<t:{int(card.expires_at)}:R>"] if card.deadline else []
    if card.url and len(card.url) <= _LONGEST_LINK:
        links.append(f"<{card.url}>")
    footer = "\n-# " + " · ".join(links) if links else ""
    room = MESSAGE - units(f"{top}\n\n{footer}{_mentions(pings)}")
    status = _shortened(forms.advice(card) + wording.status_lines(card), room)
    rows = []
    if card.is_open:
        rows = _rows(forms.choices(card, text_shown=text_shown)) + _rows(forms.tools(card))
    return _message(f"{top}\n\n{status}{footer}".rstrip(), pings) | {"components": rows}


def bundle(bundle: Bundle, pings: Sequence[str] = ()) -> Json:
    top = f"**{markup.prose(clip(bundle.title, 150))}**"
    footer = f"\n-# <{bundle.url}>" if bundle.url and len(bundle.url) <= _LONGEST_LINK else ""
    text = _shortened(bundle.text.split("\n"), MESSAGE - units(f"{top}\n{footer}{_mentions(pings)}"))
    return _message(f"{top}\n{text}{footer}", pings) | {"components": _rows(bundle.buttons)}


def page(part: Part) -> Json:
    return _message(f"**{part.title}**\n{markup.styled(part.runs)}")


def remark(text: str, pings: Sequence[str] = ()) -> Json:
    return _message(_shortened(text.split("\n"), MESSAGE - units(_mentions(pings))), pings)


def with_buttons(text: str, buttons: Sequence[Button]) -> Json:
    return remark(text) | {"components": _rows(buttons)}


def ephemeral(message: Json) -> Json:
    return message | {"flags": _NO_PREVIEWS | EPHEMERAL}


def silent(message: Json) -> Json:
    return message | {"flags": _NO_PREVIEWS | _NO_SOUND}


def modal(feedback: Feedback, data: str) -> Json:
    form = forms.form(feedback)
    style = 2 if form.multiline else 1  # a paragraph, or one line
    field = {"type": INPUT, "custom_id": "text", "style": style, "placeholder": form.hint}
    about = {"description": clip(feedback.card.gist, 100)} if feedback.card else {}
    label = {"type": LABEL, "label": form.label, "component": field, **about}
    return {"custom_id": data, "title": form.title, "components": [label]}


def _top(card: Card, body: Sequence[Section], *, text_shown: bool) -> str:
    lines = [f"**{markup.prose(card.heading)}**"]
    for section in body:
        lines += _section(card, section, text_shown)
    return "\n".join(lines)


def _section(card: Card, section: Section, text_shown: bool) -> Iterator[str]:
    if section.text:
        if section.has_a_title and section.name not in ("context", "diff"):
            yield f"**{section.title}**"
        yield markup.styled(section.runs)
    elif section.name == "question":
        yield markup.styled([styled.run(clip(card.headline, 120), "heading")])
    if section.overflow:
        yield "-# " + overflow.pointer(card, section, text_shown=text_shown, below="below")


def _shortened(lines: Sequence[str], room: int) -> str:
    """The lines as escaped text. The longest are shortened until all fit."""
    most = room
    while units(text := "\n".join(markup.prose(clip(line, most)) for line in lines)) > room and most > 1:
        most = most * 9 // 10
    return text


def _message(content: str, pings: Sequence[str] = ()) -> Json:
    allowed = {"parse": [], **({"users": list(pings)} if pings else {})}
    return {"content": content + _mentions(pings), "allowed_mentions": allowed, "flags": _NO_PREVIEWS}


def _mentions(pings: Sequence[str]) -> str:
    return "\n" + " ".join(f"<@{user}>" for user in pings) if pings else ""


def _rows(buttons: Sequence[Button]) -> list[Json]:
    drawn = [
        {"type": _BUTTON, "style": _STYLES[each.tone], "label": each.label, "custom_id": each.data}
        for each in buttons
    ]
    return [{"type": _ROW, "components": drawn[start : start + 5]} for start in range(0, len(drawn), 5)]
