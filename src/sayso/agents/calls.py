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
_ASKING_TOOLS = ("wake_human", "notify_human", "ask_human")
_WAITING_TOOLS = [("sayso", tool) for tool in ("wait_for_wake", "check_wake_status", "cancel_wake")]
_PATCH_KEYS = ("command", "input", "patch", "patchText")
_PATCH_HEADERS = ("*** Add File:", "*** Update File:", "*** Delete File:", "*** Move to:")
_WHOLE_TEXT_KEYS = ("content", "contents", "file_text", "CodeContent")


class ToolCall:
    """A tool call that an agent is about to make, in `cwd`, during `conversation`."""

    question: str  # what the person is asked

    def __init__(self, use: ToolUse) -> None:
        self.name = use.shown_as or use.tool
        self.arguments = use.arguments
        self.cwd = _folder(use.cwd, None)
        self.conversation = use.conversation
        self.id = use.id  # the agent's own id for this one call; empty where its payload has none
        self.event = use.event

    @property
    def is_saysos_own(self) -> bool:
        return False

    def judge(self, *, local: bool = True) -> judge.Verdict:
        raise NotImplementedError

    def text(self) -> str:
        """All that the call would do, for the person who is asked: its name, then one argument per line."""
        if not isinstance(self.arguments, dict):
            return f"{self.name}\n{self.arguments or ''}".rstrip()
        return self.name + "".join(f"\n  {key}: {_shown(value)}" for key, value in self.arguments.items())


class ShellCall(ToolCall):
    question = "May I run this command?"

    def __init__(self, use: ToolUse, command: str) -> None:
        super().__init__(use)
        self.command = command
        # Only a shell tool's `cwd` argument is known to mean the working folder.
        self.cwd = _folder(use.cwd, use.arguments)
        on_windows = os.name == "nt" or _has_drive(self.cwd)
        is_bash = "bash" in use.tool or (use.tool == "Bash" and not use.bash_may_be_powershell)
        self.powershell = "powershell" in use.tool.lower() or (on_windows and not is_bash)

    def judge(self, *, local: bool = True) -> judge.Verdict:
        return judge.judge_command(
            self.command, self.cwd, protected=PROTECTED, local=local, powershell=self.powershell
        )

    def text(self) -> str:
        return self.command


class WriteCall(ToolCall):
    question = "May I make this edit?"

    def __init__(self, use: ToolUse) -> None:
        super().__init__(use)
        arguments = use.arguments
        patch = arguments if isinstance(arguments, str) else text_in(arguments, *_PATCH_KEYS)
        self.texts, self.deleted = _patched(patch)
        edits = list_in(arguments, "replacements") + list_in(arguments, "files")  # each an object or a path
        named = [path for edit in (arguments, *edits) for key in _PATH_KEYS if (path := text_in(edit, key))]
        named += [path for path in edits if isinstance(path, str)]
        if use.tool == "Delete":
            self.deleted += map(_path, named)
        else:
            self.texts |= dict.fromkeys(map(_path, named), _whole_text(arguments))
        if not (self.texts or self.deleted):
            raise Unreadable(f"the call of {use.tool} names no file")
        self.arguments = arguments if named else patch

    @property
    def paths(self) -> list[str]:
        return [*self.texts, *self.deleted]

    def judge(self, *, local: bool = True) -> judge.Verdict:
        return judge.judge_write(self.texts, self.deleted, self.cwd, protected=PROTECTED, local=local)

    def links(self) -> tuple[str, ...]:
        """A line for each path that leads to another file than it names."""
        paths = [os.path.join(self.cwd, path) for path in self.paths]
        return tuple(
            f"Link to: {real}" for path in paths if (real := os.path.realpath(path)) != os.path.abspath(path)
        )


