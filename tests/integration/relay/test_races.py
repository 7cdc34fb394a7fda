"""Two writes at once on PostgreSQL: the first has done all but commit when the second comes."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text
from sqlalchemy.util import await_only

from sayso.core import limits
from sayso.core.errors import Conflict, TooMany
from sayso.relay.workspace import destinations, grants, people, tokens
from sayso.store.sql import Query
from tests.support.steps import picture, picture_url
from tests.support.waiting import eventually

pytestmark = [pytest.mark.postgres, pytest.mark.parametrize("engine", ["postgres"])]

_BLOCKED = Query(
    text("SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'")
)


def race(sayso, first, second):
    """Their futures, and whether the second had to wait for the first."""
    store, paused, go_on = sayso.relay.store, [], asyncio.Event()
    write = store.write

    def pause_a_callers_write(work):
        def pausing(tx):
            result = work(tx)
            paused.append(tx.all(_BLOCKED))  # which sends the work's statements
            await_only(go_on.wait())
            return result

        if asyncio.current_task().get_name().startswith("anyio.from_thread"):
            store.write = write
            return write(pausing)
        return write(work)

    async def release():
        go_on.set()

    store.write = pause_a_callers_write
    with ThreadPoolExecutor(2) as threads:
        try:
            one = threads.submit(first)
            eventually(lambda: paused)
            other = threads.submit(second)
            eventually(lambda: other.done() or sayso.run(store.read(lambda tx: tx.all(_BLOCKED))))
            waited = not other.done()
        finally:
            sayso.run(release())
    return one, other, waited


def test_asks_and_answers_of_one_workspace_do_not_wait_for_each_other(sayso):
    old, older = sayso.ask("Old?"), sayso.ask("Older?")
    pairs = [
        (lambda: sayso.ask("One?"), lambda: sayso.ask("Two?")),
        (lambda: sayso.ask("Three?"), lambda: sayso.answer(old, "done")),
        (lambda: sayso.answer(older, "done"), lambda: sayso.ask("Four?")),
    ]
    for first, second in pairs:
        one, other, waited = race(sayso, first, second)
        assert one.result()["wake_id"] != other.result()["wake_id"]
        assert not waited


def test_two_tokens_do_not_wait_for_each_other_at_a_destination(start, chat):
    sayso = start(chat)
    another = sayso.add_agent()
    _, other, waited = race(sayso, lambda: sayso.ask("One?"), lambda: sayso.ask("Two?", by=another))
    assert (len(other.result()["deliveries"]), waited) == (1, False)


@pytest.mark.parametrize("how", [{}, {"secret": True, "key": "once"}], ids=["equal", "one key"])
def test_a_repeated_ask_makes_one_wake(sayso, how):
    one, other, _ = race(sayso, *[lambda: sayso.ask("Deploy?", **how)] * 2)
    assert one.result()["wake_id"] == other.result()["wake_id"]
    assert len(sayso.listed()) == 1


def test_one_key_stands_for_one_ask(sayso):
    _, other, _ = race(sayso, lambda: sayso.ask("One?", key="once"), lambda: sayso.ask("Two?", key="once"))
    assert isinstance(other.exception(), Conflict)
    assert len(sayso.listed()) == 1


def test_only_one_takes_the_last_card(start, chat):
    sayso = start(chat)
    for number in range(limits.CARDS - 1):
        sayso.ask(f"{number}?")
    one, other, _ = race(sayso, lambda: sayso.ask("One?"), lambda: sayso.ask("Two?"))
    assert [each.result().get("held") for each in (one, other)] == [None, {"by": "flood", "until": None}]


def test_only_one_takes_a_workspaces_last_place(sayso, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_WAKES", 12)
    for number in range(11):
        sayso.ask(f"{number}?")
    _, other, _ = race(sayso, lambda: sayso.ask("One?"), lambda: sayso.ask("Two?"))
    assert isinstance(other.exception(), TooMany)
    assert len(sayso.listed()) == 12


def test_only_one_takes_the_last_room_for_a_picture(sayso, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_PICTURE_BYTES", len(picture()))
    _, other, _ = race(
        sayso, lambda: sayso.ask("One?", image=picture_url()), lambda: sayso.ask("Two?", image=picture_url())
    )
    assert isinstance(other.exception(), TooMany)


@pytest.mark.parametrize("order", [1, -1], ids=["the ask first", "the destination first"])
def test_an_ask_reaches_the_first_destination_that_is_added_meanwhile(start, chat, order):
    chat.address = None
    sayso = start(chat)
    both = [lambda: sayso.ask("Anyone?"), lambda: sayso.as_owner(destinations.add, "new", "chat", "7")]
    race(sayso, *both[::order])
    [wake] = sayso.listed()
    assert len(wake["deliveries"]) == 1


@pytest.mark.parametrize("order", [1, -1], ids=["the ask first", "the revocation first"])
def test_no_question_outlives_its_token(sayso, order):
    agent = sayso.add_agent()
    both = [
        lambda: sayso.ask("Still there?", by=agent),
        lambda: sayso.as_owner(tokens.revoke, agent.token_id),
    ]
    revocation = race(sayso, *both[::order])[order == 1]
    assert (revocation.exception(), sayso.listed(status="open")) == (None, [])


@pytest.mark.parametrize("order", [1, -1], ids=["the grant first", "the removal first"])
def test_no_grant_outlives_its_person(sayso, order):
    sam, wake = sayso.add_person("Sam"), sayso.ask("Run it?", command={"text": "make deploy"})
    both = [
        lambda: sayso.answer(wake, "approve", by=sam, grant=True),
        lambda: sayso.as_owner(people.remove, sam.person.id),
    ]
    removal = race(sayso, *both[::order])[order == 1]
    assert (removal.exception(), sayso.as_owner(grants.listed)) == (None, [])
