"""What a body may take of the server's memory, at every place that reads one."""

import gc
import json
import select
import socket
from contextlib import contextmanager

import pytest

from sayso.core import limits
from sayso.core.picture import data_url
from sayso.doors.mcp.wakes import RelayWakes
from sayso.http import allowance, body, values
from tests.integration.protocols.wire import A2a, Mcp
from tests.support.agents import denial, has_no_opinion, shell_call
from tests.support.harness import ok
from tests.support.steps import at_once, listed, new_agent, once_waiting, path, picture, refused
from tests.support.waiting import eventually, meanwhile

TOO_MANY = "The body is over the limit of 150,000 values."
LISTS = [[]] * values.MOST
LARGEST_PICTURE = data_url(picture().ljust(limits.PICTURE_BYTES, b"\0"), "image/png")


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(allowance, "_TIMEOUT", 0)


@contextmanager
def stalled_upload(sayso):
    """A caller who announces 16 MB, and sends the first 100 kB."""
    head = f"POST /api/wake HTTP/1.1\r\nhost: localhost\r\nx-api-key: {sayso.token}\r\n"
    with socket.create_connection(("127.0.0.1", int(sayso.settings["SAYSO_PORT"])), 30) as connection:
        connection.sendall(f"{head}content-length: {limits.BODY_BYTES}\r\n\r\n".encode() + b" " * 100_000)
        yield connection


def large_ask(sayso):
    return sayso.agent.post("/api/wake", json={"question": "Go?", "wait_seconds": 0, "x": "a" * 2**20})


@pytest.mark.parametrize("field", ["ignored", "options"])
def test_too_many_values_are_refused_at_every_door(sayso, field):
    wake, ask = sayso.ask("Open?"), {"question": "Go?", field: LISTS}
    for client, route in [
        (sayso.agent, "/api/wake"),
        (sayso.agent, "/api/notify"),
        (sayso.owner, path(wake, "answer")),
        (sayso.nobody, "/api/tokens"),
    ]:
        assert refused(client.post(route, json=ask)) == (413, "too_large", TOO_MANY)
    for route in ("/mcp", "/"):
        reply = sayso.agent.post(route, json={"jsonrpc": "2.0", "id": 1, "params": ask})
        assert (reply.status_code, reply.json()["error"]["message"]) == (413, TOO_MANY)
    for route in ("/api/hook", f"/api/hook/{sayso.token}"):
        reply = sayso.nobody.post(route, json=shell_call("gemini", "ls") | ask)
        assert TOO_MANY in denial("gemini", reply.text)
    assert listed(sayso) == [wake]


def test_too_many_fields_are_refused_on_the_page(sayso):
    for route in ("/sign-in", "/wakes/wk_1", "/notification"):
        reply = sayso.nobody.post(route, content=b'"' + b"a&" * values.MOST)
        assert (reply.status_code, TOO_MANY in reply.text) == (413, True), route


def test_json_that_is_sent_as_text_counts_only_where_it_would_be_parsed(sayso):
    text = json.dumps({"x": LISTS})
    call, headers = Mcp(sayso.agent, Mcp.REVISIONS[0]).frame(
        "tools/call", {"name": "wake_human", "arguments": {"question": "Go?", "tool": text}}
    )
    assert sayso.agent.post("/mcp", json=call, headers=headers).json()["error"]["message"] == TOO_MANY
    hook = f"/api/hook/{sayso.token}"
    reply = sayso.nobody.post(hook, json=shell_call("claude", "ls") | {"tool_input": text})
    assert TOO_MANY in denial("claude", reply.text)

    assert sayso.ask("Go?", x=text)["ignored"] == ["x"]
    reply = sayso.nobody.post(hook, json=shell_call("claude", "ls") | {"x": "a,b\n" * values.MOST})
    assert has_no_opinion("claude", reply.text)


def test_the_arguments_with_the_most_values_that_a_tool_may_have_are_taken(sayso):
    nested = json.loads("[" * 30 + "]" * 30)
    arguments = {"a": [nested] * (limits.ARGUMENTS // 62 - 1)}
    assert sayso.ask("Go?", tool={"name": "x", "arguments": arguments})["status"] == "pending"


def test_more_of_the_largest_pictures_than_fit_at_once_take_turns_and_can_all_wait(sayso):
    asks = [{"question": f"See {n}?", "image": LARGEST_PICTURE, "wait_seconds": 80} for n in range(6)]
    replies = meanwhile(at_once, [lambda ask=ask: sayso.agent.post("/api/wake", json=ask) for ask in asks])
    once_waiting(sayso, 6)
    for wake in listed(sayso):
        sayso.answer(wake, "done")
    assert [ok(reply)["decision"] for reply in replies.result()] == ["done"] * 6


def test_a_sender_whose_allowance_stays_full_is_refused_until_its_uploads_end(sayso, impatient):
    with stalled_upload(sayso) as one, stalled_upload(sayso) as two, stalled_upload(sayso) as three:
        [left_out], _, _ = select.select([one, two, three], [], [], 30)
        assert left_out.recv(12) == b"HTTP/1.1 429"
        status, code, message = refused(large_ask(sayso))
        assert (status, code, "limit of 64 MB" in message) == (429, "too_many", True)
        assert sayso.answer(sayso.ask("Small?"), "done")["status"] == "resolved"
    eventually(lambda: large_ask(sayso).status_code == 200)


def test_an_upload_that_falls_silent_is_cut_off(sayso, monkeypatch):
    monkeypatch.setattr(body, "_SILENCE_TIMEOUT", 0)
    with stalled_upload(sayso) as connection:
        assert connection.recv(12) == b"HTTP/1.1 400"


def test_calls_that_hold_their_bodies_while_they_wait_fill_only_their_own_tokens_allowance(sayso, impatient):
    def send(client, number, **how):
        peer = A2a(client, A2a.VERSIONS[0])
        return peer.send(peer.message(f"See {number}?", data={"image": LARGEST_PICTURE}), **how)

    held = []
    for number in range(3):
        held.append(meanwhile(send, sayso.agent, number, hold=True))
        once_waiting(sayso, len(held))
    assert sayso.agent.post("/", json={"x": LARGEST_PICTURE}).status_code == 429
    assert send(new_agent(sayso), 3).wake["status"] == "pending"
    assert large_ask(sayso).status_code == 200
    for wake in listed(sayso):
        sayso.answer(wake, "done")
    assert [each.result().wake["decision"] for each in held] == ["done"] * 3
    eventually(lambda: sayso.agent.post("/", json={"x": LARGEST_PICTURE}).status_code == 200)


def test_an_ended_mcp_call_lets_go_of_its_request_without_the_garbage_collector(sayso):
    gc.collect()
    gc.disable()
    try:
        Mcp(sayso.agent, Mcp.REVISIONS[0]).ask("Go?")
        eventually(lambda: not any(type(each) is RelayWakes for each in gc.get_objects()))
    finally:
        gc.enable()
