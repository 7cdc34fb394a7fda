import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso.core.text import duration, one_line, storable, visible, visible_code
from sayso.core.validation import seconds


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_can_be_made_storable(text):
    clean = storable(text)
    assert b"\0" not in clean.encode()
    assert len(clean) == len(text)


@pytest.mark.parametrize(
    "hidden", ["\u202e", "\u200b", "\x1b", "\r", "\u2066", "\U000e0041", "\u200d", "\x85"]
)
@pytest.mark.parametrize("show", [visible, visible_code])
def test_what_hides_or_reorders_text_is_spelt_out(show, hidden):
    assert show(f"a{hidden}b") == f"a⟨U+{ord(hidden):04X}⟩b"


@pytest.mark.parametrize("word", ["👩\u200d💻", "❤\ufe0f", "1\ufe0f\u20e3", "نمی\u200cدانم"])
def test_joiners_that_spell_a_word_are_kept_in_prose_but_not_in_a_command(word):
    assert visible(word) == word
    assert "⟨U+" in visible_code(word)


def test_a_line_is_cut_with_an_ellipsis():
    assert one_line("one\r\n two\tthree", 20) == "one two three"
    assert one_line("one two three", 9) == "one two…"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(90, 90), ("90", 90), (" 90S ", 90), ("10m", 600), ("24h", 86400), ("1h 30m", 5400), ("2 days", 172800)],
)
def test_durations_are_read_as_people_type_them(typed, meant):
    assert seconds(typed) == meant


@pytest.mark.parametrize("typed", ["", "soon", "-5", "10 moons", "1e9", "nan", True, [1], "9" * 400])
def test_what_is_no_duration_is_refused(typed):
    with pytest.raises(ValueError, match="such as 90s"):
        seconds(typed)


@pytest.mark.parametrize(
    ("period", "words"),
    [(-1, "0 s"), (59.6, "1 min"), (5400, "1 h 30 min"), (86400, "24 h"), (30 * 86400, "30 days")],
)
def test_a_period_is_told_in_its_two_largest_units(period, words):
    assert duration(period) == words


def test_no_character_in_a_command_can_pass_for_a_space_or_for_nothing():
    """To a shell, `echo a<no-break space># ; rm x` holds no comment."""
    unseen = ("Zs", "Zl", "Zp", "Cc", "Cf")
    suspects = (each for each in map(chr, range(0x110000)) if unicodedata.category(each) in unseen)
    assert [each for each in suspects if visible_code(each) == each] == ["\t", "\n", " "]
    assert visible("10\xa0km") == "10\xa0km"
