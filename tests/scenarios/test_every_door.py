"""The same stories through REST, MCP, A2A and the hook. Each goes through all the doors at once."""

from collections.abc import Callable
from functools import partial
from operator import methodcaller
from typing import NamedTuple

import jwt
import pytest

from sayso import Client
from sayso.core import limits
from tests.integration.protocols.doors import DoorRefusal, every_door
from tests.integration.protocols.steps import open_wakes
from tests.integration.protocols.wire import A2a
from tests.support.fakes.telegram import FakeTelegram
from tests.support.harness import ok
from tests.support.steps import PLANTED, claims, listed, on_disk, once_waiting, set_policy
from tests.support.waiting import eventually, meanwhile

nothing_is_stored = pytest.mark.parametrize("engine", ["sqlite"])  # so the engine cannot matter

OPTIONS = [
    {"id": "approve", "label": "Approve", "recommended": True},
    {"id": "reject", "label": "Reject"},
]


def picks(option):
    return lambda sayso, wakes: [sayso.answer(wake, option) for wake in wakes]


def types_yes(sayso, wakes):
    for wake in wakes:
        sayso.answer(wake, text="yes")


def sleeps(sayso, _):
    sayso.advance(limits.DAY)


def answers_tomorrow(sayso, wakes):
    sayso.advance(2 * limits.DAY)
    eventually(lambda: len(listed(sayso, status="timeout_paused")) == len(wakes))
    picks("approve")(sayso, wakes)


def dismisses(sayso, wakes):
    for wake in wakes:
        ok(sayso.owner.post(f"/api/wakes/{wake['wake_id']}/cancel"))


class Story(NamedTuple):
    on_timeout: str
    the_person: Callable
    status: str
    decision: str | None
    a2a: str
    hook: str


STORIES = {
    "approved": Story("reject", picks("approve"), "resolved", "approve", "completed", "allow"),
    "rejected": Story("reject", picks("reject"), "resolved", "reject", "completed", "deny"),
    "typed": Story("reject", types_yes, "resolved", "reply", "completed", "deny"),
    "timeout rejects": Story("reject", sleeps, "timeout_rejected", "reject", "failed", "deny"),
    "timeout recommends": Story(
        "recommended", sleeps, "timeout_auto_recommended", "approve", "completed", "deny"
    ),
    "timeout pauses": Story("pause", answers_tomorrow, "resolved", "approve", "completed", "allow"),
    "cancelled": Story("reject", dismisses, "cancelled", None, "canceled", "deny"),
}


@pytest.mark.parametrize("story", STORIES.values(), ids=STORIES)
def test_every_door_tells_the_outcome_in_its_own_way(sayso, story):
    set_policy(sayso, on_timeout=story.on_timeout)
    doors = every_door(sayso.agent)
    held = {name: meanwhile(door.hold, f"By {name}?", options=OPTIONS) for name, door in doors.items()}
    once_waiting(sayso, len(doors))

    story.the_person(sayso, open_wakes(sayso, len(doors)))

    key = jwt.PyJWK(ok(sayso.nobody.get("/.well-known/jwks.json"))["keys"][0])
    signs = {"rest": story.status, "mcp": story.status, "a2a": story.a2a, "hook": story.hook}
    for name, door in doors.items():
        wake, sign = held[name].result(60)
        assert sign == signs[door.kind], name
        if wake:
            assert wake["request"]["question"] == f"By {name}?"
            assert (wake["status"], wake["decision"]) == (story.status, story.decision), name
            assert wake == sayso.get(wake), name
            signed = jwt.decode(wake["receipt"], key, options={"verify_iat": False})
            assert (signed["sub"], signed["status"]) == (wake["wake_id"], story.status)
    assert len(listed(sayso)) == len(doors)


def test_an_agent_follows_and_withdraws_by_any_door_what_it_asked_by_another(sayso):
    for name, door in with_ids(sayso.agent).items():
        wake = sayso.ask(f"For {name}?")
        assert door.get(wake["wake_id"]) == wake, name
        assert door.cancel(wake["wake_id"])["status"] == sayso.get(wake)["status"] == "cancelled", name


def test_the_same_ask_by_every_door_is_one_wake(sayso):
    doors = with_ids(sayso.agent)
    held = [meanwhile(door.hold, "Deploy?", options=[1, 2], severity="HIGH") for door in doors.values()]
    once_waiting(sayso, len(doors))
    [wake] = listed(sayso)
    sayso.answer(wake, "2")
    assert {each.result(60)[0]["decision"] for each in held} == {"2"}


def with_ids(client):
    """The hook knows nothing of wake ids or fields."""
    return {name: door for name, door in every_door(client).items() if door.kind != "hook"}


def assert_refused(doors, attempt, words, **how):
    for name, door in doors.items():
        with pytest.raises(DoorRefusal) as refusal:
            attempt(door)
        assert refusal.value.how == how[door.kind], name
        assert words in refusal.value.message, name


BAD_FIELDS = [
    ({"question": " \n"}, "question: must not be blank"),
    ({"context_summary": "x" * (limits.CONTEXT + 1)}, "context_summary: is over the limit of 32,000"),
    ({"options": list(range(limits.OPTIONS + 1))}, "options: is over the limit of 10"),
    ({"options": ["same", "same"]}, "options: ids must be unique"),
    ({"severity": "grave"}, "severity: "),
    ({"timeout_seconds": -1}, "timeout_seconds: "),
    ({"image": "data:image/png;base64,bm90IGEgcGljdHVyZQ=="}, "image: is not a whole"),
]


