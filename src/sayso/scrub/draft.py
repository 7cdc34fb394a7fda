"""A text while it is being scrubbed, and the view of it that the finders search."""

from operator import itemgetter
from typing import NamedTuple

from sayso.scrub.patterns import lazy

Span = tuple[int, int, str]  # start, end, and the kind that the marker names

MARKER = lazy(r"\[redacted:[a-z0-9-]{1,48}\]")

_PROTECTED = lazy(rf"({MARKER.pattern}|wk_[0-9a-f]{{43}}(?![0-9A-Za-z])|\0)")
_REPLACEABLE = lazy(r"[^\0]{4,}")
_COLOUR = lazy(r"(?:\x1b|\\u001[bB]|\\033|\\x1[bB])\[[0-9;]{0,24}m")


class SearchView(NamedTuple):
    """The draft's text as it is and in lower case, both with the draft's offsets.

    NUL stands for a marker or a wake id. Vertical tabs stand for a line break that was written as `\\n`.
    """

    text: str
    lower: str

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
        text = _COLOUR.sub(lambda colour: " " * len(colour[0]), text)
        if "\\" in text:
            for escape in (r"\\n", r"\\r", r"\n", r"\r"):
                text = text.replace(escape, "\v" * len(escape))
            text = text.replace(r"\t", "\t\t")
        return SearchView(text, text.encode().lower().decode())  # str.lower() can change the length

    def redact(self, spans: list[Span]) -> bool:
        """Replace the spans by markers, and return whether that changed anything."""
        text, kept, protected, at, used = self._text, [], [], 0, 0
        for start, end, kind in _merged(spans):
            for secret in _REPLACEABLE.finditer(text, start, end):
                kept.append(before := text[at : secret.start()])
                if skipped := before.count("\0"):
                    protected += self._protected[used : used + skipped]
                    used += skipped
                protected.append(f"[redacted:{kind}]")
                at = secret.end()
        self._text = "\0".join([*kept, text[at:]])
        self._protected = protected + self._protected[used:]
        return bool(kept)


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans, key=itemgetter(0)):
        if not merged or span[0] >= merged[-1][1]:
            merged.append(span)
        elif span[1] > merged[-1][1]:
            merged[-1] = (merged[-1][0], span[1], merged[-1][2])
    return merged
