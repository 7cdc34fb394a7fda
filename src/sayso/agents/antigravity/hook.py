"""Antigravity's payloads and replies."""

from sayso.agents.base import AgentHook, Dialect, Payload, ToolUse
from sayso.agents.payload import list_in, parsed, text_in
from sayso.guard.protected import SettingsFolder


class Hook(AgentHook):
    # "No opinion" must be an empty reply: "allow" can skip the user's own prompts, and `{}` denies.
    dialect = Dialect(
        "antigravity",
        "Antigravity",
        denial='{"decision":"deny","reason":$text}',
        approval='{"decision":"auto_approve"}',
    )

    own_fields = ("toolCall",)
    always_identifiable = True

    shell_tools = ("run_command",)
    terminal_tools = ("send_command_input",)
    file_tools = ("write_to_file", "replace_file_content", "multi_replace_file_content")
    command_keys = ("CommandLine", "Input")
    folder_keys = ("Cwd",)
    path_keys = ("TargetFile",)

    protected = (
        SettingsFolder(".gemini", "config", "config/hooks.json", working="antigravity antigravity-cli"),
        SettingsFolder(".agents", "hooks.json"),
    )

    honours_long_timeout = True

    def amend(self, use: ToolUse, payload: Payload) -> None:
        if isinstance(call := payload.get("toolCall"), dict):
            use.tool, use.arguments = text_in(call, "name"), parsed(call.get("args"))
            use.id = use.id or text_in(call, "id")
        use.conversation = text_in(payload, "conversationId") or use.conversation
        if not use.cwd and (folders := list_in(payload, "workspacePaths")):
            use.cwd = str(folders[0])
        if use.tool == "call_mcp_tool" and not use.mcp:
            use.mcp = text_in(use.arguments, "ServerName"), text_in(use.arguments, "ToolName")
