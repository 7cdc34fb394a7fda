"""Decodes the JSON that an agent sends its hook.

`import json` brings `re` and `enum` with it, a fifth of the hook's running time, so this calls the
C scanner that `json` itself uses.
"""

from _json import make_scanner


class Unreadable(Exception):
    """The input is not a tool call that the guard can judge. The message says why."""

    @property
    def denial(self) -> str:
        return f"Sayso cannot read this tool call, so it is blocked: {self}."


class _ScannerOptions:
    strict = False  # a raw line break inside a string is accepted
    parse_int = int
    parse_float = parse_constant = float

    def __getattr__(self, name: str) -> None:
        """Every optional hook is unset, including one that a newer Python adds, such as `array_hook`."""


_scan = make_scanner(_ScannerOptions())  # type: ignore[arg-type]


def _json_object(text: str) -> dict[str, object] | None:
    """None unless the text is one JSON object and nothing else."""
    text = text.strip()
    try:
        value, end = _scan(text, 0)
    except Exception:  # the scanner's errors have no common type until `json` is imported
        return None
    return value if isinstance(value, dict) and end == len(text) else None


def decode(raw: bytes) -> dict[str, object]:
    """The payload in `raw`. On Windows, one or two byte-order marks may come before it."""
    try:
        payload = _json_object(raw.decode().lstrip("\ufeff"))
    except UnicodeDecodeError:
        raise Unreadable("it is not UTF-8") from None
    if payload is None:
        raise Unreadable("it is not a JSON object" if raw.strip() else "it is empty")
    return payload


def parsed(arguments: object) -> object:
    """A tool's arguments, which may come as a string that holds a JSON object."""
    if isinstance(arguments, str) and (value := _json_object(arguments)) is not None:
        return value
    return arguments


def text_in(source: object, *keys: str) -> str:
    """The first of these fields that holds any text."""
    if isinstance(source, dict):
        for key in keys:
            if (value := source.get(key)) and isinstance(value, str):
                return value
    return ""


def list_in(source: object, key: str) -> list[object]:
    value = source.get(key) if isinstance(source, dict) else None
    return value if isinstance(value, list) else []
