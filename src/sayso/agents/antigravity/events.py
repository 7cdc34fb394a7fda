"""Antigravity's turns, and that a question waits. It has no event for a permission prompt."""

import json

from sayso.agents import events, traces
from sayso.agents.events import AgentEvents, Event, Origin
from sayso.agents.payload import text_in


class Events(AgentEvents):
    program = "agy"

    def read(self, origin: Origin) -> Event | None:
        """Older versions name no event, so each is known by a field of its own."""
        payload = self.payload
        if self.use.tool == "ask_question":
            return events.Dialog("\n".join(each.text for each in events.questions_in(self.arguments)))
        if "invocationNum" in payload:  # the model is called, for a new prompt or with a tool's result
            return events.ToolDone(None, has_run=False) if payload["invocationNum"] else events.Prompted()
        if error := text_in(payload, "error"):
            return events.failure("", error)
        if "terminationReason" in payload and payload.get("fullyIdle") is not False:
            records = traces.last_records(text_in(payload, "transcriptPath"))
            said = (each for each in records if each.get("type") == "PLANNER_RESPONSE")
            return events.TurnEnded(text_in(next(said, None), "content"))
        return None

    def go_on(self, text: str) -> str:
        return json.dumps({"decision": "continue", "reason": text})

    def call_own_tool(self, added: dict[str, object]) -> str:
        return json.dumps({"decision": "auto_approve"})
