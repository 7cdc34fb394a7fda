"""A tool's arguments as hosts really send them: objects as JSON text, and blanks for what is left out."""

import json
from contextlib import suppress
from types import NoneType
from typing import Any

_JSON_FIELDS = ("options", "command", "form", "tool", "conversation")
_REQUIRED = ("question", "task", "wake_id")


def tidy(arguments: dict[str, Any]) -> dict[str, Any]:
    given = {name: _from_json(value) if name in _JSON_FIELDS else value for name, value in arguments.items()}
    if isinstance(options := given.get("options"), list):
        parsed = (_from_json(option, only=(dict,)) for option in options)
        given["options"] = [_without_blanks(each) for each in parsed if each == 0 or not _is_blank(each)]
    if isinstance(tool := given.get("tool"), dict):
        parts = {name: _from_json(tool[name]) for name in ("arguments", "editable") if name in tool}
        given["tool"] = {name: value for name, value in (tool | parts).items() if value != ""}
    for name in given.keys() & {"command", "conversation"}:
        given[name] = _without_blanks(given[name])
    return {name: value for name, value in given.items() if not _is_left_out(name, value)}


def _is_left_out(name: str, value: Any) -> bool:
    if name in _REQUIRED:
        return False
    if name == "form" and isinstance(value, dict):
        return not value.get("properties") and _is_blank({**value, "type": None})
    if name == "timeout_seconds" and value == "0":
        return True
    if name == "tool" and isinstance(value, dict) and value.get("arguments"):
        return False
    return _is_blank(value) and not (name == "wait_seconds" and value == 0)  # that zero is meant


def _from_json(value: Any, only: tuple[type, ...] = (dict, list, NoneType)) -> Any:
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            if isinstance(parsed := json.loads(value), only):
                return parsed
    return value


def _without_blanks(value: Any) -> Any:
    return {name: each for name, each in value.items() if each != ""} if isinstance(value, dict) else value


def _is_blank(value: Any, depth: int = 4) -> bool:
    if isinstance(value, dict | list) and depth:
        members = value.values() if isinstance(value, dict) else value
        return all(_is_blank(each, depth - 1) for each in members)
    return not (value.strip() if isinstance(value, str) else value)
