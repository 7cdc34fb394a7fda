"""Copilot's turns, and that a prompt waits. Its permission event also fires for calls that need none."""

import json

from sayso.agents import events, traces
from sayso.agents.events import AgentEvents, Event, Origin
from sayso.agents.payload import text_in

# Copilot CLI names no event, so each is known by a field of its own. VS Code does name them.
_EVENTS = {
    "notification_type": "Notification",
    "toolResult": "PostToolUse",
    "stopReason": "agentStop",
    "errorContext": "ErrorOccurred",
    "prompt": "UserPromptSubmit",
    "source": "SessionStart",
    "reason": "SessionEnd",
}


class Events(AgentEvents):
    program = "copilot"
    most_continuations = 8

    @property
    def _event(self) -> str:
        return self.use.event or next(
            (event for field, event in _EVENTS.items() if field in self.payload), ""
        )

    @property
    def starts(self) -> bool:
        return self._event == "SessionStart" and "initialPrompt" not in self.payload

    def read(self, origin: Origin) -> Event | None:
        payload = self.payload
        match self._event:
            case "UserPromptSubmit":
                return events.Prompted()
            case "Notification" if payload.get("notification_type") in (
                "permission_prompt",
                "elicitation_dialog",
            ):
                return events.Dialog(text_in(payload, "message"))
            case "PostToolUse":
                return events.ToolDone(None)
            case "agentStop" | "Stop":
                records = traces.last_records(text_in(payload, "transcriptPath", "transcript_path"))
                said = (each.get("data") for each in records if each.get("type") == "assistant.message")
                return events.TurnEnded(text_in(next(said, None), "content"), self._event == "agentStop")
            case "ErrorOccurred" if not payload.get("recoverable"):
                error = payload.get("error")
                return events.failure(text_in(error, "name"), text_in(error, "message"), can_go_on=False)
            case "SessionEnd":
                return events.Ended()
        return None

    def call_own_tool(self, added: dict[str, object]) -> str | None:
        if "toolName" not in self.payload:
            return None
        return json.dumps({"permissionDecision": "allow", "modifiedArgs": self.arguments | added})
