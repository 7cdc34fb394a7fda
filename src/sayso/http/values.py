"""Counting a body's values without parsing it. Parsed, the three bytes of `[],` take about eighty.

A count within `MOST` may be too high, as a rough one is quicker.
"""

import json
import re

MOST = 150_000  # the longest arguments of a tool can have 128,000

# A string, the start of a list or an object, or a number or a word. A string need not end, or else
# each of its quotes would start another search to the end of the body.
_VALUE = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[\[{]|[^\s"\[\]{},:]++', re.DOTALL)
_MAY_HOLD_JSON = re.compile(rb'"[\s\[{\\\x7f-\xff]')
_SIGNS_OF_A_VALUE = (b",", b"[", b"{", b"u00")  # the last is how any of the others is escaped


def in_form(body: bytes) -> int:
    return body.count(b"&") + 1


def in_json(body: bytes) -> int:
    """The names of an object's members count too."""
    return _count(body, looks_into_strings=False)


def in_json_and_its_strings(body: bytes) -> int:
    """For a door that also parses JSON which a host sent as text."""
    return _count(body, looks_into_strings=True)


def _count(body: bytes, *, looks_into_strings: bool) -> int:
    if (encoding := json.detect_encoding(body)) != "utf-8":
        body = body.decode(encoding, "replace").encode()
    at_most = 1 + sum(map(body.count, (*_SIGNS_OF_A_VALUE, b'"')))
    if at_most <= MOST:  # so a picture is not searched
        return at_most
    count = 0
    for value in _VALUE.finditer(body):
        count += 1
        if looks_into_strings and _MAY_HOLD_JSON.match(body, value.start()):
            count += sum(body.count(sign, *value.span()) for sign in _SIGNS_OF_A_VALUE)
        if count > MOST:
            break
    return count
