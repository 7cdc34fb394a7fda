"""Installs Sayso into Cursor."""

from typing import ClassVar

from sayso.agents.installing.files import Keys
from sayso.agents.installing.installer import Entry, EventEntry, Installer


class Install(Installer):
    program = "cursor-agent"
    folder = ".cursor"
    default_timeout = 0  # undocumented, so an entry must state one
    on_failure = ""
    with_comments = ("mcp.json",)
    hooks_header: ClassVar[Entry] = {"version": 1}
    token_variable = "${env:SAYSO_TOKEN}"
    own_tools_step = (
        "Add Sayso's tools to Cursor's MCP allowlist, or it asks before each: no hook can do that."
    )
    events = (
        *map(EventEntry, ("sessionStart", "beforeSubmitPrompt", "afterAgentResponse", "sessionEnd")),
        EventEntry("stop", waits=True, more={"loop_limit": None}),
    )

    def hooks(self, handler: Entry) -> dict[Keys, Entry]:
        entry = {**handler, "failClosed": True}
        return {
            ("hooks", "beforeShellExecution"): entry,
            ("hooks", "beforeMCPExecution"): entry,
            ("hooks", "preToolUse"): {**entry, "matcher": "Write|Delete"},
        }

    def event_entry(self, event: EventEntry, handler: Entry) -> Entry:
        return handler

    def mcp_entry(self, url: str, token: str | None) -> Entry:
        return {"url": url, "headers": self.authorization(token)}
