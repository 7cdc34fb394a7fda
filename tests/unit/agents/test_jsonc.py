"""Editing JSON in place, whatever its comments and layout."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.agents.installing import jsonc
from tests.support.examples import examples

_GAPS = st.sampled_from(["", " ", "\n", "\n\t", "\r\n  ", ' // a, "b]\n', "/* ,} */", "\n  // c \n\n"])
_SCALARS = st.sampled_from([1, None, "", "// a", "/* b", '\\",]', "é\u2028"])


@st.composite
def documents(draw, depth=2):
    """A list or an object, as its text and its value."""
    is_list, texts, values = draw(st.booleans()), [], {}
    for key in "abc"[: draw(st.integers(0, 3))]:
        scalars = _SCALARS.map(lambda value: (json.dumps(value, ensure_ascii=False), value))
        text, values[key] = draw(scalars | documents(depth - 1) if depth else scalars)
        name = "" if is_list else f'"{key}"{draw(_GAPS)}:{draw(_GAPS)}'
        texts.append(draw(_GAPS) + name + text + draw(_GAPS))
    inner = ",".join(texts) + ("," if texts and draw(st.booleans()) else "") + draw(_GAPS)
    return (f"[{inner}]", list(values.values())) if is_list else (f"{{{inner}}}", values)


def containers(value, keys=()):
    if isinstance(value, list | dict):
        yield keys, value
        for key in range(len(value)) if isinstance(value, list) else value:
            yield from containers(value[key], (*keys, key))


@settings(max_examples=examples(150))
@given(documents())
def test_an_edit_changes_one_value_and_removing_an_addition_gives_back_the_text(document):
    text, value = document
    assert jsonc.parse(text) == value
    for keys, container in containers(value):
        new = len(container) if isinstance(container, list) else "new"
        longer = jsonc.put(text, (*keys, new), {"x": [1]})
        assert dict(containers(jsonc.parse(longer)))[*keys, new] == {"x": [1]}
        assert jsonc.remove(longer, (*keys, new)) == text
        for key in range(len(container)) if isinstance(container, list) else container:
            expected = container.copy()
            expected[key] = 7
            assert dict(containers(jsonc.parse(jsonc.put(text, (*keys, key), 7))))[keys] == expected
            del expected[key]
            assert dict(containers(jsonc.parse(jsonc.remove(text, (*keys, key)))))[keys] == expected


def test_a_new_value_is_laid_out_like_its_neighbours():
    assert jsonc.put('{\n\t"a": 1 // one\n}', ["b"], [2]) == '{\n\t"a": 1, // one\n\t"b": [\n\t\t2\n\t]\n}'
    assert jsonc.put('{"a": [1,]}', ["a", 1], 2) == '{"a": [1, 2,]}'


@pytest.mark.parametrize("text", ["{,}", "[1,,]", '{"a": 1 /* open', "{a: 1}", "// only this"])
def test_what_no_agent_reads_is_refused(text):
    with pytest.raises(ValueError):
        jsonc.parse(text)


@pytest.mark.parametrize("unclosed", ["/* ", '\\"'])
def test_a_long_file_of_unclosed_comments_or_strings_is_refused(unclosed):
    with pytest.raises(ValueError):
        jsonc.parse("{}" + unclosed * 300_000)
