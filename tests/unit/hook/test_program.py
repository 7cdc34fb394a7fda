"""`sayso-hook`, with the fake person for a server. A test that cites a report guards against that fault."""

import ast
import inspect
import io
import json
import signal
import time

import pytest

from sayso.agents.options import DEFAULT_WAIT, GRACE
from sayso.hook import program
from tests.support.agents import AGENTS, DANGEROUS, approves, denial, has_no_opinion, shell_call, tool_call
from tests.support.hook import encoded, hook_reply

BOM = b"\xef\xbb\xbf"
DESTROY = "terraform destroy"  # unlike a push, its target is found without running git
every_agent = pytest.mark.parametrize("agent", AGENTS)


@pytest.fixture
def asks(person):
    """Whether the hook asks about a payload, and passes the rejection on to the agent."""

    def asks(agent, payload):
        person.rejects()
        return "The user rejected this" in denial(agent, hook_reply(payload))

    return asks


def test_this_python_has_all_that_the_program_uses_of_its_private_modules():
    used = {
        (node.value.id, node.attr)
        for node in ast.walk(ast.parse(inspect.getsource(program)))
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in ("_signal", "_thread")
    }
    assert {module for module, _ in used} == {"_signal", "_thread"}
    assert [(module, name) for module, name in used if not hasattr(getattr(program, module), name)] == []
    earlier = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        assert program._signal.getsignal(program._signal.SIGHUP) == program._signal.SIG_IGN
        program._signal.signal(program._signal.SIGHUP, program._signal.default_int_handler)
        with pytest.raises(KeyboardInterrupt):
            signal.raise_signal(signal.SIGHUP)
    finally:
        signal.signal(signal.SIGHUP, earlier)


@every_agent
def test_an_approval_and_a_rejection_are_replied_in_the_agents_dialect(person, asks, agent):
    person.approves()
    assert approves(agent, hook_reply(shell_call(agent, DANGEROUS)))
    assert asks(agent, shell_call(agent, DANGEROUS))


@pytest.mark.parametrize(
    ("sender", "wait"), [("claude", 600), ("cursor", DEFAULT_WAIT), ("vscode", DEFAULT_WAIT)]
)
def test_an_agent_that_runs_claude_codes_entry_is_not_kept_for_its_long_wait(sender, wait):
    deadlines, before = [], time.monotonic()
    run = program.Run(["--agent", "claude", "--wait", "600"], lambda deadline, _: deadlines.append(deadline))
    run.reply(io.BytesIO(encoded(shell_call(sender, "ls"))))
    assert before <= min(deadlines) - wait - GRACE <= time.monotonic()


@every_agent
def test_a_harmless_command_gets_no_grant_and_needs_no_server(project, agent):
    """github.com/jfrog/boost/issues/89"""
    assert has_no_opinion(agent, hook_reply(shell_call(agent, "make test", project)))


def test_antigravity_is_never_sent_an_empty_object():
    """github.com/Emanuele-web04/synara/issues/490"""
    assert hook_reply(shell_call("antigravity", "ls")) == ""
    assert hook_reply(tool_call("antigravity", "view_file", {"AbsolutePath": "/a"})) == ""


def test_cursor_always_gets_a_verdict(project):
    """github.com/deftai/directive/issues/2779"""
    for tool in ("Write", "Read"):
        reply = hook_reply(tool_call("cursor", tool, {"file_path": "a.py", "content": ""}, project))
        assert json.loads(reply) == {"permission": "allow"}


@pytest.mark.parametrize("marks", [BOM, BOM * 2])
def test_byte_order_marks_and_an_empty_workspace_change_nothing(asks, marks):
    """github.com/cycodehq/cycode-cli/pull/491"""

    def sent(command):
        payload = {**shell_call("cursor", command, cwd=""), "workspace_roots": []}
        return marks + json.dumps(payload, ensure_ascii=False).encode() + b"\r\n"

    assert has_no_opinion("cursor", hook_reply(sent("echo é")))
    assert asks("cursor", sent(DESTROY))


