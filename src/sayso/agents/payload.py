"""Decodes the JSON that an agent sends its hook."""

from sayso.json_text import json_object


class Unreadable(Exception):
    """The input is not a tool call that the guard can judge. The message says why."""

    @property
    def denial(self) -> str:
        return f"Sayso cannot read this tool call, so it is blocked: {self}."


def decode(raw: bytes) -> dict[str, object]:
    """The payload in `raw`. On Windows, one or two byte-order marks may come before it."""
    try:
        payload = json_object(raw.decode().lstrip("\ufeff"))
    except UnicodeDecodeError:
        raise Unreadable("it is not UTF-8") from None
    if payload is None:
        raise Unreadable("it is not a JSON object" if raw.strip() else "it is empty")
    return payload


def parsed(arguments: object) -> object:
    """A tool's arguments, which may come as a string that holds a JSON object."""
    if isinstance(arguments, str) and (value := json_object(arguments)) is not None:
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
