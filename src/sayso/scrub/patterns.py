"""Ways to write and to run a regular expression that cost less than the plain ones."""

import re
from collections.abc import Iterator
from typing import cast

_STRIDE = 100  # characters: short lines are searched several at a time


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> object:
        found = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, found)
        return found


def lazy(source: str, flags: int = 0) -> re.Pattern[str]:
    """Compiled on first use. Compiling every rule would slow the start of each command."""
    return cast(re.Pattern[str], _LazyPattern(source, flags))


def any_of(words: str, then: str) -> str:
    """`(?:a|b)c` as `ac|bc`. A search skips ahead only if each choice starts with a plain character."""
    return "|".join(word + then for word in words.split("|"))


def word(letters: str) -> str:
    """`\\bword`, but starting with a plain character."""
    return rf"{letters}(?<!\w{letters})"


def matches(cue: str, pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """As `finditer`, but quick where the cue is rare.

    A pattern must start with its cue, or else match within a line that holds it and the break before that.
    """
    if pattern.pattern.startswith(cue):
        return pattern.finditer(text)
    return (found for start, end in _lines_with(cue, text) for found in pattern.finditer(text, start, end))


def _lines_with(cue: str, text: str) -> Iterator[tuple[int, int]]:
    end = 0
    while (at := text.find(cue, end)) >= 0:
        start = max(text.rfind("\n", end, at), end)
        end = text.find("\n", at + _STRIDE)
        end = len(text) if end < 0 else end
        yield start, end
