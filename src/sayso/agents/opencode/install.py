"""Installs Sayso into OpenCode."""

import os
from pathlib import Path

from sayso.agents.installing.installer import MCP_TIMEOUT, Entry, Locations, stdio_command
from sayso.agents.installing.plugins import PluginInstaller


class Install(PluginInstaller):
    """The plugin also allows Sayso's own tools."""

    program = "opencode"
    folder = ".opencode"
    hooks_file = "plugins/sayso.js"
    mcp_file = "opencode.json"
    with_comments = ("opencode.json", "opencode.jsonc")
    mcp_keys = ("mcp", "sayso")
    token_variable = "{env:SAYSO_TOKEN}"

    def home(self) -> Path:
        return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "opencode"

    def locations(self, project: Path | None) -> Locations:
        usual = super().locations(project)
        commented = usual.skills.with_name("opencode.jsonc")
        is_the_only_one = commented.exists() and not commented.with_suffix(".json").exists()
        return Locations(usual.hooks, commented, usual.skills) if is_the_only_one else usual

    def mcp_entry(self, url: str, token: str | None) -> Entry:
        headers = self.authorization(token)
        return {
            "type": "remote",
            "url": url,
            "headers": headers,
            "oauth": False,
            "timeout": MCP_TIMEOUT * 1000,
        }

    def mcp_entry_with_token_file(self, url: str, token_file: Path) -> Entry:
        return {"type": "local", "command": stdio_command(url, token_file), "timeout": MCP_TIMEOUT * 1000}
