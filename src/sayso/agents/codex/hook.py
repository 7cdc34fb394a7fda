"""Codex's payloads and replies."""

from __future__ import annotations

from sayso.agents.base import PERMISSION_REQUEST, PRE_TOOL_USE, AgentHook, Dialect, ToolUse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any, ClassVar


class Hook(AgentHook):
    # An approval is an empty reply: Codex takes "allow" for a failure of the hook, and blocks the command.
    dialect = Dialect("codex", "Codex", denial=PRE_TOOL_USE["denial"])

    events = ("PreToolUse", "PermissionRequest")
    shell_tools = ("Bash", "shell", "local_shell")
    file_tools = ("apply_patch",)
    command_keys = ("command", "cmd")

    settings_files: ClassVar = {".codex": ("hooks.json", "config.toml")}
    folder_variables: ClassVar = {"CODEX_HOME": ".codex"}

    fresh_shell = True
    honours_long_timeout = True

    def resembles(self, fields: Container[str]) -> bool:
        return "turn_id" in fields

    def dialect_for(self, fields: Container[str], event: object) -> Dialect:
        if event == "PermissionRequest":
            return Dialect("codex", "Codex", **PERMISSION_REQUEST)
        return self.dialect

    def amend(self, use: ToolUse, payload: dict[str, Any]) -> None:
        if "turn_id" in payload:
            use.bash_may_be_powershell = True
