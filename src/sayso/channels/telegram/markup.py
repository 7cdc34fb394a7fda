"""Styled text, sent as plain text with a list of entities. Nothing is parsed, so nothing needs escaping."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from sayso.channels.base.lengths import units

MOST_TEXT = 4_096
_MOST_ENTITIES = 100
_WORD = re.compile(r"\S+")
_COMES_ALIVE = re.compile(r"@\w|(?<![\w/])/\w")  # Telegram finds mentions and commands, except in code


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    style: str | None = None  # an entity's type
    details: dict[str, Any] = field(default_factory=dict)  # and its other fields


def message(spans: Sequence[Span]) -> dict[str, Any]:
    """The fields that send or edit a message."""
    entities = _entities(spans, word_by_word=True)
    if len(entities) > _MOST_ENTITIES:
        entities = _entities(spans, word_by_word=False)
    fields = {"text": "".join(span.text for span in spans), "link_preview_options": {"is_disabled": True}}
    return {**fields, "entities": entities} if entities else fields


def _entities(spans: Sequence[Span], *, word_by_word: bool) -> list[dict[str, Any]]:
    entities, offset = [], 0
    for span in spans:
        for run in _shielded(span, word_by_word):
            length = units(run.text)
            if run.style and run.text.strip():
                entities.append({"type": run.style, "offset": offset, "length": length, **run.details})
            offset += length
    return entities


def _shielded(span: Span, word_by_word: bool) -> Iterator[Span]:
    """The span in runs, with code around whatever would become a mention or a command."""
    if span.style in ("pre", "text_mention"):
        yield span
        return
    live = [word.span() for word in _WORD.finditer(span.text) if _COMES_ALIVE.search(word[0])]
    if live and not word_by_word:
        live = [(live[0][0], live[-1][1])]
    done = 0
    for start, end in live:
        yield Span(span.text[done:start], span.style)
        yield Span(span.text[start:end], "code")
        done = end
    yield Span(span.text[done:], span.style)
