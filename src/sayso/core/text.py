"""Making untrusted text safe to store and to show."""

import re

from sayso.core.limits import DAY, HOUR, MINUTE

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_REPLACED = dict.fromkeys([0, *range(0xD800, 0xE000)], "\ufffd")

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

# Direction marks act as invisible letters. An isolate sets a name or a number apart from the words around it.
_RIGHT_TO_LEFT_MARKS = "\u200f\u061c"
_MARKS = "\u200e" + _RIGHT_TO_LEFT_MARKS
_LRI, _RLI, _FSI, _PDI = _ISOLATES = "\u2066", "\u2067", "\u2068", "\u2069"
_OPEN_ISOLATE = f"[{_LRI}{_RLI}{_FSI}][^{_LRI}-{_PDI}]*+"

# Tag characters can spell any hidden text, so only the three flags that are made of them pass.
_FLAGS = "|".join(
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in f"{region}\x7f")
    for region in ("gbeng", "gbsct", "gbwls")
)
# Emoji, Persian and Indic words are spelt with joiners and selectors; beside ASCII those only hide things.
_SYMBOL = f"[^\x00-\x7f\u200c\u200d\ufe0e\ufe0f{_MARKS}{_LRI}-{_PDI}]"
_SPELLING = (
    f"(?<={_SYMBOL})(?:[\ufe0e\ufe0f]?[\u200c\u200d](?={_SYMBOL})|[\ufe0e\ufe0f])"
    "|(?<=[0-9#*])\ufe0f\u20e3"  # a keycap
    "|(?<=[A-Za-z0-9])\u200c(?=[\u0620-\u06d3])"  # a Persian ending on a Latin word
    "|(?<=[\u0620-\u06d3\u0900-\u0dff])[\u200c\u200d]"  # the form of a word's last letter
    f"|{_FLAGS}"
)
_HIDDEN_IN_PROSE = re.compile(f"(?![ -~])(?:(?P<kept>{_SPELLING})|{_HIDDEN})")

# These patterns are compiled on first use: the hook loads this module, and seldom needs them.
_RIGHT_TO_LEFT = (
    "[\u05d0-\u05f2\u0620-\u064a\u066e-\u06d3\u06fa-\u08c9\ufb1d-\ufdfb\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001eeff]"
)
_NO_RIGHT_TO_LEFT = f"[^\n{_RIGHT_TO_LEFT[1:]}+"
_DIRECTIONS = (
    f"(?P<isolate>{_OPEN_ISOLATE}{_PDI})"
    f"|(?P<stray>[{_LRI}-{_PDI}])"
    rf"|(?P<kept>{_RIGHT_TO_LEFT}(?:(?![{_LRI}-{_PDI}])[\W\d])*)"  # such a letter, up to the next letter
    f"|[{_RIGHT_TO_LEFT_MARKS}]"
)


def storable(text: str) -> str:
    """Replace what no database or encoder accepts: NUL and lone surrogates."""
    return text.translate(_REPLACED) if _UNSTORABLE.search(text) else text  # `sub` would list every piece


def visible(text: str) -> str:
    """Prose with what could hide or reorder anything spelt out, as in `⟨U+202E⟩`.

    Emoji stay whole. Direction marks and isolates stay where right-to-left words need them.
    """
    spelt = _spelt(text, but={*_MARKS, *_ISOLATES})
    if not re.search(f"[{_MARKS}{_LRI}-{_PDI}]", spelt):
        return spelt
    lines = re.sub(f"[{_MARKS}]{{4,}}", lambda run: visible_code(run[0]), spelt).split("\n")
    checked = (_with_harmless_directions(line, is_right_to_left(line)) for line in lines)
    return re.sub(_NO_RIGHT_TO_LEFT, _in_reading_order, "\n".join(checked))


def visible_mixed(text: str) -> str:
    """For a terminal, a log or a table, where any line may hold a command: no direction mark passes."""
    return _spelt(text, but=set())


def visible_code(text: str) -> str:
    """For text that runs, or names a file. Every invisible character and unusual space is spelt out."""
    return _HIDDEN_IN_CODE.sub(_spell, text)


def _spelt(text: str, but: set[str]) -> str:
    def shown(found: re.Match[str]) -> str:
        return found[0] if found["kept"] or found[0] in but else _spell(found)

    return _HIDDEN_IN_PROSE.sub(shown, text.replace("\r\n", "\n"))


def _spell(character: re.Match[str]) -> str:
    return f"⟨U+{ord(character[0]):04X}⟩"


def _with_harmless_directions(line: str, right_to_left: bool) -> str:
    """In a left-to-right line, the marks that could only move Latin words or numbers are left out."""

    def checked(found: re.Match[str]) -> str:
        if found["stray"]:
            return _spell(found)
        if not found["isolate"]:
            return found[0] if right_to_left or found["kept"] else ""
        opener, inside = found[0][0], found[0][1:-1]
        if right_to_left or is_right_to_left(inside):
            return found[0]
        return visible_code(found[0]) if opener == _RLI else _with_harmless_directions(inside, False)

    return re.sub(_DIRECTIONS, checked, line)


def _in_reading_order(found: re.Match[str]) -> str:
    """Between two Latin words a mark or an isolate could swap them, whatever the rest of the line is."""
    run = found[0]
    letters = [index for index, character in enumerate(run) if character.isalpha()]
    start, end = (letters[0], letters[-1]) if letters else (0, 0)
    if not re.search(f"[{_RIGHT_TO_LEFT_MARKS}{_LRI}-{_PDI}]", run[start:end]):
        return run
    unmarked = run[:start] + re.sub(f"[{_RIGHT_TO_LEFT_MARKS}]", "", run[start:end]) + run[end:]
    return re.sub(f"{_OPEN_ISOLATE}{_PDI}", lambda isolate: isolate[0][1:-1], unmarked)


def has_right_to_left(text: str) -> bool:
    return bool(re.search(_RIGHT_TO_LEFT, text))


def is_right_to_left(line: str) -> bool:
    """Whether most of its letters are Hebrew, Arabic or the like. Addresses and tatweels do not count."""
    letters = "".join(filter(str.isalpha, re.sub(r"https?://[!-~]+|\N{ARABIC TATWEEL}", "", line)))
    return 2 * len(re.findall(_RIGHT_TO_LEFT, letters)) >= len(letters) > 0


def one_line(text: str, most: int) -> str:
    """Prose as one visible line of at most `most` characters, to stand among other words."""
    line = " ".join(visible(re.sub("\r?\n", " ", text)).split())
    if len(line) > most:
        line = cut_cleanly(line[: most - 1]).rstrip() + "…"
    return line if line.isascii() else _without_outer_marks(line)


def _without_outer_marks(line: str) -> str:
    """Before its first letter or after its last, a mark would act on the words beside the line."""
    letters = [index for index, character in enumerate(line) if character.isalpha()]
    start, end = (letters[0], letters[-1]) if letters else (0, 0)
    gone = dict.fromkeys(map(ord, _RIGHT_TO_LEFT_MARKS))
    return line[:start].translate(gone) + line[start:end] + line[end:].translate(gone)


def cut_cleanly(start: str) -> str:
    """The start of a visible text, less any half of a flag or of an isolate that the cut has left."""
    return re.sub(rf"(?={_OPEN_ISOLATE}\Z).|[\U000e0061-\U000e007a]+\Z", "", start)


def code_line(text: str, most: int) -> str:
    """Like `one_line`, for a command, a path or a name that a program reads."""
    return one_line(visible_code(text), most)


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
