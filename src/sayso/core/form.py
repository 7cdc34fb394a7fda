"""A form: the flat JSON Schema of MCP elicitation, read into fields."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

import pydantic
from pydantic import ConfigDict, StrictFloat, StrictInt, StrictStr, ValidationError
from pydantic.alias_generators import to_camel

from sayso.core import data, limits
from sayso.core.fields import (
    YES_OR_NO,
    Field,
    FieldOption,
    FieldType,
    Format,
    Values,
    checked_values,
    invalid_value,
)
from sayso.core.text import code_line
from sayso.core.validation import Model, Strict, explain

Schema = dict[str, Any]

_Label = Annotated[str, pydantic.Field(max_length=limits.LABEL)]
_Summary = Annotated[str, pydantic.Field(max_length=limits.SUMMARY)]
_Count = Annotated[int, pydantic.Field(ge=0)]
_Value = Annotated[StrictStr, pydantic.Field(max_length=limits.LABEL)] | StrictInt | StrictFloat
_OPTIONS = pydantic.Field(None, min_length=1, max_length=limits.FIELD_OPTIONS)
_NULL = {"type": "null"}
# The bounds that each type may have.
_BOUNDS: dict[FieldType, dict[str, str]] = {
    "text": {"min_length": "least", "max_length": "most", "format": "format"},
    "several_of": {"min_items": "least", "max_items": "most"},
    "number": {
        "minimum": "least",
        "maximum": "most",
        "exclusive_minimum": "above",
        "exclusive_maximum": "below",
    },
}
_BOUNDS["integer"] = _BOUNDS["number"]


class _Part(Strict):
    """An unknown keyword is refused: ignoring it would let through values that the agent ruled out."""

    model_config = ConfigDict(alias_generator=to_camel)

    title: _Label | None = None
    description: _Summary | None = None
    examples: Any = None
    comment: Any = pydantic.Field(None, alias="$comment")


class _Option(_Part):
    const: _Value
    type: Any = None


class _Options(_Part):
    type: Literal["string", "number", "integer", "boolean", "array"] | None = None
    enum: list[_Value] | None = _OPTIONS
    enum_names: list[_Label] | None = None
    one_of: list[_Option] | None = _OPTIONS
    any_of: list[_Option] | None = _OPTIONS

    @property
    def options(self) -> tuple[FieldOption, ...]:
        if titled := self.one_of or self.any_of:
            return tuple(_option(each.const, each.title, each.description) for each in titled)
        labels = dict(enumerate(self.enum_names or ()))
        return tuple(_option(value, labels.get(index)) for index, value in enumerate(self.enum or ()))


class _Property(_Options):
    default: Any = None
    format: Format | None = None
    min_length: _Count | None = None
    max_length: _Count | None = None
    minimum: int | float | None = None
    maximum: int | float | None = None
    exclusive_minimum: int | float | None = None
    exclusive_maximum: int | float | None = None
    items: _Options | None = None
    min_items: _Count | None = None
    max_items: _Count | None = None
    unique_items: bool = True


class _Form(_Part):
    type: Literal["object"] = "object"
    properties: dict[str, Schema] = pydantic.Field(min_length=1, max_length=limits.FIELDS)
    required: tuple[str, ...] = ()
    additional_properties: bool = False
    dialect: Any = pydantic.Field(None, alias="$schema")


def checked(given: Schema) -> Schema:
    """The schema as it can be stored, or a `ValueError` that names the part which is not supported."""
    schema: Schema = data.checked(given, limits.FORM)
    fields(schema)
    return schema


def fields(schema: Schema) -> tuple[Field, ...]:
    form = _read(_Form, schema, "")
    for name in form.required:
        if name not in form.properties:
            raise ValueError(f"required: names “{code_line(name, 60)}”, which is not among the properties")
    return tuple(_field(name, each, name in form.required) for name, each in form.properties.items())


def values(form: tuple[Field, ...], given: Mapping[str, Any]) -> Values:
    """What a person filled in, or `Invalid` naming a bad field. Null counts as left out."""
    stated = {name: value for name, value in given.items() if value is not None}
    filled = checked_values(form, stated, "is not a field of this form")
    for field in form:
        if field.required and (
            field.name not in filled or (field.type == "text" and _is_blank(filled[field.name]))
        ):
            raise invalid_value(field.name, "is required")
    return filled


def scrubbed(schema: Schema, scrub: data.Scrub) -> Schema:
    """A default that holds a secret is dropped, or its marker would come back as the person's value."""
    clean: Schema = data.with_each_text(schema, scrub)
    for name, each in clean["properties"].items():
        if data.is_redacted(name):
            raise ValueError("properties: a field's name holds a secret")
        if data.is_redacted(data.scrubbed({name: each.get("default")}, scrub)):
            del each["default"]
    return checked(clean)


