"""Installs Sayso into Antigravity."""

from pathlib import Path

from sayso.agents.installing import shells
from sayso.agents.installing.files import Keys, SettingsFile
from sayso.agents.installing.installer import (
    MCP_TIMEOUT,
    Entry,
    EventEntry,
    Installer,
    Locations,
    switched_off,
)


class Install(Installer):
    program = "agy"
    folder = ".gemini/config"
    mcp_file = "mcp_config.json"
    default_timeout = 30
    on_failure = ""
    with_comments = (mcp_file,)
    hook_allows_own_tools = True
    events = (
        EventEntry("PreInvocation"),
        EventEntry("PreToolUse", "ask_question"),
        EventEntry("Stop", waits=True),
    )

    def locations(self, project: Path | None) -> Locations:
        if project:  # Antigravity is not known to expand variables in an MCP entry
            return Locations(project / ".agents/hooks.json", None, project / ".agents/skills")
        return super().locations(None)

    def hooks(self, handler: Entry) -> dict[Keys, Entry]:
        matcher = f"{self.tools_pattern}|call_mcp_tool"
        return {("sayso", "PreToolUse"): {"matcher": matcher, "hooks": [{"type": "command", **handler}]}}

    def command(self, program: str, arguments: list[str], project: Path | None) -> Entry:
        if not shells.on_windows():
            return super().command(program, arguments, project)
        # Antigravity garbles quotes in the command, and runs it with cmd in the hooks file's folder.
        folder = self.locations(project).hooks.parent
        return {"command": shells.cmd_without_quotes(program, arguments, folder)}

    def list_of(self, event: EventEntry) -> Keys:
        return ("sayso", event.event)

    def event_entry(self, event: EventEntry, handler: Entry) -> Entry:
        """Only the events of tools have a matcher around their handlers."""
        return super().event_entry(event, handler) if event.matcher else {"type": "command", **handler}

    def mcp_entry(self, url: str, token: str | None) -> Entry:
        return {"serverUrl": url, "headers": self.authorization(token), "timeoutSeconds": MCP_TIMEOUT}

    def check(self, hooks: SettingsFile) -> None:
        if hooks.get(("sayso", "enabled")) is False:
            raise switched_off(hooks, "sayso.enabled")
