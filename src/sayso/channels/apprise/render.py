"""A wake as a title and a body, cut to the room that a service has. The link is never cut."""

import re
from collections.abc import Sequence

from sayso.channels.base import layout, wording
from sayso.channels.base.lengths import clip, units
from sayso.core.card import Card
from sayso.relay.channel import Outgoing

_TERSE = 500  # with less room than this, as in an SMS, a message is one line and the link
_LONGEST = 4000  # the page has the rest
_PLAIN_LABEL = 30
_NO_LINK = "Answer in Sayso's inbox."

# Apprise escapes markup, but hands these on to chats that would ring a whole room or disguise a link.
_EVERYONE = re.compile(r"@(?=(?:everyone|here|channel|all|room)\b)", re.IGNORECASE)
_CHAT_TAG = re.compile(r"<(?=[@!#]\S|\w+:\S)")
_MASKED_LINK = re.compile(r"\]\((?=<?\w+:)")


def wake(outgoing: Outgoing, room: int) -> tuple[str, str]:
    card = outgoing.card
    if room < _TERSE:
        return "", _terse(card.gist, outgoing, room)
    ending = _inert("\n".join(wording.standing(card)))
    ending = "\n".join(filter(None, [clip(ending, room // 4), _link(outgoing)]))
    left = min(room, _LONGEST) - units(card.heading + ending) - 16
    return _inert(card.heading), "\n\n".join([*_details(card, left), ending])


def reminder(batch: Sequence[Outgoing], room: int) -> tuple[str, str]:
    """As many of the wakes as there is room for, each with its link."""
    title = "⏰ Still waiting" if len(batch) == 1 else f"⏰ {len(batch)} questions are still waiting"
    if room < _TERSE:
        return "", _terse(f"Still waiting ({len(batch)}): {batch[0].card.gist}", batch[0], room)
    entries, left = [], min(room, _LONGEST) - units(title) - 16
    for outgoing in batch:
        entry = _terse(outgoing.card.gist, outgoing, left)
        left -= units(entry) + 2
        entries.append(entry)
        if left < _TERSE:
            break
    return title, "\n\n".join(entries)


def _terse(line: str, outgoing: Outgoing, room: int) -> str:
    link = outgoing.link_url or _NO_LINK
    return f"{clip(_inert(line), max(20, room - units(link) - 1))}\n{link}"


def _link(outgoing: Outgoing) -> str:
    if not outgoing.link_url:
        return _NO_LINK
    return f"{'Enter the secret here, not in a reply' if outgoing.card.secret else 'Answer'}: {outgoing.link_url}"


def _details(card: Card, left: int) -> list[str]:
    """The question, then each further text that fits whole. A command is never shown in part or altered."""
    command = card.command and wording.command(card.command)
    texts = {
        "command": command,
        "script": card.script and _inert(wording.script(card) or ""),
        "reason": card.command and _inert(card.command.reason or ""),
        "context": card.context and _inert(card.context),
        "options": _inert(_options(card)),
        "diff": card.diff and _inert(card.diff),
    }
    left -= 70  # for the line that names what is left out
    shown, left_out = [clip(_inert(card.question), max(20, left * 2 // 3))], []
    left -= units(shown[0])
    for name, text in texts.items():
        if text and units(text) + 2 <= left and text == _inert(text):
            shown.append(text)
            left -= units(text) + 2
        elif text:
            left_out.append(name)
    left_out += ["picture"] * card.has_picture
    return [*shown, f"On the page: {', '.join(left_out)}."] if left_out else shown


def _options(card: Card) -> str:
    """Without numbers, which would invite a reply that nobody reads."""
    if layout.needs_a_list(card, _PLAIN_LABEL):
        return "\n".join(wording.option(choice, mark="•") for choice in card.choices)
    return "Options: " + " / ".join(choice.label for choice in card.choices)


def _inert(text: str) -> str:
    return _MASKED_LINK.sub("] (", _CHAT_TAG.sub("‹", _EVERYONE.sub("＠", text)))
