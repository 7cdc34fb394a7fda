"""Edits one value of a TOML file in place. Removing a table that was added gives back the same text."""

import re
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.items import Table

_TABLE_DEPTH = 2  # `[mcp_servers.sayso]` has a heading, and the tables inside it are inline


def parse(text: str) -> Any:
    return tomllib.loads(text, parse_float=str)  # as a float, `nan` would differ from itself


def put(text: str, keys: Sequence[str | int], value: object) -> str:
    if isinstance(value, dict) and len(keys) <= _TABLE_DEPTH:
        if keys[-1] in value_at(parse(text), keys[:-1]):
            text = remove(text, keys)
        # tomlkit would put the heading between a comment and the table that it is about.
        nested: Any = value
        for key in reversed(keys):
            nested = {key: nested}
        start = text.removesuffix("\n") + "\n\n" if text else ""
        longer = _ending_as(text, start + tomlkit.dumps(_item(nested)))
        with suppress(tomllib.TOMLDecodeError):  # its parent is an inline table
            parse(longer)
            return longer
    document = tomlkit.parse(text)
    value_at(document, keys[:-1])[keys[-1]] = _item(value, len(keys))
    return _ending_as(text, tomlkit.dumps(document))


def remove(text: str, keys: Sequence[str | int]) -> str:
    document = tomlkit.parse(text)
    parent = value_at(document, keys[:-1])
    name = r"[ \t]*\.[ \t]*".join(rf"""["']?{re.escape(str(key))}["']?""" for key in keys)
    heading = re.compile(rf"(^\r?\n)?^[ \t]*\[[ \t]*{name}[ \t]*(\.[^]\n]*)?\].*\n?", re.MULTILINE)
    if not (isinstance(parent[keys[-1]], Table) and heading.search(text)):
        del parent[keys[-1]]
        return _ending_as(text, tomlkit.dumps(document))
    # tomlkit counts the comments above the next table as this one's, and would drop them with it.
    _empty(parent[keys[-1]])
    return _ending_as(text, heading.sub("", tomlkit.dumps(document)))


def _empty(table: Table) -> None:
    for key, value in list(table.items()):
        if isinstance(value, Table):
            _empty(value)
        else:
            del table[key]


def _item(value: Any, depth: int = 0) -> Any:
    if not isinstance(value, dict):
        return value
    table = {} if depth <= _TABLE_DEPTH else tomlkit.inline_table()
    table.update({key: _item(each, depth + 1) for key, each in value.items()})
    return table


def value_at(value: Any, keys: Sequence[str | int]) -> Any:
    for key in keys:
        value = value[key]
    return value


def _ending_as(original: str, text: str) -> str:
    """`text`, without a final newline if `original` had none."""
    return text.rstrip("\n") if original and not original.endswith("\n") else text
