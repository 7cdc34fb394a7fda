"""Claude Code's prompts, questions, plans and turns."""

import json
import os
import re
import time
from itertools import takewhile
from pathlib import Path
from typing import Any

from sayso.agents import events, traces
from sayso.agents.base import Rewake
from sayso.agents.events import (
    AgentEvents,
    Event,
    Form,
    Origin,
    Permission,
    Plan,
    Prompt,
    Questions,
    specific,
)
from sayso.agents.payload import list_in, text_in

# In these, "ask" was seen to open the dialog despite an allow rule, and a failing hook to leave it open.
_MODES_THAT_ASK = ("default", "acceptEdits", "auto")
_ACCEPT_EDITS = {"type": "setMode", "mode": "acceptEdits"}
_CHANGED_BY_AN_ANSWER = ("answers", "annotations", "plan", "planFilePath")
_SETTLED = 0.5  # seconds for which a status must have lasted; it changes briefly between two dialogs


class Events(AgentEvents):
    program = "claude"
    wakes_when_idle = True
    most_continuations = 8

    def is_attended(self, pid: int | None) -> bool:
        if attended := os.environ.get("CLAUDE_CODE_SESSION_ATTENDED"):
            return attended == "1"
        if entrypoint := os.environ.get("CLAUDE_CODE_ENTRYPOINT"):
            return entrypoint == "cli"
        return self.starts and "model" in self.payload

    def read(self, origin: Origin) -> Event | None:
        payload = self.payload
        match self.use.event:
            case "UserPromptSubmit":
                return events.Prompted(not text_in(payload, "prompt").startswith("<task-notification>"))
            case "PreToolUse":
                return events.ToolCalled()
            case "PermissionRequest":
                return self._prompt(origin)
            case "PostToolUse" | "PostToolUseFailure":
                return events.ToolDone(self.key(*_CHANGED_BY_AN_ANSWER))
            case "Elicitation":
                server, message = text_in(payload, "mcp_server_name"), text_in(payload, "message")
                its_tools = f"mcp__{re.sub(r'[^A-Za-z0-9_-]', '_', server)}__"
                if isinstance(schema := payload.get("requested_schema"), dict):
                    return Form(server, message, schema, key=its_tools)
                return events.Dialog(f"{server}: {message}", key=its_tools)
            case "Notification" if payload.get("notification_type") != "idle_prompt":
                return events.Dialog(text_in(payload, "message"))
            case "Stop":
                return self._turn_ended()
            case "StopFailure":
                error, words = text_in(payload, "error"), text_in(payload, "last_assistant_message")
                return events.failure(error, words, can_go_on=origin.attended)
            case "SessionEnd":
                return events.Ended()
        return None

    def _prompt(self, origin: Origin) -> Prompt:
        key = self.key(*_CHANGED_BY_AN_ANSWER)
        live = "agent_id" not in self.payload or _shows_a_dialog(origin)  # not for a background subagent
        if self.use.tool == "AskUserQuestion":
            return Questions(events.questions_in(self.arguments), key=key, live=live)
        if self.use.tool == "ExitPlanMode":
            return Plan(text_in(self.arguments, "plan"), _described(_ACCEPT_EDITS), key=key, live=live)
        reason = self.stated_reason or ("" if "agent_id" in self.payload else _said_just_before(origin))
        rules = list(map(_described, self._suggestions))
        return Permission(self.use, reason, rule="\n".join(rules) if all(rules) else "", key=key, live=live)

    def _turn_ended(self) -> Event | None:
        """A subagent's result starts another turn. A command, such as a server, may run all night."""
        tasks = list_in(self.payload, "background_tasks")
        if any(text_in(task, "type") not in ("shell", "monitor") for task in tasks):
            return None
        return events.TurnEnded(text_in(self.payload, "last_assistant_message"), still_running=len(tasks))

    @property
    def _suggestions(self) -> list[dict[str, Any]]:
        return [each for each in list_in(self.payload, "permission_suggestions") if isinstance(each, dict)]

    @classmethod
    def dialog_closed(cls, origin: Origin, since: float) -> bool:
        return _status(origin, since) not in ("", "waiting")

    @classmethod
    def silent_end(cls, origin: Origin, since: float) -> Event | None:
        """Esc has no event. And without a keyboard, a failure's hook is often killed as it starts."""
        if origin.attended:
            return events.Interrupted() if _status(origin, since, lasting=3) == "idle" else None
        records = (
            traces.last_records(origin.transcript) if traces.changed_since(origin.transcript, since) else ()
        )
        match next((each for each in records if each.get("type") in ("user", "assistant")), None):
            case {"isApiErrorMessage": True, "message": {"content": [first, *_]}} as record:
                return events.failure(text_in(record, "error"), text_in(first, "text"), can_go_on=False)
        return None

    def allow(self, prompt: Permission | Plan, *, with_rule: bool, note: str) -> str:
        decision: dict[str, object] = {"behavior": "allow"}
        rules = self._suggestions
        if isinstance(prompt, Plan):  # a bare allow is ignored here
            noted = {"plan": f"{prompt.text}\n\n{note}"} if note else {}
            decision["updatedInput"], rules = self.arguments | noted, [_ACCEPT_EDITS]
        if with_rule:
            decision["updatedPermissions"] = [rule | {"destination": "session"} for rule in rules]
        return specific("PermissionRequest", decision=decision)

    def refuse(self, prompt: Prompt, reason: str, *, halt: bool = False) -> str:
        if isinstance(prompt, Form):
            return specific("Elicitation", action="decline")
        decision = {"behavior": "deny", "message": reason, **({"interrupt": True} if halt else {})}
        return specific("PermissionRequest", decision=decision)

    def answer(self, prompt: Questions, answers: list[list[str]], note: str) -> str:
        texts = [question.text for question in prompt.questions]
        added: dict[str, object] = {"answers": dict(zip(texts, map(", ".join, answers), strict=True))}
        if note:
            added["annotations"] = {texts[-1]: {"notes": note}}
        decision = {"behavior": "allow", "updatedInput": self.arguments | added}
        return specific("PermissionRequest", decision=decision)

    def fill_in(self, prompt: Form, values: dict[str, Any]) -> str:
        return specific("Elicitation", action="accept", content=values)

    def go_on(self, text: str) -> str:
        return Rewake(text)

    def halt(self, reason: str) -> str:
        denial = specific("PreToolUse", permissionDecision="deny", permissionDecisionReason=reason)
        return json.dumps({"continue": False, "stopReason": reason, **json.loads(denial)})

    @property
    def can_ask_at_keyboard(self) -> bool:
        return self.payload.get("permission_mode") in _MODES_THAT_ASK and "agent_id" not in self.payload

    def ask_at_keyboard(self, reason: str) -> str:
        return specific("PreToolUse", permissionDecision="ask", permissionDecisionReason=reason)

    def call_own_tool(self, added: dict[str, object]) -> str:
        return specific("PreToolUse", updatedInput=self.arguments | added)