@every_agent
def test_unreadable_input_is_denied(agent):
    for raw in (b"", b"<html>", b"[]", b"{}", b"\xff\xfe{\0", b'{"tool_name": "Ba', b"[" * 9999):
        assert "cannot read" in denial(agent, hook_reply(raw, "--agent", agent))


def test_powershell_is_guarded_too(asks):
    """github.com/Digital-Process-Tools/claude-supertool/issues/1413"""
    command = {"command": r"Remove-Item -Recurse -Force C:\Users\dev\Documents"}
    assert asks("claude", tool_call("claude", "PowerShell", command))
    assert asks("copilot", tool_call("copilot", "powershell", command))


def test_tool_input_may_be_an_object_a_json_string_or_raw_text(asks, project):
    """github.com/rjmurillo/ai-agents/issues/3203"""
    call = shell_call("copilot", DESTROY, project)
    for arguments in ({"command": DESTROY}, json.dumps({"command": DESTROY}), DESTROY):
        assert asks("copilot", {**call, "toolArgs": arguments})
    patch = "*** Begin Patch\n*** Add File: notes.md\n+rm -rf /\n*** End Patch\n"
    assert hook_reply(tool_call("copilot", "apply_patch", patch, project)) == ""


@pytest.mark.parametrize("flags", ["-r -f", "-fr", "--recursive --force"])
def test_flags_count_however_they_are_spelt(asks, project, flags):
    """github.com/imtms/tagent-core/issues/60"""
    assert asks("claude", shell_call("claude", f"rm {flags} /usr/share", project))


def test_prose_in_a_commit_message_wakes_nobody(project):
    """github.com/Dicklesworthstone/destructive_command_guard/issues/277"""
    command = "git commit -m \"$(cat <<'EOF'\nNever rm -rf / or git push --force\nEOF\n)\""
    assert hook_reply(shell_call("claude", command, project)) == ""


def test_a_file_tool_cannot_switch_the_guard_off(asks, project, home):
    edit = {"file_path": str(home / ".claude/settings.json"), "content": "{}"}
    assert asks("claude", tool_call("claude", "Write", edit, project))


def test_a_broken_rule_file_denies_and_is_named(project):
    (project / ".sayso.toml").write_text("[[rules")
    assert ".sayso.toml" in denial("gemini", hook_reply(shell_call("gemini", "ls", project)))


def test_a_broken_setting_denies_and_is_named(project, monkeypatch):
    monkeypatch.setenv("SAYSO_URL", "not an address")
    assert "SAYSO_URL" in denial("gemini", hook_reply(shell_call("gemini", DANGEROUS, project)))


@pytest.mark.parametrize("arguments", [["--wait", "soon"], ["--wait"], ["--agent", "vim"], ["--quiet"]])
def test_a_wrong_command_line_denies_in_the_payloads_dialect(arguments):
    assert arguments[0] in denial("gemini", hook_reply(shell_call("gemini", "ls"), *arguments))


def test_a_users_rule_sends_an_mcp_call_to_the_person(person, asks, project):
    (project / ".sayso.toml").write_text('[[rule]]\ntool = "mail/send"\nreason = "Sends mail."')
    assert asks("codex", tool_call("codex", "mcp__mail__send", {"to": "all"}, project))
    command = person.asked[0].as_json()["command"]
    assert (command["text"], command["reason"]) == ("mcp__mail__send\n  to: all", "Sends mail.")


@pytest.mark.parametrize(("agent", "once"), [("claude", None), ("cursor", True)])
def test_a_shell_that_keeps_variables_gets_no_grant_that_one_could_redirect(
    person, asks, project, agent, once
):
    assert asks(agent, shell_call(agent, "dropdb --no-password orders", project))
    command = person.asked[0].as_json()["command"]
    assert (command["text"], command.get("once")) == ("dropdb --no-password orders", once)


def test_a_damaged_record_of_entries_does_not_stop_the_question(person, home):
    (home / ".config/sayso").mkdir(parents=True)
    (home / ".config/sayso/hook.db").write_text("not a database" * 99)
    person.approves()
    assert approves("claude", hook_reply(shell_call("claude", DANGEROUS)))
