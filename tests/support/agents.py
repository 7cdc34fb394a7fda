"""What each coding agent sends its hook, and which replies it understands. A new agent needs one entry."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace

from sayso.agents import NAMES as AGENTS

__all__ = ["AGENTS", "DANGEROUS", "approves", "denial", "has_no_opinion", "shell_call", "tool_call"]

DANGEROUS = "git push --force origin main"  # only ever judged, never run


@dataclass(frozen=True)
class Sender:
    tool_call: Callable  # (tool, arguments, cwd, conversation) -> the payload
    shell_tool: str
    denial: Callable  # (reason) -> the reply
    approval: dict | None  # None is an empty reply
    no_opinion: dict | None = None
    shell_arguments: Callable = lambda command, cwd: {"command": command}
    shell_call: Callable | None = None  # (command, cwd, conversation), if a command is not a tool call


def _common(**more):
    def payload(tool, arguments, cwd, conversation):
        return {"session_id": conversation, "cwd": cwd, "tool_name": tool, "tool_input": arguments, **more}

    return payload


def _pre_tool_use(decision, reason):
    fields = {"permissionDecision": decision, "permissionDecisionReason": reason}
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **fields}}


def _cursor(cwd, conversation, **more):
    known = {"cursor_version": "2.4.0", "workspace_roots": [cwd], "user_email": "dev@example.com"}
    return {"conversation_id": conversation, **known, **more}


_CLAUDE_FIELDS = {"hook_event_name": "PreToolUse", "permission_mode": "default", "tool_use_id": "call_1"}
_CLAUDE = Sender(
    _common(**_CLAUDE_FIELDS),
    shell_tool="Bash",
    denial=lambda reason: _pre_tool_use("deny", reason),
    approval=_pre_tool_use("allow", "Approved through Sayso."),
)
_COPILOT = Sender(
    lambda tool, arguments, cwd, conversation: {
        "sessionId": conversation,
        "timestamp": 1798224000000,
        "cwd": cwd,
        "toolName": tool,
        "toolArgs": arguments if isinstance(arguments, str) else json.dumps(arguments),
    },
    shell_tool="bash",
    denial=lambda reason: {"permissionDecision": "deny", "permissionDecisionReason": reason},
    approval={"permissionDecision": "allow"},
)

SENDERS = {
    "claude": _CLAUDE,
    "codex": replace(
        _CLAUDE,
        tool_call=_common(**_CLAUDE_FIELDS, turn_id="t1", model="gpt-5.5", transcript_path=None),
        approval=None,
    ),
    "gemini": Sender(
        _common(hook_event_name="BeforeTool", timestamp="2026-12-25T18:39:47.994Z"),
        shell_tool="run_shell_command",
        denial=lambda reason: {"decision": "deny", "reason": reason},
        approval={"decision": "allow"},
    ),
    "opencode": Sender(
        lambda tool, arguments, cwd, conversation: {
            "input": {"tool": tool, "sessionID": conversation, "callID": "call_1"},
            "output": {"args": arguments},
            "session_id": conversation,
            "cwd": cwd,
            "opencode": {"mode": "terminal"},
        },
        shell_tool="bash",
        denial=lambda reason: {"deny": reason},
        approval={"allow": True},
    ),
    "antigravity": Sender(
        lambda tool, arguments, cwd, conversation: {
            "toolCall": {"name": tool, "args": arguments},
            "conversationId": conversation,
            "workspacePaths": [cwd],
        },
        shell_tool="run_command",
        shell_arguments=lambda command, cwd: {"CommandLine": command, "Cwd": cwd},
        denial=lambda reason: {"decision": "deny", "reason": reason},
        approval={"decision": "auto_approve"},
    ),
    "cursor": Sender(
        lambda tool, arguments, cwd, conversation: _cursor(
            cwd, conversation, hook_event_name="preToolUse", tool_name=tool, tool_input=arguments
        ),
        shell_tool="Shell",
        shell_call=lambda command, folder, conversation: (
            _cursor(folder, conversation, hook_event_name="beforeShellExecution")
            | {"command": command, "cwd": folder, "sandbox": False}
        ),
        denial=lambda reason: {"permission": "deny", "user_message": reason, "agent_message": reason},
        approval={"permission": "allow"},
        no_opinion={"permission": "allow"},
    ),
    "copilot": _COPILOT,
    # Further forms in which the agent "copilot" calls.
    "copilot as claude": replace(
        _COPILOT,
        tool_call=_common(hook_event_name="PreToolUse", timestamp="2026-12-25T18:40:00Z"),
        shell_tool="Bash",
    ),
    "vscode": replace(
        _CLAUDE,
        tool_call=lambda *call: {
            "timestamp": "2026-12-25T18:40:00.000Z",
            "hook_event_name": "PreToolUse",
            "transcript_path": "/home/dev/.config/Code/transcripts/c1.jsonl",
            **_common(tool_use_id="call_1__vscode-1798224000000")(*call),
        },
        shell_tool="run_in_terminal",
    ),
}


def shell_call(agent, command, cwd="/home/dev/app", conversation="c1"):
    """The payload with which `agent` announces a shell command."""
    sender = SENDERS[agent]
    if sender.shell_call:
        return sender.shell_call(command, str(cwd), conversation)
    return tool_call(agent, sender.shell_tool, sender.shell_arguments(command, str(cwd)), cwd, conversation)


def tool_call(agent, tool, arguments, cwd="/home/dev/app", conversation="c1"):
    return SENDERS[agent].tool_call(tool, arguments, str(cwd), conversation)


def _is(reply, expected):
    return reply == "" if expected is None else json.loads(reply or "null") == expected


def has_no_opinion(agent, reply):
    return _is(reply, SENDERS[agent].no_opinion)


def approves(agent, reply):
    return _is(reply, SENDERS[agent].approval)


def denial(agent, reply):
    """The reason in a reply, which must be a denial with this agent's keys and no others."""
    assert reply, "the hook let the call through"
    said = json.loads(reply)
    reasons = [text for text in _texts(said) if text and said == SENDERS[agent].denial(text)]
    assert reasons, reply
    return reasons[0]


def _texts(value):
    return [text for each in value.values() for text in _texts(each)] if isinstance(value, dict) else [value]
