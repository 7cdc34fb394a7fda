"""What makes the scrubber quick must not change what it finds, or keep it."""

import gc
import random
import re

import pytest

from sayso.scrub import names, patterns, phrases, scrub, tools, values
from tests.support.examples import examples
from tests.unit.scrub.corpus import CASE_FILES, cases

TEXTS = [text for file in CASE_FILES for text, _ in cases(file)]
CUED = [(cue, pattern) for _, _, cue, pattern in phrases._BEFORE_RULES + phrases._AROUND_RULES] + tools._PIPED


def test_every_pattern_compiles_though_few_texts_need_it():
    lazy = [each for each in gc.get_objects() if type(each) is patterns._LazyPattern]
    assert len(lazy) > 300
    assert all(each.pattern for each in lazy)


def test_searching_the_lines_with_a_cue_finds_all_that_searching_the_text_does():
    rng = random.Random(0)
    for _ in range(examples(10)):
        words = " ".join(rng.sample(TEXTS, 1000)).lower().split(" ")
        text = "".join(word + rng.choice(" " * 9 + "\n") for word in words)
        for cue, pattern in CUED:
            found = [each.regs for each in patterns.matches(cue, pattern, text)]
            assert found == [each.regs for each in pattern.finditer(text)], pattern.pattern


@pytest.mark.parametrize(("cues", "pattern"), [rule[2:] for rule in names._MEANINGS])
def test_each_name_that_a_rule_accepts_holds_one_of_its_cues(cues, pattern):
    words = {"", *re.findall("[a-z]+", pattern.replace(r"\b", " "))}
    tried = [first + space + second for first in words for space in ("", " ") for second in words]
    accepted = [name for name in tried if re.fullmatch(pattern, name)]
    assert accepted
    assert [name for name in accepted if not any(cue in name for cue in cues.split())] == []


@pytest.mark.parametrize(
    "quoted",
    [
        *(f'{prefix}"%s"' for prefix in ["", *"bru@$NE", "r#"]),
        r"\"%s\"",
        "'%s'",
        "“%s”",
        "‘%s’",
        "«%s»",
        "`%s`",
    ],
)
def test_a_value_is_read_within_every_kind_of_quotes(quoted):
    text = "password: " + quoted % "Walnut2031"
    assert values.read(text, 10, values.LITERAL) == re.search("Walnut2031", text).span()


@pytest.mark.parametrize(
    "lead", [f"machine {'a' * 120}\n  login {'b' * 120}\n  password '", "ALTER ROLE app PASSWORD\n'"]
)
def test_a_rule_may_run_over_several_lines(lead):
    assert scrub(f"{lead}Swordfish';") == f"{lead}[redacted:password]';"


def test_no_value_is_remembered_once_the_text_is_scrubbed():
    assert "Walnut2031" not in scrub("password=Walnut2031")
    assert values.is_secret.cache_info().currsize == 0
