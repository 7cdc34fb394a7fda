"""A card as Block Kit."""

from collections.abc import Iterator, Sequence
from xml.sax.saxutils import escape

from sayso.channels.base import forms, layout, overflow, wording
from sayso.channels.base.http import Json
from sayso.channels.base.layout import Part, Section
from sayso.channels.base.lengths import clip
from sayso.channels.slack.blocks import buttons, line, passages, plain_text, rich, small_print
from sayso.core.bundle import Bundle
from sayso.core.card import Button, Card
from sayso.core.kind import Kind
from sayso.relay.channel import Feedback

ROOM = 3_000  # in one block, and for the body of a card
FIELD = "text"  # the id of a form's one block, and of its input


def body(card: Card) -> list[Section]:
    return layout.sections(card, ROOM, list_options=layout.needs_a_list(card, forms.VISIBLE_LABEL))


def card(card: Card, *, text_shown: bool, pings: Sequence[str] = ()) -> Json:
    blocks: list[Json] = [{"type": "header", "text": plain_text(clip(card.heading, 150))}]
    for section in body(card):
        blocks += _section(card, section, text_shown)
    if card.has_picture:
        blocks.append(small_print("🖼 The picture is in the thread."))
    if card.is_open:
        rows = forms.choices(card, text_shown=text_shown), forms.tools(card)
        blocks += [buttons(row) for row in rows if row]
        blocks += map(small_print, forms.advice(card) + wording.status_lines(card))
    elif lines := wording.status_lines(card):
        blocks.append(rich(line("\n".join(lines), bold=True)))
    if card.url:
        blocks.append(_link(card.url))
    state = card.severity.upper() if card.is_open or card.kind is Kind.NOTICE else card.outcome
    return _message(f"{state} · {card.gist}", blocks, pings)


def bundle(bundle: Bundle, pings: Sequence[str] = ()) -> Json:
    blocks = [rich(line(bundle.title, bold=True), *([line(bundle.text)] if bundle.text else []))]
    if bundle.buttons:
        blocks.append(buttons(bundle.buttons))
    if bundle.url:
        blocks.append(_link(bundle.url))
    return _message(bundle.title, blocks, pings)


def page(part: Part) -> Json:
    return _message(part.title, [rich(line(part.title, bold=True), *passages(part.runs))])


def remark(text: str, pings: Sequence[str] = ()) -> Json:
    """A message that may quote an agent."""
    return _message(text, [rich(line(clip(text, ROOM)))], pings)


def with_buttons(text: str, row: Sequence[Button]) -> Json:
    return _message(text, [rich(line(text)), buttons(row)])


def plain(text: str) -> Json:
    """A message in which a URL, such as a sign-in link, can be tapped."""
    return {"text": escape(text), "mrkdwn": False}


def modal(feedback: Feedback, metadata: str) -> Json:
    form = forms.form(feedback)
    field = {
        "type": "input",
        "block_id": FIELD,
        "label": plain_text(form.label),
        "hint": plain_text(form.hint),
        "element": {"type": "plain_text_input", "action_id": FIELD, "multiline": form.multiline},
    }
    about = [{"type": "section", "text": plain_text(feedback.card.gist)}] if feedback.card else []
    return {
        "type": "modal",
        "callback_id": "sayso",
        "private_metadata": metadata,
        "title": plain_text(form.title),
        "submit": plain_text("Save" if feedback.prompt == "note" else "Send"),
        "blocks": [*about, field],
    }


def _section(card: Card, section: Section, text_shown: bool) -> Iterator[Json]:
    if section.text:
        has_a_title = section.has_a_title and section.name != "context"
        yield rich(*([line(section.title, bold=True)] if has_a_title else []), *passages(section.runs))
    elif section.name == "question":
        yield rich(line(card.gist, bold=True))
    if section.overflow:
        yield small_print(overflow.pointer(card, section, text_shown=text_shown, below="in the thread"))


def _link(url: str) -> Json:
    link = {"type": "mrkdwn", "text": f"<{escape(url)}|Open in Sayso>", "verbatim": True}
    return {"type": "context", "elements": [link]}


def _message(summary: str, blocks: list[Json], pings: Sequence[str] = ()) -> Json:
    """`summary` is all that a phone's notification shows."""
    if pings:
        mentions = " ".join(f"<@{user}>" for user in pings)
        blocks.append({"type": "section", "text": {"type": "mrkdwn", "text": mentions, "verbatim": True}})
    return {"text": escape(clip(summary, 700)), "blocks": blocks, "parse": "none"}
