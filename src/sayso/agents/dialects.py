"""Tells the coding agents apart, and words a verdict as each one expects it.

A reply holds one dialect's keys and no more: Codex runs the command after a denial with an unknown key.
"""

from __future__ import annotations

from _json import encode_basestring_ascii

from sayso.agents.payload import Unreadable, decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

DEFAULT_WAIT = 25  # seconds; below the shortest timeout that any agent gives a hook by default


class Dialect:
    """An agent's replies. `$text` stands for the reason in `denial`, and for the person's note in `noted`."""

    __slots__ = ("_approval", "_denial", "_noted", "agent", "no_opinion", "title")

    def __init__(
        self,
        agent: str,
        title: str,
        *,
        denial: str,
        approval: str = "",
        noted: str = "",
        no_opinion: str = "",
    ) -> None:
        self.agent = agent
        self.title = title
        self.no_opinion = no_opinion
        self._denial = denial
        self._approval = approval
        self._noted = noted

    def denied(self, reason: str) -> str:
        return _filled(self._denial, reason)

    def approved(self, note: str | None = None) -> str:
        return _filled(self._noted, note) if note and self._noted else self._approval


def _filled(reply: str, text: str) -> str:
    # Half a surrogate pair would make a strict parser discard the whole reply.
    return reply.replace("$text", encode_basestring_ascii(text.encode(errors="replace").decode()))


def _for_event(event: str, fields: str) -> str:
    return f'{{"hookSpecificOutput":{{"hookEventName":"{event}",{fields}}}}}'


_DENY = '"permissionDecision":"deny","permissionDecisionReason":$text'
_ALLOW = '"permissionDecision":"allow","permissionDecisionReason":"Approved through Sayso."'
_GOOGLE_DENIAL = '{"decision":"deny","reason":$text}'
_CLAUDE_REPLIES = {
    "denial": _for_event("PreToolUse", _DENY),
    "approval": _for_event("PreToolUse", _ALLOW),
    "noted": _for_event("PreToolUse", _ALLOW + ',"additionalContext":$text'),
}

CLAUDE = Dialect("claude", "Claude Code", **_CLAUDE_REPLIES)
# To Codex, "allow" is a failure of the hook, which blocks the command.
CODEX = Dialect("codex", "Codex", denial=_for_event("PreToolUse", _DENY))
GEMINI = Dialect("gemini", "Gemini CLI", denial=_GOOGLE_DENIAL, approval='{"decision":"allow"}')
# Antigravity takes silence for no opinion. Its "allow" can skip the user's own prompts, and `{}` denies.
ANTIGRAVITY = Dialect(
    "antigravity", "Antigravity", denial=_GOOGLE_DENIAL, approval='{"decision":"auto_approve"}'
)
# Cursor takes silence for a failure. Its "allow" leaves the user's own prompts in place.
CURSOR = Dialect(
    "cursor",
    "Cursor",
    denial='{"permission":"deny","user_message":$text,"agent_message":$text}',
    approval='{"permission":"allow"}',
    no_opinion='{"permission":"allow"}',
)
COPILOT = Dialect("copilot", "Copilot CLI", denial=f"{{{_DENY}}}", approval='{"permissionDecision":"allow"}')
# Copilot in VS Code runs the entries of Copilot CLI, but drops a reply that is not worded as Claude Code's.
VS_CODE = Dialect("copilot", "VS Code", **_CLAUDE_REPLIES)

DIALECTS = {dialect.agent: dialect for dialect in (CLAUDE, CODEX, GEMINI, ANTIGRAVITY, CURSOR, COPILOT)}

# Claude Code and Codex both send this event when they are about to show a prompt of their own.
_PERMISSION_REQUEST = {
    dialect: Dialect(
        dialect.agent,
        dialect.title,
        denial=_for_event("PermissionRequest", '"decision":{"behavior":"deny","message":$text}'),
        approval=_for_event("PermissionRequest", '"decision":{"behavior":"allow"}'),
    )
    for dialect in (CLAUDE, CODEX)
}


def dialect_of(payload: dict[str, object], agent: str | None = None) -> Dialect:
    """Whose payload this is. `agent`, the one that the hook was installed for, only breaks ties.

    It cannot do more, because Cursor, Copilot CLI and VS Code also run the hooks in Claude Code's settings.
    """
    event = payload.get("hook_event_name")
    dialect = _recognise(payload, event, agent)
    return _PERMISSION_REQUEST.get(dialect, dialect) if event == "PermissionRequest" else dialect


def likely_dialect(raw: bytes, agent: str | None = None) -> Dialect:
    """The dialect in which to deny any input. Of one that is cut short, its quoted words must do."""
    try:
        return dialect_of(decode(raw), agent)
    except Unreadable:
        words = set(raw.decode(errors="replace").replace("\0", "").split('"'))
        return _recognise(words, "BeforeTool" if "BeforeTool" in words else None, agent)


def _recognise(keys: Container[str], event: object, agent: str | None) -> Dialect:
    if "toolCall" in keys:
        return ANTIGRAVITY
    if "cursor_version" in keys or "workspace_roots" in keys:
        return CURSOR
    if "toolName" in keys:
        return COPILOT
    if event == "BeforeTool":
        return GEMINI
    if agent in DIALECTS and (agent == "codex" or (event is None and agent not in ("claude", "copilot"))):
        return DIALECTS[agent]
    # The rest share Claude Code's shape, and differ by fields that any of them may gain.
    if agent == "copilot" or ("timestamp" in keys and "permission_mode" not in keys):
        return VS_CODE if "tool_use_id" in keys or "transcript_path" in keys else COPILOT
    return CODEX if "turn_id" in keys and agent != "claude" else CLAUDE
