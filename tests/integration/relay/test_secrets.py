"""Secrets in an ask are removed. A secret answer is for the asking token alone, and not for long."""

import pytest

from sayso.core.limits import MINUTE
from tests.support.steps import PLANTED, on_disk

CODE = "quartz-481516"


@pytest.fixture
def answered(sayso):
    wake = sayso.ask("Which code did you get?", secret=True)
    assert sayso.answer(wake, text=CODE)["answer"] is None
    return wake


@pytest.mark.parametrize("engine", ["sqlite"])
def test_asks_that_differ_only_in_a_secret_are_different_and_it_is_neither_sent_nor_stored(start, chat):
    sayso = start(chat)
    one, other = sayso.ask(f"Use {PLANTED}?"), sayso.ask(f"Use {PLANTED[:-1]}x?")
    assert one["request"] == other["request"] and one["wake_id"] != other["wake_id"]
    assert PLANTED[:-1] not in repr(chat.message(one["request"]["question"]))
    assert PLANTED[:-1].encode() not in on_disk(sayso)


@pytest.mark.parametrize("engine", ["sqlite"])
def test_a_secret_answer_is_stored_encrypted(sayso, answered):
    assert b"Which code" in on_disk(sayso) and CODE.encode() not in on_disk(sayso)


def test_a_secret_answer_is_erased_five_minutes_after_it_is_collected(sayso, answered, time_passes):
    sayso.get(answered)
    time_passes(sayso, 4 * MINUTE)
    assert sayso.get(answered)["answer"] == CODE
    time_passes(sayso, MINUTE)
    erased = sayso.get(answered)
    assert erased["answer"] is None and "erased" in erased["next"]


def test_a_secret_answer_is_erased_after_an_hour_even_if_nobody_came(sayso, answered, time_passes):
    assert sayso.get_without_token(answered)["answer"] is None
    time_passes(sayso, 60 * MINUTE)
    assert sayso.get(answered)["answer"] is None
    assert sayso.timeline(answered)[-2] == "secret_erased"
