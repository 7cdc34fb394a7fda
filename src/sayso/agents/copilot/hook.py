"""The payloads and replies of Copilot CLI and of Copilot in VS Code."""

from sayso.agents.base import PRE_TOOL_USE, AgentHook, Dialect, Fields, Payload, ToolUse
from sayso.agents.payload import list_in, parsed, text_in
from sayso.guard.protected import SettingsFolder

# VS Code ignores a reply in Copilot CLI's format.
_VS_CODE = Dialect("copilot", "VS Code", **PRE_TOOL_USE)

# Copilot CLI renames these for Claude Code's entry. Its own entry must show the same, or one edit asks twice.
_CLAUDE_NAMES = {"create": "Write", "edit": "Edit", "str_replace_editor": "Edit", "apply_patch": "Edit"}


class Hook(AgentHook):
    dialect = Dialect(
        "copilot",
        "Copilot CLI",
        denial='{"permissionDecision":"deny","permissionDecisionReason":$text}',
        approval='{"permissionDecision":"allow"}',
    )

    own_fields = ("toolName",)
    also_runs = ("claude",)

    events = ("PreToolUse",)
    shell_tools = (
        *("bash", "powershell", "local_shell"),
        *("run_in_terminal", "runTerminalCommand", "create_and_run_task"),  # VS Code
    )
    terminal_tools = ("write_bash", "write_powershell", "send_to_terminal")
    file_tools = (
        *("create", "edit", "str_replace", "str_replace_editor", "apply_patch"),
        *("create_file", "insert_edit_into_file", "edit_notebook_file", "createFile", "editFiles"),  # VS Code
        *("replace_string_in_file", "multi_replace_string_in_file"),
    )
    command_keys = ("command", "input")
    folder_keys = ("workspaceFolder",)
    path_keys = ("path", "filePath")

    protected = (
        SettingsFolder(
            ".copilot",
            "hooks",
            "hooks/sayso.json",
            "config.json",
            "settings.json",
            moved_by="COPILOT_HOME",
            working="session-state",
        ),
        SettingsFolder(".github/hooks", "sayso.json"),
        SettingsFolder(".github/copilot", "settings.json", "settings.local.json"),
    )

    honours_long_timeout = False  # it runs the command when a hook times out, and no setting changes that

    def resembles(self, fields: Fields) -> bool:
        return "timestamp" in fields and "permission_mode" not in fields

    def dialect_for(self, fields: Fields, event: object) -> Dialect:
        if "toolName" not in fields and ("tool_use_id" in fields or "transcript_path" in fields):
            return _VS_CODE
        return self.dialect

    def amend(self, use: ToolUse, payload: Payload) -> None:
        use.event = use.event or text_in(payload, "hookEventName")
        use.tool = use.tool or text_in(payload, "toolName")
        use.conversation = use.conversation or text_in(payload, "sessionId")
        if use.arguments is None:
            use.arguments = parsed(payload.get("toolArgs"))
        if "timestamp" in payload:
            use.bash_may_be_powershell = True
        if "toolName" in payload and use.tool in _CLAUDE_NAMES:
            use.shown_as = _CLAUDE_NAMES[use.tool]
        if isinstance(use.arguments, dict):
            if use.tool.lower() == "create_and_run_task":
                use.shell_arguments = {"command": _task_command(use.arguments.get("task"))}
            elif use.tool in ("str_replace_editor", "Edit"):
                use.only_reads = _is_view(use.arguments)


def _task_command(task: object) -> str | None:
    """VS Code hands a shell the task's command and its arguments, and quotes only those with a space."""
    if not (command := text_in(task, "command")):
        return None
    words = map(str, list_in(task, "args"))
    return " ".join([command, *(f"'{w}'" if " " in w and w[0] not in "'\"" else w for w in words)])


def _is_view(arguments: dict[str, object]) -> bool:
    return arguments.get("command") == "view" and arguments.keys() <= {"command", "path", "view_range"}
