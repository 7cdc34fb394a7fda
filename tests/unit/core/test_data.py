"""A tool's arguments, as they are scrubbed and shown."""

import json

import pytest

from sayso.core import data
from sayso.scrub import scrub
from tests.support.steps import PLANTED


@pytest.mark.parametrize(
    ("arguments", "secret"),
    [
        ({"password": "hunter2x"}, "hunter2x"),
        ({"password": 'a"b\\c d9'}, "d9"),
        ({"db": {"password": 48211907}}, "48211907"),
        ({"pin": 4821}, "4821"),
        ({"argv": ["mysql", "--password", "hunter2x"]}, "hunter2x"),
        ({"env": [{"name": "DB_PASSWORD", "value": "hunter2x"}]}, "hunter2x"),
        ({"script": 'echo "a"\nexport DB_PASSWORD="hunter2x"\n'}, "hunter2x"),
        ({PLANTED: 1}, PLANTED),
    ],
)
def test_a_secret_is_found_by_its_shape_its_name_or_its_neighbour(arguments, secret):
    clean = data.scrubbed(arguments | {"euros": 250, "note": "as agreed"}, scrub)
    assert secret not in json.dumps(clean)
    assert (clean["euros"], clean["note"]) == (250, "as agreed")
    assert data.scrubbed(clean, scrub) == clean


def test_arguments_without_a_secret_stay_as_they_are():
    arguments = {
        "max_tokens": 1000,
        "key": "users/1",
        "ratio": 0.5,
        "dry": False,
        "to": None,
        "sql": 'a\n"b"',
    }
    assert data.same(data.scrubbed(arguments, scrub), arguments)


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (250, "250"),
        ("250", '"250"'),
        ("null", '"null"'),
        ("", '""'),
        ("prod ", '"prod "'),
        ("two\nlines", "two\nlines"),
        ("a\u202eb", "a⟨U+202E⟩b"),
        ([1, "é"], '[1, "é"]'),
    ],
)
def test_two_values_that_differ_never_look_the_same(value, shown):
    assert data.shown(value) == shown
