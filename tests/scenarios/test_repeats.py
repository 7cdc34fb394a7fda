"""A repeated ask rings nobody twice, and an old answer is never given to a new question."""

import socket
from functools import partial

import pytest

from sayso.core.limits import DAY, MINUTE
from tests.support.harness import ok
from tests.support.steps import (
    PLANTED,
    ask_as,
    at_once,
    listed,
    new_agent,
    once_waiting,
    path,
    refused,
    settle,
    timeline,
)

COMMAND = {"command": {"text": "make deploy"}}


def same(*wakes):
    return len({wake["wake_id"] for wake in wakes}) == 1


def test_asks_that_arrive_together_ring_once(start, telegram):
    sayso = start(telegram)
    assert same(*at_once([partial(sayso.ask, "Deploy?")] * 20))
    settle(sayso)
    assert len(telegram.messages) == len(listed(sayso)) == 1


def test_only_the_wait_may_differ(sayso):
    first = sayso.ask("Deploy?")
    assert same(first, sayso.ask("Deploy?", wait_seconds=0.01, domain=None, severity="MEDIUM"))
    for fields in [{"action": "b"}, {"severity": "high"}, {"confirm": True}, {"timeout_seconds": 60}]:
        assert not same(first, sayso.ask("Deploy?", **fields))
    assert not same(first, ask_as(new_agent(sayso), "Deploy?"))


def test_asks_that_differ_only_in_a_scrubbed_secret_are_different(sayso):
    one, other = sayso.ask(f"Use {PLANTED}?"), sayso.ask(f"Use {PLANTED[:-1]}x?")
    assert one["request"] == other["request"]
    assert not same(one, other)


def test_an_uncollected_answer_goes_to_one_repeat(sayso):
    first = sayso.ask("Deploy?", confirm=True)
    sayso.answer(first, "approve")
    ok(sayso.owner.get(path(first)))
    sayso.restart()
    repeats = at_once([partial(sayso.ask, "Deploy?", confirm=True)] * 10)
    approved = [wake for wake in repeats if wake["decision"] == "approve"]
    assert len(approved) == 1 and same(first, *approved)


@pytest.mark.parametrize("reader", ["agent", "nobody"])
def test_a_collected_answer_is_not_given_again(sayso, reader):
    first = sayso.ask("Deploy?", confirm=True)
    sayso.answer(first, "approve")
    assert ok(getattr(sayso, reader).get(path(first, "wait")))["decision"] == "approve"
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


def test_secret_anonymous_and_cancelled_asks_never_join(start):
    sayso = start(SAYSO_ALLOW_ANONYMOUS="1")
    assert not same(sayso.ask("Code?", secret=True), sayso.ask("Code?", secret=True))
    assert not same(ask_as(sayso.nobody, "Deploy?"), ask_as(sayso.nobody, "Deploy?"))
    cancelled = ok(sayso.agent.post(path(sayso.ask("Deploy?"), "cancel")))
    assert not same(cancelled, sayso.ask("Deploy?"))


def test_an_idempotency_key_gives_the_same_wake_at_any_time(sayso):
    def send(question, agent=sayso.agent):
        body = {"question": question, "wait_seconds": 0}
        return agent.post("/api/wake", json=body, headers={"idempotency-key": "release-7"})

    first = ok(send("Deploy?"))
    sayso.answer(first, "done")
    sayso.get(first)
    sayso.advance(7 * DAY)
    sayso.restart()
    assert same(first, ok(send("Deploy?")))
    assert refused(send("Roll back?"))[:2] == (409, "conflict")
    assert not same(first, ok(send("Deploy?", new_agent(sayso))))


def test_an_answer_that_a_waiting_agent_was_sent_is_not_given_again(sayso):
    first = sayso.ask("Deploy?", confirm=True)
    told, _ = at_once(
        [partial(sayso.wait, first), lambda: once_waiting(sayso) or sayso.answer(first, "approve")]
    )
    assert (told["decision"], timeline(sayso, first)) == ("approve", ["asked", "resolved", "collected"])
    assert sayso.ask("Deploy?", confirm=True)["status"] == "pending"


def test_an_answer_is_kept_for_an_agent_that_hung_up(sayso):
    first = sayso.ask("Deploy?", confirm=True)
    with socket.create_connection(("127.0.0.1", sayso.agent.base_url.port)) as line:
        line.sendall(f"GET {path(first, 'wait')} HTTP/1.1\r\nhost: localhost\r\n\r\n".encode())
        once_waiting(sayso)
    once_waiting(sayso)  # by this reply, the server has seen the line go dead
    sayso.answer(first, "approve")
    once_waiting(sayso, 0)
    assert sayso.ask("Deploy?", confirm=True)["decision"] == "approve"
