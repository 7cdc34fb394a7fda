"""What each agent sends its hook, and what it makes of the reply."""

import json

AGENTS = ("claude", "codex", "gemini", "antigravity", "cursor", "copilot")
DANGEROUS = "git push --force origin main"  # only ever judged, never run
_SHELL_TOOLS = {
    "gemini": "run_shell_command",
    "antigravity": "run_command",
    "copilot": "bash",
    "vscode": "run_in_terminal",
}


def shell_call(agent, command, cwd="/home/dev/app", conversation="c1"):
    """The payload with which `agent` announces a shell command."""
    cwd = str(cwd)
    if agent == "cursor":
        event = {"hook_event_name": "beforeShellExecution", "command": command, "cwd": cwd, "sandbox": False}
        return {**_cursor(cwd, conversation), **event}
    tool = _SHELL_TOOLS.get(agent, "Bash")
    arguments = {"CommandLine": command, "Cwd": cwd} if agent == "antigravity" else {"command": command}
    return tool_call(agent, tool, arguments, cwd, conversation)


def tool_call(agent, tool, arguments, cwd="/home/dev/app", conversation="c1"):
    cwd = str(cwd)
    common = {"session_id": conversation, "cwd": cwd, "tool_name": tool, "tool_input": arguments}
    claude = {
        **common,
        "hook_event_name": "PreToolUse",
        "permission_mode": "default",
        "tool_use_id": "call_1",
    }
    return {
        "claude": claude,
        "codex": {**claude, "turn_id": "t1", "model": "gpt-5.5", "transcript_path": None},
        "gemini": {**common, "hook_event_name": "BeforeTool", "timestamp": "2026-12-25T18:39:47.994Z"},
        "antigravity": {
            "toolCall": {"name": tool, "args": arguments},
            "conversationId": conversation,
            "workspacePaths": [cwd],
        },
        "cursor": {
            **_cursor(cwd, conversation),
            "hook_event_name": "preToolUse",
            "tool_name": tool,
            "tool_input": arguments,
        },
        "copilot": {
            "sessionId": conversation,
            "timestamp": 1798224000000,
            "cwd": cwd,
            "toolName": tool,
            "toolArgs": arguments if isinstance(arguments, str) else json.dumps(arguments),
        },
        "copilot as claude": {**common, "hook_event_name": "PreToolUse", "timestamp": "2026-12-25T18:40:00Z"},
        "vscode": {
            "timestamp": "2026-12-25T18:40:00.000Z",
            "hook_event_name": "PreToolUse",
            "session_id": conversation,
            "transcript_path": "/home/dev/.config/Code/transcripts/c1.jsonl",
            "tool_name": tool,
            "tool_input": arguments,
            "tool_use_id": "call_1__vscode-1798224000000",
            "cwd": cwd,
        },
    }[agent]


def _cursor(cwd, conversation):
    return {
        "conversation_id": conversation,
        "cursor_version": "2.4.0",
        "workspace_roots": [cwd],
        "user_email": "dev@example.com",
    }


def _claude(decision, reason):
    fields = {
        "hookEventName": "PreToolUse",
        "permissionDecision": decision,
        "permissionDecisionReason": reason,
    }
    return {"hookSpecificOutput": fields}


def has_no_opinion(agent, reply):
    return json.loads(reply) == {"permission": "allow"} if agent == "cursor" else reply == ""


def approves(agent, reply):
    approvals = {
        "claude": _claude("allow", "Approved through Sayso."),
        "vscode": _claude("allow", "Approved through Sayso."),
        "codex": None,
        "gemini": {"decision": "allow"},
        "antigravity": {"decision": "auto_approve"},
        "cursor": {"permission": "allow"},
        "copilot": {"permissionDecision": "allow"},
    }
    return json.loads(reply or "null") == approvals[agent]


def denial(agent, reply):
    """The reason in a reply, which must be a denial with this agent's keys and no others."""
    assert reply, "the hook let the call through"
    said = json.loads(reply)
    fields = said.get("hookSpecificOutput", said)
    why = fields.get("permissionDecisionReason") or fields.get("reason") or fields.get("agent_message")
    denials = {
        "claude": _claude("deny", why),
        "codex": _claude("deny", why),
        "vscode": _claude("deny", why),
        "gemini": {"decision": "deny", "reason": why},
        "antigravity": {"decision": "deny", "reason": why},
        "cursor": {"permission": "deny", "user_message": why, "agent_message": why},
        "copilot": {"permissionDecision": "deny", "permissionDecisionReason": why},
    }
    assert why and said == denials[agent], reply
    return why
