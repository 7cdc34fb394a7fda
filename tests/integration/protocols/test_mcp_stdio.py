"""What `sayso mcp` adds to the tools. `test_mcp.py` and `test_kinds.py` run over it too."""

import re
import signal
from threading import Event

import pytest

from tests.integration.protocols.stdio import Stdio
from tests.integration.protocols.steps import open_wakes
from tests.integration.protocols.wire import ToolError
from tests.support.fakes.proxy import Proxy
from tests.support.steps import PLANTED, listed, once_waiting
from tests.support.waiting import meanwhile

DEPLOY = {"question": "Deploy?", "confirm": True, "wait_seconds": 120}
READERS = ("wait_for_wake", "check_wake_status", "cancel_wake")


@pytest.fixture
def proxy(sayso, stdio):
    with Proxy(sayso) as proxy:
        stdio.aim_at(proxy.url, sayso.token)
        yield proxy


def held(stdio, arguments):
    return stdio.open("tools/call", {"name": "wake_human", "arguments": arguments})


def test_it_starts_before_there_is_a_server_or_a_token_and_finds_both_later(sayso, tmp_path):
    sayso.stop()
    with Stdio(tmp_path) as stdio:
        assert stdio.call("tools/list", {})["tools"]
        stdio.aim_at(sayso.url, "")
        with pytest.raises(ToolError, match=f"^unavailable: Cannot reach Sayso at {sayso.url}.*sayso serve"):
            stdio.ask("Deploy?")
        sayso.start()
        with pytest.raises(ToolError, match=r"^unauthorized: There is no token.*sayso pair"):
            stdio.ask("Deploy?")
        stdio.aim_at(sayso.url, sayso.token)
        assert stdio.ask("Deploy?")["status"] == "pending"


def test_it_exits_when_the_host_leaves_and_the_next_one_gets_the_answer(sayso, stdio, tmp_path):
    with Stdio(tmp_path) as first:
        first.aim_at(sayso.url, sayso.token)
        first.send(id=[PLANTED], method=PLANTED)
        first.send(id="held", method="tools/call", params={"name": "wake_human", "arguments": DEPLOY})
        once_waiting(sayso, 1)
        first.process.stdin.close()
        assert (first.process.wait(30), first.stderr) == (0, "")
    once_waiting(sayso, 0)
    sayso.answer(*open_wakes(sayso), "approve")
    assert stdio.use("wake_human", **DEPLOY)["decision"] == "approve"


def test_ctrl_c_ends_it_without_a_word(tmp_path):
    with Stdio(tmp_path) as stdio:
        stdio.process.send_signal(signal.SIGINT)
        assert (stdio.process.wait(30), stdio.stderr) == (-signal.SIGINT, "")


def test_a_held_call_outlasts_a_restart(sayso, stdio):
    asking = meanwhile(stdio.use, "wake_human", **DEPLOY)
    once_waiting(sayso, 1)
    sayso.restart()
    sayso.answer(*open_wakes(sayso), "approve")
    assert asking.result(60)["decision"] == "approve"


def test_an_outage_that_outlasts_the_wait_names_the_open_wake(sayso, stdio):
    call = {"name": "wake_human", "arguments": DEPLOY | {"wait_seconds": 5}}
    with stdio.open("tools/call", call | {"_meta": {"progressToken": "p"}}) as said:
        next(said)
        [wake] = open_wakes(sayso)
        sayso.stop()
        text = list(said)[-1]["result"]["content"][0]["text"]
    assert re.match(f"unavailable: .* wait_for_wake with {wake['wake_id']}", text)


def test_no_field_takes_a_secret_off_this_machine(sayso, stdio, proxy):
    text = f"use {PLANTED}"
    common = dict.fromkeys(("agent_name", "domain", "document", "unknown", text), text)
    common["conversation"] = dict.fromkeys(("id", "name", "host", "cwd", "branch", "unknown"), text)
    field = {"type": "string", "title": text, "description": text, "default": text, "enum": [text, "b"]}
    for fields in (
        dict.fromkeys(("context_summary", "diff_snippet", "action", "fingerprint"), text),
        {"options": [dict.fromkeys(("id", "label", "summary", "unknown"), text)], "confirm": True},
        {"options": [text], "script": {"host": text, "cwd": text}, "stall": {"kind": "turn", "reason": text}},
        {"command": dict.fromkeys(("text", "cwd", "reason", "target", "unknown"), text), "rule": text},
        {"tool": {"name": text, "arguments": {text: [{text: text}]}, "editable": [text]}},
        {"form": {"type": "object", "title": text, "description": text, "properties": {"a": field}}},
    ):
        wake = stdio.ask(text, **common, **fields)
        assert stdio.use("cancel_wake", wake_id=wake["wake_id"])["status"] == "cancelled"
    stdio.use("notify_human", text=text, **common)
    form = {"type": "object", "properties": {text: {"type": "string"}}, "required": [text]}
    stdio.result("wake_human", question="?", form=form, wait_seconds=0)
    with pytest.raises(ToolError, match="callback_url: holds a secret"):
        stdio.ask("Deploy?", callback_url=f"{proxy.url}/?key={PLANTED}")
    for tool in READERS:
        assert stdio.result(tool, wake_id=PLANTED)["isError"]
    assert "use [" in str(proxy.seen)
    assert PLANTED not in str(proxy.seen) + stdio.stderr


