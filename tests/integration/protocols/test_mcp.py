"""The tools, at the door in a 2025 revision of MCP and in the current one, and over stdio."""

import json

import jsonschema
import pytest

from sayso.core import limits
from sayso.core.ask import Ask
from tests.integration.protocols.steps import open_wakes, unread_post
from tests.integration.protocols.wire import Mcp, RpcError, ToolError
from tests.support.harness import ok
from tests.support.steps import PLANTED, claims, listed, once_waiting, picture, picture_url, set_policy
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
def test_a_caller_that_hangs_up_gets_the_answer_by_asking_again(sayso, mcp_door, accept):
    body, headers = mcp_door.frame("tools/call", {"name": "ask_human", "arguments": {"task": "Deploy?"}})
    with unread_post(sayso, "/mcp", body, headers | {"accept": accept}):
        once_waiting(sayso, 1)
    once_waiting(sayso, 0)
    sayso.answer(*open_wakes(sayso), "done")
    assert mcp_door.result("ask_human", task="Deploy?")["content"][0]["text"] == "Done"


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


def test_every_transport_has_the_same_tools_and_instructions(sayso, stdio):
    door = Mcp(sayso.agent)
    assert stdio.call("tools/list", {}) == door.call("tools/list", {})
    assert stdio.greeting == door.call("initialize", stdio.hello)


@pytest.mark.parametrize(
    ("tool", "arguments", "error"),
    [
        ("wake_human", {"question": " "}, "invalid: question: must not be blank"),
        ("ask_human", {}, "invalid: task: is required"),
        ("notify_human", {"text": ""}, "invalid: text: is required"),
        ("wake_human", {"question": "?", "image": "data:image/png;base64,AAAA"}, "invalid: image: is not a"),
        ("wake_human", {"question": "?", "image": picture_url()[:70]}, "invalid: image: is not a whole"),
        ("wake_human", {"question": "?", "callback_url": "http://127.0.0.1:1/"}, "invalid: callback_url: "),
        ("wait_for_wake", {"wake_id": "../status"}, "not_found: There is no such wake, or it is not yours."),
        ("cancel_wake", {"wake_id": ""}, "not_found: There is no such wake, or it is not yours."),
    ],
)
def test_a_bad_argument_is_an_error_that_the_model_can_read(sayso, mcp, tool, arguments, error):
    with pytest.raises(ToolError, match=f"^{error}"):
        mcp.use(tool, **arguments)
    assert listed(sayso) == []


def test_an_image_is_a_data_url_and_never_a_file(sayso, mcp, tmp_path):
    (file := tmp_path / "private.png").write_bytes(picture())
    for tool, text in {"wake_human": "question", "notify_human": "text", "ask_human": "task"}.items():
        with pytest.raises(ToolError, match=r"^invalid: image: must be a URL"):
            mcp.use(tool, **{text: "Look"}, image=str(file))
    assert listed(sayso) == []
    wake = sayso.answer(mcp.ask("Look?", image=picture_url()), "done")
    assert sayso.owner.get(f"/api/wakes/{wake['wake_id']}/picture").content == picture()
    assert mcp.use("check_wake_status", wake_id=wake["wake_id"]) == sayso.get(wake)


def test_unknown_fields_are_listed_and_tell_asks_apart(mcp):
    fields = {"options": [{"id": "a", "label": "A", "colour": "red"}], "confirm": True}
    wake = mcp.ask("Deploy?", region="eu", **fields)
    assert wake["ignored"] == ["region", "options.0.colour", "options"]
    assert mcp.use("check_wake_status", wake_id=wake["wake_id"])["ignored"] == wake["ignored"]
    assert mcp.ask("Deploy?", region="eu", **fields)["wake_id"] == wake["wake_id"]
    assert mcp.ask("Deploy?", region="us", **fields)["wake_id"] != wake["wake_id"]
    assert mcp.use("notify_human", text="Done", mood="glad")["ignored"] == ["mood"]


def test_an_approval_is_read_again_by_its_one_asker_and_covers_no_later_ask(sayso, mcp):
    wake = sayso.answer(mcp.ask("Deploy?", confirm=True), "approve")
    for tool in ("wait_for_wake", "check_wake_status", "wait_for_wake"):
        assert mcp.use(tool, wake_id=wake["wake_id"])["decision"] == "approve"
    assert mcp.ask("Deploy?", confirm=True)["status"] == "pending"


def test_two_asks_that_share_a_wake_get_one_approval(sayso, mcp):
    first, second = (mcp.ask("Deploy?", confirm=True, wait_seconds=0.01) for _ in range(2))
    assert first["wake_id"] == second["wake_id"]
    sayso.answer(first, "approve")
    read = [mcp.use("check_wake_status", wake_id=first["wake_id"])["decision"] for _ in range(2)]
    assert read == ["approve", None]


def test_a_secret_answer_reaches_its_asker_until_it_is_erased(sayso, mcp):
    wake, other = (mcp.ask(f"Which code for {PLANTED}?", secret=True) for _ in range(2))
    assert wake["wake_id"] != other["wake_id"]
    sayso.answer(wake, text="427118")
    for _ in range(2):
        assert mcp.use("wait_for_wake", wake_id=wake["wake_id"])["answer"] == "427118"
    sayso.advance(limits.DAY)
    assert "427118" not in str(mcp.use("check_wake_status", wake_id=wake["wake_id"]))


def test_cancelling_withdraws_once(sayso, mcp):
    wake_id = mcp.ask("Deploy?")["wake_id"]
    assert claims(sayso, mcp.use("cancel_wake", wake_id=wake_id))["status"] == "cancelled"
    with pytest.raises(ToolError, match=r"^This wake had already ended. Its outcome stands.$"):
        mcp.use("cancel_wake", wake_id=wake_id)


def test_a_pause_ends_a_wait_but_ask_human_holds_through_it(sayso, mcp):
    set_policy(sayso, on_timeout="pause")
    waiting = meanwhile(mcp.ask, "Deploy?", wait_seconds=300)
    holding = meanwhile(mcp.result, "ask_human", task="Merge?")
    once_waiting(sayso, 2)
    sayso.advance(2 * limits.DAY)
    assert waiting.result(30)["status"] == "timeout_paused"
    for wake in open_wakes(sayso, 2):
        sayso.answer(wake, text="go on")
    assert holding.result(30)["content"][0]["text"] == "go on"


def test_ask_human_fails_when_nobody_answers(sayso, mcp):
    holding = meanwhile(mcp.result, "ask_human", task="Merge?")
    once_waiting(sayso, 1)
    sayso.advance(2 * limits.DAY)
    result = holding.result(30)
    assert (result["isError"], result["content"][0]["text"].startswith("TimeoutError: ")) == (True, True)
