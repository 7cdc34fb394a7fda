"""Styled text, sent as plain text with a list of entities. Nothing is parsed, so nothing needs escaping."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from sayso.channels.base.http import Json
from sayso.channels.base.lengths import units
from sayso.core.document import Run, Style

MOST_TEXT = 4_096
_MOST_ENTITIES = 100
_WORD = re.compile(r"\S+")
_MENTION_OR_COMMAND = re.compile(r"@\w|(?<![\w/])/\w")  # Telegram makes these links, except inside code
# A run gets the first of its styles that is listed here.
_STYLES: dict[Style, str] = {
    "pre": "pre",
    "strike": "strikethrough",
    "code": "code",
    "heading": "bold",
    "bold": "bold",
    "italic": "italic",
}


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    style: str | None = None  # an entity's type
    details: Json = field(default_factory=dict)  # the entity's other fields


def spans(runs: Iterable[Run]) -> Iterator[Span]:
    for run in runs:
        style = next((entity for style, entity in _STYLES.items() if style in run.styles), None)
        yield Span(run.text, style, {"language": run.language} if run.language else {})


def message(spans: Sequence[Span]) -> Json:
    """The fields that send or edit a message."""
    text = "".join(span.text for span in spans)
    attempts = ((spans, True), (spans, False), (_unstyled(spans), False), ([Span(text)], False))
    styled = (_entities(each, word_by_word=word_by_word) for each, word_by_word in attempts)
    entities = next(each for each in styled if len(each) <= _MOST_ENTITIES)
    fields = {"text": text, "link_preview_options": {"is_disabled": True}}
    return {**fields, "entities": entities} if entities else fields


def _unstyled(spans: Sequence[Span]) -> list[Span]:
    """The spans with only the styles that change what a text means."""
    kept = (span if span.style in ("pre", "strikethrough") else Span(span.text) for span in spans)
    alike = groupby(kept, key=lambda span: span.style)
    return [Span("".join(span.text for span in group), style) for style, group in alike]


def _entities(spans: Sequence[Span], *, word_by_word: bool) -> list[Json]:
    entities, offset = [], 0
    for span, following in pairwise([*(each for each in spans if each.text), Span("")]):
        for run in _without_links(span, following.text[:1], word_by_word):
            length = units(run.text)
            if run.style and run.text.strip():
                entities.append({"type": run.style, "offset": offset, "length": length, **run.details})
            offset += length
    return entities


def _without_links(span: Span, following: str, word_by_word: bool) -> Iterator[Span]:
    """The span in pieces, with the style `code` on whatever would become a mention or a command."""
    if span.style in ("pre", "text_mention"):
        yield span
        return
    words = _WORD.finditer(span.text + following)  # an `@` and its name may be in two spans
    found = (word for word in words if word.start() < len(span.text) and _MENTION_OR_COMMAND.search(word[0]))
    links = [word.span() for word in found]
    if links and not word_by_word:
        links = [(links[0][0], links[-1][1])]
    done = 0
    for start, end in links:
        yield Span(span.text[done:start], span.style)
        yield Span(span.text[start:end], "code")
        done = end
    yield Span(span.text[done:], span.style)
