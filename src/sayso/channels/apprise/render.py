"""A wake as a title and a body, cut to the room that a service has. The link is never cut."""

import re
from collections.abc import Sequence

from sayso.channels.base import layout, wording
from sayso.channels.base.lengths import clip, units
from sayso.core.bundle import Bundle
from sayso.core.card import Card
from sayso.core.kind import Kind
from sayso.relay.channel import Outgoing

_ONE_LINE_BELOW = 500  # with less room than this, as in an SMS, a message is one line and the link
_LONGEST = 4000  # the page has the rest
_SHORT_LABEL = 30
_LINK_LABELS = {Kind.FORM: "Fill it in", Kind.NOTICE: "Open"}

# Apprise escapes markup, but not these patterns, which mention everyone in a chat or disguise a link.
_EVERYONE = re.compile(r"@(?=(?:everyone|here|channel|all|room)\b)", re.IGNORECASE)
_CHAT_TAG = re.compile(r"<(?=[@!#]\S|\w+:\S)")
_MASKED_LINK = re.compile(r"\]\((?=<?\w+:)")


def wake(outgoing: Outgoing, room: int) -> tuple[str, str]:
    card = outgoing.card
    if room < _ONE_LINE_BELOW:
        return "", _line_and_link(card.gist, outgoing, room)
    ending = _escape("\n".join(wording.status_lines(card)))
    ending = "\n".join(filter(None, [clip(ending, room // 4), _link(outgoing)]))
    left = min(room, _LONGEST) - units(card.heading + ending) - 16
    return _escape(card.heading), "\n\n".join([*_details(card, left), ending]).rstrip()


def reminder(batch: Sequence[Outgoing], room: int) -> tuple[str, str]:
    """As many of the wakes as there is room for, each with its link."""
    title = "⏰ Still waiting" if len(batch) == 1 else f"⏰ {len(batch)} questions are still waiting"
    if room < _ONE_LINE_BELOW:
        return "", _line_and_link(f"Still waiting ({len(batch)}): {batch[0].card.gist}", batch[0], room)
    entries, left = [], min(room, _LONGEST) - units(title) - 16
    for outgoing in batch:
        entry = _line_and_link(outgoing.card.gist, outgoing, left)
        left -= units(entry) + 2
        entries.append(entry)
        if left < _ONE_LINE_BELOW:
            break
    return title, "\n\n".join(entries)


def bundle(shown: Bundle, room: int) -> tuple[str, str]:
    link = shown.url or "See Sayso's inbox."
    if room < _ONE_LINE_BELOW:
        return "", _before_link(shown.title, link, room)
    title = _escape(shown.title)
    return title, _before_link(shown.text, link, min(room, _LONGEST) - units(title) - 16)


def _line_and_link(line: str, outgoing: Outgoing, room: int) -> str:
    return _before_link(line, outgoing.link_url or _without_link(outgoing.card), room)


def _before_link(line: str, link: str, room: int) -> str:
    return f"{clip(_escape(line), max(20, room - units(link) - 1))}\n{link}".rstrip()


def _link(outgoing: Outgoing) -> str:
    if not outgoing.link_url:
        return _without_link(outgoing.card)
    kind = outgoing.card.kind
    label = "Enter the secret here, not in a reply" if kind.is_secret else _LINK_LABELS.get(kind, "Answer")
    return f"{label}: {outgoing.link_url}"


def _without_link(card: Card) -> str:
    return "" if card.kind is Kind.NOTICE else "Answer in Sayso's inbox."


def _details(card: Card, left: int) -> list[str]:
    """The question, then each further text that fits in full. A command is never shown in part or altered."""
    left -= 70  # for the line that names what is left out
    shown, left_out = [clip(_escape(card.question), max(20, left * 2 // 3))], []
    left -= units(shown[0])
    for name, text in wording.plain_texts(card, _options(card)).items():
        escaped = _escape(text)
        if units(escaped) + 2 <= left and (name not in ("command", "call") or escaped == text):
            shown.append(escaped)
            left -= units(escaped) + 2
        else:
            left_out.append(name)
    if card.has_picture:
        left_out.append("picture")
    return [*shown, f"On the page: {', '.join(left_out)}."] if left_out else shown


def _options(card: Card) -> str:
    """The options have no numbers, which would invite a reply that nobody reads."""
    if card.kind in (Kind.FORM, Kind.NOTICE):
        return ""
    if layout.needs_a_list(card, _SHORT_LABEL):
        return "\n".join(wording.option(choice, bullet="•") for choice in card.choices)
    return "Options: " + " / ".join(choice.label for choice in card.choices)


def _escape(text: str) -> str:
    return _MASKED_LINK.sub("] (", _CHAT_TAG.sub("‹", _EVERYONE.sub("＠", text)))
