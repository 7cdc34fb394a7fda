"""A `.env` file means to Sayso what it means to python-dotenv."""

import io

import pytest
from dotenv import dotenv_values
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sayso.env_text import expanded, statements

PIECES = [*"AB='\"\\# \t\nn$é", "\r\n", "export ", "A=", "\nB=", "${A}", "${B:-x}", "${:-$}", "${HOME}"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
@example("\ufeffexport A = 'it\\'s' # why\r\nB=\"two\nlines\\t${A}\"\n'C D'=x#y #z\nE= # none")
@example('A=\'never closed\nB=2\nC="x" y\n=4\nD=5')
def test_any_text_gives_the_variables_that_python_dotenv_finds(text):
    theirs = {name: value or "" for name, value in dotenv_values(stream=io.StringIO(text)).items()}
    assert expanded(statements(text)) == theirs
    assert "".join(each.text for each in statements(text)) == text.removeprefix("\ufeff")


@pytest.mark.parametrize("broken", ["B='open", 'B= "open', "B='a' b", "two words=1", "=1", "'B=1"])
def test_a_broken_statement_has_its_line_and_spoils_no_other(broken):
    found = statements(f"# note\n\nA=1\n\n\n{broken}\nC=3")
    assert [(each.line, each.name, each.is_broken) for each in found] == [
        (1, None, False),
        (3, "A", False),
        (6, None, True),
        (7, "C", False),
    ]
