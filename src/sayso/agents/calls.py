"""Reads the tool call out of any agent's payload, and puts it to the judge."""

from __future__ import annotations

import os

from sayso.agents.payload import Unreadable, json_object
from sayso.guard import judge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Names are in lower case. The agents' names for their tools do not clash, so one table serves them all.
_EVENTS = {"pretooluse", "beforetool", "beforeshellexecution", "beforemcpexecution", "permissionrequest"}
_SHELLS = {
    *("bash", "powershell", "shell", "local_shell", "run_shell_command", "run_command"),
    *("run_in_terminal", "runterminalcommand", "create_and_run_task"),
}
# These carry a command only sometimes: they can also watch a socket, or just read a running shell.
_SHELLS_AT_TIMES = {"monitor", "write_bash", "write_powershell", "send_command_input", "send_to_terminal"}
_WRITERS = {
    *("write", "edit", "multiedit", "notebookedit", "apply_patch"),  # Claude Code and Codex
    *("write_file", "replace"),  # Gemini CLI
    *("write_to_file", "replace_file_content", "multi_replace_file_content"),  # Antigravity
    *("delete", "strreplace", "applypatch"),  # Cursor
    *("create", "str_replace", "str_replace_editor"),  # Copilot CLI
    *("create_file", "insert_edit_into_file", "edit_notebook_file", "createfile", "editfiles"),  # VS Code
    *("replace_string_in_file", "multi_replace_string_in_file"),
}
# Copilot CLI renames these for Claude Code's entry. Its own entry must show the same, or one edit asks twice.
_CLAUDE_NAMES = {"create": "Write", "edit": "Edit", "str_replace_editor": "Edit", "apply_patch": "Edit"}
_PATH_KEYS = ("file_path", "filePath", "path", "notebook_path", "TargetFile")
_FOLDER_KEYS = ("Cwd", "cwd", "dir_path", "working_directory", "workspaceFolder")
_PATCH_HEADERS = ("*** Add File:", "*** Update File:", "*** Delete File:", "*** Move to:")


class Call:
    """A tool call that an agent is about to make, in `cwd`, in the course of `conversation`."""

    question = ""  # what the person is asked
    cwd = ""
    conversation = ""
    id = ""  # the agent's own id for this one call; empty where its payload has none
    event = ""  # the agent's name for the moment at which it called the hook

    def judge(self, *, local: bool = True) -> judge.Finding | None:
        raise NotImplementedError

    def text(self) -> str:
        """All that the call would do, for the person who is asked."""
        raise NotImplementedError


class Command(Call):
    question = "May I run this command?"

    def __init__(self, command: str, *, powershell: bool) -> None:
        self.command = command
        self.powershell = powershell

    def judge(self, *, local: bool = True) -> judge.Finding | None:
        return judge.judge_command(self.command, self.cwd, local=local, powershell=self.powershell)

    def text(self) -> str:
        return self.command


class Write(Call):
    question = "May I make this edit?"

    def __init__(self, tool: str, paths: list[str], arguments: object) -> None:
        self.tool = tool
        self.paths = paths
        self.arguments = arguments

    def judge(self, *, local: bool = True) -> judge.Finding | None:
        return judge.judge_write(self.paths, self.cwd, local=local)

    def text(self) -> str:
        return _spelled_out(self.tool, self.arguments)


class McpCall(Call):
    """`readings` are the (server, tool) pairs that its name can stand for."""

    question = "May I call this tool?"

    def __init__(self, name: str, readings: list[tuple[str, str]], arguments: object) -> None:
        self.name = name
        self.readings = readings
        self.arguments = arguments

    def judge(self, *, local: bool = True) -> judge.Finding | None:
        findings = (judge.judge_tool(server, tool, self.cwd, local=local) for server, tool in self.readings)
        return next(filter(None, findings), None)

    def text(self) -> str:
        return _spelled_out(self.name, self.arguments)


def read_call(payload: dict[str, Any]) -> Call | None:
    """The call in a payload. None for an event or a tool that is no business of the guard's."""
    event = _text(payload, "hook_event_name", "hookEventName")
    if event and event.lower() not in _EVENTS:
        return None
    tool, arguments = _tool_and_arguments(payload, event)
    call = _mcp(tool, arguments, payload) or _shell(tool, arguments, payload) or _write(tool, arguments)
    if isinstance(call, Write) and "toolName" in payload:
        call.tool = _CLAUDE_NAMES.get(tool, tool)
    if call:
        call.event = event
        call.id = _text(payload, "tool_use_id") or _text(payload.get("toolCall"), "id")
        call.conversation = _text(payload, "conversation_id", "conversationId", "session_id", "sessionId")
        # Another tool's `cwd` argument is its own affair.
        call.cwd = _folder(payload, arguments if isinstance(call, Command) else None)
    return call


def _tool_and_arguments(payload: dict[str, Any], event: str) -> tuple[str, object]:
    """The arguments are an object, or raw text such as a patch. An object may come as a JSON string."""
    if event == "beforeShellExecution":
        return "Shell", payload
    if isinstance(nested := payload.get("toolCall"), dict):
        tool, arguments = _text(nested, "name"), nested.get("args")
    else:
        tool = _text(payload, "tool_name", "toolName")
        arguments = payload.get("tool_input", payload.get("toolArgs"))
    if not tool:
        raise Unreadable("it names no tool")
    if isinstance(arguments, str) and (parsed := json_object(arguments)) is not None:
        return tool, parsed
    return tool, arguments