class McpCall(ToolCall):
    question = "May I call this tool?"

    def __init__(self, use: ToolUse, candidates: list[tuple[str, str]]) -> None:
        super().__init__(use)
        self.candidates = candidates

    @property
    def asks_a_person(self) -> bool:
        """Whether it is one of Sayso's own tools, and sends a card."""
        return any(server == "sayso" and tool in _ASKING_TOOLS for server, tool in self.candidates)

    @property
    def is_saysos_own(self) -> bool:
        return self.asks_a_person or any(each in self.candidates for each in _WAITING_TOOLS)

    def judge(self, *, local: bool = True) -> judge.Verdict:
        arguments = None if self.is_saysos_own else self.arguments  # a question may quote any command
        return judge.judge_tool(self.candidates, arguments, self.cwd, protected=PROTECTED, local=local)


def read_call(payload: Payload) -> ToolCall | None:
    """The call in a payload. None for an event or a tool that the guard does not judge."""
    use = read_use(payload)
    return call_of(use) if is_for_the_guard(use) else None


def read_use(payload: Payload) -> ToolUse:
    use = ToolUse(payload)
    for hook in _HOOKS:
        hook.amend(use, payload)
    return use


def is_for_the_guard(use: ToolUse) -> bool:
    return not use.event or use.event.lower() in _EVENTS


def call_of(use: ToolUse) -> ToolCall | None:
    if not use.tool:
        raise Unreadable("it names no tool")
    candidates = [use.mcp] if use.mcp else _mcp_candidates(use.tool)
    if candidates:
        return McpCall(use, candidates)
    if (command := _command(use)) is not None:
        return ShellCall(use, command)
    return WriteCall(use) if use.tool.lower() in _FILE_TOOLS and not use.only_reads else None


def _command(use: ToolUse) -> str | None:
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

        return shlex.join(command)
    if not isinstance(command, str):
        raise Unreadable(f"the call of {use.tool} holds no command")
    return command


def _whole_text(arguments: object) -> str | None:
    """The text that a file tool would replace a file with. None if it only edits the file."""
    texts = (arguments.get(key) for key in _WHOLE_TEXT_KEYS) if isinstance(arguments, dict) else ()
    return next((text for text in texts if isinstance(text, str)), None)


def _patched(patch: str) -> tuple[dict[str, str | None], list[str]]:
    """The files that a patch writes, each with its whole text unless it is edited; and those it deletes."""
    added: dict[str, list[str] | None] = {}
    deleted, lines = [], list[str]()
    for line in patch.split("\n"):
        if line.strip().startswith(_PATCH_HEADERS):
            header, _, name = line.partition(":")
            path, lines = _path(name.strip()), []
            if "Delete" in header:
                deleted.append(path)
            else:
                added[path] = None if "Update" in header else lines
        elif line.startswith("+"):
            lines.append(line[1:].removesuffix("\r") + "\n")
    return {path: None if each is None else "".join(each) for path, each in added.items()}, deleted


def _mcp_candidates(name: str) -> list[tuple[str, str]]:
    """The (server, tool) pairs that a name can stand for. Either part may contain the separator too."""
    separator = "-"
    if name.startswith("mcp_"):
        separator = "__" if name.startswith("mcp__") else "_"
        name = name.removeprefix("mcp" + separator)
    parts = name.split(separator, 8)
    return [(separator.join(parts[:n]), separator.join(parts[n:])) for n in range(1, len(parts))]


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


def _shown(argument: object) -> str:
    """Text stays unescaped, for the reader and the scrubber."""
    import json

    if not isinstance(argument, str):
        text = json.dumps(argument, ensure_ascii=False, sort_keys=True)
        if "\\" not in text or not isinstance(argument, dict | list):
            return text
        members = argument.items() if isinstance(argument, dict) else enumerate(argument)
        return "".join(f"\n{key}: {_shown(value)}" for key, value in members).replace("\n", "\n    ")
    return ("\n" + argument).replace("\n", "\n    ") if "\n" in argument else argument