def _described(suggestion: dict[str, Any]) -> str:
    """A suggested change of permissions, in full. Empty for one that we could not show exactly."""
    match suggestion:
        case {"type": "addRules", "behavior": "allow", "rules": [*rules]}:
            pairs = [(text_in(rule, "toolName"), text_in(rule, "ruleContent")) for rule in rules]
            return "\n".join(f"{tool}({content})" if content else tool for tool, content in pairs)
        case {"type": "setMode", "mode": "acceptEdits"}:
            return "Mode acceptEdits: change files in the project without asking"
        case {"type": "addDirectories", "directories": [*folders]}:
            return "\n".join(f"Work in {folder}" for folder in folders)
    return ""


def _said_just_before(origin: Origin) -> str:
    """What the model said with a call, which stands for its reason where that has no field."""
    records = takewhile(lambda each: each.get("type") != "user", traces.last_records(origin.transcript))
    said = (each for each in records if each.get("type") == "assistant")  # others quote what it was sent
    blocks = (block for each in said for block in reversed(list_in(each.get("message"), "content")))
    return next(filter(None, (text_in(block, "text") for block in blocks)), "")


def _status(origin: Origin, since: float, lasting: float = _SETTLED) -> str:
    """`busy`, `waiting` or `idle`, if it has become that since then. Claude Code keeps it in a file."""
    folder = Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude")
    session = traces.first_record(folder / f"sessions/{origin.pid}.json")
    is_new = since < session.get("statusUpdatedAt", 0) / 1000 <= time.time() - lasting
    return text_in(session, "status") if is_new and session.get("sessionId") == origin.id else ""


def _shows_a_dialog(origin: Origin) -> bool:
    for _ in range(5 if origin.attended and origin.pid else 0):
        if _status(origin, 0, lasting=0) == "waiting":
            return True
        time.sleep(0.1)
    return False
