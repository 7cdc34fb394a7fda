"""Reads the tool call out of any agent's payload, and has the guard judge it."""

import os

from sayso.agents.base import Payload, ToolUse
from sayso.agents.payload import Unreadable, list_in, text_in
from sayso.agents.senders import HOOKS
from sayso.guard import judge

_HOOKS = HOOKS.values()
PROTECTED = tuple(folder for hook in _HOOKS for folder in hook.protected)
_EVENTS = {event.lower() for hook in _HOOKS for event in hook.events}
_SHELL_TOOLS = {tool.lower() for hook in _HOOKS for tool in hook.shell_tools}
_TERMINAL_TOOLS = {tool.lower() for hook in _HOOKS for tool in hook.terminal_tools}
_FILE_TOOLS = {tool.lower() for hook in _HOOKS for tool in hook.file_tools}
_COMMAND_KEYS = [key for hook in _HOOKS for key in hook.command_keys]
_FOLDER_KEYS = [key for hook in _HOOKS for key in hook.folder_keys]
_PATH_KEYS = dict.fromkeys(key for hook in _HOOKS for key in hook.path_keys)
_PATCH_HEADERS = ("*** Add File:", "*** Update File:", "*** Delete File:", "*** Move to:")


class Call:
    """A tool call that an agent is about to make, in `cwd`, during `conversation`."""

    question = ""  # what the person is asked
    cwd = ""
    conversation = ""
    id = ""  # the agent's own id for this one call; empty where its payload has none
    event = ""  # the agent's name for the hook event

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
        return judge.judge_command(
            self.command, self.cwd, protected=PROTECTED, local=local, powershell=self.powershell
        )

    def text(self) -> str:
        return self.command


class Write(Call):
    question = "May I make this edit?"

    def __init__(self, tool: str, paths: list[str], arguments: object) -> None:
        self.tool = tool
        self.paths = paths
        self.arguments = arguments

    def judge(self, *, local: bool = True) -> judge.Finding | None:
        return judge.judge_write(self.paths, self.cwd, protected=PROTECTED, local=local)

    def text(self) -> str:
        return _as_text(self.tool, self.arguments)


class McpCall(Call):
    """`candidates` are the (server, tool) pairs that its name can stand for."""

    question = "May I call this tool?"

    def __init__(self, name: str, candidates: list[tuple[str, str]], arguments: object) -> None:
        self.name = name
        self.candidates = candidates
        self.arguments = arguments

    def judge(self, *, local: bool = True) -> judge.Finding | None:
        findings = (
            judge.judge_tool(server, tool, self.cwd, protected=PROTECTED, local=local)
            for server, tool in self.candidates
        )
        return next(filter(None, findings), None)

    def text(self) -> str:
        return _as_text(self.name, self.arguments)


def read_call(payload: Payload) -> Call | None:
    """The call in a payload. None for an event or a tool that the guard does not judge."""
    use = ToolUse(payload)
    for hook in _HOOKS:
        hook.amend(use, payload)
    if use.event and use.event.lower() not in _EVENTS:
        return None
    if not use.tool:
        raise Unreadable("it names no tool")
    call = _mcp(use) or _shell(use) or _write(use)
    if call:
        call.event, call.id, call.conversation = use.event, use.id, use.conversation
        # Only a shell tool's `cwd` argument is known to mean the working folder.
        call.cwd = _folder(use.cwd, use.arguments if isinstance(call, Command) else None)
    return call


