"""Installs Sayso into Claude Code."""

from pathlib import Path

from sayso.agents.installing.files import Keys, SettingsFile
from sayso.agents.installing.installer import MCP_TIMEOUT, Entry, Installer, Locations, switched_off


class Install(Installer):
    program = "claude"
    folder = ".claude"
    moved_by = "CLAUDE_CONFIG_DIR"
    default_timeout = 600
    project_step = "Approve the project's `sayso` MCP server when Claude Code asks."

    def locations(self, project: Path | None) -> Locations:
        folder = project / self.folder if project else self.home()
        if project:
            return Locations(folder / "settings.json", project / ".mcp.json", folder / "skills")
        mcp = (self.moved_to() or Path.home()) / ".claude.json"
        backups = (folder / "backups/.claude.json.backup.0", mcp.with_name(".claude.json.backup"))
        return Locations(folder / "settings.json", mcp, folder / "skills", backups)

    def hooks(self, handler: Entry) -> dict[Keys, Entry]:
        handlers = [{"type": "command", **handler, "onFailure": "block"}]
        return {("hooks", "PreToolUse"): {"matcher": f"^({self.tools_pattern}|mcp__.*)$", "hooks": handlers}}

    def mcp_entry(self, url: str, token: str | None) -> Entry:
        headers = self.authorization(token)
        return {"type": "http", "url": url, "headers": headers, "timeout": MCP_TIMEOUT * 1000}

    def check(self, hooks: SettingsFile) -> None:
        if hooks.get(("disableAllHooks",)):
            raise switched_off(hooks, "disableAllHooks")
