"""Which calls wait for a person, what they see, and what their answer does."""

import subprocess
import sys

import pytest

from tests.integration.protocols.steps import open_wakes
from tests.support.commands import open_wake
from tests.support.harness import ok
from tests.support.steps import PLANTED, later, listed, on_disk, path
from tests.support.waiting import eventually, free_port

MARKED = {"name": "label", "annotations": {"destructiveHint": True}}


def texts(reply):
    return "\n".join(block["text"] for block in reply["result"]["content"])


def test_a_marked_call_waits_and_then_runs_once_as_it_was_sent(gate, sayso):
    gate.host.send({"id": 0, "method": "initialize", "params": {"clientInfo": {"name": "Desk"}}})
    gate.server.send({"id": gate.server.message()["id"], "result": {"serverInfo": {"name": "Shop"}}})
    gate.host.line()
    call = b'{"id":1, "method":"tools/call", "params":{"name":"refund","arguments":{"n":1.10}}}\n'
    gate.host.send(call)
    wake = open_wake(sayso)
    shown = wake["request"]
    assert (wake["agent"], shown["severity"]) == ("Desk", "high")
    assert shown["tool"] == {"name": "refund", "arguments": {"n": 1.1}, "editable": ["n"]}
    assert "marks this tool as destructive.\nServer: Shop, on " in shown["context_summary"]
    assert gate.has_passed_nothing()

    sayso.answer(wake, "approve")
    assert gate.server.line() == call
    gate.server.send(result := b'{"jsonrpc":"2.0", "id":1, "result":{"content":[]}}\n')
    assert gate.host.line() == result

    gate.host.send(call)
    assert "may have taken effect" in open_wake(sayso)["request"]["context_summary"]
    assert gate.has_passed_nothing()


def test_the_guard_and_the_ask_option_hold_calls_that_the_server_calls_harmless(start_gate, sayso):
    gate = start_gate("--ask", "lab*,publsh", "--name", "Orders")
    gate.call(1, "run_sql", {"sql": "DROP TABLE users"})
    gate.call(2, "label")
    gate.call(3, "Refund")
    gate.call(4, "run_sql", {"sql": "SELECT 1"})
    assert gate.server.message()["id"] == 4
    shown = {wake["request"]["tool"]["name"]: wake["request"] for wake in open_wakes(sayso, 3)}
    assert "users" in shown["run_sql"]["context_summary"]
    assert "set to ask about this tool.\nServer: Orders" in shown["label"]["context_summary"]
    assert gate.log == "sayso: --ask publsh names none of the server's tools.\n"


def test_a_mark_is_found_on_any_page(gate, sayso):
    gate.pages = [{"tools": [{"name": "look"}], "nextCursor": "1"}, {"tools": [MARKED]}]
    gate.call(1, "label")
    assert open_wake(sayso)["request"]["tool"]["name"] == "label"


@pytest.mark.parametrize("how", ["announced", "listed by the host", "expired"])
def test_a_tool_that_becomes_destructive_is_held(gate, sayso, how):
    gate.pages = [gate.pages[0] | ({"ttlMs": 0} if how == "expired" else {})]
    gate.call(1, "label")
    assert gate.server.message()["id"] == 1
    gate.pages = [{"tools": [MARKED]}]
    if how == "announced":
        gate.server.send({"method": "notifications/tools/list_changed"})
    elif how == "listed by the host":
        gate.host.send({"id": 2, "method": "tools/list"})
    if how != "expired":
        gate.host.line()
    gate.call(3, "label")
    assert open_wake(sayso)["request"]["tool"]["name"] == "label"


def test_a_listing_that_is_cut_off_leaves_no_old_list_in_force(gate, sayso):
    assert gate.has_passed_nothing()
    gate.pages = None
    gate.server.send({"method": "notifications/tools/list_changed"})
    gate.host.line()
    gate.call(1, "label")
    assert gate.server.message()["method"] == "tools/list"
    gate.pages = [{"tools": [MARKED]}]
    gate.cancel(1)
    gate.call(2, "label")
    assert "marks this tool" in open_wake(sayso)["request"]["context_summary"]


def test_every_call_is_held_while_the_server_gives_no_list(gate, sayso):
    gate.pages = None
    gate.call(1, "look")
    gate.server.send({"id": gate.server.message()["id"], "error": {"code": -32603, "message": "Broken"}})
    assert "no list of its tools" in open_wake(sayso)["request"]["context_summary"]


def test_an_edit_runs_with_the_secret_that_sayso_never_saw_and_the_model_is_told(gate, sayso):
    gate.call(1, arguments={"token": PLANTED}, _meta={"progressToken": "p"})
    sayso.answer(open_wake(sayso), "approve", values={"euros": 100}, note="only the shipping")
    call = gate.server.message()
    assert call["params"]["arguments"] == {"order": "A-1042", "euros": 100, "token": PLANTED}
    assert call["params"]["_meta"] == {"progressToken": "p"}
    gate.reply(call)
    told = texts(gate.host.message())
    assert told.startswith("done\n")
    assert '{"euros": 100}' in told
    assert "only the shipping" in told
    assert PLANTED.encode() not in on_disk(sayso)


