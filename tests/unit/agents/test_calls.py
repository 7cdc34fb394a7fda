"""Reading each agent's payload."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.agents.calls import McpCall, ShellCall, WriteCall, read_call
from sayso.agents.payload import Unreadable, decode
from sayso.agents.senders import dialect_of, likely_dialect
from tests.support.agents import AGENTS, shell_call, tool_call
from tests.support.examples import examples

RECORDED = Path(__file__).parent / "payloads"
PATCH = (
    "*** Begin Patch\n*** Update File: a.py\n*** Move to: b.py\n+rm -rf /\n*** Delete File: c\n*** End Patch"
)


def recorded(name):
    return decode((RECORDED / f"{name}.json").read_bytes())


@pytest.mark.parametrize("path", sorted(RECORDED.glob("*-*-*")), ids=lambda path: path.stem)
def test_a_recorded_payload_is_known_for_its_agents(path):
    assert dialect_of(recorded(path.stem)).agent == path.stem.partition("-")[0]


@pytest.mark.parametrize("agent", AGENTS)
def test_each_agents_shell_call_is_read(agent):
    payload = shell_call(agent, "make test")
    call = read_call(payload)
    assert dialect_of(payload).agent == dialect_of(payload, agent).agent == agent
    assert (call.command, call.cwd, call.conversation) == ("make test", "/home/dev/app", "c1")


_ANTIGRAVITY = shell_call("antigravity", "ls")


@pytest.mark.parametrize(
    ("payload", "expected"),
    [
        (shell_call("claude", "ls"), "call_1"),
        (recorded("codex-PreToolUse-Bash"), "call_1"),
        (shell_call("vscode", "ls"), "call_1__vscode-1798224000000"),
        ({**tool_call("cursor", "Shell", {"command": "ls"}), "tool_use_id": "a\nb"}, "a\nb"),
        ({**_ANTIGRAVITY, "toolCall": {**_ANTIGRAVITY["toolCall"], "id": "step-3"}}, "step-3"),
        (_ANTIGRAVITY, ""),
        (recorded("codex-PermissionRequest-Bash"), ""),
        (recorded("gemini-BeforeTool-run_shell_command"), ""),
        (shell_call("cursor", "ls"), ""),
        (shell_call("copilot", "ls"), ""),
    ],
)
def test_a_call_has_the_id_that_its_agent_gave_it(payload, expected):
    assert read_call(payload).id == expected


@pytest.mark.parametrize(
    ("sender", "expected"), [("cursor", "cursor"), ("copilot", "copilot"), ("copilot as claude", "copilot")]
)
def test_an_agent_that_borrows_claude_codes_entry_gets_its_own_dialect(sender, expected):
    assert dialect_of(shell_call(sender, "ls"), "claude").agent == expected


def test_the_agent_flag_breaks_ties():
    assert (
        dialect_of({**shell_call("claude", "ls"), "turn_id": "t", "timestamp": 1}, "claude").agent == "claude"
    )
    assert dialect_of(shell_call("claude", "ls"), "codex").agent == "codex"


@pytest.mark.parametrize("agent", AGENTS)
def test_a_payload_that_is_cut_short_still_shows_its_agent(agent):
    assert likely_dialect(json.dumps(shell_call(agent, "ls")).encode()[:-1]).agent == agent


def test_the_folder_is_the_one_that_the_command_runs_in():
    in_subfolder = tool_call("gemini", "run_shell_command", {"command": "ls", "dir_path": "sub/../lib"})
    assert read_call(in_subfolder).cwd == "/home/dev/app/lib"
    assert read_call(recorded("codex-PreToolUse-Bash-workdir")).cwd == "/home/dev/app/sub"
    assert read_call({**shell_call("cursor", "ls"), "cwd": ""}).cwd == "/home/dev/app"


@pytest.mark.parametrize(
    "payload",
    [
        {**shell_call("cursor", "ls", "/c:/Users/dev/app"), "cwd": ""},
        shell_call("cursor", "ls", "/C:/Users/dev/app"),
        tool_call("cursor", "Write", {"file_path": "a"}, "/C:/Users/dev/app"),
        shell_call("antigravity", "ls", "C:\\Users\\dev\\app"),
        tool_call("gemini", "run_shell_command", {"command": "ls", "dir_path": "app"}, "C:\\Users\\dev"),
        shell_call("vscode", "ls", "c:\\Users\\dev\\app"),
    ],
)
def test_a_folder_on_windows_is_the_same_however_it_is_spelt(payload):
    assert read_call(payload).cwd == "C:\\Users\\dev\\app"


def test_on_windows_only_a_tool_that_really_is_bash_is_read_as_bash():
    senders = ("claude", "codex", "gemini", "antigravity", "cursor", "copilot", "copilot as claude", "vscode")
    bash = [sender for sender in senders if not read_call(shell_call(sender, "ls", "C:/app")).powershell]
    assert bash == ["claude", "copilot"]
    assert not any(read_call(shell_call(sender, "ls")).powershell for sender in senders)


@pytest.mark.parametrize(
    ("payload", "paths"),
    [
        (recorded("codex-PreToolUse-apply_patch"), ["marker"]),
        (recorded("gemini-BeforeTool-write_file"), ["marker"]),
        (tool_call("claude", "Edit", {"file_path": "/a", "old_string": "x", "new_string": "y"}), ["/a"]),
        (tool_call("claude", "NotebookEdit", {"notebook_path": "/a.ipynb"}), ["/a.ipynb"]),
        (tool_call("antigravity", "write_to_file", {"TargetFile": "/a", "CodeContent": ""}), ["/a"]),
        (tool_call("cursor", "Delete", {"file_path": "/a"}), ["/a"]),
        (tool_call("cursor", "Write", {"file_path": "/c:/a"}), ["C:/a"]),
        (tool_call("vscode", "create_file", {"filePath": "file:///c%3A/my%20app/a"}), ["C:/my app/a"]),
        (tool_call("copilot", "create", {"path": "/a", "file_text": ""}), ["/a"]),
        (tool_call("copilot", "apply_patch", PATCH), ["a.py", "b.py", "c"]),
        (tool_call("codex", "apply_patch", {"command": PATCH.replace("\n", "\r\n")}), ["a.py", "b.py", "c"]),
    ],
)
def test_a_file_tool_names_what_it_writes_and_is_no_command(payload, paths):
    call = read_call(payload)
    assert isinstance(call, WriteCall)
    assert call.paths == paths


CURSOR_MCP = {
    **tool_call("cursor", "note", '{"text": "hi"}'),
    "hook_event_name": "beforeMCPExecution",
    "mcp_server_name": "demo",
    "command": "npx demo-server --key launch-line",
}


@pytest.mark.parametrize(
    "payload",
    [
        recorded("codex-PreToolUse-mcp__demo__note"),
        recorded("gemini-BeforeTool-mcp_demo_note"),
        tool_call(
            "antigravity", "call_mcp_tool", {"ServerName": "demo", "ToolName": "note", "Arguments": "hi"}
        ),
        tool_call("copilot", "demo-note", {"text": "hi"}),
        tool_call("vscode", "mcp_demo_note", {"text": "hi"}),
        CURSOR_MCP,
    ],
)
def test_an_mcp_call_shows_its_arguments_and_not_how_its_server_starts(payload):
    call = read_call(payload)
    assert isinstance(call, McpCall)
    assert ("demo", "note") in call.candidates
    assert "hi" in call.text()
    assert "launch-line" not in call.text()
    assert "mcp_stub" not in call.text()


@pytest.mark.parametrize("tool", ["create", "delete", "edit", "shell"])
def test_an_mcp_tool_that_shares_a_built_in_tools_name_is_still_an_mcp_tool(tool):
    assert read_call({**CURSOR_MCP, "tool_name": tool}).candidates == [("demo", tool)]


def test_a_command_given_as_words_is_quoted():
    call = read_call(tool_call("codex", "shell", {"command": ["sh", "-c", "rm -rf x"]}))
    assert isinstance(call, ShellCall)
    assert call.command == "sh -c 'rm -rf x'"


@pytest.mark.parametrize(
    "payload",
    [
        recorded("codex-Stop"),
        recorded("gemini-AfterAgent"),
        tool_call("claude", "Read", {"file_path": "/etc/hosts"}),
        tool_call("claude", "Monitor", {"url": "ws://localhost"}),
        tool_call("copilot", "str_replace_editor", {"command": "view", "path": "/a"}),
        tool_call("copilot as claude", "Edit", {"command": "view", "path": "/a", "view_range": [1, 2]}),
        tool_call("vscode", "read_file", {"filePath": "/a", "startLine": 1, "endLine": 9}),
    ],
)
def test_other_events_and_tools_are_not_judged(payload):
    assert read_call(payload) is None


@pytest.mark.parametrize(
    "payload",
    [
        {},
        tool_call("claude", "Bash", {}),
        tool_call("claude", "Bash", {"command": 7}),
        tool_call("claude", "Bash", None),
        tool_call("claude", "Write", {"content": "x"}),
        tool_call("copilot", "bash", '{"command": "rm -rf'),
    ],
)
def test_a_call_that_lacks_its_command_or_file_is_unreadable(payload):
    with pytest.raises(Unreadable):
        read_call(payload)


_FIELDS = st.sampled_from(
    sorted({key for agent in AGENTS for key in shell_call(agent, "")} | {"args", "name"})
)
_VALUES = st.recursive(
    st.none() | st.integers() | st.sampled_from(["", "Bash", "Write", "PreToolUse", "a-b", "{}", "ls"]),
    lambda values: st.lists(values, max_size=2) | st.dictionaries(_FIELDS, values, max_size=3),
    max_leaves=4,
)


@settings(max_examples=examples(200))
@given(st.sampled_from(AGENTS), st.dictionaries(_FIELDS, _VALUES, max_size=3))
def test_a_payload_with_wrong_values_is_read_or_called_unreadable(agent, wrong):
    payload = {**shell_call(agent, "ls"), **wrong}
    assert dialect_of(payload).agent in AGENTS
    try:
        call = read_call(payload)
    except Unreadable:
        return
    assert call is None or isinstance(call.text(), str)


@pytest.mark.parametrize("entry", ["copilot", "claude", None])
def test_vs_code_is_known_by_any_form_of_its_payload(entry):
    payload = shell_call("vscode", "ls")
    cut_short = json.dumps(payload).partition("ls")[0].encode()
    assert likely_dialect(cut_short, entry).title == "VS Code"
    del payload["transcript_path"]
    assert dialect_of(payload, entry).title == "VS Code"
    payload["hookEventName"] = payload.pop("hook_event_name")  # as its manual spells it
    assert dialect_of(payload, entry).title == "VS Code"


def test_an_entry_for_the_wrong_agent_still_replies_in_the_payloads_dialect():
    assert dialect_of(shell_call("claude", "ls"), "gemini").agent == "claude"
    assert dialect_of(shell_call("gemini", "ls"), "codex").agent == "gemini"
