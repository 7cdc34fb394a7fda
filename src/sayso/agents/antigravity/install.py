"""Installs Sayso into Antigravity."""

from pathlib import Path

from sayso.agents.installing import shells
from sayso.agents.installing.files import Keys, Settings
from sayso.agents.installing.installer import MCP_TIMEOUT, Entry, Installer, Locations, Obstacle, switched_off

_TOOLS = (
    *("run_command", "send_command_input"),
    *("write_to_file", "replace_file_content", "multi_replace_file_content"),
    "call_mcp_tool",
)


class Install(Installer):
    program = "agy"
    default_timeout = 30
    on_failure = ""
    with_comments = ("mcp_config.json",)

    def home(self) -> Path:
        return Path.home() / ".gemini/config"

    def locations(self, project: Path | None) -> Locations:
        folder = project / ".agents" if project else self.home()
        # Antigravity is not known to expand variables in an MCP entry.
        return Locations(
            folder / "hooks.json", None if project else folder / "mcp_config.json", folder / "skills"
        )

    def hooks(self, handler: Entry) -> dict[Keys, Entry]:
        return {
            ("sayso", "PreToolUse"): {"matcher": "|".join(_TOOLS), "hooks": [{"type": "command", **handler}]}
        }

    def command(self, program: str, arguments: list[str], project: Path | None) -> Entry:
        if not shells.on_windows():
            return super().command(program, arguments, project)
        # Antigravity garbles quotes in the command, and runs it with cmd in the hooks file's folder.
        return {
            "command": shells.cmd_without_quotes(program, arguments, self.locations(project).hooks.parent)
        }

    def mcp_entry(self, url: str, token: str | None) -> Entry:
        return {"serverUrl": url, "headers": self.authorization(token), "timeoutSeconds": MCP_TIMEOUT}

    def obstacle(self, hooks: Settings) -> Obstacle | None:
        return switched_off(hooks, "sayso.enabled") if hooks.get(("sayso", "enabled")) is False else None
