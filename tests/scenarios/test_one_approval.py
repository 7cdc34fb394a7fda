"""Through every door and on every replica, an approval is released to one asker, once."""

import json
from functools import partial

import pytest

from sayso import Client
from tests.integration.protocols.doors import every_door
from tests.integration.protocols.steps import open_wakes, unread_post
from tests.integration.protocols.wire import A2a
from tests.support.harness import ok
from tests.support.steps import (
    at_once,
    listed,
    once_waiting,
    path,
    picture_url,
)
from tests.support.waiting import eventually, meanwhile


def asked_twice(sayso, question, **fields):
    sayso.ask(question, confirm=True, **fields)
    return sayso.ask(question, confirm=True, **fields)


def doors_with_ids(sayso):
    return {name: door for name, door in every_door(sayso.agent).items() if door.kind != "hook"}


def test_askers_who_wait_side_by_side_each_get_a_card_on_every_door(sayso):
    doors = doors_with_ids(sayso)
    held = [meanwhile(door.hold, "Deploy?", confirm=True) for door in doors.values()]
    first, *others = open_wakes(sayso, len(doors))
    sayso.answer(first, "approve")
    for wake in others:
        sayso.answer(wake, "reject")
    assert sorted(each.result(60)[0]["decision"] for each in held) == ["approve"] + ["reject"] * len(others)


def test_no_way_of_reading_gives_out_a_spent_approval(sayso):
    shared = asked_twice(sayso, "Deploy?", image=picture_url())
    sayso.answer(shared, "approve")
    assert sayso.get(shared)["decision"] == "approve"

    cancelled = sayso.agent.post(path(shared, "cancel"))
    assert (cancelled.status_code, cancelled.json()["decision"], len(listed(sayso))) == (409, None, 1)
    tasks = A2a(sayso.agent, "1.0").call("ListTasks", {"includeArtifacts": True})
    [part] = tasks["tasks"][0]["artifacts"][0]["parts"]
    assert (part["data"]["decision"], part["data"]["receipt"]) == (None, None)
    assert ok(sayso.nobody.get(path(shared, "wait"), params={"timeoutSec": 0}))["status"] == "pending"
    for name, door in doors_with_ids(sayso).items():
        assert door.get(shared["wake_id"])["status"] == "pending", name

    [again] = open_wakes(sayso)
    assert sayso.owner.get(path(again, "picture")).status_code == 200
    assert ok(sayso.agent.post(path(shared, "cancel")))["wake_id"] == again["wake_id"]
    assert listed(sayso, status="open") == []


def test_a_sole_asker_and_a_named_one_may_read_their_approval_again(sayso):
    sole = sayso.ask("Mine?", confirm=True)
    shared = asked_twice(sayso, "Ours?")
    for wake, headers in [(sole, {}), (shared, {"sayso-asker": "run 7"})]:
        sayso.answer(wake, "approve")
        assert [ok(sayso.agent.get(path(wake), headers=headers))["decision"] for _ in range(2)] == [
            "approve"
        ] * 2
    assert len(listed(sayso)) == 2


def test_a2a_tells_asks_apart_by_their_metadata_and_lists_no_approval_that_is_still_to_be_had(sayso):
    a2a = A2a(sayso.agent, "1.0")
    one, other = (
        a2a.send(a2a.message("Refund?", data={"confirm": True}, metadata={"order": n})) for n in "AB"
    )
    assert (one.id != other.id, one.wake["ignored"]) == (True, ["message.metadata"])
    sayso.answer(one.wake, "approve")
    assert '"decision": "approve"' not in json.dumps(a2a.call("ListTasks", {"includeArtifacts": True}))


@pytest.mark.parametrize("engine", ["postgres"])
def test_equal_asks_that_race_an_answer_meet_no_deadlock(start, cluster):
    one = start()
    other, before = start(**one.shared_settings), cluster.log.count("deadlock detected")
    for number in range(10):
        wake = one.ask(f"Deploy {number}?", confirm=True)
        asks = [partial(server.ask, f"Deploy {number}?", confirm=True) for server in (one, other)]
        at_once([*asks, partial(other.answer, wake, "reject")])
    assert cluster.log.count("deadlock detected") == before


def test_the_retry_of_a_call_that_was_cut_off_rings_once(sayso):
    with unread_post(sayso, "/api/wake", {"question": "Deploy?", "confirm": True}, {}):
        once_waiting(sayso)
    once_waiting(sayso)  # by this reply, the server has seen the connection close
    retry = sayso.ask("Deploy?", confirm=True)
    sayso.answer(retry, "approve")
    assert (sayso.wait(retry)["decision"], len(listed(sayso))) == ("approve", 1)


def test_the_python_client_joins_after_its_wait_and_follows_a_wake_that_asks_again(sayso):
    client = Client(sayso.url, sayso.token)
    first, second = (client.ask("Deploy?", confirm=True, action="v2", wait_seconds=0) for _ in range(2))
    assert first.wake_id == second.wake_id
    sayso.answer({"wake_id": first.wake_id}, "approve")
    assert client.wait(first.wake_id, action="v2").approved

    waiting = meanwhile(client.wait, second.wake_id, action="v2")
    sayso.answer(*open_wakes(sayso), "reject")
    assert waiting.result(60).decision == "reject"


def test_two_python_calls_at_once_are_two_questions(sayso):
    client = Client(sayso.url, sayso.token)
    calls = [meanwhile(client.confirm, "Deploy?") for _ in range(2)]
    for wake, option in zip(open_wakes(sayso, 2), ["approve", "reject"], strict=True):
        sayso.answer(wake, option)
    assert sorted(call.result(60) for call in calls) == [False, True]


@pytest.mark.parametrize("engine", ["postgres"])
def test_askers_on_two_replicas_need_an_approval_each(start):
    one = start()
    other = start(**one.shared_settings)
    calls = []
    for server in (one, other):
        calls.append(meanwhile(Client(server.url, server.token).confirm, "Deploy?"))
        once_waiting(server)
    for option, ended in [("approve", 1), ("reject", 2)]:
        one.answer(*open_wakes(one), option)
        eventually(lambda ended=ended: sum(call.done() for call in calls) == ended)
    assert sorted(call.result() for call in calls) == [False, True]


@pytest.mark.parametrize("engine", ["sqlite"])
def test_every_door_names_a_misspelt_gate(sayso):
    doors = doors_with_ids(sayso)
    held = [meanwhile(door.hold, f"By {name}?", confirmation=True) for name, door in doors.items()]
    for wake in open_wakes(sayso, len(doors)):
        sayso.answer(wake, "done")
    assert [each.result(60)[0]["ignored"] for each in held] == [["confirmation"]] * len(doors)
    client = Client(sayso.url, sayso.token)
    assert client.ask("Go?", confirm=True, options=["a"], wait_seconds=0).ignored == ["options"]
