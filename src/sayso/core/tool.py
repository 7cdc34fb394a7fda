"""A tool call that a person approves, and may change first."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sayso.core import data
from sayso.core.fields import YES_OR_NO, Field, Values, checked_values
from sayso.core.text import visible_code


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    arguments: dict[str, Any]
    editable: tuple[str, ...] | None = None

    @property
    def fields(self) -> tuple[Field, ...]:
        """A field for each editable argument. It keeps the JSON type that it has, and null takes any."""
        return tuple(_field(name, self.arguments[name]) for name in self.editable or ())


def changes(fields: tuple[Field, ...], given: Mapping[str, Any]) -> Values:
    """Those of the given values that differ from the call, or `Invalid` naming a bad one."""
    values = checked_values(fields, given, "is not editable")
    originals = {field.name: field.default for field in fields}
    return {name: value for name, value in values.items() if not data.same(value, originals[name])}


def _field(name: str, value: object) -> Field:
    title = visible_code(name)
    if isinstance(value, bool):
        return Field(name, "boolean", title, default=value, options=YES_OR_NO)
    if isinstance(value, int | float):
        return Field(name, "number", title, default=value)
    return Field(name, "text" if isinstance(value, str) else "json", title, default=value)