def _field(name: str, given: Schema, required: bool) -> Field:
    path = f"properties.{code_line(name, 60)}"
    if not name.strip() or len(name) > limits.LABEL:
        raise ValueError(f"{path}: needs a name of 1 to {limits.LABEL} characters")
    stated = _read(_Property, _without_null(given), path + ".")
    field_type, options = _type_of(stated, path)
    if len({option.value for option in options}) < len(options):
        raise ValueError(f"{path}: has two equal options")
    allowed, bounds = _BOUNDS.get(field_type, {}), {}
    for keyword in (keyword for each in _BOUNDS.values() for keyword in each):
        if (bound := getattr(stated, keyword)) is not None:
            if keyword not in allowed:
                raise ValueError(f"{path}.{to_camel(keyword)}: is not supported for this type")
            bounds[allowed[keyword]] = bound
    title = (stated.title or "").strip() or name
    field = Field(name, field_type, title, stated.description, required, options=options, **bounds)
    if not _can_be_met(field):
        raise ValueError(f"{path}: no value can meet its bounds")
    try:
        return field if _is_blank(stated.default) else replace(field, default=field.checked(stated.default))
    except ValueError as error:
        raise ValueError(f"{path}.default: {error}") from None


def _type_of(stated: _Property, path: str) -> tuple[FieldType, tuple[FieldOption, ...]]:
    if stated.type == "array":
        if not (stated.items and stated.items.options):
            raise ValueError(f"{path}.items: must have an enum, as a list is picked from fixed options")
        return "several_of", stated.items.options
    if stated.options:
        if stated.type and any(
            isinstance(each.value, str) != (stated.type == "string") for each in stated.options
        ):
            raise ValueError(f"{path}: has an option that is not of its type")
        return "one_of", stated.options
    if stated.type is None:
        raise ValueError(f"{path}.type: is required")
    if stated.type == "boolean":
        return "boolean", YES_OR_NO
    return "text" if stated.type == "string" else stated.type, ()


def _can_be_met(field: Field) -> bool:
    room = {"text": limits.ANSWER, "several_of": len(field.options)}.get(field.type)
    lows = [(field.least, False), (field.above, True)]
    highs = [(field.most, False), (field.below, True), (room, False)]
    return all(
        low < high or (low == high and not (low_is_open or high_is_open))
        for low, low_is_open in lows
        for high, high_is_open in highs
        if low is not None and high is not None
    )


def _without_null(given: Schema) -> Schema:
    """Generated schemas spell an optional field as a type or null. Here it is left out instead."""
    match given:
        case {"anyOf": [dict() as one, dict() as other], **rest} if _NULL in (one, other):
            return {**(other if one == _NULL else one), **rest}
        case {"type": [str() as only] | [str() as only, "null"] | ["null", str() as only], **rest}:
            return {"type": only, **rest}
    return given


def _read(model: type[Model], given: Schema, path: str) -> Model:
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise ValueError(path + explain(error).replace("is not a known field", "is not supported")) from None


def _option(value: str | int | float, label: str | None, summary: str | None = None) -> FieldOption:
    return FieldOption(value, (label or "").strip() or str(value).strip() or "(blank)", summary)


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())
