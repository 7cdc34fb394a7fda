"""Laying out a card in a chat of plain messages: what fits on it, and what is sent ahead of it.

The layout rests only on what never changes in a wake, so a retry or an edit finds the same parts.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sayso.channels.base import wording
from sayso.channels.base.lengths import clip, split, units
from sayso.core.card import Button, Card

_MESSAGE = 4_000  # of a platform's 4,096; the rest is for a title
_MOST_MESSAGES = 5  # for one section; a longer one becomes a file
_FRAME = 80  # a section's title, and the line that says where the rest is
_EXCERPT = 500
_FIRST_ON_THE_CARD = (
    "question",
    "folder",
    "script",
    "command",
    "target",
    "reason",
    "options",
    "context",
    "diff",
)


@dataclass(frozen=True, slots=True)
class Section:
    name: str
    text: str
    code: bool = False
    ahead: tuple["Part", ...] = ()  # the whole text, where it does not fit; `text` is then its start

    @property
    def title(self) -> str:
        return "Asked by a script in" if self.name == "script" else self.name.capitalize()

    @property
    def pointer(self) -> str:
        if self.ahead[0].filename:
            return f"📎 Read the whole {self.name} in {self.ahead[0].filename}, above."
        return f"⬆️ Read the {self.name} in full, above."


@dataclass(frozen=True, slots=True)
class Part:
    """One message or file that is sent ahead of the card."""

    name: str
    title: str
    text: str
    code: bool
    filename: str | None = None


def needs_a_list(card: Card, longest_label: int) -> bool:
    """Whether the buttons alone would not say everything about the options."""
    return len({choice.label for choice in card.choices}) < len(card.choices) or any(
        choice.summary or choice.recommended or units(choice.label) > longest_label for choice in card.choices
    )


def sections(card: Card, room: int, *, list_options: bool, fence: str | None = None) -> list[Section]:
    """The body of a card in reading order, which with its titles and pointers fits in `room`.

    Code that holds the `fence` which would have to enclose it goes as a file.
    """
    wanted = [section for section in _whole(card, list_options) if section.text]
    room -= _FRAME * len(wanted)
    fitted = {}
    for section in sorted(wanted, key=lambda each: _FIRST_ON_THE_CARD.index(each.name)):
        unfenceable = section.code and fence is not None and fence in section.text
        if unfenceable or units(section.text) > room:
            has_excerpt = section.name in ("question", "context", "diff") and room >= _EXCERPT
            start = clip(section.text, _EXCERPT) if has_excerpt else ""
            section = replace(section, text=start, ahead=_parts(card, section, as_file=unfenceable))
        room -= units(section.text)
        fitted[section.name] = section
    return [fitted[section.name] for section in wanted]


def parts(body: Sequence[Section]) -> list[Part]:
    return [part for section in body for part in section.ahead]


def decisions(card: Card, *, whole: bool) -> list[Button]:
    """The buttons that end a wake. Unless its text was sent `whole`, none of them approves."""
    buttons = [choice.button for choice in card.choices] + ([card.grant] if card.grant else [])
    return [button for button in buttons if whole or button.tone == "no"]


def tools(card: Card) -> list[Button]:
    """The other buttons that would do something: a secret takes no note, and a paused wake rings no more."""
    return [card.button("note")] * (not card.secret) + [card.button("ack")] * card.rings


def _whole(card: Card, list_options: bool) -> Iterator[Section]:
    yield Section("question", card.question)
    yield Section("script", card.script or "", code=True)
    yield Section("context", card.context or "")
    yield Section("diff", card.diff or "", code=True)
    if card.command:
        yield Section("reason", card.command.reason or "")
        yield Section("folder", card.command.cwd or "", code=True)
        yield Section("command", card.command.text, code=True)
        yield Section("target", card.command.target or "", code=True)
    if list_options:
        yield Section("options", "\n".join(map(wording.option, card.choices)))


def _parts(card: Card, section: Section, *, as_file: bool) -> tuple[Part, ...]:
    """Code is never cut, since chats trim each message and so hide whether a line ended at the cut."""
    name, title, code = section.name, section.title, section.code
    pieces = split(section.text, _MESSAGE)
    if as_file or len(pieces) > (1 if code else _MOST_MESSAGES):
        # Chats promise no order, so the file above a card may be another wake's.
        return (Part(name, title, section.text, code, f"{name}-{card.wake_id[-4:]}.txt"),)
    if len(pieces) == 1:
        return (Part(name, title, section.text, code),)
    return tuple(
        Part(f"{name}.{number}", f"{title} ({number} of {len(pieces)})", piece, code)
        for number, piece in enumerate(pieces, 1)
    )