@nothing_is_stored
def test_bad_input_gets_the_protocols_own_error_and_stores_nothing(sayso):
    for fields, words in BAD_FIELDS:
        ask = {"question": "Deploy?"} | fields
        how = {"rest": 422, "mcp": "invalid", "a2a": -32602}
        assert_refused(with_ids(sayso.agent), lambda door, ask=ask: door.hold(**ask), words, **how)
    assert listed(sayso) == []


@pytest.mark.parametrize(
    ("size", "how"),
    [
        (limits.COMMAND + 1, {"rest": 422, "mcp": "invalid", "a2a": -32602}),
        (limits.BODY_BYTES + 1, {"rest": 413, "mcp": 413, "a2a": 413}),
    ],
    ids=["a field", "the body"],
)
@nothing_is_stored
def test_too_much_is_refused_by_naming_the_limit(sayso, size, how):
    doors = every_door(sayso.agent)
    assert_refused(doors, lambda door: door.hold("x" * size), "over the limit of", hook="deny", **how)
    assert listed(sayso) == []


def test_too_many_asks_are_refused(start):
    sayso = start(SAYSO_ASKS_PER_MINUTE=1)
    for number in range(6):
        sayso.ask("All that a token is allowed?", agent_name=f"agent {number}")
    sayso.advance(-limits.HOUR)  # however slow the machine, the minute is not over
    how = {"rest": 429, "mcp": "too_many", "a2a": -32600, "hook": "deny"}
    assert_refused(every_door(sayso.agent), lambda door: door.hold("Another?"), "limit", **how)
    assert len(listed(sayso)) == 6


def test_without_an_agent_token_nothing_is_asked(sayso):
    revoked = ok(sayso.owner.post("/api/tokens", json={"name": "old"}))
    ok(sayso.owner.delete(f"/api/tokens/{revoked['id']}"))
    for credential, status in [(None, 401), ("a-guess", 401), (revoked["token"], 401), (sayso.key, 403)]:
        how = {"rest": status, "mcp": status, "a2a": status, "hook": "deny"}
        assert_refused(every_door(sayso.client(credential)), lambda door: door.hold("May I?"), "token", **how)
    assert listed(sayso) == []


def test_the_wake_of_another_token_or_workspace_does_not_exist(start):
    with FakeTelegram(None) as bot:
        sayso = start(bot)
        wake = sayso.ask("Mine?")
        colleague = ok(sayso.owner.post("/api/tokens", json={"name": "colleague"}))["token"]
        neighbour = ok(sayso.nobody.post("/api/pair", json={"agent_name": "neighbour"}))["mcp_token"]
        for token in (colleague, neighbour):
            for verb in ("get", "wait", "cancel"):
                attempt = methodcaller(verb, wake["wake_id"])
                how = {"rest": 404, "mcp": "not_found", "a2a": -32001}
                assert_refused(with_ids(sayso.client(token)), attempt, "no such wake", **how)
        assert sayso.get(wake)["status"] == "pending"


def test_a_secret_in_the_ask_reaches_no_chat_reply_or_row(start):
    password = "".join(reversed("9fK2xQ7vLm4Zp8Rt"))
    with FakeTelegram(FakeTelegram.owner) as chat:
        sayso = start(chat)
        doors = every_door(sayso.agent)
        held = [
            meanwhile(door.hold, f"{name}: use PGPASSWORD={password} now?") for name, door in doors.items()
        ]
        wakes = open_wakes(sayso, len(doors))
        chat.card("PGPASSWORD")
        dismisses(sayso, wakes)
        told = str([each.result(60) for each in held] + listed(sayso))
        sayso.stop()
    files = [path.read_bytes() for path in sayso.folder.rglob("*") if path.is_file()]
    assert "PGPASSWORD" in told
    assert not any(password.encode() in seen for seen in [told.encode(), *chat.requests, *files])


def test_a_secret_in_an_option_id_an_action_or_a_name_reaches_no_reply_receipt_or_row(sayso):
    fields = {"options": [{"id": f"use {PLANTED}", "label": "Use it"}], "action": f"deploy {PLANTED}"}
    client, a2a = Client(sayso.url, sayso.token), A2a(sayso.agent, "1.0")
    held = [
        meanwhile(door.hold, name, **fields, **{PLANTED: 1}) for name, door in with_ids(sayso.agent).items()
    ]
    by_client = meanwhile(client.ask, "Python", **fields)
    a2a.send(a2a.message("In a context?", data=fields, contextId=PLANTED))
    ended = [
        sayso.answer(wake, wake["request"]["options"][0]["id"]) for wake in open_wakes(sayso, len(held) + 2)
    ]

    assert client.wait(by_client.result(60).wake_id, action=fields["action"]).answer == "Use it"
    assert PLANTED not in str([each.result(60) for each in held] + [claims(sayso, wake) for wake in ended])
    assert PLANTED.encode() not in on_disk(sayso)


def test_asks_with_one_action_that_differ_only_in_a_secret_do_not_join(sayso):
    ask = partial(Client(sayso.url, sayso.token).ask, confirm=True, action="deploy", wait_seconds=0)
    assert ask(f"Use {PLANTED}?").wake_id != ask(f"Use {PLANTED[:-1]}x?").wake_id
