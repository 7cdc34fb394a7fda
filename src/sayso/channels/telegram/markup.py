"""Styled text, sent as plain text with a list of entities. Nothing is parsed, so nothing needs escaping."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sayso.channels.base.http import Json
from sayso.channels.base.lengths import units

MOST_TEXT = 4_096
_MOST_ENTITIES = 100
_WORD = re.compile(r"\S+")
_MENTION_OR_COMMAND = re.compile(r"@\w|(?<![\w/])/\w")  # Telegram makes these links, except inside code


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    style: str | None = None  # an entity's type
    details: Json = field(default_factory=dict)  # the entity's other fields


def message(spans: Sequence[Span]) -> Json:
    """The fields that send or edit a message."""
    entities = _entities(spans, word_by_word=True)
    if len(entities) > _MOST_ENTITIES:
        entities = _entities(spans, word_by_word=False)
    fields = {"text": "".join(span.text for span in spans), "link_preview_options": {"is_disabled": True}}
    return {**fields, "entities": entities} if entities else fields


def _entities(spans: Sequence[Span], *, word_by_word: bool) -> list[Json]:
    entities, offset = [], 0
    for span in spans:
        for run in _without_links(span, word_by_word):
            length = units(run.text)
            if run.style and run.text.strip():
                entities.append({"type": run.style, "offset": offset, "length": length, **run.details})
            offset += length
    return entities


def _without_links(span: Span, word_by_word: bool) -> Iterator[Span]:
    """The span in pieces, with the style `code` on whatever would become a mention or a command."""
    if span.style in ("pre", "text_mention"):
        yield span
        return
    links = [word.span() for word in _WORD.finditer(span.text) if _MENTION_OR_COMMAND.search(word[0])]
    if links and not word_by_word:
        links = [(links[0][0], links[-1][1])]
    done = 0
    for start, end in links:
        yield Span(span.text[done:start], span.style)
        yield Span(span.text[start:end], "code")
        done = end
    yield Span(span.text[done:], span.style)
