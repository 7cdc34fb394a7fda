"""Reads JSON that may have comments and trailing commas, and edits one value of it in place.

`json` does the parsing, on a copy with spaces in their place, so positions in the copy fit the original.
Removing a value that was added gives back the same text.
"""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

# An unclosed string or comment is matched too, and left for `json` to refuse. Otherwise each `"` or `/*`
# inside it would start another search for its end.
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = re.compile(rf"{_STRING}|(//[^\r\n]*|/\*[\s\S]*?\*/)|/\*[\s\S]*")
_TRAILING_COMMA = re.compile(rf"{_STRING}|[\[{{]\s*,|(,)(?=\s*[]}}])")
_SEPARATORS = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


class _Member(NamedTuple):
    """Where an item of a list, or a key and its value, stand in the text."""

    key: str | int
    start: int
    value: int
    end: int


def without_comments(text: str) -> str:
    return _blanked(_COMMENT, text)


def plain(text: str) -> str:
    """The text with spaces instead of its comments and trailing commas."""
    return _blanked(_TRAILING_COMMA, without_comments(text))


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: re.sub(r"[^\n]", " ", match[1]) if match[1] else match[0], text)


def parse(text: str) -> Any:
    return json.loads(plain(text), object_pairs_hook=_unique) if text.strip() else {}


def _unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A repeated key is refused, because programs differ on which of its values counts."""
    values: dict[str, object] = {}
    for key, value in pairs:
        if key in values:
            raise ValueError(f"the key {key!r} appears twice")
        values[key] = value
    return values


def put(text: str, keys: Sequence[str | int], value: object) -> str:
    """Replaces a value, or adds it at the end of its object or list, which must be there."""
    text = text if text.strip() else text + "{}\n"
    opening, members, closing = _container(plain(text), keys[:-1])
    step = found[1] if (found := re.search(r'^([ \t]+)"', text, re.MULTILINE)) else "  "
    one_line = bool(members) and "\n" not in text[opening:closing]
    indent = _indent(text, opening) + step
    if members and "\n" in text[opening : members[-1].start]:
        indent = _indent(text, members[-1].start)
    dumped = json.dumps(value, indent=None if one_line else step, ensure_ascii=False)
    dumped = dumped.replace("\n", "\n" + indent)
    if old := next((member for member in members if member.key == keys[-1]), None):
        return text[: old.value] + dumped + text[old.end :]

    name = f"{json.dumps(keys[-1], ensure_ascii=False)}: " if isinstance(keys[-1], str) else ""
    added = (" " if one_line else "\n" + indent) + name + dumped
    tail = len(text[:closing].rstrip())  # after any comment on the last member
    if not members:
        ending = "\n" + _indent(text, opening) if tail == opening + 1 else ""
        return text[:tail] + added + ending + text[tail:]
    end = members[-1].end
    if "," in without_comments(text[end:closing]):
        return text[:tail] + added + "," + text[tail:]
    return text[:end] + "," + text[end:tail] + added + text[tail:]


def remove(text: str, keys: Sequence[str | int]) -> str:
    """Takes out a value that is there, with one comma and the space before it."""
    opening, members, closing = _container(plain(text), keys[:-1])
    index = [member.key for member in members].index(keys[-1])
    _, start, _, end = members[index]
    previous = members[index - 1].end if index else opening + 1
    following = members[index + 1].start if index + 1 < len(members) else closing
    before, after = text[previous:start], text[end:following]
    if "," in without_comments(after):
        after = _without_comma(after)
    elif index:
        before = _without_comma(before)
    if len(members) == 1 and not before.strip():
        after = after.removeprefix("\n" + _indent(text, opening))
    # What follows on the same line must not slip into a comment before it.
    ends_in_comment = not without_comments(before.rstrip() + "x").endswith("x")
    if not ends_in_comment or after.lstrip(" \t").startswith(("\n", "\r")):
        before = before.rstrip()
    return text[:previous] + before + after + text[following:]


def _without_comma(text: str) -> str:
    comma = without_comments(text).index(",")
    return text[:comma] + text[comma + 1 :]


def _indent(text: str, position: int) -> str:
    line = text[text.rfind("\n", 0, position) + 1 : position]
    return line[: len(line) - len(line.lstrip(" \t"))]


def _container(text: str, keys: Sequence[str | int], opening: int = 0) -> tuple[int, list[_Member], int]:
    """In plain JSON, the opening bracket, the members and the closing bracket of the value under `keys`."""
    opening = _next(text, opening)
    members: list[_Member] = []
    start = _next(text, opening + 1)
    while text[start] not in "]}":
        key, value = _DECODER.raw_decode(text, start) if text[opening] == "{" else (len(members), start)
        if keys and key == keys[0]:
            return _container(text, keys[1:], value)
        value = _next(text, value)
        members.append(_Member(key, start, value, _DECODER.raw_decode(text, value)[1]))
        start = _next(text, members[-1].end)
    return opening, members, start


def _next(text: str, position: int) -> int:
    """The start of the next key, value or bracket."""
    separators = _SEPARATORS.match(text, position)
    return separators.end() if separators else position
