"""An approval is released to one asker, once. Any other asker needs one of its own."""

import json
from functools import partial

import pytest

from sayso import Client
from sayso.core.limits import HOUR
from tests.integration.protocols.doors import every_door
from tests.integration.protocols.steps import meanwhile, open_wakes, unread_post
from tests.integration.protocols.wire import A2a
from tests.support.harness import ok
from tests.support.steps import (
    add_person,
    at_once,
    claims,
    listed,
    once_waiting,
    path,
    picture_url,
    refused,
    set_policy,
    settle,
)
from tests.support.waiting import eventually

GATES = {
    "a confirmation": {"confirm": True},
    "a command": {"command": {"text": "make deploy"}},
    "a yes or no": {"options": ["approve", "no"]},
    "in other words": {"options": ["Ship it", "Don’t ship"]},
}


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


@pytest.mark.parametrize("fields", GATES.values(), ids=GATES)
def test_of_two_askers_between_polls_one_is_approved_and_the_other_is_asked_about_anew(
    start, telegram, fields
):
    sayso = start(telegram)
    shared = sayso.ask("Deploy?", **fields)
    assert sayso.ask("Deploy?", **fields)["wake_id"] == shared["wake_id"]  # it could be a retry
    settle(sayso)
    assert len(telegram.messages) == 1
    yes = shared["request"]["options"][0]
    sayso.answer(shared, yes["id"])
    sayso.restart()

    approved, again = sorted(
        at_once([partial(sayso.wait, shared, 0)] * 2), key=lambda wake: "replaces" in wake
    )
    assert (approved["wake_id"], approved["decision"]) == (shared["wake_id"], yes["id"])
    assert (again["status"], again["replaces"], again["request"]) == (
        "pending",
        shared["wake_id"],
        shared["request"],
    )

    # A client that knows nothing of `replaces` goes on with the id that it has.
    assert sayso.wait(shared, 0)["wake_id"] == again["wake_id"]
    telegram.tap(telegram.card("Deploy?"), yes["label"])
    second = sayso.wait(shared)
    assert (second["decision"], claims(sayso, second)["sub"]) == (yes["id"], again["wake_id"])
    assert len(listed(sayso)) == 2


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


def test_a_repeat_that_collects_leaves_nothing_for_the_first_asker(sayso):
    first = sayso.ask("Deploy?", confirm=True)
    sayso.answer(first, "approve")
    assert sayso.ask("Deploy?", confirm=True)["decision"] == "approve"
    assert sayso.wait(first, 0)["status"] == "pending"


def test_a_sole_asker_and_a_named_one_may_read_their_approval_again(sayso):
    sole = sayso.ask("Mine?", confirm=True)
    shared = asked_twice(sayso, "Ours?")
    for wake, headers in [(sole, {}), (shared, {"sayso-asker": "run 7"})]:
        sayso.answer(wake, "approve")
        assert [ok(sayso.agent.get(path(wake), headers=headers))["decision"] for _ in range(2)] == [
            "approve"
        ] * 2
    assert len(listed(sayso)) == 2


@pytest.mark.parametrize("no", [{"option": "reject"}, {"text": "NO, do not"}])
def test_a_no_goes_to_every_asker(sayso, no):
    decision = sayso.answer(shared := asked_twice(sayso, "Deploy?"), **no)["decision"]
    assert [sayso.get(shared)["decision"] for _ in range(2)] == [decision] * 2


def test_a_wake_that_asks_again_follows_the_policy_as_it_is_now(sayso):
    sayso.get(sayso.answer(shared := asked_twice(sayso, "Deploy?"), "approve"))
    add_person(sayso, "Sam")
    set_policy(sayso, quorum=2)
    assert sayso.get(shared)["quorum"] == 2


def test_a_look_at_an_old_spent_approval_rings_nobody(sayso):
    sayso.get(sayso.answer(shared := asked_twice(sayso, "Deploy?"), "approve"))
    sayso.advance(HOUR)
    late = sayso.get(shared)
    assert (late["decision"], late["receipt"], len(listed(sayso))) == (None, None, 1)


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
    once_waiting(sayso)  # by this reply, the server has seen the line go dead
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


@pytest.mark.parametrize(
    ("fields", "ignored"),
    [
        (lambda order: {"metadata": {"order": order}}, ["metadata"]),
        (lambda order: {"unknown": order}, ["unknown"]),
        (lambda order: {"options": [{"id": "go", "order": order}]}, ["options.0.order"]),
        (lambda order: {"command": {"text": "refund", "env": order}}, ["command.env"]),
        (lambda order: {"confirm": True, "options": [order], "text": True}, ["options", "text"]),
    ],
)
def test_a_field_that_has_no_effect_is_named_and_still_tells_asks_apart(sayso, fields, ignored):
    one, same, other = (sayso.ask("Refund 20 euros?", **fields(order)) for order in ("A", "A", "B"))
    assert one["wake_id"] == same["wake_id"] != other["wake_id"]
    assert one["ignored"] == ignored


def test_every_door_names_a_misspelt_gate(sayso):
    doors = doors_with_ids(sayso)
    held = [meanwhile(door.hold, f"By {name}?", confirmation=True) for name, door in doors.items()]
    for wake in open_wakes(sayso, len(doors)):
        sayso.answer(wake, "done")
    assert [each.result(60)[0]["ignored"] for each in held] == [["confirmation"]] * len(doors)
    client = Client(sayso.url, sayso.token)
    assert client.ask("Go?", confirm=True, options=["a"], wait_seconds=0).ignored == ["options"]


def test_a_wait_that_is_no_number_is_refused(sayso):
    reply = sayso.agent.post("/api/wake", json={"question": "Go?"}, headers={"sayso-wait": "nan"})
    assert refused(reply)[0] == 422 and listed(sayso) == []
