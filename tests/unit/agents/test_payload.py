"""The hook reads and writes JSON through `_json`, which a new Python may change without notice."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.agents.payload import Unreadable, decode
from sayso.agents.senders import HOOKS
from tests.support.agents import AGENTS, approves, denial, has_no_opinion
from tests.support.examples import examples

_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda values: st.lists(values, max_size=3) | st.dictionaries(st.text(), values, max_size=3),
    max_leaves=5,
)


@settings(max_examples=examples(50))
@given(_VALUES, st.booleans())
def test_a_payload_is_decoded_as_json_would(value, escaped):
    assert decode(json.dumps({"a": value}, ensure_ascii=escaped).encode()) == {"a": value}


def test_a_raw_line_break_in_a_string_is_accepted():
    assert decode(b'{"command": "a\nb"}') == {"command": "a\nb"}


@pytest.mark.parametrize(
    "raw", [b"", b"[]", b'{"a": 1} {}', b'{"a": ', b"\xff{}", b'{"a":' * 99_999], ids=len
)
def test_anything_but_one_json_object_is_unreadable(raw):
    with pytest.raises(Unreadable):
        decode(raw)


@given(st.sampled_from(AGENTS), st.text(min_size=1))
def test_any_reason_arrives_unchanged_in_a_well_formed_denial(agent, reason):
    assert denial(agent, HOOKS[agent].dialect.denied(reason)) == reason


@pytest.mark.parametrize("agent", AGENTS)
def test_each_reply_is_one_that_the_agent_understands(agent):
    dialect = HOOKS[agent].dialect
    assert approves(agent, dialect.approved())
    assert has_no_opinion(agent, dialect.no_opinion)
    assert denial(agent, dialect.denied("half a pair: \ud800")) == "half a pair: ?"
