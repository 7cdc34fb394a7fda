"""The tools, in a 2025 revision of MCP and in the current one."""

import json

import jsonschema
import pytest

from sayso.core import limits
from sayso.core.ask import Ask
from tests.integration.protocols.steps import open_wakes, unread_post
from tests.integration.protocols.wire import Mcp, RpcError
from tests.support.harness import ok
from tests.support.steps import listed, once_waiting
from tests.support.waiting import eventually, meanwhile

LIST = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}


def test_the_tools_describe_all_that_they_take_and_give(sayso, mcp):
    tools = {tool["name"]: tool for tool in mcp.call("tools/list", {})["tools"]}
    assert list(tools) == [
        "wake_human",
        "wait_for_wake",
        "check_wake_status",
        "cancel_wake",
        "notify_human",
        "ask_human",
    ]
    assert tools["wake_human"]["inputSchema"]["properties"].keys() == Ask.model_json_schema()[
        "properties"
    ].keys() - {"script", "fingerprint", "notice", "stall", "rule", "attended"}
    for tool in tools.values():
        assert not any(word in json.dumps(tool["inputSchema"]) for word in ("$ref", "anyOf"))

    wake = mcp.ask("Deploy?")
    sayso.answer(wake, "done", note="slowly")
    for each in (wake, mcp.use("check_wake_status", wake_id=wake["wake_id"])):
        jsonschema.validate(each, tools["wake_human"]["outputSchema"])


def test_the_token_is_in_a_header_or_the_path_and_nothing_redirects(sayso):
    for slash in ("", "/"):
        assert ok(sayso.agent.post(f"/mcp{slash}", json=LIST))["result"]["tools"]
        assert ok(sayso.nobody.post(f"/mcp/{sayso.token}{slash}", json=LIST))["result"]["tools"]
    refused = sayso.agent.post("/mcp/a-guess", json=LIST)
    assert (refused.status_code, refused.headers["www-authenticate"]) == (401, "Bearer")


def test_there_is_no_session_to_listen_to_or_to_end(sayso):
    assert sayso.agent.get("/mcp").status_code == sayso.agent.delete("/mcp").status_code == 405


@pytest.mark.parametrize("path", ["/mcp", "/"])
def test_a_proxys_host_is_served_and_a_page_of_another_site_is_not(start, path):
    sayso = start(SAYSO_PUBLIC_URL="https://sayso.example")

    def status(**headers):
        return sayso.agent.post(path, json=LIST, headers=headers).status_code

    assert status(host="sayso.internal:8080") == status(origin="https://sayso.example") == 200
    assert status(origin="https://other.example") == status(origin="null") == 403


def test_a_call_returns_pending_in_time_and_the_answer_is_fetched_later(sayso, mcp):
    wake = mcp.ask("Deploy?", wait_seconds=0.01)
    assert (wake["status"], "wait_for_wake" in wake["next"]) == ("pending", True)
    sayso.answer(wake, text="after lunch")
    sayso.advance(limits.DAY)
    assert mcp.use("wait_for_wake", wake_id=wake["wake_id"])["answer"] == "after lunch"


@pytest.mark.parametrize("accept", ["text/event-stream", "application/json"])
def test_a_caller_that_hangs_up_gets_the_answer_by_asking_again(sayso, mcp, accept):
    body, headers = mcp.frame("tools/call", {"name": "ask_human", "arguments": {"task": "Deploy?"}})
    with unread_post(sayso, "/mcp", body, headers | {"accept": accept}):
        once_waiting(sayso, 1)
    once_waiting(sayso, 0)
    sayso.answer(*open_wakes(sayso), "done")
    assert mcp.result("ask_human", task="Deploy?")["content"][0]["text"] == "Done"


def test_a_caller_that_times_out_but_stays_connected_gets_the_answer_by_asking_again(sayso):
    mcp = Mcp(sayso.agent)
    ignored = meanwhile(mcp.result, "ask_human", task="Deploy?")
    once_waiting(sayso, 1)
    give_up(sayso.agent)
    sayso.answer(*open_wakes(sayso), "done")
    assert ignored.result(30)["isError"]
    assert mcp.ask("Deploy?")["answer"] == "Done"


def test_giving_up_touches_no_other_callers_wait(sayso):
    other = sayso.client(ok(sayso.owner.post("/api/tokens", json={"name": "other"}))["token"])
    callers = [sayso.agent, sayso.agent, other]
    held = [meanwhile(Mcp(client).use, "ask_human", task=f"{n}?") for n, client in enumerate(callers)]
    once_waiting(sayso, 3)
    give_up(sayso.agent)
    for wake in open_wakes(sayso, 3):
        sayso.answer(wake, "done")
    assert [each.result(30)["answer"] for each in held] == ["Done"] * 3


def give_up(client):
    notice = {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 1}}
    assert client.post("/mcp", json=notice).status_code == 202


def test_a_code_that_was_collected_is_not_given_out_again(sayso, mcp):
    first = mcp.ask("Which code?")
    sayso.answer(first, text="111111")
    assert mcp.ask("Which code?")["answer"] == "111111"
    assert mcp.ask("Which code?")["status"] == "pending"


def test_progress_names_the_page_while_the_call_waits(sayso, mcp):
    call = {"name": "wake_human", "arguments": {"question": "Deploy?"}, "_meta": {"progressToken": "p"}}
    with mcp.open("tools/call", call) as said:
        progress = next(said)["params"]
        [wake] = open_wakes(sayso)
        assert (progress["progressToken"], wake["room_url"] in progress["message"]) == ("p", True)
        sayso.answer(wake, "done")
        assert list(said)[-1]["result"]["structuredContent"]["decision"] == "done"


def test_cancelling_too_late_fails_and_shows_the_outcome(sayso, mcp):
    wake = sayso.answer(mcp.ask("Deploy?"), "skip")
    result = mcp.result("cancel_wake", wake_id=wake["wake_id"])
    assert (result["isError"], result["structuredContent"]["decision"]) == (True, "skip")


def test_the_agent_sees_a_failed_delivery_and_its_cause(start, chat):
    sayso = start(chat)
    chat.refusals["sendMessage"] = (403, "Forbidden: bot was blocked by the user")
    mcp = Mcp(sayso.agent)
    eventually(lambda: "Every delivery failed" in mcp.ask("Deploy?")["next"])
    assert "blocked" in mcp.ask("Deploy?")["deliveries"][0]["error"]


def test_there_is_no_tool_to_answer_with(sayso, mcp):
    wake = mcp.ask("Deploy?", confirm=True)
    for name in ("answer", "run", "_wait"):
        with pytest.raises(RpcError, match="Unknown tool"):
            mcp.use(name, wake_id=wake["wake_id"], option_id="approve")
    assert [wake["status"] for wake in listed(sayso)] == ["pending"]
