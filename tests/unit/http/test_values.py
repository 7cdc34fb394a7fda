import asyncio
import json
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st
from starlette.datastructures import QueryParams
from starlette.requests import Request

from sayso.http import values
from sayso.http.body import read_form

TEXT = st.text('[]{},:"\\u0 é∀\n')  # in UTF-16, one byte of ∀ is a quote
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner),
)


def parsed_values(value):
    if isinstance(value, dict):
        return 1 + len(value) + sum(map(parsed_values, value.values()))
    return 1 + sum(map(parsed_values, value)) if isinstance(value, list) else 1


@given(JSON, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32-be"]), st.sampled_from([None, 1]))
def test_json_is_counted_exactly_whatever_its_strings_hold(value, encoding, indent):
    whole = [value, "," * values.MOST]
    body = json.dumps(whole, ensure_ascii=False, indent=indent).encode(encoding)
    assert values.in_json(body) == parsed_values(whole)


@given(JSON)
def test_the_rough_count_is_never_too_low(value):
    assert values.in_json(json.dumps(value).encode()) >= parsed_values(value)


@pytest.mark.parametrize("item", ["[]", "{}", '"ab"', "1.5", "null", '{"a":0}', "[[[]]]"])
def test_every_shape_counts(item):
    assert values.in_json(f"[{','.join([item] * values.MOST)}]".encode()) > values.MOST


@pytest.mark.parametrize("start", ["[", " [", r"\n[", r"\u005b", "\u00a0["])
@pytest.mark.parametrize("item", ["0,", r"0\u002c"])
def test_json_within_a_string_counts_however_it_is_escaped(start, item):
    body = f'{{"tool": "{start}{item * values.MOST}0]"}}'.encode()
    assert values.in_json(body) == 3
    assert values.in_json_and_its_strings(body) > values.MOST


def form_of(text):
    async def receive():
        return {"type": "http.request", "body": text.encode()}

    return asyncio.run(read_form(Request({"type": "http", "headers": []}, receive), 2**20))


@given(st.text("ab=&+%;0C3A9é"))
def test_a_form_is_read_as_starlette_reads_it(text):
    assert form_of(text).multi_items() == QueryParams(text).multi_items()


@pytest.mark.parametrize("start", ["", "a", "ab"])
def test_a_long_field_is_not_cut_within_an_escape(start):
    typed = start + "夜" * 5000
    assert form_of(urlencode({"note": typed}))["note"] == typed
