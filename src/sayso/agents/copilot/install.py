"""Installs Sayso into Copilot CLI."""

import shlex
from pathlib import Path
from typing import ClassVar

from sayso.agents.installing import entries, shells
from sayso.agents.installing.files import Keys, SettingsFile
from sayso.agents.installing.installer import (
    MCP_TIMEOUT,
    WHILE_PROMPTING,
    Entry,
    EventEntry,
    Installer,
    Locations,
    Obstacle,
    switched_off,
)

_EVENT = ("hooks", "preToolUse")
_SHELLS = "bash|powershell|local_shell|write_bash|write_powershell"
_WRITERS = "create|edit|str_replace|str_replace_editor|apply_patch"
_MCP_TOOLS = ".+-.+"  # SERVER-TOOL
_IN_CLOUD = '[ -n "$COPILOT_AGENT_PROMPT$GITHUB_COPILOT_API_TOKEN" ]'


class Install(Installer):
    program = "copilot"
    folder = ".copilot"
    moved_by = "COPILOT_HOME"
    default_timeout = 30
    timeout_key = "timeoutSec"
    with_comments = ("mcp-config.json",)
    hooks_header: ClassVar[Entry] = {"version": 1}
    uses_powershell = True
    hook_allows_own_tools = True
    events = (
        *map(EventEntry, ("sessionStart", "userPromptSubmitted", "errorOccurred", "sessionEnd")),
        EventEntry("notification", "permission_prompt|elicitation_dialog"),
        EventEntry("postToolUse", only_with=WHILE_PROMPTING),
        EventEntry("agentStop", waits=True),
    )

    def locations(self, project: Path | None) -> Locations:
        folder = project / ".github" if project else self.home()
        mcp = project / ".mcp.json" if project else folder / "mcp-config.json"
        return Locations(folder / "hooks/sayso.json", mcp, folder / "skills")

    def hooks(self, handler: Entry) -> dict[Keys, Entry]:
        return {_EVENT: {"type": "command", "matcher": f"{_SHELLS}|{_WRITERS}|{_MCP_TOOLS}", **handler}}

    def command(self, program: str, arguments: list[str], project: Path | None) -> Entry:
        # To VS Code, only status 2 is a denial.
        posix = shlex.join([program, *arguments]) + self.on_failure
        powershell = shells.powershell(program, arguments)
        if not project:
            return {"command": powershell if shells.on_windows() else posix}
        # A cloud job has no Sayso unless its set-up installs one, and would have every call denied.
        absent = f"! command -v {shlex.quote(program)} >/dev/null"
        return {"command": f"if {_IN_CLOUD} && {absent}; then exit 0; fi; {posix}", "powershell": powershell}

    def event_entry(self, event: EventEntry, handler: Entry) -> Entry:
        return {"type": "command", **({"matcher": event.matcher} if event.matcher else {}), **handler}

    def mcp_entry(self, url: str, token: str | None) -> Entry:
        headers = self.authorization(token)
        return {"type": "http", "url": url, "headers": headers, "tools": ["*"], "timeout": MCP_TIMEOUT * 1000}

    def check(self, hooks: SettingsFile) -> None:
        if hooks.get(("disableAllHooks",)):
            raise switched_off(hooks, "disableAllHooks")
        own = entries.guard_entries(hooks, _EVENT)
        matchers = (str(found.entry.get("matcher", "")).split("|") for found in own)
        if all("edit" in tools and "str_replace_editor" not in tools for tools in matchers):
            raise Obstacle("The hook misses the tool `str_replace_editor`. Install it again.")
