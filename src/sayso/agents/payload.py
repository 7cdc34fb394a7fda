"""Decodes the JSON that an agent sends its hook.

`import json` brings `re` and `enum` with it, a fifth of the hook's whole running time, so this goes
straight to the scanner that `json` itself runs on.
"""

from __future__ import annotations

from _json import make_scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Unreadable(Exception):
    """The input is not a tool call that the guard can judge. The message says why."""

    @property
    def denial(self) -> str:
        return f"Sayso cannot read this tool call, so it is blocked: {self}."


class _Options:
    strict = False  # a raw line break inside a string is accepted
    array_hook = object_hook = object_pairs_hook = None
    parse_int = int
    parse_float = parse_constant = float


_scan = make_scanner(_Options)  # type: ignore[arg-type]


def json_object(text: str) -> dict[str, Any] | None:
    """The object that the whole text spells, if it does."""
    text = text.strip()
    try:
        value, end = _scan(text, 0)
    except Exception:  # the scanner's errors have no common type until `json` is imported
        return None
    return value if isinstance(value, dict) and end == len(text) else None


def decode(raw: bytes) -> dict[str, Any]:
    """The payload in `raw`. Cursor on Windows sends one or two byte-order marks ahead of it."""
    try:
        payload = json_object(raw.decode().lstrip("\ufeff"))
    except UnicodeDecodeError:
        raise Unreadable("it is not UTF-8") from None
    if payload is None:
        raise Unreadable("it is not a JSON object" if raw.strip() else "it is empty")
    return payload
