"""Claude Code's payloads and replies. Its format is the one that `ToolUse` reads by default."""

from sayso.agents.base import PRE_TOOL_USE, AgentHook, Dialect
from sayso.guard.protected import SettingsFolder


class Hook(AgentHook):
    dialect = Dialect("claude", "Claude Code", **PRE_TOOL_USE)

    events = ("PreToolUse", "PermissionRequest")
    shell_tools = ("Bash", "PowerShell")
    terminal_tools = ("Monitor",)
    file_tools = ("Write", "Edit", "MultiEdit", "NotebookEdit")
    command_keys = ("command",)
    path_keys = ("file_path", "notebook_path")

    protected = (
        SettingsFolder(
            ".claude",
            "settings.json",
            "settings.local.json",
            moved_by="CLAUDE_CONFIG_DIR",
            working="plans projects todos tasks agent-memory worktrees",
        ),
        SettingsFolder("claude-code", "managed-settings.json"),
        SettingsFolder("claudecode", "managed-settings.json"),
    )

    fresh_shell = True
    honours_long_timeout = True
