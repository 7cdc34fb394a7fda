"""Reading values from outside: forgiving about their form, strict about their meaning."""

import json
import math
import re
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from sayso.core import limits
from sayso.core.errors import Invalid, Malformed
from sayso.core.text import storable

_DURATION_PART = r"(\d{1,12}(?:\.\d{1,12})?)\s*([a-z]+)\s*"
_UNITS = {
    name: size
    for names, size in {
        "s sec secs second seconds": 1,
        "m min mins minute minutes": limits.MINUTE,
        "h hr hrs hour hours": limits.HOUR,
        "d day days": limits.DAY,
        "w wk wks week weeks": 7 * limits.DAY,
        "mo mos month months": 30 * limits.DAY,
        "y yr yrs year years": 365 * limits.DAY,
    }.items()
    for name in names.split()
}


class Input(BaseModel):
    """A request's body. `null` is the same as absent, and text is made storable."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        return {
            name: storable(value) if isinstance(value, str) else value
            for name, value in given.items()
            if value is not None
        }


class Strict(Input):
    """A misspelt field is refused: ignoring it would leave the owner less protected than they think."""

    model_config = ConfigDict(extra="forbid")


def seconds(value: object) -> int | float:
    """Read `90`, `"90"`, `"90s"`, `"10m"`, `"1h 30m"` or `"6 months"` as seconds."""
    text = str(value).strip().lower() if isinstance(value, str | int | float) else ""
    has_units = re.fullmatch(f"(?:{_DURATION_PART}){{1,20}}", text)  # each part takes memory to match
    parts = re.findall(_DURATION_PART, text) if has_units else []
    if parts and all(unit in _UNITS for _, unit in parts):
        number = round(math.fsum(float(count) * _UNITS[unit] for count, unit in parts), 9)
    elif re.fullmatch(r"\d{1,12}(\.\d+)?", text):
        number = float(text)
    else:
        raise ValueError("must be seconds, or a duration such as 90s, 10m or 24h")
    return int(number) if number.is_integer() else number


def folded(value: object) -> object:
    """Lower-case a string, for choices that match in any letter case."""
    return value.strip().lower() if isinstance(value, str) else value


def _duration(value: object) -> int | float:
    if (number := seconds(value)) > limits.LONGEST_DURATION:
        raise ValueError(f"must be at most {limits.LONGEST_DURATION // _UNITS['year']} years")
    return number


# The validator words the limit for a person, and `Field` states it in the schema.
Duration = Annotated[int | float, Field(le=limits.LONGEST_DURATION), BeforeValidator(_duration)]
Name = Annotated[
    str,
    Field(min_length=1, max_length=limits.NAME),
    BeforeValidator(lambda value: storable(value).strip() if isinstance(value, str) else value),
]

Model = TypeVar("Model", bound=BaseModel)


def read_json(body: bytes) -> Any:
    try:
        return json.loads(body)
    except json.JSONDecodeError as error:
        raise Malformed(f"The body is not JSON: see line {error.lineno}, column {error.colno}.") from None
    except RecursionError:
        raise Malformed("The body is nested too deeply.") from None
    except ValueError:
        raise Malformed("The body is not UTF-8 JSON, or holds a number that is too long.") from None


def parse(model: type[Model], given: object, context: object = None) -> Model:
    """Check `given` against `model`, or raise `Invalid` with the fields at fault."""
    if not isinstance(given, dict):
        raise Invalid("The body must be a JSON object.")
    try:
        return model.model_validate(given, context=context)
    except ValidationError as error:
        fields: dict[str, str] = {}
        for fault in error.errors(include_input=False, include_url=False):
            fields.setdefault(*_field_and_problem(fault))
        raise Invalid.at(fields) from None


def explain(error: ValidationError) -> str:
    return explain_fault(error.errors(include_input=False, include_url=False)[0])


def explain_fault(fault: Mapping[str, Any]) -> str:
    """One validation error as `field: what is wrong`, without the value."""
    return ": ".join(filter(None, _field_and_problem(fault)))


def _field_and_problem(fault: Mapping[str, Any]) -> tuple[str, str]:
    field = storable(".".join(str(part)[:60] for part in fault["loc"]))
    problem = {
        "missing": "is required",
        "extra_forbidden": "is not a known field",
        "string_too_long": "is over the limit of {max_length:,} characters",
        "too_long": "is over the limit of {max_length:,} entries",
        "greater_than_equal": "must be at least {ge}",
        "less_than_equal": "must be at most {le}",
        "model_type": "must be a JSON object",
        "model_attributes_type": "must be a JSON object",
        "float_parsing": "must be a number",
        "int_parsing": "must be a whole number",
        "bool_parsing": "must be true or false",
        "value_error": "{error}",
    }.get(fault["type"])
    if fault["type"] == "string_too_short" and fault["ctx"]["min_length"] == 1:
        problem = "must not be blank"
    default = re.sub(r"^\w+ should", "must", fault["msg"])
    return field, problem.format(**fault.get("ctx", {})) if problem else default
