"""Cursor's payloads and replies."""

from sayso.agents.base import AgentHook, Dialect, Payload, ToolUse
from sayso.agents.payload import list_in, text_in
from sayso.guard.protected import SettingsFolder


class Hook(AgentHook):
    # Cursor takes an empty reply for a failure. Its "allow" leaves the user's own prompts in place.
    dialect = Dialect(
        "cursor",
        "Cursor",
        denial='{"permission":"deny","user_message":$text,"agent_message":$text}',
        approval='{"permission":"allow"}',
        no_opinion='{"permission":"allow"}',
    )

    own_fields = ("cursor_version", "workspace_roots")
    always_identifiable = True
    also_runs = ("claude",)

    events = ("preToolUse", "beforeShellExecution", "beforeMCPExecution")
    shell_tools = ("Shell",)
    file_tools = ("Write", "Delete", "StrReplace", "ApplyPatch")
    command_keys = ("command",)
    folder_keys = ("cwd", "working_directory")
    path_keys = ("file_path", "path")

    protected = (SettingsFolder(".cursor", "hooks.json", working="plans projects worktrees"),)

    def amend(self, use: ToolUse, payload: Payload) -> None:
        use.conversation = text_in(payload, "conversation_id") or use.conversation
        if not use.cwd and (folders := list_in(payload, "workspace_roots")):
            use.cwd = str(folders[0])
        if use.event == "beforeShellExecution":
            use.tool, use.arguments = "Shell", {"command": payload.get("command")}
        elif use.event == "beforeMCPExecution" or use.tool.startswith("MCP:"):
            use.shown_as = use.tool.removeprefix("MCP:")
            use.mcp = text_in(payload, "mcp_server_name"), use.shown_as
