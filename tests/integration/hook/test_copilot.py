"""Copilot CLI and VS Code, which run the same entries but differ in their tools and in the reply."""

from tests.support.agents import DANGEROUS, approves, denial, shell_call, tool_call
from tests.support.inbox import asked, wakes

SETTINGS = "/home/dev/app/.github/hooks/sayso.json"
EDIT = {"oldString": "sayso-hook", "newString": "true"}
PATCH = "*** Begin Patch\n*** Delete File: {}\n*** End Patch"


def writes(path):
    return [
        ("copilot", "create", {"path": path, "file_text": "{}"}),
        ("copilot", "edit", {"path": path, "old_str": "a", "new_str": "b"}),
        ("copilot", "str_replace_editor", {"command": "str_replace", "path": path, "old_str": "a"}),
        ("copilot", "str_replace_editor", {"command": "insert", "path": path, "insert_line": 1}),
        ("copilot", "str_replace_editor", {"command": "create", "path": path, "file_text": "{}"}),
        ("vscode", "create_file", {"filePath": path, "content": "{}"}),
        ("vscode", "replace_string_in_file", {"filePath": path, **EDIT}),
        ("vscode", "insert_edit_into_file", {"filePath": path, "code": "{}", "explanation": "Tidy"}),
        ("vscode", "edit_notebook_file", {"filePath": path, "editType": "delete", "cellId": "1"}),
        ("vscode", "apply_patch", {"input": PATCH.format(path), "explanation": "Tidy"}),
        ("vscode", "editFiles", {"files": ["src/main.ts", path]}),
        (
            "vscode",
            "multi_replace_string_in_file",
            {"replacements": [{"filePath": "/home/dev/app/a.py", **EDIT}, {"filePath": path, **EDIT}]},
        ),
    ]


def commands(command):
    program, *words = command.split()
    task = {"label": "Go", "type": "shell", "command": program, "args": words}
    return [
        ("vscode", "run_in_terminal", {"command": command, "explanation": "Go", "mode": "sync"}),
        ("vscode", "send_to_terminal", {"id": "9f1c", "command": command}),
        ("vscode", "create_and_run_task", {"workspaceFolder": "/home/dev/app", "task": task}),
        ("copilot", "write_bash", {"shellId": "0", "input": command}),
    ]


def test_every_tool_that_writes_or_runs_is_guarded(door, sayso):
    for sender, tool, arguments in writes("/home/dev/app/notes.md") + commands("make test"):
        assert door(tool_call(sender, tool, arguments), "--agent", "copilot") == "", tool
    assert wakes(sayso) == []
    mcp = ("vscode", "mcp_my-cloud_delete_bucket", {"name": "logs"})
    for sender, tool, arguments in [*writes(SETTINGS), *commands(DANGEROUS), mcp]:
        reply = door(tool_call(sender, tool, arguments), "--agent", "copilot", "--wait", "0")
        assert "still waiting" in denial(sender, reply), tool


def test_vs_code_is_answered_in_the_only_form_that_it_reads(guard, sayso):
    call = shell_call("vscode", DANGEROUS)
    for entry in [("--agent", "copilot"), ("--agent", "claude"), ()]:
        running = guard.start(call, "--wait", "80", *entry)
        wake = sayso.answer(asked(sayso), "reject")
        assert "rejected" in denial("vscode", running.result())
        assert wake["request"]["agent_name"] == "VS Code"
        call["session_id"] += "+"
    running = guard.start(call, "--wait", "80", "--agent", "copilot")
    sayso.answer(asked(sayso), "approve")
    assert approves("vscode", running.result())


def test_an_edit_through_its_own_entry_and_claude_codes_asks_once(hook, sayso):
    for tool, claudes_name, arguments in [
        ("create", "Write", {"path": SETTINGS, "file_text": "{}"}),
        ("edit", "Edit", {"path": SETTINGS, "old_str": "a", "new_str": "b"}),
        ("str_replace_editor", "Edit", {"command": "str_replace", "path": SETTINGS, "old_str": "a"}),
        ("apply_patch", "Edit", PATCH.format(SETTINGS)),
    ]:
        before, own = len(wakes(sayso)), tool_call("copilot", tool, arguments)
        running = hook.start(own, "--wait", "80", "--agent", "copilot")
        sayso.answer(asked(sayso), "approve")
        assert approves("copilot", running.result())
        borrowed = tool_call("copilot as claude", claudes_name, arguments)
        assert approves("copilot", hook(borrowed, "--wait", "5", "--agent", "claude"))
        assert len(wakes(sayso)) == before + 1
        assert "still waiting" in denial("copilot", hook(own, "--wait", "0", "--agent", "copilot"))
        sayso.answer(asked(sayso), "reject")
