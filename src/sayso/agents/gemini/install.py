"""Installs Sayso into Gemini CLI."""

import shutil
from pathlib import Path
from typing import ClassVar

from sayso.agents.installing import entries, jsonc, shells
from sayso.agents.installing.files import Keys, SettingsFile
from sayso.agents.installing.installer import (
    WHILE_PROMPTING,
    WHILE_STOPPED,
    Entry,
    EventEntry,
    Installer,
    Obstacle,
    switched_off,
)
from sayso.client import config

_EVENT = ("hooks", "BeforeTool")
_DIALOGS = "ask_user|exit_plan_mode"
_WAITING = {"name": "sayso, which waits for your phone (press Esc to take over)"}  # shown as it runs


class Install(Installer):
    program = "gemini"
    folder = ".gemini"
    moved_by = "GEMINI_CLI_HOME"
    hooks_file = mcp_file = "settings.json"
    default_timeout = 60
    timeout_unit = 1000
    on_failure = f" || {{ echo '{shells.FAILED}' >&2; exit 2; }}"  # a silent failure would not block
    uses_powershell = True
    with_comments = (hooks_file,)
    # Gemini CLI passes a project's `.env` to hooks, which could point Sayso's hook at another server.
    hooks_items: ClassVar[dict[Keys, tuple[str, ...]]] = {("advanced", "excludedEnvVars"): config.VARIABLES}
    project_step = (
        "Trust this folder when Gemini CLI asks: until then it reads none of the project's settings."
    )

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.events = (
            EventEntry("SessionStart"),
            EventEntry("BeforeAgent"),
            EventEntry("BeforeTool", f"^({_DIALOGS})$", waits=True, more=_WAITING),
            EventEntry(
                "BeforeTool", f"^(?!({self.tools_pattern}|mcp_.*|{_DIALOGS})$)", only_with=WHILE_STOPPED
            ),
            EventEntry("Notification"),
            EventEntry("AfterTool", only_with=WHILE_PROMPTING),
            EventEntry("AfterAgent", waits=True, more=_WAITING),
            EventEntry("SessionEnd"),
        )

    def home(self) -> Path:
        return (self.moved_to() or Path.home()) / self.folder

    def is_present(self) -> bool:
        # Antigravity keeps its files in the same folder.
        return bool(shutil.which(self.program)) or self.locations(None).hooks.exists()

    def hooks(self, handler: Entry) -> dict[Keys, Entry]:
        matcher = f"^({self.tools_pattern}|mcp_.*)$"
        return {_EVENT: {"matcher": matcher, "hooks": [{"name": "sayso", "type": "command", **handler}]}}

    def event_entry(self, event: EventEntry, handler: Entry) -> Entry:
        return super().event_entry(event, {"name": "sayso-events", **handler})

    def check_own_tools(self, project: Path | None, install: str) -> None:
        if self.mcp_setting(project, "trust", True) is not True:
            raise Obstacle(f"Run {install}, which sets `trust` on Sayso's MCP entry.")

    def mcp_entry(self, url: str, token: str | None) -> Entry:
        # Without `trust`, a person would have to be at the terminal to let the agent ask a person.
        return {"httpUrl": url, "headers": self.authorization(token), "trust": True}

    def check(self, hooks: SettingsFile) -> None:
        if jsonc.plain(hooks.text) != jsonc.without_comments(hooks.text):
            raise Obstacle(f"Gemini CLI cannot read {hooks.path}: remove its trailing comma.")
        if hooks.get(("hooksConfig", "enabled")) is False:
            raise switched_off(hooks, "hooksConfig.enabled")
        disabled = hooks.get(("hooksConfig", "disabled"), list) or []
        for found in entries.guard_entries(hooks, _EVENT):
            if found.handler.get("name", found.command) in disabled:
                raise switched_off(hooks, "hooksConfig.disabled")
            if shells.on_windows() and self.on_failure in found.command:
                fix = "The hook is written for bash, and Gemini CLI runs PowerShell here. Install it again."
                raise Obstacle(fix)
