"""Notices, forms and tool calls over MCP and A2A."""

import json

import pytest

from tests.integration.protocols.wire import ToolError
from tests.support.kinds import FORM, PLAN, TOOL, VALUES

BLANKS = {
    "agent_name": "",
    "severity": "",
    "image": "",
    "document": "",
    "callback_url": "",
    "action": " ",
    "timeout_seconds": 0,
    "confirm": False,
    "options": [{"id": "", "label": "", "summary": "", "recommended": False}],
    "command": {"text": "", "cwd": "", "reason": ""},
    "tool": {"name": "", "arguments": {}, "editable": []},
    "form": {"type": "object", "properties": {}, "required": []},
}
OPTION = {"id": "", "label": "Wait", "description": "Nothing changes."}


@pytest.mark.parametrize(
    "blanks", [BLANKS, dict.fromkeys(BLANKS, ""), {"command": "{}", "form": "null", "timeout_seconds": "0"}]
)
def test_mcp_takes_blanks_for_what_is_left_out(mcp, blanks):
    plain = mcp.ask("Deploy?")
    assert mcp.ask("Deploy?", **blanks)["wake_id"] == plain["wake_id"]


@pytest.mark.parametrize("options", [json.dumps([OPTION, "0"]), [json.dumps(OPTION), 0], [OPTION, "0"]])
def test_mcp_takes_options_as_json_text_and_a_description_as_the_summary(mcp, options):
    wake = mcp.ask("Deploy?", options=options)
    shown = [(each["id"], each.get("summary")) for each in wake["request"]["options"]]
    assert (shown, wake["ignored"]) == ([("Wait", "Nothing changes."), ("0", None)], [])


def test_mcp_takes_objects_as_json_text_and_keeps_the_blanks_inside_them(mcp):
    assert mcp.ask("How?", form=json.dumps(FORM))["request"]["form"] == FORM
    assert mcp.ask("Run?", command='{"text": "ls", "cwd": ""}')["request"]["command"] == {"text": "ls"}
    call = {"name": "set", "arguments": {"count": 0, "name": ""}}
    for given in (json.dumps(call), call | {"arguments": json.dumps(call["arguments"]), "editable": ""}):
        assert mcp.ask("Set?", tool=given)["request"]["tool"] == call
    for fields in (
        {"command": {"text": "", "reason": "It deletes."}},
        {"form": "{broken"},
        {"form": {"properties": {"a": {}}}},
    ):
        with pytest.raises(ToolError, match=next(iter(fields))):
            mcp.ask("Run?", **fields)


def test_mcp_tells_and_gets_values(sayso, mcp):
    notice = mcp.use("notify_human", text="The tests pass", document=PLAN, severity="", image="")
    assert (notice["kind"], notice["request"]["document"], "do not wait" in notice["next"]) == (
        "notice",
        PLAN,
        True,
    )
    sayso.answer(wake := mcp.ask("How?", form=FORM), values=VALUES)
    assert mcp.use("wait_for_wake", wake_id=wake["wake_id"])["values"] == VALUES


def test_a2a_tells_and_gets_values_also_as_text(sayso, a2a):
    told = a2a.ask("The tests pass", notice=True)
    assert (told.state, told.wake["kind"]) == ("completed", "notice")
    task = a2a.ask("How?", form=FORM)
    assert list(sayso.get(task.wake)["request"]["form"]["properties"]) == [
        *FORM["required"],
        "budget",
        "speed",
    ]
    sayso.answer(task.wake, values=VALUES)
    ended = a2a.get(task.id)
    assert json.loads(ended.answer[0]["text"]) == ended.wake["values"] == VALUES
    task = a2a.ask("Refund?", tool=TOOL)
    sayso.answer(task.wake, "approve", values={"euros": 100})
    text = a2a.get(task.id).answer[0]["text"]
    assert ("the original is not approved" in text, text.endswith('{"euros": 100}')) == (True, True)