def _shell(tool: str, arguments: object, payload: dict[str, Any]) -> Command | None:
    name = tool.lower()
    if name not in _SHELLS and name not in _SHELLS_AT_TIMES:
        return None
    command = arguments
    if isinstance(arguments, dict) and name == "create_and_run_task":
        command = _task_command(arguments.get("task"))
    elif isinstance(arguments, dict):
        keys = ("command", "CommandLine", "cmd", "input", "Input")
        command = next((arguments[key] for key in keys if arguments.get(key) is not None), None)
    elif isinstance(arguments, str) and arguments.lstrip().startswith('{"'):
        raise Unreadable(f"the arguments of {tool} are broken JSON")
    if command is None and name in _SHELLS_AT_TIMES:
        return None
    if command and isinstance(command, list) and all(isinstance(word, str) for word in command):
        import shlex

        command = shlex.join(command)
    if not isinstance(command, str):
        raise Unreadable(f"the call of {tool} holds no command")
    on_windows = os.name == "nt" or _has_drive(_folder(payload, arguments))
    # There, a tool that is not called bash runs PowerShell. So does the "Bash" of Codex and of Copilot.
    is_bash = "bash" in tool or (tool == "Bash" and "turn_id" not in payload and "timestamp" not in payload)
    return Command(command, powershell="powershell" in name or (on_windows and not is_bash))


def _task_command(task: object) -> str | None:
    """VS Code hands a shell the task's command and its arguments, and quotes only those with a space."""
    if not (command := _text(task, "command")):
        return None
    words = map(str, _list(task, "args"))
    return " ".join([command, *(f"'{w}'" if " " in w and w[0] not in "'\"" else w for w in words)])


def _write(tool: str, arguments: object) -> Write | None:
    if tool.lower() not in _WRITERS:
        return None
    if tool in ("str_replace_editor", "Edit") and _is_view(arguments):
        return None
    patch = arguments if isinstance(arguments, str) else _text(arguments, "command", "input", "patch")
    lines = (line.strip() for line in patch.split("\n"))
    patched = [line.partition(":")[2].strip() for line in lines if line.startswith(_PATCH_HEADERS)]
    edits = [arguments, *_list(arguments, "replacements"), *_list(arguments, "files")]
    named = [path for edit in edits for key in _PATH_KEYS if (path := _text(edit, key))]
    named += [path for path in edits[1:] if isinstance(path, str)]
    if not (named or patched):
        raise Unreadable(f"the call of {tool} names no file")
    return Write(tool, [_path(path) for path in named + patched], arguments if named else patch)


def _is_view(arguments: object) -> bool:
    """Copilot's `str_replace_editor`, which it also calls `Edit`, reads files too."""
    if not isinstance(arguments, dict):
        return False
    return arguments.get("command") == "view" and arguments.keys() <= {"command", "path", "view_range"}


def _mcp(tool: str, arguments: object, payload: dict[str, Any]) -> McpCall | None:
    if isinstance(context := payload.get("mcp_context"), dict):  # Gemini CLI
        return McpCall(tool, [(_text(context, "server_name"), _text(context, "tool_name"))], arguments)
    if tool == "call_mcp_tool":  # Antigravity
        return McpCall(tool, [(_text(arguments, "ServerName"), _text(arguments, "ToolName"))], arguments)
    if payload.get("hook_event_name") == "beforeMCPExecution" or tool.startswith("MCP:"):  # Cursor
        name = tool.removeprefix("MCP:")
        return McpCall(name, [(_text(payload, "mcp_server_name"), name)], arguments)
    # The rest join the server's name to the tool's, and either may itself hold the separator.
    separator = "__" if tool.startswith("mcp__") else "_" if tool.startswith("mcp_") else "-"
    parts = (tool if separator == "-" else tool.removeprefix("mcp" + separator)).split(separator, 8)
    readings = [(separator.join(parts[:n]), separator.join(parts[n:])) for n in range(1, len(parts))]
    return McpCall(tool, readings, arguments) if readings else None


def _folder(payload: dict[str, Any], arguments: object) -> str:
    roots = payload.get("workspace_roots") or payload.get("workspacePaths")
    base = _path(_text(payload, "cwd") or str(roots[0] if isinstance(roots, list) and roots else ""))
    own = _path(_text(arguments, *_FOLDER_KEYS)) if arguments is not payload else ""
    if _has_drive(base) or _has_drive(own):  # the HTTP hook's server need not run on Windows itself
        import ntpath

        return ntpath.normpath(ntpath.join(base, own))
    return os.path.normpath(os.path.join(base, own)) if base or own else ""


def _path(text: str) -> str:
    """An editor may give a path as a `file:` URI, or as the path of one: `/c:/Users/…`."""
    if text.startswith("file:///"):
        from urllib.parse import unquote

        text = unquote(text.removeprefix("file://"))
    if text[:1] == "/" and _has_drive(text[1:]):
        text = text[1:]
    return text[0].upper() + text[1:] if _has_drive(text) else text


def _has_drive(path: str) -> bool:
    return path[:1].isalpha() and path[1:3] in (":/", ":\\")


def _list(source: object, key: str) -> list[object]:
    value = source.get(key) if isinstance(source, dict) else None
    return value if isinstance(value, list) else []


def _text(source: object, *keys: str) -> str:
    """The first of these fields that holds any text."""
    if isinstance(source, dict):
        for key in keys:
            if (value := source.get(key)) and isinstance(value, str):
                return value
    return ""


def _spelled_out(tool: str, arguments: object) -> str:
    """A tool's name, then an argument a line. Text is left unescaped, for the reader and for the scrubber."""
    import json

    def spell(value: object) -> str:
        if not isinstance(value, str):
            return json.dumps(value, ensure_ascii=False, sort_keys=True)
        return ("\n" + value).replace("\n", "\n    ") if "\n" in value else value

    if not isinstance(arguments, dict):
        return f"{tool}\n{arguments or ''}".rstrip()
    return "\n".join([tool, *(f"  {key}: {spell(value)}" for key, value in arguments.items())])
