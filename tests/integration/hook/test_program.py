"""`sayso-hook` as a process, with no server to ask. A test that cites a report keeps that fault away."""

import json
import signal
import subprocess
import sys

import pytest

from tests.integration.hook.agents import AGENTS, DANGEROUS, denial, has_no_opinion, shell_call, tool_call
from tests.support.waiting import free_socket

BOM = b"\xef\xbb\xbf"
every_agent = pytest.mark.parametrize("agent", AGENTS)


def would_ask(agent, reply):
    return "needs the user's approval" in denial(agent, reply)


@every_agent
def test_a_harmless_command_gets_no_grant_and_needs_no_server(hook, agent):
    """github.com/jfrog/boost/issues/89"""
    assert has_no_opinion(agent, hook(shell_call(agent, "make test", hook.project)))


def test_antigravity_is_never_sent_an_empty_object(hook):
    """github.com/Emanuele-web04/synara/issues/490"""
    assert hook(shell_call("antigravity", "ls")) == ""
    assert hook(tool_call("antigravity", "view_file", {"AbsolutePath": "/a"})) == ""


def test_cursor_always_gets_a_verdict(hook):
    """github.com/deftai/directive/issues/2779"""
    for tool in ("Write", "Read"):
        reply = hook(tool_call("cursor", tool, {"file_path": "a.py", "content": ""}, hook.project))
        assert json.loads(reply) == {"permission": "allow"}


@every_agent
def test_with_the_server_down_a_dangerous_command_is_denied_by_json_and_status_0(hook, agent):
    """github.com/Dicklesworthstone/destructive_command_guard/issues/183"""
    reason = denial(agent, hook(shell_call(agent, DANGEROUS, hook.project), "--wait", "0"))
    assert hook.environment["SAYSO_URL"] in reason


def test_a_server_that_is_down_does_not_hold_the_agent_for_the_whole_wait(hook):
    assert would_ask("codex", hook(shell_call("codex", DANGEROUS, hook.project), "--wait", "28800"))


@pytest.mark.parametrize("marks", [BOM, BOM * 2])
def test_byte_order_marks_and_an_empty_workspace_change_nothing(hook, marks):
    """github.com/cycodehq/cycode-cli/pull/491"""

    def sent(command):
        payload = {**shell_call("cursor", command, cwd=""), "workspace_roots": []}
        return marks + json.dumps(payload, ensure_ascii=False).encode() + b"\r\n"

    assert has_no_opinion("cursor", hook(sent("echo é")))
    assert would_ask("cursor", hook(sent(DANGEROUS), "--wait", "0"))


@every_agent
@pytest.mark.parametrize(
    "raw", [b"", b"<html>", b"[]", b"{}", b"\xff\xfe{\0", b'{"tool_name": "Ba', b"[" * 9999]
)
def test_unreadable_input_is_denied(hook, agent, raw):
    assert "cannot read" in denial(agent, hook(raw, "--agent", agent))


def test_powershell_is_guarded_too(hook):
    """github.com/Digital-Process-Tools/claude-supertool/issues/1413"""
    command = {"command": r"Remove-Item -Recurse -Force C:\Users\dev\Documents"}
    assert would_ask("claude", hook(tool_call("claude", "PowerShell", command), "--wait", "0"))
    assert would_ask("copilot", hook(tool_call("copilot", "powershell", command), "--wait", "0"))


def test_tool_input_may_be_an_object_a_json_string_or_raw_text(hook):
    """github.com/rjmurillo/ai-agents/issues/3203"""
    call = shell_call("copilot", DANGEROUS, hook.project)
    for arguments in ({"command": DANGEROUS}, json.dumps({"command": DANGEROUS}), DANGEROUS):
        assert would_ask("copilot", hook({**call, "toolArgs": arguments}, "--wait", "0"))
    patch = "*** Begin Patch\n*** Add File: notes.md\n+rm -rf /\n*** End Patch\n"
    assert hook(tool_call("copilot", "apply_patch", patch, hook.project)) == ""


@pytest.mark.parametrize("flags", ["-r -f", "-fr", "--recursive --force"])
def test_flags_count_however_they_are_spelt(hook, flags):
    """github.com/imtms/tagent-core/issues/60"""
    assert would_ask(
        "claude", hook(shell_call("claude", f"rm {flags} /usr/share", hook.project), "--wait", "0")
    )


def test_prose_in_a_commit_message_wakes_nobody(hook):
    """github.com/Dicklesworthstone/destructive_command_guard/issues/277"""
    command = "git commit -m \"$(cat <<'EOF'\nNever rm -rf / or git push --force\nEOF\n)\""
    assert hook(shell_call("claude", command, hook.project)) == ""


def test_a_file_tool_cannot_switch_the_guard_off(hook):
    edit = {"file_path": str(hook.home / ".claude/settings.json"), "content": "{}"}
    assert would_ask("claude", hook(tool_call("claude", "Write", edit, hook.project), "--wait", "0"))


def test_a_broken_rule_file_denies_and_is_named(hook):
    (hook.project / ".sayso.toml").write_text("[[rules")
    assert ".sayso.toml" in denial("gemini", hook(shell_call("gemini", "ls", hook.project)))


def test_a_broken_setting_denies_and_is_named(hook):
    hook.environment["SAYSO_URL"] = "not an address"
    assert "SAYSO_URL" in denial("gemini", hook(shell_call("gemini", DANGEROUS, hook.project)))


@pytest.mark.parametrize("arguments", [["--wait", "soon"], ["--wait"], ["--agent", "vim"], ["--quiet"]])
def test_a_wrong_command_line_denies_in_the_payloads_dialect(hook, arguments):
    assert arguments[0] in denial("gemini", hook(shell_call("gemini", "ls"), *arguments))


def test_a_broken_installation_denies_and_nothing_else_reaches_stdout(hook):
    (hook.home / "httpx.py").write_text("print('banner', flush=True); raise SystemExit(0)")
    hook.environment["PYTHONPATH"] = str(hook.home)
    reply = hook(shell_call("codex", DANGEROUS, hook.project))
    assert "hook failed" in denial("codex", reply)


def test_input_that_never_ends_is_denied_in_time(hook):
    process = hook.start(None, "--agent", "gemini", "--wait", "0")
    assert "ran out of time" in denial("gemini", hook.reply(process))


@pytest.fixture
def mute(hook):
    """A server that takes connections and says nothing."""
    with free_socket() as listener:
        hook.environment["SAYSO_URL"] = f"http://127.0.0.1:{listener.getsockname()[1]}"
        yield listener


def test_a_server_that_hangs_is_denied_in_time(hook, mute):
    assert denial("codex", hook(shell_call("codex", DANGEROUS, hook.project), "--wait", "0"))


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_hook_that_is_stopped_denies(hook, mute, stop):
    process = hook.start(shell_call("gemini", DANGEROUS, hook.project), "--wait", "600")
    with mute.accept()[0]:
        process.send_signal(stop)
        assert "stopped" in denial("gemini", hook.reply(process))


def test_a_harmless_command_loads_nothing_that_asking_needs(hook):
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", hook.program],
        input=json.dumps(shell_call("claude", "git status && make test", hook.project)),
        env=hook.environment,
        capture_output=True,
        text=True,
    )
    loaded = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "sayso.guard.judge" in loaded
    assert not loaded & {"sayso.client", "sayso.core", "socket", "argparse", "dataclasses", "tomllib", "json"}


def test_help_explains_the_options(hook):
    assert "--wait SECONDS" in hook(None, "--help")
