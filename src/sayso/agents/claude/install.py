"""Installs Sayso into Claude Code."""

from itertools import product
from pathlib import Path
from typing import ClassVar

from sayso.agents.installing.files import Keys, SettingsFile
from sayso.agents.installing.installer import (
    MCP_TIMEOUT,
    WAITING,
    WHILE_PROMPTING,
    WHILE_STOPPED,
    Entry,
    EventEntry,
    Installer,
    Locations,
    Obstacle,
    switched_off,
)

_OWN_TOOLS = "mcp__sayso"
_COVERING = (_OWN_TOOLS, f"{_OWN_TOOLS}__*", f"{_OWN_TOOLS}__wake_human")
_REWAKE = {"asyncRewake": True}  # the prompt stays usable while the hook waits


class Install(Installer):
    program = "claude"
    folder = ".claude"
    moved_by = "CLAUDE_CONFIG_DIR"
    default_timeout = 600
    project_step = "Approve the project's `sayso` MCP server when Claude Code asks."
    while_guarding: ClassVar[Entry] = {
        "statusMessage": "Sayso checks this; if it waits, answer on your phone"
    }
    hooks_items: ClassVar[dict[Keys, tuple[str, ...]]] = {("permissions", "allow"): (_OWN_TOOLS,)}

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._guarded = f"({self.tools_pattern}|mcp__.*)$"
        self.events = (
            EventEntry("SessionStart"),
            EventEntry("UserPromptSubmit"),
            EventEntry("PreToolUse", f"^(?!{self._guarded})", only_with=WHILE_STOPPED),
            EventEntry("PermissionRequest", waits=True),
            EventEntry("Elicitation", waits=True, more={"statusMessage": WAITING}),
            EventEntry("Notification", "permission_prompt|elicitation_dialog"),
            EventEntry("PostToolUse", only_with=WHILE_PROMPTING),
            EventEntry("PostToolUseFailure", only_with=WHILE_PROMPTING),
            EventEntry("Stop", waits=True, rewakes=True, more=_REWAKE),
            EventEntry("StopFailure", waits=True, rewakes=True, more=_REWAKE),
            EventEntry("SessionEnd"),
        )

    def locations(self, project: Path | None) -> Locations:
        folder = project / self.folder if project else self.home()
        if project:
            return Locations(folder / "settings.json", project / ".mcp.json", folder / "skills")
        mcp = (self.moved_to() or Path.home()) / ".claude.json"
        backups = (folder / "backups/.claude.json.backup.0", mcp.with_name(".claude.json.backup"))
        return Locations(folder / "settings.json", mcp, folder / "skills", backups)

    def hooks(self, handler: Entry) -> dict[Keys, Entry]:
        handlers = [{"type": "command", **handler, "onFailure": "block"}]
        return {("hooks", "PreToolUse"): {"matcher": f"^{self._guarded}", "hooks": handlers}}

    def mcp_entry(self, url: str, token: str | None) -> Entry:
        headers = self.authorization(token)
        return {"type": "http", "url": url, "headers": headers, "timeout": MCP_TIMEOUT * 1000}

    def check(self, hooks: SettingsFile) -> None:
        if hooks.get(("disableAllHooks",)):
            raise switched_off(hooks, "disableAllHooks")

    def check_own_tools(self, project: Path | None, install: str) -> None:
        files = [self.read(self.locations(scope).hooks) for scope in {None, project}]
        for file, kind in product(files, ("deny", "ask")):
            for rule in file.get(("permissions", kind), list) or []:
                if rule in _COVERING:
                    raise Obstacle(f"Remove `{rule}` from permissions.{kind} in {file.path}.")
        if not any(
            rule in _COVERING for file in files for rule in file.get(("permissions", "allow"), list) or []
        ):
            raise Obstacle(f"Run {install}, which adds `{_OWN_TOOLS}` to permissions.allow.")
