"""The last resort: a value that looks generated, soon after a keyword such as "secret"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sayso.scrub import values
from sayso.scrub.draft import SearchView, Span
from sayso.scrub.patterns import lazy
from sayso.scrub.values import Level

_MAX_DISTANCE = 64  # characters from the keyword to the value

_KEYWORD = lazy(
    r"(pass(?:word|wd|phrase)|\bcrypt\()|secret|token(?!i[sz])|(?:api|access|unseal|master|license)[ _-]?key"
    r"|credential|hmac|fernet|\bauth\b|\bjwt\b|\b(?:the|this|my) key\b"
)
_CUES = ("pass", "crypt(", "secret", "token", "key", "credential", "hmac", "fernet", "auth", "jwt")
# The rest of the line, and what follows a colon at its end. It stops at a marker: a marker is shorter than
# its secret, so each round of scrubbing would otherwise bring more values within range.
_REST = lazy(r"[^\n\v\0]*+(?:(?:(?<=:)|(?<=:\s))\s++)?")
_LIST_SEPARATOR = lazy(r"""["'`]?,? (?:and |or )?["'`]?|["'`]?,["'`]?""")
_VALUE = lazy(
    r"""(?:(?<![^\s"'(>:={])|(?<=\s`)(?=[\w=-]{16,256}+`))"""  # Markdown's quotes, around no path
    r"""(?=[\w+/=!*^~%#.-]{0,40}\d|[A-Za-z]{20})[0-9A-Za-z][\w+/=!*^~%#.-]{9,255}+(?![(\[:@$])"""
    r"""|(?<=["'])(?=[A-Za-z]{1,24}+[!*^~%#][A-Za-z])[\w+!*^~%#.-]{12,64}+(?=["'])"""  # symbols, and no digit
    r"""|(?<![^\s"'(={])(?=\w{0,16}+[!@#$%^*])(?=\S{0,24}\d)[\w!@#$%^*]{8,32}+(?![^\s"'),.?])(?!\.\w)""",
    re.ASCII,
)
# What comes just before a value that names something.
_NAMING = lazy(
    r"(?:\b(?:commit|sha\d*|md5|trace|request|job|session|tenant|hash|digest|checksum|version|fingerprint|named?"
    r"""|called|for|(?<!password )of|on|in|at|from|by|under|user|host)|ids?|-u):?[ "'`(]{1,3}\Z"""
)
# A field, which `assignments` has already judged by its name; not a sentence that ends in a colon.
_FIELD = lazy(
    r"""\w(?<!default)(?<!value)(?<!content)(?<!admin)(?<!root)(?<!\bkey)(?<! is)(?<! \d)"""
    r"""["']? ?[=:] ?["']?\Z"""
)
_SENTENCE = lazy(r"""[a-z] [a-z]{2,16}: ["'`]?\Z""")
_SET_APART = ("'", '"', "`", "(", ": ", "secret, ", "key, ", "token, ", "secret ", "token ")
# An id with its type, a digest, a path, a file or host, or a further assignment.
_NAME = lazy(
    r"[a-z]{2,12}[_-][0-9A-Za-z]{8,31}$|sha\d+-|.*[._-].*/|.*/.*[._-]|.*=[^=]"
    r"|(?:[^!^#%]|%[0-9A-F]{2})*\.[a-z]{2,8}$"
)
_MIXED_CASE = lazy(r"(?=.*[a-z])(?=.*[A-Z])")
_HEX_KEY = lazy(r"[0-9a-f]{32}")
_UUID = lazy(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_CHOSEN_PASSWORD = lazy(r"[A-Z][a-z]{7,}\d{2,4}!?|(?=.*[A-Z])(?=.*[a-z]).+[!*^~%#@$].*")


def find(view: SearchView, known: set[int]) -> Iterator[Span]:
    """`known` is where the other finders' spans start."""
    text, lower = view
    ranges = _ranges(lower) if view.has(_CUES) else []
    index, list_end, password = 0, 0, False
    for found in _VALUE.finditer(text) if ranges else ():
        start, value = found.start(), found[0].rstrip(".")
        while index < len(ranges) and ranges[index].end < start:
            index += 1
        near = [each for each in ranges[index : index + 4] if each.start <= start]
        if near:
            password = any(each.password for each in near)
        elif not (list_end and _LIST_SEPARATOR.fullmatch(text, list_end, start)):
            continue
        if start in known:
            list_end = found.end()
        elif _is_secret(value, lower[max(0, start - 24) : start], password=password):
            list_end = found.end()
            yield start, start + len(value), "password" if password else "secret"


class _Range(NamedTuple):
    """The part of the text in which a value is close enough to a keyword."""

    start: int
    end: int
    password: bool


def _ranges(lower: str) -> list[_Range]:
    ranges = []
    for keyword in _KEYWORD.finditer(lower):
        rest = _REST.match(lower, keyword.end(), keyword.start() + _MAX_DISTANCE)
        ranges.append(_Range(keyword.end(), rest.end() if rest else keyword.end(), bool(keyword[1])))
    return ranges


def _is_secret(value: str, before: str, *, password: bool) -> bool:
    if _is_named(before) or _NAME.match(value):
        return False
    if password and (_CHOSEN_PASSWORD.fullmatch(value) or _HEX_KEY.fullmatch(value)):
        return values.is_secret(value, Level.MIXED)
    return _is_generated(value, apart=before.endswith(_SET_APART))


def _is_named(before: str) -> bool:
    return bool(_NAMING.search(before) or (_FIELD.search(before) and not _SENTENCE.search(before)))


def _is_generated(value: str, *, apart: bool) -> bool:
    """Other hexadecimal is more often a commit, and a UUID in running text a job or a request."""
    plausible = _MIXED_CASE.match(value) or _HEX_KEY.fullmatch(value) or (apart and _UUID.fullmatch(value))
    return bool(plausible) and values.is_secret(value, Level.RANDOM)
