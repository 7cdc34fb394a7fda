"""What an agent's `install.py` is written with."""

import os
import shlex
import shutil
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any, ClassVar

from sayso.agents.installing import jsonc, shells
from sayso.agents.installing.files import CannotEdit, Keys, SettingsFile
from sayso.agents.options import DEFAULT_WAIT, PROMPT_FILES, STOP_FILE
from sayso.agents.senders import HOOKS
from sayso.client import mcp_extra
from sayso.core.limits import HOUR, LONGEST_WAIT

Entry = dict[str, Any]

MCP_TIMEOUT = LONGEST_WAIT + 30  # seconds; longer than any wait that a tool call can ask for
WHILE_PROMPTING = f"{PROMPT_FILES}*"
WHILE_STOPPED = STOP_FILE
WAITING = "Sayso waits for your answer, on your phone or in its inbox"
_REMOTE_KEYS = ("type", "url", "httpUrl", "serverUrl", "headers")


class HookState(StrEnum):
    MISSING = "missing"
    INVALID = "invalid"
    TIMEOUT_TOO_SHORT = "timeout too short"
    AWAITING_TRUST = "awaiting trust"
    ACTIVE = "active"


class Obstacle(Exception):
    """Why a hook or an entry would not work. The message tells the user what to do."""

    def __init__(self, fix: str, state: HookState = HookState.INVALID) -> None:
        super().__init__(fix)
        self.state = state


@dataclass(frozen=True)
class Locations:
    """An agent's files, for the user or for one project."""

    hooks: Path
    mcp: Path | None  # None for a project whose entry could only work by holding the token
    skills: Path
    mcp_backups: tuple[Path, ...] = ()  # one file from each folder in which the agent backs up `mcp`


@dataclass(frozen=True)
class EventEntry:
    """An entry for an event that the guard does not handle."""

    event: str
    matcher: str = ""
    waits: bool = False  # for a person
    rewakes: bool = False  # its exit status is its reply
    only_with: str = ""  # it has nothing to do unless some conversation has a file with such a name
    timeout: int = 0  # seconds, if the agent allows less than usual
    more: Entry = field(default_factory=dict)  # further keys of its handler


