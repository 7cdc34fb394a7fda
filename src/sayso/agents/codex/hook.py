"""Codex's payloads and replies."""

from sayso.agents.base import PRE_TOOL_USE, AgentHook, Dialect, Fields, Payload, ToolUse
from sayso.guard.protected import SettingsFolder


class Hook(AgentHook):
    # An approval is an empty reply: Codex takes "allow" for a failure of the hook, and blocks the command.
    dialect = Dialect(
        "codex",
        "Codex",
        denial=PRE_TOOL_USE["denial"],
        no_opinion_with_note=PRE_TOOL_USE["no_opinion_with_note"],
    )

    events = ("PreToolUse", "PermissionRequest")
    shell_tools = ("Bash", "shell", "local_shell")
    file_tools = ("apply_patch",)
    command_keys = ("command", "cmd")

    protected = (
        SettingsFolder(
            ".codex",
            "hooks.json",
            "config.toml",
            moved_by="CODEX_HOME",
            working="memories plans worktrees tmp",
        ),
    )

    fresh_shell = True
    honours_long_timeout = True
    needs_a_banner = True

    def resembles(self, fields: Fields) -> bool:
        return "turn_id" in fields

    def amend(self, use: ToolUse, payload: Payload) -> None:
        if "turn_id" in payload:
            use.bash_may_be_powershell = True
