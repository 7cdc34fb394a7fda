"""Codex's prompts, questions and turns. It shows no dialog while a hook waits."""

import os
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any

from sayso.agents import events, traces
from sayso.agents.events import AgentEvents, Event, Origin, Permission, Plan, Prompt, Questions, specific
from sayso.agents.payload import text_in

_WITHOUT_A_KEYBOARD = ("exec", "e", "review")
_EDITORS = ("codex_vscode", "Codex Desktop")


class Events(AgentEvents):
    program = "codex"

    def is_attended(self, pid: int | None) -> bool:
        """A transcript says only how its conversation began, so the process counts for more."""
        arguments = set(traces.arguments_of(pid)) if pid else set()
        if pid and "app-server" not in arguments:
            return arguments.isdisjoint(_WITHOUT_A_KEYBOARD) and traces.terminal_of(pid) is not None
        session = traces.first_record(text_in(self.payload, "transcript_path")).get("payload")
        return text_in(session, "source") == "cli" or text_in(session, "originator") in _EDITORS

    def read(self, origin: Origin) -> Event | None:
        key = self.key("description")
        match self.use.event:
            case "UserPromptSubmit":
                return events.Prompted()
            case "PreToolUse" if self.use.tool == "request_user_input":
                return Questions(events.questions_in(self.arguments), key=key)
            case "PreToolUse":
                return events.ToolCalled()
            case "PermissionRequest":
                return Permission(self.use, self.stated_reason, key=key)
            case "PostToolUse":
                return events.ToolDone(key)
            case "Stop":
                return self._turn_ended(origin)
            case "Interrupt":
                return events.Interrupted()
            case "SessionEnd":
                return events.Ended()
        return None

    def _turn_ended(self, origin: Origin) -> Event:
        """A plan has no event. Its turn ends, and then a dialog asks whether to carry it out."""
        words = text_in(self.payload, "last_assistant_message")
        items = (record.get("item") for record in _this_turn(origin))
        plan = next((text_in(item, "text") for item in items if text_in(item, "type") == "Plan"), "")
        if plan and origin.attended:
            return Plan(plan, answerable=False)
        if words or plan or not origin.attended:
            return events.TurnEnded(words or plan)
        return events.Dialog("Its turn ended without a word, as it does when it has a plan for you.")

    @classmethod
    def dialog_closed(cls, origin: Origin, since: float) -> bool:
        return traces.runs_a_command(origin.pid, since)

    @classmethod
    def keyboard_used(cls, origin: Origin, since: float) -> bool:
        """A typed message is queued until the hook returns, but goes into Codex's history at once."""
        history = Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex") / "history.jsonl"
        if not traces.changed_since(history, since):
            return False
        latest = next(
            (each for each in traces.last_records(history) if each.get("session_id") == origin.id), {}
        )
        return bool(latest.get("ts", 0) >= int(since))

    @classmethod
    def silent_end(cls, origin: Origin, since: float) -> Event | None:
        """An API error has no event either."""
        for record in _this_turn(origin) if traces.changed_since(origin.transcript, since) else ():
            if record.get("type") == "task_complete" and (error := record.get("error")):
                kind, message = text_in(error, "codex_error_info"), text_in(error, "message")
                return events.failure(kind, message, can_go_on=False)
        return None

    def allow(self, prompt: Permission | Plan, *, with_rule: bool, note: str) -> str:
        return specific("PermissionRequest", decision={"behavior": "allow"})

    def refuse(self, prompt: Prompt, reason: str, *, halt: bool = False) -> str:
        if isinstance(prompt, Questions):
            return specific("PreToolUse", permissionDecision="deny", permissionDecisionReason=reason)
        return specific("PermissionRequest", decision={"behavior": "deny", "message": reason})

    def call_own_tool(self, added: dict[str, object]) -> str:
        return specific("PreToolUse", permissionDecision="allow", updatedInput=self.arguments | added)


def _this_turn(origin: Origin) -> Iterator[dict[str, Any]]:
    """What the transcript has of the latest turn, newest first."""
    records = (each["payload"] for each in traces.last_records(origin.transcript) if "payload" in each)
    return takewhile(lambda record: record.get("type") != "task_started", records)
