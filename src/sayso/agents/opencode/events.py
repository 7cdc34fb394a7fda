"""OpenCode's prompts, questions and turns. A reply names the request that the plugin makes of its API."""

import copy
import json
from urllib.parse import quote

from sayso.agents import events
from sayso.agents.events import AgentEvents, Event, Origin, Permission, Plan, Prompt, Questions
from sayso.agents.payload import list_in, text_in


class Events(AgentEvents):
    program = "opencode"
    wakes_when_idle = True

    @property
    def _properties(self) -> dict[str, object]:
        properties = self.payload.get("properties")
        return properties if isinstance(properties, dict) else {}

    def is_attended(self, pid: int | None) -> bool:
        return text_in(self.payload.get("opencode"), "mode") == "terminal"

    def read(self, origin: Origin) -> Event | None:
        properties = self._properties
        match self.use.event:
            case "chat.message":
                return events.Prompted()
            case "permission.asked":
                return self._permission()
            case "question.asked":
                return Questions(events.questions_in(properties), key=self._id("id"), live=True)
            case "permission.replied" | "question.replied" | "question.rejected":
                return events.ToolDone(self._id("requestID"), has_run=False)
            case "tool.execute.after":
                return events.ToolDone(self._id("requestID"))
            case "session.idle":
                return events.TurnEnded(text_in(properties, "words"))
            case "session.error":
                error = properties.get("error")
                if (name := text_in(error, "name")) == "MessageAbortedError":
                    return events.Interrupted()
                data = error.get("data", {}) if isinstance(error, dict) else {}
                kind = f"{name} {data.get('statusCode')}"
                return events.failure(kind, text_in(data, "message"))
            case "session.deleted":
                return events.Ended()
        return None

    def _permission(self) -> Permission:
        """The plugin adds the call, as the event itself may not have all of it."""
        properties, use = self._properties, copy.copy(self.use)
        kind, metadata, call = (
            text_in(properties, "permission"),
            properties.get("metadata"),
            properties.get("call"),
        )
        arguments = call.get("args") if isinstance(call, dict) else metadata
        use.tool, use.arguments = kind, arguments if isinstance(arguments, dict) else {}
        reason, diff = text_in(arguments, "description"), text_in(metadata, "diff")
        if kind == "edit" and text_in(arguments, "patchText"):  # its diff leaves out where a file is moved to
            use.tool, diff = "apply_patch", ""
        elif kind == "edit":
            use.arguments = {"filePath": text_in(metadata, "filepath")}
        elif isinstance(call, dict) and kind != call.get("tool"):  # such as leaving the project's folder
            use.arguments = {"for": list_in(properties, "patterns"), **call}
        elif "_" in kind:
            use.shown_as, use.tool = kind, f"mcp_{kind}"
        patterns = "\n".join(f"{kind}: {pattern}" for pattern in list_in(properties, "always"))
        rule = patterns and f"{patterns}\n(in all of this OpenCode's conversations, until it is restarted)"
        return Permission(use, reason, diff, rule, key=self._id("id"), live=True)

    def _id(self, name: str) -> str:
        return quote(text_in(self._properties, name), safe="")

    def allow(self, prompt: Permission | Plan, *, with_rule: bool, note: str) -> str:
        return _post(f"/permission/{prompt.key}/reply", reply="always" if with_rule else "once")

    def refuse(self, prompt: Prompt, reason: str, *, halt: bool = False) -> str:
        if halt:
            return self.halt(reason)
        if isinstance(prompt, Questions):  # rejecting a question would end the turn, and give no reason
            return self.answer(prompt, [[reason]] * len(prompt.questions), "")
        return _post(f"/permission/{prompt.key}/reply", reply="reject", message=reason)

    def answer(self, prompt: Questions, answers: list[list[str]], note: str) -> str:
        noted = [*answers[:-1], [*answers[-1], f"(their note: {note})"]] if note else answers
        return _post(f"/question/{prompt.key}/reply", answers=noted)

    def add_note(self, text: str) -> str:
        return json.dumps({"note": text})

    def go_on(self, text: str) -> str:
        return json.dumps({"prompt": text})

    def halt(self, reason: str) -> str:
        return json.dumps({"deny": reason, "halt": True})

    def call_own_tool(self, added: dict[str, object]) -> str:
        return json.dumps({"arguments": added})


def _post(url: str, **body: object) -> str:
    return json.dumps({"post": {"url": url, "body": body}})
