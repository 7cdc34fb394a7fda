"""Installs Sayso into Claude Code."""

from pathlib import Path

from sayso.agents.installing.files import Keys, Settings
from sayso.agents.installing.installer import (
    MCP_TIMEOUT,
    Entry,
    Installer,
    Locations,
    Obstacle,
    folder_from,
    switched_off,
)


class Install(Installer):
    program = "claude"
    default_timeout = 600
    project_step = "Approve the project's `sayso` MCP server when Claude Code asks."

    def home(self) -> Path:
        return folder_from("CLAUDE_CONFIG_DIR", Path.home() / ".claude")

    def locations(self, project: Path | None) -> Locations:
        if project:
            return Locations(
                project / ".claude/settings.json", project / ".mcp.json", project / ".claude/skills"
            )
        mcp = folder_from("CLAUDE_CONFIG_DIR", Path.home()) / ".claude.json"
        backups = (self.home() / "backups/.claude.json.backup.0", mcp.with_name(".claude.json.backup"))
        return Locations(self.home() / "settings.json", mcp, self.home() / "skills", backups)

    def hooks(self, handler: Entry) -> dict[Keys, Entry]:
        matcher = "^(Bash|PowerShell|Monitor|Write|Edit|MultiEdit|NotebookEdit|mcp__.*)$"
        handlers = [{"type": "command", **handler, "onFailure": "block"}]
        return {("hooks", "PreToolUse"): {"matcher": matcher, "hooks": handlers}}

    def mcp_entry(self, url: str, token: str | None) -> Entry:
        return {
            "type": "http",
            "url": url,
            "headers": self.authorization(token),
            "timeout": MCP_TIMEOUT * 1000,
        }

    def obstacle(self, hooks: Settings) -> Obstacle | None:
        return switched_off(hooks, "disableAllHooks") if hooks.get(("disableAllHooks",)) else None
