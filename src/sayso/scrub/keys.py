"""The bodies of private keys: complete or cut short, indented, quoted, in a diff or behind log prefixes."""

from collections.abc import Iterator

from sayso.scrub.draft import SearchView, Span
from sayso.scrub.patterns import lazy

_CUES = ("private key", "private-lines", "static key")
_LABEL = r"[A-Z0-9 ]{0,24}(?:PRIVATE KEY|OpenVPN Static key)"
_BEGIN = lazy(rf"BEGIN {_LABEL}(?: BLOCK| V1)? ?-*|Private-Lines: \d+")
_END = lazy(rf"[^A-Za-z]{{0,80}}END {_LABEL}")
# How the usual encodings of a private key start, for a body that lacks its BEGIN line or is encoded again.
_BARE_START = lazy(
    r"MII...IBA(?:AK|DAN)|MHcCAQEE|MIG[HT]AgEAMB|MC4CAQAwBQYDK2V|b3BlbnNzaC1rZXktdjE"
    r"|LS0tLS1CRUdJTiB(?:QUklWQVRF|SU0EgUFJJVkFU|FQyBQUklWQVRF|PUEVOU1NIIFBSSVZB)"
)

# Lines of base64. Lower case alone may be a command or a path, so that ends the body.
_LINE = r"(?![a-z+/=]*+(?![0-9A-Z])|\+?(?:/[a-z]{2,}){2})[0-9A-Za-z+/=]"
_BREAK = r"""(?:[\s"',\\#*.>-]|\+(?=[\s"'])|//\s){1,80}+"""
_BODY = lazy(
    rf"(?<![0-9A-Za-z/=])(?=[0-9A-Za-z+/=]{{16}})(?:(?<=\+)|(?!\+))(?<![0-9A-Za-z+/=]\+){_LINE}{{16,}}+"
    rf"(?:{_BREAK}{_LINE}{{16,}}+)*+"
    rf"(?:{_BREAK}{_LINE}{{2,15}}+(?:(?<==)|(?={_BREAK}(?:END |=)|\Z)))?(?:{_BREAK}\+?=[0-9A-Za-z+/]{{4}})?"
)
_PREFIXED_LAST_LINE = lazy(rf"\r?\n[^\n]{{0,80}}[:|\]\t] ?({_LINE}{{4,39}}+)\r?\n[^\n]{{0,80}}END {_LABEL}")
_MAX_DISTANCE = 240  # from BEGIN or the previous line: room for headers, or for a log's prefix


def find(view: SearchView) -> Iterator[Span]:
    text = view.text
    if not (view.has(_CUES) or _BARE_START.search(view.words)):
        return
    searched, in_key = 0, False
    for body in _BODY.finditer(text):
        start, end = body.span()
        before = text[max(searched, start - _MAX_DISTANCE) : start]
        in_key = in_key and start - searched < _MAX_DISTANCE and end - start >= 40
        _, ended, before = before.rpartition("END ")
        in_key = (in_key and not ended) or bool(_BEGIN.search(before) or _BARE_START.match(text, start))
        if in_key or _END.match(text, end):
            yield start, end, "private-key"
        if in_key and (last := _PREFIXED_LAST_LINE.match(text, end)):
            yield *last.span(1), "private-key"
        searched = end