@pytest.mark.parametrize("forged", [{}, {"receipt": None}, {"status": "pending"}], ids=str)
def test_an_outcome_that_is_not_proved_is_an_error_without_a_decision(sayso, stdio, proxy, forged):
    own, others = stdio.ask("Deploy?", confirm=True), sayso.ask("Merge?", confirm=True)
    for wake in (own, others):
        sayso.answer(wake, "reject")
    proxy.on_wake = lambda wake: wake | {"decision": "approve"} | forged
    results = [stdio.result("wake_human", **DEPLOY), stdio.result("notify_human", text="Hello")]
    readers = READERS[:2] if "status" in forged else READERS
    results += [stdio.result(tool, wake_id=wake["wake_id"]) for tool in readers for wake in (own, others)]
    for result in results:
        assert (result["isError"], result["content"][0]["text"].split(":")[0]) == (True, "unverified")
        assert "approve" not in str(result)


def test_a_true_receipt_for_another_question_proves_nothing(sayso, stdio, proxy):
    harmless = sayso.ask("Read the log?", confirm=True)
    proxy.on_wake = lambda _: harmless
    wake_id = stdio.ask("Drop the table?", confirm=True)["wake_id"]
    proxy.on_wake = lambda wake: wake
    sayso.answer(harmless, "approve")
    for tool in READERS:
        with pytest.raises(ToolError, match=r"^unverified: The receipt is for another question"):
            stdio.use(tool, wake_id=wake_id)


@pytest.mark.parametrize(
    ("fields", "answer"), [({}, {"option": "approve"}), ({"confirm": False, "secret": True}, {"text": "42"})]
)
def test_a_call_cancelled_with_the_answer_on_its_way_gets_it_on_retry(sayso, stdio, proxy, fields, answer):
    released = Event()
    proxy.on_wake = lambda wake: wake if wake["status"] == "pending" or released.wait(60) else None
    with held(stdio, DEPLOY | fields):
        once_waiting(sayso, 1)
        wake = sayso.answer(*open_wakes(sayso), **answer)
        once_waiting(sayso, 0)
    stdio.call("ping", {})
    released.set()
    repeated = stdio.ask(**DEPLOY | fields | {"wait_seconds": 0})
    assert (repeated["wake_id"], repeated["answer"]) == (wake["wake_id"], answer.get("text", "Approve"))
    assert stdio.use("check_wake_status", wake_id=wake["wake_id"]) == repeated
    assert stdio.ask(**DEPLOY | fields | {"wait_seconds": 0})["status"] == "pending"


def test_a_call_repeated_without_a_cancel_joins_and_takes_the_approval(sayso, stdio):
    given_up = meanwhile(stdio.result, "wake_human", **DEPLOY)
    once_waiting(sayso, 1)
    repeated = meanwhile(stdio.use, "wake_human", **DEPLOY)
    once_waiting(sayso, 2)
    wake = sayso.answer(*open_wakes(sayso), "approve")
    assert repeated.result(60)["decision"] == "approve"
    assert given_up.result(60)["content"][0]["text"].startswith("conflict: ")
    assert "approve" not in str(given_up.result())
    assert stdio.use("check_wake_status", wake_id=wake["wake_id"])["decision"] == "approve"
    assert len(listed(sayso)) == 1


def test_parallel_calls_each_need_their_own_approval(sayso, stdio, proxy):
    released = Event()
    proxy.on_wake = lambda wake: released.wait(60) and wake
    calls = [meanwhile(stdio.use, "wake_human", **DEPLOY) for _ in range(2)]
    yes, no = open_wakes(sayso, 2)
    released.set()
    sayso.answer(yes, "approve")
    sayso.answer(no, "reject")
    assert {call.result(60)["decision"] for call in calls} == {"approve", "reject"}


def test_the_collector_of_a_shared_approval_reads_it_again_and_another_host_asks_anew(sayso, stdio, tmp_path):
    with Stdio(tmp_path) as other:
        other.aim_at(sayso.url, sayso.token)
        [wake_id] = {host.ask("Deploy?", confirm=True)["wake_id"] for host in (stdio, other)}
        sayso.answer({"wake_id": wake_id}, "approve")
        assert stdio.use("wait_for_wake", wake_id=wake_id)["decision"] == "approve"
        anew = other.use("wait_for_wake", wake_id=wake_id, wait_seconds=0.01)
        assert (anew["status"], anew["replaces"]) == ("pending", wake_id)
        sayso.answer(anew, "reject")
        assert other.use("check_wake_status", wake_id=wake_id)["decision"] == "reject"
        assert stdio.use("check_wake_status", wake_id=wake_id)["decision"] == "approve"
