"""What a person can fill in: a form's field or a tool's editable argument, and the values that it takes."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Literal

from sayso.core import data, ids, limits
from sayso.core.errors import Invalid
from sayso.core.text import code_line, plural, storable

Values = dict[str, Any]  # JSON values, by the names of their fields
FieldType = Literal["text", "number", "integer", "boolean", "one_of", "several_of", "json"]
Format = Literal["email", "uri", "date", "date-time"]

HOLDS_A_CREDENTIAL = "holds a Sayso key, link or code, with which an agent could answer as you"

_DATE = r"\d{4}-\d\d-\d\d"
# By format: what it is called, its shape, and what raises a ValueError if the shape is not enough.
_FORMATS: dict[Format, tuple[str, str, Callable[[str], object]]] = {
    "email": ("an email address", r"[^\s@]+@[^\s@]+", str),
    "uri": ("an address such as https://example.com", r"[A-Za-z][A-Za-z0-9+.-]*:\S+", str),
    "date": ("a date such as 2030-01-31", _DATE, date.fromisoformat),
    "date-time": (
        "a time with its zone, such as 2030-01-31T09:30:00+01:00",
        _DATE + r"T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)",
        datetime.fromisoformat,
    ),
}


@dataclass(frozen=True, slots=True)
class FieldOption:
    value: str | int | float | bool
    label: str
    summary: str | None = None


YES_OR_NO = (FieldOption(True, "Yes"), FieldOption(False, "No"))


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    type: FieldType
    title: str
    description: str | None = None
    required: bool = False
    default: Any = None
    options: tuple[FieldOption, ...] = ()
    format: Format | None = None
    # The bounds of a number, of a text's length, or of how many options are picked.
    least: int | float | None = None
    most: int | float | None = None
    above: int | float | None = None
    below: int | float | None = None

    @property
    def is_a_number(self) -> bool:
        return self.type in ("number", "integer")

    @property
    def may_be_empty(self) -> bool:
        """Picking none of several is a value too, unless some must be picked."""
        return not self.required or (self.type == "several_of" and not self.least)

    @property
    def longest(self) -> int:
        """The most characters that may be entered. A long argument leaves room for a change to it."""
        return limits.ANSWER + (0 if self.default is None else len(data.as_text(self.default, indent=2)))

    @property
    def bounds(self) -> str:
        """As in `from 1 to 5` or `at most 80 characters`. Empty if there are none."""
        named = {"at least": self.least, "above": self.above, "at most": self.most, "below": self.below}
        stated = {words: bound for words, bound in named.items() if bound is not None}
        text = " and ".join(f"{words} {bound}" for words, bound in stated.items())
        if list(stated) == ["at least", "at most"]:
            text = f"exactly {self.most}" if self.least == self.most else f"from {self.least} to {self.most}"
        if text and self.type == "text":
            start, _, last = text.rpartition(" ")
            return f"{start} {plural(int(last), 'character')}"
        return text

    @property
    def hint(self) -> str:
        """What the field takes, as in `a whole number, from 1 to 5`. Empty if its input says it all."""
        if self.type == "several_of":
            return f"pick {self.bounds or 'any'}"
        takes = {"number": "a number", "integer": "a whole number", "json": "JSON"}.get(self.type)
        return ", ".join(filter(None, [_FORMATS[self.format][0] if self.format else takes, self.bounds]))

    def checked(self, value: object) -> Any:
        """The value in this field's type, or a `ValueError` that says what is wrong."""
        match self.type:
            case "text":
                return self._text(value)
            case "number" | "integer":
                return self._number(value)
            case "boolean" | "one_of":
                return self.option_of(value).value
            case "several_of":
                return self._several(value)
            case "json":
                return self._json(value)

    def option_of(self, value: object) -> FieldOption:
        for option in self.options:
            if data.same(option.value, value):
                return option
        if self.type == "boolean":
            raise ValueError("must be true or false")
        raise ValueError(
            f"must be among {code_line(', '.join(str(each.value) for each in self.options), 120)}"
        )

    def options_of(self, value: Any) -> list[FieldOption]:
        """The options that a good value is made of."""
        return list(map(self.option_of, value if self.type == "several_of" else [value]))

    def _text(self, value: object) -> str:
        if not isinstance(value, str):
            raise ValueError("must be text")
        if len(value) > self.longest:
            raise ValueError(f"is over the limit of {self.longest:,} characters")
        if not self._is_within_bounds(len(value)):
            raise ValueError(f"must have {self.bounds}")
        if self.format and not _has_format(value, self.format):
            raise ValueError(f"must be {_FORMATS[self.format][0]}")
        if ids.PERSON_CREDENTIAL.search(value):
            raise ValueError(HOLDS_A_CREDENTIAL)
        return storable(value)

    def _number(self, value: object) -> int | float:
        what = "a whole number" if self.type == "integer" else "a number"
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise ValueError(f"must be {what}")
        if (isinstance(value, int) and abs(value) > data.LARGEST_INTEGER) or not math.isfinite(value):
            raise ValueError("is too large")
        if self.type == "integer":
            if value != int(value) or abs(value) > data.LARGEST_INTEGER:
                raise ValueError(f"must be {what}")
            value = int(value)
        if not self._is_within_bounds(value):
            raise ValueError(f"must be {self.bounds}")
        return value

    def _several(self, value: object) -> list[object]:
        if not isinstance(value, list) or len(value) > limits.FIELD_OPTIONS:
            raise ValueError("must be a list of its options")
        picked = dict.fromkeys(self.option_of(each).value for each in value)
        if not self._is_within_bounds(len(picked)):
            raise ValueError(f"must have {self.bounds} picked")
        return list(picked)

    def _json(self, value: object) -> Any:
        """An edit may not turn a list into an object, or the reverse."""
        if self.default is not None and type(value) is not type(self.default):
            raise ValueError(f"must be a JSON {'list' if isinstance(self.default, list) else 'object'}")
        if not data.same(data.checked(value, self.longest), value):
            raise ValueError("holds a number that is too large, or a character that cannot be stored")
        self._text(data.as_text(value))
        return value

    def _is_within_bounds(self, size: float) -> bool:
        return (
            (self.least is None or size >= self.least)
            and (self.most is None or size <= self.most)
            and (self.above is None or size > self.above)
            and (self.below is None or size < self.below)
        )


def checked_values(fields: Sequence[Field], given: Mapping[str, Any], if_unknown: str) -> Values:
    """The given values in their fields' types and order, or `Invalid` naming the first that is wrong."""
    names, values = {field.name for field in fields}, {}
    for name in given:
        if name not in names:
            raise invalid_value(name, if_unknown)
    for field in fields:
        try:
            if field.name in given:
                values[field.name] = field.checked(given[field.name])
        except ValueError as error:
            raise invalid_value(field.name, str(error)) from None
    return values


def invalid_value(name: str, problem: str) -> Invalid:
    return Invalid(f"values.{code_line(storable(name), 60)}: {problem}")


def _has_format(text: str, format: Format) -> bool:
    _, shape, read = _FORMATS[format]
    try:
        return bool(re.fullmatch(shape, text, re.ASCII) and read(text))
    except ValueError:
        return False
