"""Claude Code's payloads and replies. Its format is the one that `ToolUse` reads by default."""

from __future__ import annotations

from sayso.agents.base import PERMISSION_REQUEST, PRE_TOOL_USE, AgentHook, Dialect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import ClassVar


class Hook(AgentHook):
    dialect = Dialect("claude", "Claude Code", **PRE_TOOL_USE)

    events = ("PreToolUse", "PermissionRequest")
    shell_tools = ("Bash", "PowerShell")
    terminal_tools = ("Monitor",)
    file_tools = ("Write", "Edit", "MultiEdit", "NotebookEdit")
    command_keys = ("command",)
    path_keys = ("file_path", "notebook_path")

    settings_files: ClassVar = {
        ".claude": ("settings.json", "settings.local.json"),
        "claude-code": ("managed-settings.json",),
        "claudecode": ("managed-settings.json",),
    }
    folder_variables: ClassVar = {"CLAUDE_CONFIG_DIR": ".claude"}

    fresh_shell = True
    honours_long_timeout = True

    def dialect_for(self, fields: Container[str], event: object) -> Dialect:
        if event == "PermissionRequest":
            return Dialect("claude", "Claude Code", **PERMISSION_REQUEST)
        return self.dialect
