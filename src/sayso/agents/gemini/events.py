"""Gemini CLI's prompts, questions and turns. No hook can grant a permission."""

import copy
import json
import os
from pathlib import Path

from sayso.agents import events, traces
from sayso.agents.events import AgentEvents, Event, Origin, Permission, Plan, Prompt, Questions, specific
from sayso.agents.payload import text_in
from sayso.files import read_text

_WITHOUT_A_KEYBOARD = ("-p", "--prompt", "--acp", "--experimental-acp")
_NO_RESPONSE = "[no response text]"


class Events(AgentEvents):
    program = "gemini"

    def is_attended(self, pid: int | None) -> bool:
        if not (pid and (terminal := traces.terminal_of(pid))):
            return False
        flags = {word.partition("=")[0] for word in traces.arguments_of(pid)}
        streams = [path for fd in (0, 1) if os.path.exists(path := f"/proc/{pid}/fd/{fd}")]
        return flags.isdisjoint(_WITHOUT_A_KEYBOARD) and all(
            os.readlink(each) == terminal for each in streams
        )

    def read(self, origin: Origin) -> Event | None:
        match self.use.event:
            case "BeforeAgent":
                return events.Prompted()
            case "BeforeTool" if self.use.tool == "ask_user":
                return Questions(events.questions_in(self.arguments))
            case "BeforeTool" if self.use.tool == "exit_plan_mode":
                return Plan(self._plan(), answerable=False)
            case "BeforeTool":
                return events.ToolCalled()
            case "Notification" if self.payload.get("notification_type") == "ToolPermission":
                return self._prompt()
            case "AfterTool":
                return events.ToolDone(None)
            case "AfterAgent":
                if (words := text_in(self.payload, "prompt_response")) == _NO_RESPONSE:
                    return events.Failed("the model gave no answer", "That usually means an API error.")
                return events.TurnEnded(words, repeats=self.payload.get("stop_hook_active") is True)
            case "SessionEnd":
                return events.Ended()
        return None

    def _plan(self) -> str:
        folder, name = os.environ.get("GEMINI_PLANS_DIR"), Path(text_in(self.arguments, "plan_filename")).name
        return read_text(Path(folder, name), errors="replace") if folder else ""

    def _prompt(self) -> Prompt:
        details, use = self.payload.get("details"), copy.copy(self.use)
        if command := text_in(details, "command"):
            use.tool, use.arguments = "run_shell_command", {"command": command}
        elif path := text_in(details, "filePath"):
            use.tool, use.arguments = "write_file", {"file_path": path}
        else:
            return events.Dialog(text_in(self.payload, "message"))
        return Permission(use, diff=text_in(details, "fileDiff"), answerable=False)

    @classmethod
    def dialog_closed(cls, origin: Origin, since: float) -> bool:
        return traces.runs_a_command(origin.pid, since) or cls.keyboard_used(origin, since)

    @classmethod
    def keyboard_used(cls, origin: Origin, since: float) -> bool:
        """Typed text leaves no trace until the hook returns, but Esc does. The hook is not told of either."""
        if not traces.changed_since(origin.transcript, since):
            return False
        latest = next((each for each in traces.last_records(origin.transcript) if "type" in each), None)
        return text_in(latest, "type") == "info" and "cancelled" in text_in(latest, "content")

    def refuse(self, prompt: Prompt, reason: str, *, halt: bool = False) -> str:
        return self.halt(reason) if halt else json.dumps({"decision": "deny", "reason": reason})

    def halt(self, reason: str) -> str:
        return json.dumps({"continue": False, "stopReason": reason, "decision": "deny", "reason": reason})

    def call_own_tool(self, added: dict[str, object]) -> str:
        return specific("BeforeTool", tool_input=added)
