"""A code or a password, for the asking token alone and not for long."""

import pytest

from sayso.core.limits import MINUTE
from tests.support.harness import ok
from tests.support.steps import claims, listed, on_disk, path

CODE = "quartz-481516"


@pytest.fixture
def answered(sayso):
    wake = sayso.ask("Which code did you get?", secret=True)
    assert sayso.answer(wake, text=CODE)["answer"] is None
    return wake


def test_only_the_asking_token_is_told(sayso, answered):
    pages = [path(answered), path(answered, "events"), "/api/wakes", "/api/export", "/api/export?format=csv"]
    replies = [*map(sayso.owner.get, pages), sayso.nobody.get(path(answered, "wait"))]
    replies.append(sayso.owner.post(path(answered, "answer"), json={"text": "again"}))
    assert all(reply.status_code in (200, 409) and CODE not in reply.text for reply in replies)
    assert listed(sayso, q=CODE) == []
    collected = sayso.get(answered)
    assert (collected["answer"], claims(sayso, collected)["answer_sha256"]) == (CODE, None)


@pytest.mark.parametrize("engine", ["sqlite"])
def test_it_is_stored_encrypted(sayso, answered):
    assert b"Which code" in on_disk(sayso) and CODE.encode() not in on_disk(sayso)


def test_it_is_erased_five_minutes_after_it_is_collected(sayso, answered, time_passes):
    sayso.get(answered)
    time_passes(sayso, 4 * MINUTE)
    assert sayso.get(answered)["answer"] == CODE
    time_passes(sayso, MINUTE)
    erased = sayso.get(answered)
    assert erased["answer"] is None and "erased" in erased["next"]


def test_it_is_erased_after_an_hour_even_if_nobody_came(sayso, answered, time_passes):
    ok(sayso.nobody.get(path(answered, "wait")))
    time_passes(sayso, 60 * MINUTE)
    assert sayso.get(answered)["answer"] is None
    assert ok(sayso.owner.get(path(answered, "events")))["events"][-2]["kind"] == "secret_erased"
