"""The last resort: a value that looks generated, soon after a keyword such as "secret"."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from sayso.scrub import values
from sayso.scrub.draft import SearchView, Span
from sayso.scrub.memory import remembered
from sayso.scrub.patterns import any_of, lazy, word
from sayso.scrub.values import MIXED, RANDOM

_MAX_DISTANCE = 64  # characters from the keyword to the value

_KEYWORDS = "|".join(
    [
        rf"password|passwd|passphrase|{word('crypt')}\(|secret|token(?!i[sz])|credential|hmac|fernet",
        any_of("api|access|unseal|master|license", then="[ _-]?key"),
        *(rf"{word(each)}\b" for each in ("auth", "jwt", "the key", "this key", "my key")),
    ]
)
_OF_A_PASSWORD = {"password", "passwd", "passphrase", "crypt("}
_CUES = ("pass", "crypt(", "secret", "token", "key", "credential", "hmac", "fernet", "auth", "jwt")
# The rest of the line, and what follows a colon at its end. It stops at a marker: a marker is shorter than
# its secret, so each round of scrubbing would otherwise bring more values within range.
_REST = rf"[^\n\v\0]{{0,{_MAX_DISTANCE}}}+(?:(?:(?<=:)|(?<=:\s))\s{{1,{_MAX_DISTANCE}}}+)?"
_KEYWORD = lazy(rf"(?:{_KEYWORDS})(?=({_REST}))")
_LIST_SEPARATOR = lazy(r"""["'`]?,? (?:and |or )?["'`]?|["'`]?,["'`]?""")
_VALUE = lazy(
    r"""(?<![^\s"'(>:={`])(?=[\w+/=!*^~%#.@$-]{8})"""  # true of all three forms, and quick to rule out
    r"""(?=[A-Za-z_+/=.-]{0,40}+[\d!*^~%#@$]|[A-Za-z]{20})(?:"""  # and so is this: no plain word or path
    r"""(?:(?<![^\s"'(>:={])|(?<=\s`)(?=[\w=-]{16,256}+`))"""  # Markdown's quotes, around no path
    r"""(?=[\w+/=!*^~%#.-]{0,40}\d|[A-Za-z]{20})[0-9A-Za-z][\w+/=!*^~%#.-]{9,255}+(?![(\[:@$])"""
    r"""|(?<=["'])(?=[A-Za-z]{1,24}+[!*^~%#][A-Za-z])[\w+!*^~%#.-]{12,64}+(?=["'])"""  # symbols, and no digit
    r"""|(?<![^\s"'(={])(?=\w{0,16}+[!@#$%^*])(?=\S{0,24}\d)[\w!@#$%^*]{8,32}+(?![^\s"'),.?])(?!\.\w))""",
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
    text, lower = view.text, view.lower
    if not view.has(_CUES) or not (candidates := list(_VALUE.finditer(text))):
        return
    keywords = list(_KEYWORD.finditer(lower))
    reaches = [min(keyword.end(1), keyword.start() + _MAX_DISTANCE) for keyword in keywords]
    list_end, password = 0, False
    for found in candidates:
        start, value = found.start(), found[0].rstrip(".")
        first = bisect_left(reaches, start)
        if near := [keyword[0] for keyword in keywords[first : first + 4] if keyword.end() <= start]:
            password = not _OF_A_PASSWORD.isdisjoint(near)
        elif not (list_end and _LIST_SEPARATOR.fullmatch(text, list_end, start)):
            continue
        if start in known:
            list_end = found.end()
        elif _is_secret(value, lower[max(0, start - 24) : start], password=password):
            list_end = found.end()
            yield start, start + len(value), "password" if password else "secret"


def _is_secret(value: str, before: str, *, password: bool) -> bool:
    apart = before.endswith(_SET_APART)
    return _looks_secret(value, password=password, apart=apart) and not _is_named(before)


@remembered
def _looks_secret(value: str, *, password: bool, apart: bool) -> bool:
    if password and (_CHOSEN_PASSWORD.fullmatch(value) or _HEX_KEY.fullmatch(value)):
        return not _NAME.match(value) and values.is_secret(value, MIXED)
    return _is_generated(value, apart=apart) and not _NAME.match(value)


@remembered
def _is_named(before: str) -> bool:
    return bool(_NAMING.search(before) or (_FIELD.search(before) and not _SENTENCE.search(before)))


def _is_generated(value: str, *, apart: bool) -> bool:
    """Other hexadecimal is more often a commit, and a UUID in running text a job or a request."""
    plausible = _MIXED_CASE.match(value) or _HEX_KEY.fullmatch(value) or (apart and _UUID.fullmatch(value))
    return bool(plausible) and values.is_secret(value, RANDOM)
