import html
import re

from hypothesis import given
from hypothesis import strategies as st

from sayso.web import code


@given(st.text("ab -+@<>&\"'`$(){}#\\\n\t=;|é"))
def test_colouring_keeps_every_character(text):
    def read(markup):
        return html.unescape(re.sub(r"<.*?>", "", str(markup)))

    assert read(code.command(text)) == text
    assert read(code.diff(text)) == text + "\n"