def _shell(use: ToolUse) -> Command | None:
    name, arguments = use.tool.lower(), use.arguments
    if name not in _SHELL_TOOLS and name not in _TERMINAL_TOOLS:
        return None
    command = arguments
    if isinstance(arguments, dict):
        source = use.shell_arguments or arguments
        command = next((source[key] for key in _COMMAND_KEYS if source.get(key) is not None), None)
    elif isinstance(arguments, str) and arguments.lstrip().startswith('{"'):
        raise Unreadable(f"the arguments of {use.tool} are broken JSON")
    if command is None and name in _TERMINAL_TOOLS:
        return None
    if command and isinstance(command, list) and all(isinstance(word, str) for word in command):
        import shlex

        command = shlex.join(command)
    if not isinstance(command, str):
        raise Unreadable(f"the call of {use.tool} holds no command")
    on_windows = os.name == "nt" or _has_drive(_folder(use.cwd, arguments))
    is_bash = "bash" in use.tool or (use.tool == "Bash" and not use.bash_may_be_powershell)
    return Command(command, powershell="powershell" in name or (on_windows and not is_bash))


def _write(use: ToolUse) -> Write | None:
    if use.tool.lower() not in _FILE_TOOLS or use.only_reads:
        return None
    arguments = use.arguments
    patch = arguments if isinstance(arguments, str) else text_in(arguments, "command", "input", "patch")
    lines = (line.strip() for line in patch.split("\n"))
    patched = [line.partition(":")[2].strip() for line in lines if line.startswith(_PATCH_HEADERS)]
    edits = [*list_in(arguments, "replacements"), *list_in(arguments, "files")]  # each an object or a path
    named = [path for edit in (arguments, *edits) for key in _PATH_KEYS if (path := text_in(edit, key))]
    named += [path for path in edits if isinstance(path, str)]
    if not (named or patched):
        raise Unreadable(f"the call of {use.tool} names no file")
    paths = [_path(path) for path in named + patched]
    return Write(use.shown_as or use.tool, paths, arguments if named else patch)


def _mcp(use: ToolUse) -> McpCall | None:
    if use.mcp:
        return McpCall(use.shown_as or use.tool, [use.mcp], use.arguments)
    # The name joins the server's to the tool's, and either of those may contain the separator too.
    if use.tool.startswith("mcp__"):
        separator, joined = "__", use.tool.removeprefix("mcp__")
    elif use.tool.startswith("mcp_"):
        separator, joined = "_", use.tool.removeprefix("mcp_")
    else:
        separator, joined = "-", use.tool
    parts = joined.split(separator, 8)
    candidates = [(separator.join(parts[:n]), separator.join(parts[n:])) for n in range(1, len(parts))]
    return McpCall(use.tool, candidates, use.arguments) if candidates else None


def _folder(cwd: str, arguments: object) -> str:
    """The agent's working folder, joined with the folder that the tool's arguments name."""
    base, named = _path(cwd), _path(text_in(arguments, *_FOLDER_KEYS))
    if _has_drive(base) or _has_drive(named):  # the HTTP hook's server need not run on Windows itself
        import ntpath

        return ntpath.normpath(ntpath.join(base, named))
    return os.path.normpath(os.path.join(base, named)) if base or named else ""


def _path(text: str) -> str:
    """An editor may give a path as a `file:` URI, or as the path part of such a URI: `/c:/Users/…`."""
    if text.startswith("file:///"):
        from urllib.parse import unquote

        text = unquote(text.removeprefix("file://"))
    if text[:1] == "/" and _has_drive(text[1:]):
        text = text[1:]
    return text[0].upper() + text[1:] if _has_drive(text) else text


def _has_drive(path: str) -> bool:
    return path[:1].isalpha() and path[1:3] in (":/", ":\\")


def _as_text(tool: str, arguments: object) -> str:
    """A tool's name, then one argument per line. Text stays unescaped, for the reader and the scrubber."""
    import json

    def shown(value: object) -> str:
        if not isinstance(value, str):
            return json.dumps(value, ensure_ascii=False, sort_keys=True)
        return ("\n" + value).replace("\n", "\n    ") if "\n" in value else value

    if not isinstance(arguments, dict):
        return f"{tool}\n{arguments or ''}".rstrip()
    return "\n".join([tool, *(f"  {key}: {shown(value)}" for key, value in arguments.items())])
