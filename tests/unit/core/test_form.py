"""Reading a form's schema, and what a person enters in it."""

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso.core import entries, form
from sayso.core.ask import Ask
from sayso.core.errors import Invalid
from sayso.core.validation import parse
from sayso.scrub import scrub
from tests.support.kinds import FORM, VALUES
from tests.support.steps import PLANTED


def field(**schema):
    return form.fields({"properties": {"x": schema}})[0]


def refusal(schema):
    with pytest.raises(Invalid) as raised:
        parse(Ask, {"question": "?", "form": schema}).to_request(scrub)
    return raised.value.message


@pytest.mark.parametrize(
    ("schema", "named"),
    [
        ({"type": "object", "properties": {"y": {"type": "string"}}}, "x.type: must be"),
        ({"type": "string", "pattern": "a+"}, "x.pattern: is not supported"),
        ({"$ref": "#/$defs/x"}, "x.$ref: is not supported"),
        ({"type": "string", "format": "password"}, "x.format: must be 'email'"),
        ({"type": "array", "items": {"type": "string"}}, "x.items: must have an enum"),
        ({"type": "string", "minimum": 1}, "x.minimum: is not supported for this type"),
        ({"type": "integer", "minimum": 5, "exclusiveMaximum": 5}, "x: no value can meet"),
        ({"type": "array", "items": {"enum": ["a"]}, "minItems": 2}, "x: no value can meet"),
        ({"enum": ["a", "a"]}, "x: has two equal options"),
        ({"enum": list(range(51))}, "x.enum: is over the limit of 50"),
        ({"enum": ["a"], "default": "b"}, "x.default: must be among a"),
        ({"type": "string", "enum": [1]}, "x: has an option that is not of its type"),
        ({"title": "X"}, "x.type: is required"),
        ("string", "x: must be"),
    ],
)
def test_an_unsupported_field_is_refused_by_its_path(schema, named):
    assert refusal({"type": "object", "properties": {"x": schema}}).startswith(f"form: properties.{named}")


@pytest.mark.parametrize(
    ("schema", "named"),
    [
        ({}, "properties: is required"),
        ({"type": "array", "properties": FORM["properties"]}, "type: must be 'object'"),
        (FORM | {"required": ["nmae"]}, "required: names “nmae”"),
        (FORM | {"allOf": []}, "allOf: is not supported"),
        (
            {"properties": {str(n): {"type": "string"} for n in range(21)}},
            "properties: is over the limit of 20",
        ),
        ({"properties": {PLANTED: {"type": "string"}}}, "properties: a field's name holds a secret"),
    ],
)
def test_an_unsupported_form_is_refused_naming_the_part(schema, named):
    assert refusal(schema).startswith(f"form: {named}")


@pytest.mark.parametrize(
    ("schema", "kind", "labels"),
    [
        ({"anyOf": [{"type": "integer"}, {"type": "null"}], "default": None}, "integer", []),
        ({"type": ["string", "null"]}, "text", []),
        ({"type": "string", "enum": ["a", "b"], "enumNames": ["Ay", "Bee"]}, "one_of", ["Ay", "Bee"]),
        ({"type": "integer", "enum": [1, 2]}, "one_of", ["1", "2"]),
        ({"type": "array", "items": {"anyOf": [{"const": "a", "title": "Ay"}]}}, "several_of", ["Ay"]),
    ],
)
def test_the_spellings_of_mcp_and_of_schema_generators_are_read(schema, kind, labels):
    read = field(**schema)
    assert (read.type, [option.label for option in read.options], read.title) == (kind, labels, "x")


def test_a_default_that_is_a_secret_is_dropped_and_other_secrets_are_removed():
    properties = {
        "password": {"type": "string", "default": "hunter2x"},
        "host": {"type": "string", "default": "db1", "description": f"Uses {PLANTED}"},
    }
    assert form.scrubbed({"properties": properties}, scrub)["properties"] == {
        "password": {"type": "string"},
        "host": {"type": "string", "default": "db1", "description": "Uses [redacted:github-token]"},
    }


SCALARS = st.booleans() | st.integers(-1, 11) | st.sampled_from([0.5, 3.0, "Otter", "x" * 21, "now", "eu"])


@given(st.sampled_from([*FORM["properties"]]), SCALARS | st.lists(SCALARS, max_size=2, unique=True))
def test_a_value_is_taken_exactly_when_json_schema_takes_it(name, value):
    values = VALUES | {name: value}
    try:
        assert form.values(form.fields(FORM), values) == values
    except Invalid as error:
        assert error.message.startswith(f"values.{name}: ")
        assert not jsonschema.Draft202012Validator(FORM).is_valid(values)
    else:
        jsonschema.validate(values, FORM)


@pytest.mark.parametrize(
    ("schema", "typed", "value"),
    [
        ({"type": "number"}, " 1,5 ", 1.5),
        ({"type": "number"}, "0,125", 0.125),
        ({"type": "number"}, "1,234.5", 1234.5),
        ({"type": "number"}, "−2", -2),
        ({"type": "integer"}, "12 000", 12000),
        ({"type": "integer"}, "1,000,000", 1000000),
        ({"type": "integer"}, "４２", 42),
        ({"type": "integer"}, "3.0", 3),
        ({"type": "boolean"}, "YES", True),
        ({"enum": [10, 20]}, "20", 20),
        ({"type": "array", "items": {"enum": ["a", "b, c", "d"]}}, "D, a", ["d", "a"]),
        ({"type": "array", "items": {"enum": ["a", "b, c", "d"]}}, "b, c", ["b, c"]),
        ({"type": "string", "format": "email"}, "ada@example.com ", "ada@example.com"),
        ({"type": "string", "format": "date-time"}, "2030-01-31 09:30Z", "2030-01-31T09:30:00+00:00"),
    ],
)
def test_a_value_is_read_as_people_type_it(schema, typed, value):
    read = entries.value_of(field(**schema), (typed,))
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize(
    ("schema", "typed", "problem"),
    [
        ({"type": "number"}, "1,000", "could be read in two ways"),
        ({"type": "integer"}, "1.000", "could be read in two ways"),
        ({"type": "number"}, "nan", "must be a number"),
        ({"type": "number"}, "1e999", "too large"),
        ({"type": "integer"}, "9" * 17, "too large"),
        ({"type": "integer"}, "2.5", "must be a whole number"),
        ({"type": "string", "minLength": 3}, "ab", "must have at least 3 characters"),
        ({"type": "string", "format": "date"}, "2030-02-30", "must be a date"),
        ({"type": "string", "format": "date-time"}, "2030-01-31 09:30", "with its zone"),
        ({"enum": ["a"]}, "option:7", "must be picked"),
    ],
)
def test_a_value_that_is_wrong_or_in_doubt_is_refused(schema, typed, problem):
    with pytest.raises(ValueError, match=problem):
        entries.value_of(field(**schema), (typed,))
