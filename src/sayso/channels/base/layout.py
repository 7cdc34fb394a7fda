"""Laying out a card: its buttons, the text that fits on it, and the parts that are sent separately.

The layout depends only on what never changes in a wake, so a retry or an edit finds the same parts.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sayso.channels.base import styled, wording
from sayso.channels.base.lengths import units
from sayso.channels.base.styled import Runs
from sayso.core.card import Button, Card
from sayso.core.kind import Kind

_MESSAGE = 4_000  # a platform takes 4,096, and the rest is for a title
_MOST_MESSAGES = 5  # a section that needs more is sent as a file
_TITLE_AND_POINTER = 80  # the room that a section takes besides its text
_EXCERPT = 500
# The order in which sections get room on the card.
_PRIORITY = (
    *("question", "folder", "script", "command", "call", "rule", "target", "reason", "options", "fields"),
    *("context", "document", "diff"),
)
_TITLES = {
    "script": "Asked by a script in",
    "reason": "Why you are asked",
    "call": "Tool call",
    "rule": "Rule, if allowed for this conversation",
    "fields": "To fill in",
}
_LANGUAGES = {"diff": "diff", "command": "bash"}
_LONGEST_DOCUMENT = 6_000  # a longer one is sent as a file


@dataclass(frozen=True, slots=True)
class Section:
    name: str
    runs: Runs
    code: bool = False
    overflow: tuple["Part", ...] = ()  # the full text, if it does not fit. `runs` are then an excerpt.
    mark: str = ""  # on all that is sent apart, since what is above a card may be another wake's

    @property
    def text(self) -> str:
        return styled.text_of(self.runs)

    @property
    def title(self) -> str:
        return _TITLES.get(self.name, self.name.capitalize())

    @property
    def has_a_title(self) -> bool:
        return self.name not in ("question", "document")

    @property
    def filename(self) -> str:
        return f"{self.name}-{self.mark}.txt"

    @property
    def pointer(self) -> str:
        if self.overflow[0].filename:
            return f"📎 Read the whole {self.name} in {self.filename}, above."
        return f"⬆️ Read the {self.name} in full, above, marked {self.mark}."


@dataclass(frozen=True, slots=True)
class Part:
    """One message or file that is sent apart from the card."""

    name: str
    title: str
    runs: Runs
    filename: str | None = None

    @property
    def text(self) -> str:
        return styled.plain(self.runs)


def needs_a_list(card: Card, longest_label: int) -> bool:
    """Whether the buttons alone would not say everything about the options."""
    return len({choice.label for choice in card.choices}) < len(card.choices) or any(
        choice.summary or choice.recommended or units(choice.label) > longest_label for choice in card.choices
    )


def sections(card: Card, room: int, *, list_options: bool, fence: str | None = None) -> list[Section]:
    """The body of a card, in reading order. With its titles and pointers it fits in `room`.

    `fence` is what encloses code on the platform. Code that contains it is sent as a file.
    """
    wanted = [section for section in _all_sections(card, list_options) if section.text]
    room -= _TITLE_AND_POINTER * len(wanted)
    fitted = {}
    for section in sorted(wanted, key=lambda each: _PRIORITY.index(each.name)):
        unfenceable = section.code and fence is not None and fence in section.text
        if unfenceable or styled.size(section.runs) > room:
            has_excerpt = section.name in ("question", "context", "document", "diff") and room >= _EXCERPT
            start = styled.clip(section.runs, _EXCERPT) if has_excerpt else ()
            section = replace(section, mark=card.wake_id[-4:])
            section = replace(section, runs=start, overflow=_parts(section, as_file=unfenceable))
        room -= styled.size(section.runs)
        fitted[section.name] = section
    return [fitted[section.name] for section in wanted]


def parts(body: Sequence[Section]) -> list[Part]:
    return [part for section in body for part in section.overflow]


def pages(section: Section, pieces: Sequence[Runs]) -> Iterator[Part]:
    """A message for each piece of a section's text, numbered if there are several."""
    for number, piece in enumerate(pieces, 1):
        name, title = section.name, section.title
        if len(pieces) > 1:
            name, title = f"{name}.{number}", f"{title} ({number} of {len(pieces)})"
        if section.code and number > 1 and not pieces[number - 2][-1].text.endswith("\n"):
            title += ", continuing the same line"  # a chat hides whether a message ends with a line break
        yield Part(name, f"{title} · {section.mark}", piece)


def is_a_long_document(name: str, runs: Runs) -> bool:
    return name == "document" and units(styled.text_of(runs)) > _LONGEST_DOCUMENT


def decisions(card: Card, *, numbered: bool, text_shown: bool) -> list[Button]:
    """The buttons that end a wake. None of them approves unless all the card's text is in the chat."""
    buttons = [
        replace(choice.button, label=wording.numbered_label(choice)) if numbered else choice.button
        for choice in card.choices
    ]
    if card.grant:
        buttons.append(card.grant)
    return [button for button in buttons if text_shown or button.tone == "no"]


def openers(card: Card) -> list[Button]:
    """The buttons with which a person starts to type an answer, or to fill one in."""
    if card.kind.is_answered_by_typing:
        return [card.button("reply")]
    return [card.button("fill")] if card.rows else []


def with_openers(card: Card, rows: Sequence[list[Button]], *, text_shown: bool) -> list[list[Button]]:
    """The rows of decisions, after the openers. Edit follows them, and needs all the text as Approve does."""
    if card.kind is Kind.TOOL:
        return [*rows, openers(card) if text_shown else []]
    return [openers(card), *rows]


def tools(card: Card) -> list[Button]:
    """The other buttons that would do something. A secret takes no note, and a paused wake does not ring."""
    buttons = []
    if not card.kind.is_secret:
        buttons.append(card.button("note"))
    if card.rings:
        buttons.append(card.button("ack"))
    return buttons


def _all_sections(card: Card, list_options: bool) -> Iterator[Section]:
    below = card.question.removeprefix(card.headline)
    yield Section("question", (styled.run(card.headline, "heading"), *([styled.run(below)] if below else [])))
    yield _code("script", card.script)
    yield _prose("context", card.context)
    yield Section("document", styled.of_document(card.document) if card.document else ())
    yield _code("diff", card.diff)
    if card.command:
        yield _prose("reason", card.command.reason)
        yield _code("folder", card.command.cwd)
        yield _code("command", card.command.text)
        yield _code("target", card.command.target)
    yield _code("call", wording.call(card))
    yield _code("rule", card.rule)
    yield _prose("fields", wording.fields(card))
    if list_options:
        yield _prose("options", "\n".join(map(wording.option, card.choices)))


def _prose(name: str, text: str | None) -> Section:
    return Section(name, (styled.run(text or ""),))


def _code(name: str, text: str | None) -> Section:
    return Section(name, (styled.code(text or "", _LANGUAGES.get(name, "")),), code=True)


def _parts(section: Section, *, as_file: bool) -> tuple[Part, ...]:
    """Code is never split: chats trim each message, which hides whether a line ended at the split."""
    as_file = as_file or is_a_long_document(section.name, section.runs)
    pieces = [] if as_file else styled.split(section.runs, _MESSAGE)
    if as_file or len(pieces) > (1 if section.code else _MOST_MESSAGES):
        return (Part(section.name, section.title, section.runs, section.filename),)
    return tuple(pages(section, pieces))
