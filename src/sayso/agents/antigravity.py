"""Antigravity."""

from pathlib import Path

from sayso.agents import shells
from sayso.agents.agent import MCP_TIMEOUT, Agent, Entry, Obstacle, Places, switched_off
from sayso.agents.files import Keys, Settings

_TOOLS = (
    "run_command",
    "send_command_input",
    "write_to_file",
    "replace_file_content",
    "multi_replace_file_content",
    "call_mcp_tool",
)


class Antigravity(Agent):
    name, program = "antigravity", "agy"
    default_timeout = 30
    or_else = ""
    with_comments = ("mcp_config.json",)

    def home(self) -> Path:
        return Path.home() / ".gemini/config"

    def places(self, project: Path | None) -> Places:
        folder = project / ".agents" if project else self.home()
        # It is not known to expand variables in an MCP entry.
        return Places(
            folder / "hooks.json", None if project else folder / "mcp_config.json", folder / "skills"
        )

    def hooks(self, handler: Entry) -> dict[Keys, Entry]:
        return {
            ("sayso", "PreToolUse"): {"matcher": "|".join(_TOOLS), "hooks": [{"type": "command", **handler}]}
        }

    def command(self, program: str, arguments: list[str], project: Path | None) -> Entry:
        if not shells.on_windows():
            return super().command(program, arguments, project)
        # It garbles any quote on the way to cmd, which it starts beside the hooks file.
        return {"command": shells.cmd_without_quotes(program, arguments, self.places(project).hooks.parent)}

    def mcp_entry(self, url: str, token: str | None) -> Entry:
        return {"serverUrl": url, "headers": self.authorization(token), "timeoutSeconds": MCP_TIMEOUT}

    def obstacle(self, hooks: Settings) -> Obstacle | None:
        return switched_off(hooks, "sayso.enabled") if hooks.get(("sayso", "enabled")) is False else None