class Installer(ABC):
    """Describes one agent's settings. The agent's `install.py` subclasses it as `Install`."""

    program: str  # the command that starts the agent

    folder: str  # where its settings are, in the home folder and in a project
    moved_by = ""  # the environment variable that moves the user's folder
    hooks_file = "hooks.json"
    mcp_file = "mcp.json"
    with_comments: tuple[str, ...] = ()  # the names of the JSON files in which the agent allows comments

    default_timeout: int  # seconds that the agent gives a hook whose entry states no timeout
    timeout_key = "timeout"
    timeout_unit = 1  # how many of the agent's units make a second
    # Shell text that blocks the call when the hook cannot even start. Empty if the agent blocks by itself.
    on_failure = " || exit 2"
    uses_powershell = False  # on Windows, and never Git Bash
    project_step = ""  # what the user must do before the agent reads a project's settings
    own_tools_step = ""  # what the user must do so that Sayso's own tools need no permission
    hook_allows_own_tools = False  # no setting does, so it takes the hook that follows conversations
    events: tuple[EventEntry, ...] = ()
    while_guarding: ClassVar[Entry] = {}  # keys of the guard's handler that say where to answer
    trusts_each_entry = False  # it skips an entry that was edited, so the guard's must stay as it is
    hooks_header: ClassVar[Entry] = {}  # what a hooks file must hold besides the hooks
    hooks_items: ClassVar[dict[Keys, tuple[str, ...]]] = {}  # what the hook needs in other lists of its file
    mcp_keys: Keys = ("mcpServers", "sayso")
    token_variable = "${SAYSO_TOKEN}"
    token_file_keys: tuple[str, ...] = ("command", "args")  # those that start the program which reads it

    def __init__(self, name: str) -> None:
        hook = HOOKS[name]
        self.name = name
        self.title = hook.dialect.title
        # For an entry's matcher: the tools that the agent's `hook.py` lists.
        self.tools_pattern = "|".join(hook.shell_tools + hook.terminal_tools + hook.file_tools)
        # Eight hours, so that the agent need not retry during a night's sleep.
        self.wait = 8 * HOUR if hook.honours_long_timeout else DEFAULT_WAIT

    def moved_to(self) -> Path | None:
        """The folder that the variable `moved_by` names, if it is set."""
        if self.moved_by and (folder := os.environ.get(self.moved_by)):
            return Path(folder).expanduser()
        return None

    def home(self) -> Path:
        """The agent's folder of user settings."""
        return self.moved_to() or Path.home() / self.folder

    def locations(self, project: Path | None) -> Locations:
        """The files of `project`, or the user's own if that is None."""
        folder = project / self.folder if project else self.home()
        return Locations(folder / self.hooks_file, folder / self.mcp_file, folder / "skills")

    @abstractmethod
    def hooks(self, handler: Entry) -> dict[Keys, Entry]:
        """The guard's entry for each list in the hooks file. `handler` holds the command and its timeout."""

    def list_of(self, event: EventEntry) -> Keys:
        return ("hooks", event.event)

    @property
    def hook_lists(self) -> list[Keys]:
        """Every list in the hooks file that may hold an entry of Sayso's."""
        return list(dict.fromkeys([*self.hooks({}), *map(self.list_of, self.events)]))

    def event_entry(self, event: EventEntry, handler: Entry) -> Entry:
        matcher = {"matcher": event.matcher} if event.matcher else {}
        return {**matcher, "hooks": [{"type": "command", **handler}]}

    @abstractmethod
    def mcp_entry(self, url: str, token: str | None) -> Entry:
        """Without a token, the entry names the environment variable that holds one."""

    def mcp_entry_with_token_file(self, url: str, token_file: Path) -> Entry:
        """An entry that holds no token and needs no variable: a program reads the token from a file.

        Raises `Obstacle` if that program could not start.
        """
        remote = self.mcp_entry(url, None)
        program, *arguments = stdio_command(url, token_file)
        entry = {"type": "stdio"} if "type" in remote else {}
        rest = {key: value for key, value in remote.items() if key not in _REMOTE_KEYS}
        return {**entry, "command": program, "args": arguments, **rest}

    def command(self, program: str, arguments: list[str], project: Path | None) -> Entry:
        """The handler's keys that start the hook. On Windows most agents may use Git Bash or PowerShell."""
        if shells.on_windows():
            line = shells.powershell if self.uses_powershell else shells.bash_or_powershell
            return {"command": line(program, arguments)}
        return {"command": shlex.join([program, *arguments]) + self.on_failure}

    def read(self, path: Path) -> SettingsFile:
        """Open one of the agent's files. Raises `CannotEdit` if the agent itself could not parse it."""
        file = SettingsFile(path)
        is_plain = path.suffix != ".json" or jsonc.plain(file.text) == file.text
        if not is_plain and path.name not in self.with_comments:
            raise CannotEdit(f"{path} has a comment or a trailing comma, so {self.title} may ignore it")
        return file

    def check(self, hooks: SettingsFile) -> None:
        """Raise `Obstacle` if this agent has a reason of its own not to run a well-formed entry."""
        return

    def check_events(self, hooks: SettingsFile) -> None:
        """The same, for the entries besides the guard's."""
        return

    def check_own_tools(self, project: Path | None, install: str) -> None:
        """Raise `Obstacle` if the agent would ask for permission before it asks a person through Sayso."""
        return

    def mcp_setting(self, project: Path | None, key: str, default: object) -> object:
        """A value of the MCP entry. `default` stands in where there is no entry at all."""
        path = self.locations(project).mcp
        entry = self.read(path).get(self.mcp_keys, dict) if path else None
        return default if entry is None else entry.get(key)

    def is_present(self) -> bool:
        return bool(shutil.which(self.program)) or self.home().is_dir()

    def authorization(self, token: str | None) -> dict[str, str]:
        return {"Authorization": f"Bearer {token or self.token_variable}"}


def stdio_command(url: str, token_file: Path) -> list[str]:
    """Starts `sayso mcp`, for the server whose MCP door is at `url`."""
    if problem := mcp_extra.problem():
        raise Obstacle(problem)
    server = url.removesuffix("/mcp")
    return shells.python_command("sayso", "mcp", "--url", server, "--token-file", str(token_file))


def switched_off(hooks: SettingsFile, switch: str) -> Obstacle:
    return Obstacle(f"Hooks are switched off: remove `{switch}` from {hooks.path}.")
