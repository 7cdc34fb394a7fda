"""A text while it is being scrubbed, and the view of it that the finders search."""

from collections.abc import Iterator
from operator import itemgetter
from string import ascii_letters, digits
from typing import NamedTuple

from sayso.scrub.patterns import lazy

Span = tuple[int, int, str]  # start, end, and the kind that the marker names

MARKER = lazy(r"\[redacted:[a-z0-9-]{1,48}\]")

_PROTECTED = lazy(rf"({MARKER.pattern}|wk_[0-9a-f]{{43}}(?![0-9A-Za-z])|\0)")
_SHORTEST_SECRET = 4
_COLOUR = lazy(r"(?:\x1b|\\u001[bB]|\\033|\\x1[bB])\[[0-9;]{0,24}m")
_LONG_WORD = 20
_IN_A_WORD = (ascii_letters + digits + "_-.$/~%+=").encode()  # all that a token of a known format holds
_ONLY_WORDS = bytes(byte if byte in _IN_A_WORD else ord(" ") for byte in range(256))


class SearchView(NamedTuple):
    """The draft's text as it is and in lower case, both with the draft's offsets.

    NUL stands for a marker or a wake id. Vertical tabs stand for a line break that was written as `\\n`.
    """

    text: str
    lower: str
    words: str  # the text's distinct words, in which a program's name is found sooner
    long_words: str  # those that are long enough for a token of a known format

    def has(self, cues: tuple[str, ...]) -> bool:
        return any(map(self.lower.__contains__, cues))


class Draft:
    """Markers and wake ids are protected: each is swapped for a NUL, so that no rule reads or replaces it."""

    def __init__(self, text: str) -> None:
        parts = _PROTECTED.split(text)
        self._text = "\0".join(parts[::2])
        self._protected = parts[1::2]

    def __str__(self) -> str:
        parts = [""] * (2 * len(self._protected) + 1)
        parts[::2], parts[1::2] = self._text.split("\0"), self._protected
        return "".join(parts)

    def view(self) -> SearchView:
        text = self._text.encode(errors="replace").decode()  # a lone surrogate becomes "?"
        if "[" in text:
            text = _COLOUR.sub(lambda colour: " " * len(colour[0]), text)
        if "\\" in text:
            for escape in (r"\\n", r"\\r", r"\n", r"\r"):
                text = text.replace(escape, "\v" * len(escape))
            text = text.replace(r"\t", "\t\t")
        lower = text.encode().lower().decode()  # str.lower() can change the length
        words = set(text.encode().translate(_ONLY_WORDS).decode().split())
        long_words = [word for word in words if len(word) >= _LONG_WORD]
        return SearchView(text, lower, " ".join(words), " ".join(long_words))

    def redact(self, spans: list[Span]) -> bool:
        """Replace the spans by markers, and return whether that changed anything."""
        text, kept, protected, at, used = self._text, [], [], 0, 0
        for start, end, kind in _replaceable(text, _merged(spans)):
            kept.append(before := text[at:start])
            if "\0" in before:
                skipped = before.count("\0")
                protected += self._protected[used : used + skipped]
                used += skipped
            protected.append(f"[redacted:{kind}]")
            at = end
        self._text = "\0".join([*kept, text[at:]])
        self._protected = protected + self._protected[used:]
        return bool(kept)


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    covered = 0
    for span in sorted(spans, key=itemgetter(0)):
        if span[0] >= covered:
            merged.append(span)
            covered = span[1]
        elif span[1] > covered:
            covered = span[1]
            merged[-1] = (merged[-1][0], covered, merged[-1][2])
    return merged


def _replaceable(text: str, spans: list[Span]) -> Iterator[Span]:
    """The parts of the spans around what is protected, if they are long enough to be secrets."""
    for start, end, kind in spans:
        for part in text[start:end].split("\0"):
            if len(part) >= _SHORTEST_SECRET:
                yield start, start + len(part), kind
            start += len(part) + 1
