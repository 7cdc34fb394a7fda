"""What a held call is told when the server stops, and what the server has logged by then."""

import time

from tests.integration.protocols.steps import open_wakes
from tests.integration.protocols.wire import A2a, Mcp
from tests.support.steps import once_waiting
from tests.support.waiting import meanwhile


def last_event(a2a, question):
    with a2a.stream(question) as events:
        return list(events)[-1]


def test_sigterm_releases_every_stream_and_wait_with_the_open_wake(spawn):
    sayso = spawn()
    a2as = [A2a(sayso.agent, version) for version in A2a.VERSIONS]
    mcps = [Mcp(sayso.agent, revision) for revision in Mcp.REVISIONS]
    streams = [meanwhile(last_event, a2a, "Deploy?") for a2a in a2as * 5]
    sends = [meanwhile(a2a.send, a2a.message("Deploy?"), hold=True) for a2a in a2as * 5]
    waits = [meanwhile(mcp.ask, "Deploy?", wait_seconds=300) for mcp in mcps * 5]
    holds = [meanwhile(mcp.result, "ask_human", task="Deploy?") for mcp in mcps * 5]
    once_waiting(sayso, 40)
    wake_id = open_wakes(sayso)[0]["wake_id"]

    began = time.monotonic()
    assert sayso.terminate() == 0
    assert time.monotonic() - began < 5

    for event in (each.result(30) for each in streams):
        assert (event.id, event.state, event.get("final", False)) == (wake_id, "working", False)
        assert event.texts == ["The server is restarting: subscribe to this task again"]
    assert {(each.result(30).id, each.result().state) for each in sends} == {(wake_id, "working")}
    assert {(each.result(30)["wake_id"], each.result()["status"]) for each in waits} == {(wake_id, "pending")}
    for result in (each.result(30) for each in holds):
        assert (result["isError"], result["structuredContent"]["wake_id"]) == (True, wake_id)
        assert result["content"][0]["text"].startswith("The server is restarting.")
    assert '"level": "error"' not in sayso.log


def test_the_fullest_log_has_no_token_question_or_answer(fork):
    sayso = fork(SAYSO_LOG_LEVEL="debug")
    mcp, a2a = Mcp(sayso.nobody), A2a(sayso.agent, "0.3")
    mcp.path = f"/mcp/{sayso.token}"
    wake = mcp.ask("What is behind the marmalade?", secret=True)
    sayso.answer(wake, text="a tangerine")
    assert mcp.use("wait_for_wake", wake_id=wake["wake_id"])["answer"] == "a tangerine"
    with a2a.subscribe(wake["wake_id"]) as events:
        assert list(events)[-1].texts == ["a tangerine"]
    for path, method in [("/mcp", "tools/call"), ("/", "message/send"), ("/", "SendMessage")]:
        misshapen = {"name": "ask_human", "arguments": "marmalade", "message": "marmalade"}
        reply = sayso.agent.post(
            path, json={"jsonrpc": "2.0", "id": 1, "method": method, "params": misshapen}
        )
        assert reply.json()["error"]["code"] == -32602
        assert "marmalade" not in reply.text
    sayso.stop()
    assert not [word for word in (sayso.token, "marmalade", "tangerine") if word in sayso.log]