def test_the_model_learns_of_an_edit_that_the_server_refuses(gate, sayso):
    gate.call(1)
    sayso.answer(open_wake(sayso), "approve", values={"euros": -1})
    gate.server.send({"id": gate.server.message()["id"], "error": {"code": -32602, "message": "Too low."}})
    assert gate.host.message()["error"]["message"].startswith("Too low. A person changed these arguments")


@pytest.mark.parametrize(
    ("end", "told"),
    [
        (lambda sayso, wake: sayso.answer(wake, "reject", note="too much"), "too much"),
        (lambda sayso, wake: sayso.answer(wake, text="yes"), "Reply: yes"),
        (lambda sayso, wake: ok(sayso.owner.post(path(wake, "cancel"))), "cancelled"),
        (lambda sayso, wake: later(sayso, 3 * 86_400), "do not go ahead"),
    ],
    ids=["rejected", "typed", "dismissed", "silence"],
)
def test_anything_but_a_yes_is_a_tools_error_for_the_model(gate, sayso, end, told):
    gate.call(1)
    end(sayso, open_wake(sayso))
    reply = gate.host.message()
    assert (reply["id"], reply["result"]["isError"]) == (1, True)
    assert told in texts(reply)
    assert gate.has_passed_nothing()


@pytest.mark.parametrize(
    ("variables", "arguments", "cause"),
    [
        ({"SAYSO_URL": "http://127.0.0.1:{port}"}, {}, "Cannot reach Sayso"),
        ({"SAYSO_URL": "not an address"}, {}, "SAYSO_URL"),
        ({"SAYSO_TOKEN": "unknown-token-123456789"}, {}, "token"),
        ({}, {"text": "x" * 300_000}, "over the limit"),
    ],
)
def test_a_call_that_nobody_can_be_asked_about_fails_and_others_pass(start_gate, variables, arguments, cause):
    gate = start_gate(**{name: value.format(port=free_port()) for name, value in variables.items()})
    gate.call(1, arguments=arguments)
    reply = gate.host.message()
    assert reply["result"]["isError"]
    assert cause in texts(reply)
    assert gate.has_passed_nothing()


def test_a_host_that_asked_for_a_task_is_refused_with_an_error(gate, sayso):
    gate.call(1, task={"ttl": 60_000})
    sayso.answer(open_wake(sayso), "reject", note="not now")
    assert "not now" in gate.host.message()["error"]["message"]


def test_a_task_cannot_be_edited_and_its_note_comes_at_once(gate, sayso):
    gate.call(1, task={})
    wake = sayso.answer(open_wake(sayso), "approve", note="be quick")
    gate.server.send({"id": gate.server.message()["id"], "result": {"task": {"taskId": "t"}}})
    assert not wake["request"]["tool"].get("editable")
    assert (
        "be quick"
        in gate.host.message()["result"]["_meta"]["io.modelcontextprotocol/model-immediate-response"]
    )


def test_progress_rises_stays_below_the_servers_own_and_links_to_the_wake(gate, sayso):
    gate.call(1, _meta={"progressToken": 0})
    first, second, *_ = eventually(
        lambda: len(gate.progress) > 1 and "http" in str(gate.progress) and gate.progress
    )
    assert (first["progressToken"], 0 < first["progress"] < second["progress"] < 0.001) == (0, True)
    assert gate.progress[-1]["message"].endswith(open_wake(sayso)["room_url"])


def test_a_wait_outlives_a_restart_of_sayso(gate, sayso):
    gate.call(1)
    wake = open_wake(sayso)
    sayso.restart()
    sayso.answer(wake, "approve")
    assert (gate.server.message()["id"], len(listed(sayso))) == (1, 1)


def test_what_a_call_overwrites_can_be_brought_back(start_gate, sayso, project):
    subprocess.run(["git", "init", "--quiet"], check=True)
    for name in "draft.txt", "notes.txt":
        (project / name).write_text(f"the only copy of {name}")
    gate = start_gate("--ask", "write_file")
    gate.call(1, "write_file", {"path": str(project / "draft.txt"), "content": ""})
    sayso.answer(open_wake(sayso), "approve", values={"path": str(project / "notes.txt")})
    assert gate.server.message()["params"]["arguments"]["path"] == str(project / "notes.txt")
    (project / "notes.txt").write_text("")
    subprocess.run([sys.executable, "-m", "sayso", "undo", "--yes"], check=True, capture_output=True)
    assert (project / "notes.txt").read_text() == "the only copy of notes.txt"
