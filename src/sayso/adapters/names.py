"""Finding a misspelt name of a tool or an argument, which would silently switch its setting off."""

import re
from collections.abc import Collection, Iterator
from difflib import SequenceMatcher

ANY = "*"  # among a tool's arguments: it may take others too


def in_schema(schema: object) -> Iterator[str]:
    """The names of a tool's arguments, at any depth."""
    if isinstance(schema, list):
        for each in schema:
            yield from in_schema(each)
    elif isinstance(schema, dict):
        properties = schema.get("properties", {})
        if schema.get("additionalProperties", schema.get("type") == "object" and "properties" not in schema):
            yield ANY
        yield from properties
        for named in (properties, schema.get("$defs", {}), schema.get("definitions", {})):
            yield from in_schema(list(named.values()))
        yield from in_schema(
            [schema.get(part) for part in ("items", "prefixItems", "anyOf", "oneOf", "allOf")]
        )


def in_value(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield from map(str, value)
        value = list(value.values())
    if isinstance(value, list | tuple):
        for each in value:
            yield from in_value(each)


def refuse_typos(setting: str, given: Collection[str], known: Collection[str], otherwise: str) -> None:
    """An unknown name may be another agent's, or come later. It is a typo if it nearly is a known one."""
    for name in sorted(set(given) - set(known)):
        for meant in sorted(set(known) - set(given)):
            if _nearly(name, meant):
                raise ValueError(f"{setting} names {name!r}. Did you mean {meant!r}? If not, {otherwise}.")


def _nearly(*names: str) -> bool:
    """But for case and separators, one letter is wrong or has moved, or at most two are missing."""
    one, other = (re.sub(r"[\W_]", "", name.casefold()) for name in names)
    common = sum(block.size for block in SequenceMatcher(None, one, other).get_matching_blocks())
    return len(one + other) - 2 * common <= min(2, len(one + other) // 4)
