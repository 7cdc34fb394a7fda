"""Gemini CLI's payloads and replies."""

from sayso.agents.base import AgentHook, Dialect, Payload, ToolUse
from sayso.agents.payload import text_in
from sayso.guard.protected import SettingsFolder


class Hook(AgentHook):
    dialect = Dialect(
        "gemini", "Gemini CLI", denial='{"decision":"deny","reason":$text}', approval='{"decision":"allow"}'
    )

    events = own_events = ("BeforeTool",)
    always_identifiable = True

    shell_tools = ("run_shell_command",)
    file_tools = ("write_file", "replace")
    command_keys = ("command",)
    folder_keys = ("dir_path",)
    path_keys = ("file_path",)

    protected = (SettingsFolder(".gemini", "settings.json", ".env", working="tmp plans"),)

    fresh_shell = True
    honours_long_timeout = True
    needs_a_banner = True

    def amend(self, use: ToolUse, payload: Payload) -> None:
        if isinstance(context := payload.get("mcp_context"), dict):
            use.mcp = text_in(context, "server_name"), text_in(context, "tool_name")
