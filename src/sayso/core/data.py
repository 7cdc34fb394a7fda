"""JSON values from outside, such as a tool's arguments: checking, comparing, scrubbing and showing them."""

import json
import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from sayso.core import limits
from sayso.core.text import storable, visible_code

Scrub = Callable[[str], str]

LARGEST_INTEGER = 2**53 - 1  # RFC 8785 gives larger ones no canonical form, so no receipt could cover them


def as_text(value: object, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent)


def checked(value: object, longest: int) -> Any:
    """The value as it can be stored and signed, or a `ValueError`. A huge integer becomes its digits."""
    with suppress(RecursionError):  # which is reported below
        if len(json.dumps(value, ensure_ascii=False, skipkeys=True, default=repr)) > longest:
            raise ValueError(f"is over the limit of {longest:,} characters")
    return _storable(value, limits.NESTING)


def _storable(value: object, depth: int) -> Any:
    match value:
        case dict() | list() | tuple() if depth == 0:
            raise ValueError(f"is nested over the limit of {limits.NESTING} levels")
        case dict():
            return _object(
                [(storable(str(name)), _storable(each, depth - 1)) for name, each in value.items()]
            )
        case list() | tuple():
            return [_storable(each, depth - 1) for each in value]
        case str():
            return storable(value)
        case int() if abs(value) > LARGEST_INTEGER:
            return str(value)
        case float() if not math.isfinite(value):
            raise ValueError("holds a number that is not finite")
        case int() | float() | None:
            return value
    raise ValueError(f"holds a {type(value).__name__}, which is not JSON")


def same(one: object, other: object) -> bool:
    """Equality as in JSON, where 1 is 1.0 but is not true."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(one[name], other[name]) for name in one)
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(same, one, other))
    return isinstance(one, bool) == isinstance(other, bool) and one == other


def texts(value: object) -> Iterator[str]:
    """Every name, string and number in the value."""
    if isinstance(value, dict):
        for name, each in value.items():
            yield name
            yield from texts(each)
    elif isinstance(value, list | tuple):
        for each in value:
            yield from texts(each)
    elif not isinstance(value, bool | None):
        yield str(value)


def is_redacted(value: object) -> bool:
    return any("[redacted:" in text for text in texts(value))


def shown(value: object) -> str:
    """A value for a person to read. Text has quotes only where it could be taken for something else."""
    if isinstance(value, str) and value and value == value.strip() and not _reads_as_json(value):
        return visible_code(value)
    text = as_text(value)
    return visible_code(as_text(value, indent=2) if len(text) > 40 else text)


def _reads_as_json(text: str) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return text.isdigit()  # too many digits for Python to read
    except RecursionError:
        pass
    return True


def with_each_text(value: Any, change: Scrub) -> Any:
    """The value with every name and string changed."""
    if isinstance(value, dict):
        return _object([(change(name), with_each_text(each, change)) for name, each in value.items()])
    if isinstance(value, list):
        return [with_each_text(each, change) for each in value]
    return change(value) if isinstance(value, str) else value


def scrubbed(value: dict[str, Any], scrub: Scrub) -> dict[str, Any]:
    """Scrub each text by itself, and then among its neighbours: only its name gives a password away."""
    clean: dict[str, Any] = _scrubbed_in_context(with_each_text(value, scrub), scrub)
    return clean


def _scrubbed_in_context(value: Any, scrub: Scrub, name: str = "") -> Any:
    """Scrub the value's JSON. Where a marker breaks the JSON, try again with each of its members."""
    with suppress(ValueError, LookupError, TypeError):
        return _restored(value, json.loads(scrub(as_text({name: _quoted(value)})))[name])
    if isinstance(value, dict):
        return {key: _scrubbed_in_context(each, scrub, key) for key, each in value.items()}
    if isinstance(value, list):
        return [_scrubbed_in_context(each, scrub, name) for each in value]
    return "[redacted:secret]"


def _quoted(value: Any) -> Any:
    """The value with its numbers as strings, so that a marker can stand for a PIN."""
    if isinstance(value, dict):
        return {name: _quoted(each) for name, each in value.items()}
    if isinstance(value, list):
        return list(map(_quoted, value))
    return value if isinstance(value, bool | None) else str(value)


def _restored(value: Any, clean: Any) -> Any:
    """The value with the texts of `clean` that differ. Raises an error if the two differ in shape."""
    if isinstance(value, dict):
        return {name: _restored(each, clean[name]) for name, each in value.items()}
    if isinstance(value, list):
        return [_restored(*pair) for pair in zip(value, clean, strict=True)]
    return value if clean == _quoted(value) else clean


def _object(members: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(members)) < len(members):
        raise ValueError("has two names that differ only in a secret or in an unreadable character")
    return dict(members)
