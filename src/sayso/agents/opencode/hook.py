"""OpenCode's tool calls, as `plugin.js` passes them on, and the replies that it understands."""

from sayso.agents.base import AgentHook, Dialect, Payload, ToolUse
from sayso.agents.payload import text_in
from sayso.guard.protected import SettingsFolder

_BEFORE_A_TOOL = "tool.execute.before"
_BUILT_IN = ("apply_patch", "plan_enter", "plan_exit")  # any other name with `_` is SERVER_TOOL


class Hook(AgentHook):
    dialect = Dialect(
        "opencode",
        "OpenCode",
        denial='{"deny":$text}',
        approval='{"allow":true}',
        approval_with_note='{"allow":true,"note":$text}',
        no_opinion_with_note='{"note":$text}',
    )

    own_fields = ("opencode",)

    events = (_BEFORE_A_TOOL,)
    shell_tools = ("bash",)
    file_tools = ("write", "edit", "multiedit", "apply_patch")
    command_keys = ("command",)
    folder_keys = ("workdir",)
    path_keys = ("filePath",)

    protected = (
        SettingsFolder("opencode", "plugins", "plugins/sayso.js", working="plans worktree"),
        SettingsFolder(".opencode", "plugins", "plugins/sayso.js"),
    )

    fresh_shell = True
    honours_long_timeout = True

    def amend(self, use: ToolUse, payload: Payload) -> None:
        """A payload is one of OpenCode's events, or the two arguments of its hook before a tool."""
        call, output, properties = payload.get("input"), payload.get("output"), payload.get("properties")
        if use.event or use.tool:
            return
        if isinstance(call, dict) and isinstance(output, dict):
            use.event, use.tool, use.id = _BEFORE_A_TOOL, text_in(call, "tool"), text_in(call, "callID")
            use.arguments = output.get("args")
            if "_" in use.tool and use.tool not in _BUILT_IN:
                use.shown_as, use.tool = use.tool, f"mcp_{use.tool}"
        elif isinstance(properties, dict):
            use.event = text_in(payload, "type")
        use.conversation = use.conversation or text_in(call or properties, "sessionID")
