"""Cursor's turns. It has no event for a prompt."""

import json

from sayso.agents import events
from sayso.agents.events import AgentEvents, Event, Origin
from sayso.agents.payload import text_in


class Events(AgentEvents):
    program = "cursor-agent"

    def read(self, origin: Origin) -> Event | None:
        match self.use.event, self.payload.get("status"):
            case "beforeSubmitPrompt", _:
                return events.Prompted()
            case "afterAgentResponse", _:
                return events.Said(text_in(self.payload, "text"))
            case "stop", "aborted":
                return events.Interrupted()
            case "stop", "error":
                return events.Failed("Cursor reports an error")
            case "stop", _:
                return events.TurnEnded("")
            case "sessionEnd", _:
                return events.Ended()
        return None

    def go_on(self, text: str) -> str:
        return json.dumps({"followup_message": text})
