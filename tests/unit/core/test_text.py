import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso.core.text import (
    code_line,
    duration,
    is_right_to_left,
    one_line,
    storable,
    visible,
    visible_code,
    visible_mixed,
)
from sayso.core.validation import seconds

LRM, RLM, ALM, LRI, RLI, FSI, PDI = "\u200e\u200f\u061c\u2066\u2067\u2068\u2069"


def flag(region):
    return "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_can_be_made_storable(text):
    clean = storable(text)
    assert b"\0" not in clean.encode()
    assert len(clean) == len(text)


@pytest.mark.parametrize(
    "hidden", ["\u202e", "\u200b", "\x1b", "\r", "\u2066", "\U000e0041", "\u200d", "\x85"]
)
@pytest.mark.parametrize("show", [visible, visible_code, visible_mixed])
def test_what_hides_or_reorders_text_is_spelt_out(show, hidden):
    assert show(f"a{hidden}b") == f"a⟨U+{ord(hidden):04X}⟩b"


@pytest.mark.parametrize(
    "word",
    [
        *(
            "👩\u200d💻",
            "❤\ufe0f",
            "☺\ufe0e",
            "1\ufe0f\u20e3",
            "#\ufe0f\u20e3",
            "🏳\ufe0f\u200d⚧\ufe0f",
            "🧑🏽\u200d⚕\ufe0f",
        ),
        *(flag("gbeng"), flag("gbsct") + flag("gbwls"), "نمی\u200cدانم", "PDF\u200cها", "അവന്\u200d "),
    ],
)
def test_joiners_that_spell_a_word_are_kept_in_prose_but_not_in_a_command(word):
    assert visible(word) == word
    assert "⟨U+" in visible_code(word)


@pytest.mark.parametrize(
    "hiding",
    [
        flag("rm -rf"),
        flag("gbengx"),
        flag("gbeng")[:-1],
        flag("gbeng") + flag("hi")[1:],
        "a" + flag("gbeng")[1:],
    ],
)
def test_tags_that_make_no_real_flag_are_spelt_out(hiding):
    assert not any(character > "\U000e0000" for character in visible(hiding).replace(flag("gbeng"), ""))


def test_a_chain_of_joiners_and_selectors_hides_nothing():
    assert visible("é\ufe0f\u200d\ufe0e\u200cé") == "é\ufe0f⟨U+200D⟩⟨U+FE0E⟩⟨U+200C⟩é"


@pytest.mark.parametrize(
    "line",
    [
        f"{RLM}git נכשל בשרת הראשי{RLM}",
        f"האם לעבור אל C++{LRM} עכשיו?",
        f"الرصيد {ALM}-١٢ ر.س.{RLM}",
        f"התקשרו אל {LRI}+972 50 123{PDI} או אל {FSI}Sam{PDI} עכשיו",
        f"Ask {FSI}שרה לוי{PDI} or {RLI}علي{PDI} about it",
        f"The title is שלום!{RLM} in Hebrew",
        f"Call {LRM}+1 555",
    ],
)
def test_ordinary_direction_marks_are_kept_in_prose_alone(line):
    assert visible(line) == line
    for exact in (visible_code(line), visible_mixed(line), code_line(line, 200)):
        assert exact.isprintable()
        assert "⟨U+" in exact


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        (f"Keep rows {RLM}10{RLM} - {ALM}20", "Keep rows 10 - 20"),
        (f"שלום\nfrom {RLM}1 - 9", "שלום\nfrom 1 - 9"),
        (f"{FSI}{RLM}keep{RLM} drop{PDI} asked", "keep drop asked"),
        (f"א {LRI}delete{PDI} {LRI}keep{PDI} ב", "א delete keep ב"),
        (f"Keep {RLI}10 - 20{PDI}", "Keep ⟨U+2067⟩10 - 20⟨U+2069⟩"),
        (f"{RLI}{LRI}delete{PDI} {LRI}keep{PDI}{PDI}", "⟨U+2067⟩delete keep⟨U+2069⟩"),
    ],
)
def test_no_mark_reorders_the_words_or_numbers_of_a_left_to_right_line(line, shown):
    assert visible(line) == shown


@pytest.mark.parametrize("padding", ["\N{ARABIC TATWEEL}" * 22, "י" * 22])
@pytest.mark.parametrize(
    "words",
    [f"prod{RLM} to{ALM} staging", f"{LRI}prod{PDI} {FSI}to{PDI} staging", f"prod {LRI}{PDI}to staging"],
)
def test_no_mark_swaps_latin_words_in_a_line_that_is_padded_to_be_right_to_left(words, padding):
    line = f"Copy {words} now {padding}"
    assert visible(line) == f"Copy prod to staging now {padding}"
    assert one_line(line, 25) == "Copy prod to staging now…"


@pytest.mark.parametrize(
    "line",
    [
        f"של{RLI}ום",
        f"של{PDI}ום",
        f"של{FSI}ום\nשל{PDI}ום",
        "של\u202eום\u202c",
        "של\u202bום",
        "שלום" + (LRM + RLM) * 2,
    ],
)
def test_overrides_open_controls_and_runs_of_marks_are_spelt_out_in_hebrew_too(line):
    assert visible(line).replace("\n", "").isprintable()
    assert "⟨U+" in visible(line)


@given(st.text(f"a1 -\nשم{LRM}{RLM}{ALM}{LRI}{RLI}{FSI}{PDI}\u202e"), st.integers(2, 20))
def test_a_line_cut_anywhere_leaves_the_words_beside_it_alone(text, most):
    line = one_line(text, most)
    assert len(line) <= most
    assert re.fullmatch(f"(?:[{LRI}{RLI}{FSI}]{PDI})*", re.sub(f"[^{LRI}-{PDI}]", "", line))
    assert not {RLM, ALM} & set(re.sub("[a-zA-Zשم](.*[a-zA-Zשم])?", "", line))


def test_a_cut_leaves_no_half_of_a_flag():
    assert one_line(f"Go {flag('gbsct')}", 8) == "Go 🏴…"


@pytest.mark.parametrize(
    ("line", "is_so"),
    [
        ("git נכשל שוב", True),
        ("שרה asked for it", False),
        ("ראו https://example.com/a", True),
        ("١٢ - 3", False),
    ],
)
def test_a_line_has_the_direction_of_most_of_its_letters(line, is_so):
    assert is_right_to_left(line) == is_so


def test_a_line_is_cut_with_an_ellipsis():
    assert one_line("one\r\n two\tthree", 20) == "one two three"
    assert one_line("one two three", 9) == "one two…"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(90, 90), ("90", 90), (" 90S ", 90), ("10m", 600), ("24h", 86400), ("1h 30m", 5400), ("2 days", 172800)],
)
def test_durations_are_read_as_people_type_them(typed, meant):
    assert seconds(typed) == meant


@pytest.mark.parametrize(
    "typed", ["", "soon", "-5", "10 moons", "1e9", "nan", True, [1], "9" * 400, "1s" * 21]
)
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
