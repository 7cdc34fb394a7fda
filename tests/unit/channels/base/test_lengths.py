from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.channels.base.lengths import clip, split, units

texts = st.text("ab \n😀é", max_size=200)


@settings(derandomize=True, deadline=None)
@given(texts, st.integers(2, 40))
def test_splitting_loses_nothing_and_every_piece_fits(text, most):
    pieces = split(text, most)
    assert "".join(pieces) == text
    assert all(0 < units(piece) <= most for piece in pieces)


@settings(derandomize=True, deadline=None)
@given(texts, st.integers(1, 40))
def test_a_clipped_text_fits_and_shows_that_it_was_cut(text, most):
    clipped = clip(text, most)
    assert units(clipped) <= most
    assert clipped == text or (clipped.endswith("…") and text.startswith(clipped[:-1]))


def test_a_cut_falls_after_a_line_or_else_after_a_word():
    assert split("one two\na three four five", 10) == ["one two\n", "a three ", "four five"]


def test_a_clipped_text_leaves_no_isolate_open():
    assert clip("Ask \u2068שרה לוי\u2069", 9) == "Ask שרה…"
