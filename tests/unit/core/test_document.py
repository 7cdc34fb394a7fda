"""A document loses none of its words, however it is written."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.channels.base import styled
from sayso.core import document
from tests.support.examples import examples
from tests.support.kinds import PLAN

MARKUP = [
    *'#*_~`|>[]()<!-\\" \n\t',
    "\n\n",
    "```",
    "    ",
    "1. ",
    "- ",
    "---",
    "\n|-|\n",
    "]: ",
    "&amp;",
    "\r",
]


def shown(markdown):
    return styled.plain(styled.of_document(markdown))


def test_a_plan_reads_well_without_any_styles():
    assert shown(PLAN).split("\n") == [
        *("Move sessions to Redis", ""),
        *("The login service keeps sessions in postgres. See the ticket (https://example.com/t/42).", ""),
        *("Steps", "", "1. Add the client", "2. Write to both stores"),
        *("    • read from Redis first", "    • ~~drop the table~~ keep it for a week", ""),
        *("Service │ Risk", "────────┼─────", "login   │ high", "search  │ none", ""),
        *("def load(key):", '    return redis.get(key) or db.get(key, "none")', ""),
        "▎Rolling back takes one setting.",
    ]


@settings(max_examples=examples(600))
@given(st.lists(st.sampled_from(MARKUP) | st.none(), max_size=30))
def test_every_word_is_shown(pieces):
    markdown = "".join(piece or f"w{index}w" for index, piece in enumerate(pieces))
    assert set(re.findall(r"w\d+w", markdown)) <= set(re.findall(r"w\d+w", shown(markdown)))


@pytest.mark.parametrize(
    ("markdown", "seen"),
    [
        (">" * 200 + " deep", "deep"),
        ("| a |\n|-|\n| b | beyond |", "beyond"),
        ("```sh and more\nls\n```", "and more"),
        ("```rm\nls\n```", "rm"),
        ("7. seven\n3. three", "7. seven\n3. three"),
        ("[](https://example.com/a)", "https://example.com/a"),
        ("[https://bank.example](https://example.com/a)", "https://bank.example (https://example.com/a)"),
        ("[a](https://example.com/\u202e)", "⟨U+202E⟩"),
        ("<https://example.com/a\u200fb>", "a⟨U+200F⟩b"),
        ("a\u200bb `c\xa0d`", "a⟨U+200B⟩b c⟨U+00A0⟩d"),
    ],
)
def test_what_markdown_would_hide_is_shown(markdown, seen):
    assert seen in shown(markdown)


def test_a_byte_order_mark_and_windows_line_ends_change_nothing():
    assert document.blocks("\ufeff" + PLAN.replace("\n", "\r\n")) == document.blocks(PLAN)


def test_a_small_text_makes_no_huge_table():
    table = "|a" * 250 + "|\n" + "|-" * 250 + "|\n" + "|\n" * 250 + "\n"
    assert {block.tag for block in document.blocks(table * 40)} == {"p"}
