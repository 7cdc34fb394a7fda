"""Making untrusted text safe to store and to show."""

import re

from sayso.core.limits import DAY, HOUR, MINUTE

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")

_HIDDEN = (
    "[\x00-\x08\x0b-\x1f\x7f-\x9f"  # controls, except tab and newline
    "\xad\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\uffa0\ufeff\ufff0-\ufffb"  # blanks, fillers
    "\u061c\u200b-\u200f\u2028-\u202e\u2060-\u206f"  # zero widths and direction changes
    "\U00013430-\U0001343f\U0001bca0-\U0001bca3"  # the layout controls of rare scripts
    "\ufe00-\ufe0f\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"  # selectors and tags
)
# To a shell these spaces and format marks are letters: after a no-break space, `#` starts no comment.
_NOT_WHAT_THEY_SEEM = r"[^\S\t\n ]|[\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\U000110bd\U000110cd]"
_HIDDEN_IN_CODE = re.compile(f"{_HIDDEN}|{_NOT_WHAT_THEY_SEEM}")
# Emoji, Persian and Indic words are spelt with joiners and selectors; beside ASCII those only hide things.
_SPELLING = (
    "(?<=[^\x00-\x7f\u200c\u200d])[\u200c\u200d][^\x00-\x7f]"
    "|(?<=[^\x00-\x7f\ufe0e\ufe0f])[\ufe0e\ufe0f]"
    "|\ufe0f\u20e3"
)
_HIDDEN_IN_PROSE = re.compile(f"(?!{_SPELLING}){_HIDDEN}")


def storable(text: str) -> str:
    """Replace what no database or encoder accepts: NUL and lone surrogates."""
    return _UNSTORABLE.sub("\ufffd", text)


def visible(text: str) -> str:
    """Prose with each invisible or direction-changing character spelt out, as in `⟨U+202E⟩`."""
    return _HIDDEN_IN_PROSE.sub(_spell, text.replace("\r\n", "\n"))


def visible_code(text: str) -> str:
    """Like `visible`, for text that runs. Joiners and unusual spaces are spelt out too."""
    return _HIDDEN_IN_CODE.sub(_spell, text)


def _spell(character: re.Match[str]) -> str:
    return f"⟨U+{ord(character[0]):04X}⟩"


def one_line(text: str, most: int) -> str:
    """Prose as one visible line of at most `most` characters."""
    line = " ".join(visible(text).split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


def duration(seconds: float) -> str:
    """A period in its two largest units, as in `1 h 30 min`."""
    left = max(0, round(seconds))
    units = [(HOUR, "h"), (MINUTE, "min"), (1, "s")]
    if left >= 2 * DAY:
        units.insert(0, (DAY, "days"))
    while len(units) > 1 and left < units[0][0]:
        del units[0]
    parts: list[str] = []
    for size, name in units[:2]:
        count, left = divmod(left, size)
        if count or not parts:
            parts.append(f"{count} {name}")
    return " ".join(parts)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
