"""A repeated ask rings nobody twice, and an old answer is never given to a new question."""

from functools import partial

import pytest

from sayso.core.errors import Conflict
from sayso.core.limits import DAY, MINUTE
from sayso.relay.access import ANONYMOUS
from tests.support.steps import at_once, settle

COMMAND = {"command": {"text": "make deploy"}}


def same(*wakes):
    return len({wake["wake_id"] for wake in wakes}) == 1


def test_asks_that_arrive_together_ring_once(start, chat):
    sayso = start(chat)
    assert same(*at_once([partial(sayso.ask, "Deploy?")] * 20))
    settle(sayso)
    assert len(chat.messages) == len(sayso.listed()) == 1


def test_only_the_wait_may_differ(sayso):
    first = sayso.ask("Deploy?")
    assert same(first, sayso.ask("Deploy?", wait_seconds=0.01, domain=None, severity="MEDIUM"))
    for fields in [{"action": "b"}, {"severity": "high"}, {"confirm": True}, {"timeout_seconds": 60}]:
        assert not same(first, sayso.ask("Deploy?", **fields))
    assert not same(first, sayso.ask("Deploy?", by=sayso.add_agent()))


def test_an_uncollected_answer_goes_to_one_repeat(sayso):
    first = sayso.ask("Deploy?", confirm=True)
    sayso.answer(first, "approve")
    sayso.get(first, by=sayso.owner)
    sayso.restart()
    repeats = at_once([partial(sayso.ask, "Deploy?", confirm=True)] * 10)
    approved = [wake for wake in repeats if wake["decision"] == "approve"]
    assert len(approved) == 1 and same(first, *approved)


def test_a_collected_answer_is_not_given_again(sayso):
    for collect in (sayso.get, sayso.get_without_token):
        wake = sayso.answer(sayso.ask("Deploy?", confirm=True), "approve")
        assert collect(wake)["decision"] == "approve"
        assert sayso.ask("Deploy?", confirm=True)["status"] == "pending"


@pytest.mark.parametrize(
    ("fields", "age", "joins"),
    [
        ({"confirm": True}, 1.5 * MINUTE, True),
        ({"confirm": True}, 2 * MINUTE, False),
        (COMMAND, 14 * MINUTE, True),
        (COMMAND, 15 * MINUTE, False),
    ],
)
def test_an_uncollected_answer_goes_stale(sayso, fields, age, joins):
    first = sayso.ask("Deploy?", **fields)
    sayso.answer(first, "approve")
    sayso.advance(age)
    assert same(first, sayso.ask("Deploy?", **fields)) is joins


def test_secret_anonymous_and_cancelled_asks_never_join(sayso):
    assert not same(sayso.ask("Code?", secret=True), sayso.ask("Code?", secret=True))
    assert not same(sayso.ask("Deploy?", by=ANONYMOUS), sayso.ask("Deploy?", by=ANONYMOUS))
    assert not same(sayso.cancel(sayso.ask("Deploy?")), sayso.ask("Deploy?"))


def test_an_idempotency_key_gives_the_same_wake_at_any_time(sayso):
    ask = partial(sayso.ask, key="release-7")
    first = sayso.get(sayso.answer(ask("Deploy?"), "done"))
    sayso.advance(7 * DAY)
    sayso.restart()
    assert same(first, ask("Deploy?"))
    with pytest.raises(Conflict):
        ask("Roll back?")
    assert not same(first, ask("Deploy?", by=sayso.add_agent()))
