"""A card as Block Kit.

Other people's words go only into `rich_text` and `plain_text`, where Slack reads no markup or mention.
"""

from collections.abc import Iterator, Sequence
from xml.sax.saxutils import escape

from sayso.channels.base import forms, layout, overflow, wording
from sayso.channels.base.http import Json
from sayso.channels.base.layout import Part, Section
from sayso.channels.base.lengths import clip
from sayso.core.card import Button, Card
from sayso.relay.channel import Feedback

ROOM = 3_000  # in one block, and for the body of a card
FIELD = "text"  # the id of a form's one block, and of its input
_STYLES = {"yes": {"style": "primary"}, "no": {"style": "danger"}, "plain": {}}


def body(card: Card) -> list[Section]:
    return layout.sections(card, ROOM, list_options=layout.needs_a_list(card, forms.VISIBLE_LABEL))


def card(card: Card, *, text_shown: bool, pings: Sequence[str] = ()) -> Json:
    blocks: list[Json] = [{"type": "header", "text": _text(clip(card.heading, 150))}]
    for section in body(card):
        blocks += _section(card, section, text_shown)
    if card.has_picture:
        blocks.append(_small_print("🖼 The picture is in the thread."))
    if card.is_open:
        rows = forms.choices(card, text_shown=text_shown), forms.tools(card)
        blocks += [_buttons(row) for row in rows if row]
        blocks += map(_small_print, forms.advice(card) + wording.status_lines(card))
    else:
        blocks.append(_rich(_line("\n".join(wording.status_lines(card)), bold=True)))
    if card.url:
        link = {"type": "mrkdwn", "text": f"<{escape(card.url)}|Open in Sayso>", "verbatim": True}
        blocks.append({"type": "context", "elements": [link]})
    return _message(f"{card.outcome or card.severity.upper()} · {card.gist}", blocks, pings)


def page(part: Part) -> Json:
    return _message(part.title, [_rich(_line(part.title, bold=True), _passage(part.text, code=part.code))])


def notice(text: str, pings: Sequence[str] = ()) -> Json:
    """A message that may quote an agent."""
    return _message(text, [_rich(_line(clip(text, ROOM)))], pings)


def plain(text: str) -> Json:
    """A message in which a URL, such as a sign-in link, can be tapped."""
    return {"text": escape(text), "mrkdwn": False}


def modal(feedback: Feedback, metadata: str) -> Json:
    form = forms.form(feedback)
    field = {
        "type": "input",
        "block_id": FIELD,
        "label": _text(form.label),
        "hint": _text(form.hint),
        "element": {"type": "plain_text_input", "action_id": FIELD, "multiline": form.multiline},
    }
    about = [{"type": "section", "text": _text(feedback.card.gist)}] if feedback.card else []
    return {
        "type": "modal",
        "callback_id": "sayso",
        "private_metadata": metadata,
        "title": _text(form.title),
        "submit": _text("Save" if feedback.prompt == "note" else "Send"),
        "blocks": [*about, field],
    }


def _section(card: Card, section: Section, text_shown: bool) -> Iterator[Json]:
    if section.name == "question":
        yield _rich(_line(section.text or card.gist, bold=True))
    elif section.name == "context" and section.text:
        yield _rich(_line(section.text))
    elif section.text:
        yield _rich(_line(section.title, bold=True), _passage(section.text, code=section.code))
    if section.overflow:
        yield _small_print(overflow.pointer(card, section, text_shown=text_shown, below="in the thread"))


def _message(summary: str, blocks: list[Json], pings: Sequence[str] = ()) -> Json:
    """`summary` is all that a phone's notification shows."""
    if pings:
        mentions = " ".join(f"<@{user}>" for user in pings)
        blocks.append({"type": "section", "text": {"type": "mrkdwn", "text": mentions, "verbatim": True}})
    return {"text": escape(clip(summary, 700)), "blocks": blocks, "parse": "none"}


def _buttons(buttons: Sequence[Button]) -> Json:
    elements = [
        {"type": "button", "text": _text(each.label), "action_id": each.data, "value": each.data}
        | _STYLES[each.tone]
        for each in buttons
    ]
    return {"type": "actions", "elements": elements}


def _small_print(text: str) -> Json:
    return {"type": "context", "elements": [_text(text)]}


def _rich(*elements: Json) -> Json:
    return {"type": "rich_text", "elements": list(elements)}


def _line(text: str, *, bold: bool = False) -> Json:
    style = {"style": {"bold": True}} if bold else {}
    return {"type": "rich_text_section", "elements": [{"type": "text", "text": text, **style}]}


def _passage(text: str, *, code: bool) -> Json:
    return _line(text) | ({"type": "rich_text_preformatted"} if code else {})


def _text(text: str) -> Json:
    return {"type": "plain_text", "text": text, "emoji": False}
