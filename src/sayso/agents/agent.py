"""What an installer must know about a coding agent."""

import os
import shlex
import shutil
import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, ClassVar

from sayso.agents import jsonc, shells
from sayso.agents.dialects import DIALECTS
from sayso.agents.files import CannotEdit, Keys, Settings
from sayso.core.limits import HOUR, LONGEST_WAIT

Entry = dict[str, Any]

MCP_TIMEOUT = LONGEST_WAIT + 30  # seconds; a tool call outlasts the longest wait that it can ask for
_REMOTE_KEYS = ("type", "url", "httpUrl", "serverUrl", "headers")


class HookState(StrEnum):
    MISSING = "missing"
    INVALID = "invalid"
    TIMEOUT_TOO_SHORT = "timeout too short"
    AWAITING_TRUST = "awaiting trust"
    ACTIVE = "active"


@dataclass(frozen=True)
class Obstacle:
    """Why a hook does not guard its agent, and the sentence that tells the user what to do."""

    state: HookState
    fix: str


@dataclass(frozen=True)
class Places:
    """An agent's files, for the user or for one project."""

    hooks: Path
    mcp: Path | None  # None where the entry would have to hold the token, and must not
    skills: Path
    mcp_backups: tuple[Path, ...] = ()  # a file in each place where the agent keeps copies of `mcp`


class Agent(ABC):
    name: ClassVar[str]
    program: ClassVar[str]

    wait: ClassVar[int] = 8 * HOUR  # so that a night's sleep needs no retry
    default_timeout: ClassVar[int]  # seconds
    timeout_key: ClassVar[str] = "timeout"
    timeout_unit: ClassVar[int] = 1  # how many of the agent's units make a second
    # Shell text that blocks the call when the hook cannot even start. Empty where the agent does so itself.
    or_else: ClassVar[str] = " || exit 2"
    project_step: ClassVar[str] = ""  # what the user must do before the agent reads a project's settings
    hooks_header: ClassVar[Entry] = {}  # what a hooks file must hold besides the hooks
    # The names of the JSON files in which the agent allows comments.
    with_comments: ClassVar[tuple[str, ...]] = ()
    # Items that the hook needs in other lists of its file.
    hooks_items: ClassVar[dict[Keys, tuple[str, ...]]] = {}
    mcp_keys: ClassVar[Keys] = ("mcpServers", "sayso")
    token_variable: ClassVar[str] = "${SAYSO_TOKEN}"

    @property
    def title(self) -> str:
        return DIALECTS[self.name].title

    @abstractmethod
    def home(self) -> Path:
        """The agent's folder of user settings."""

    @abstractmethod
    def places(self, project: Path | None) -> Places: ...

    @abstractmethod
    def hooks(self, handler: Entry) -> dict[Keys, Entry]:
        """The lists that get an entry, and those entries. `handler` holds the command and its timeout."""

    @abstractmethod
    def mcp_entry(self, url: str, token: str | None) -> Entry:
        """Without a token, the entry names the environment variable that holds one."""

    def mcp_entry_reading(self, url: str, token_file: Path) -> Entry:
        """An entry that holds no token and needs no variable: a program reads the token from a file."""
        remote = self.mcp_entry(url, None)
        program, *arguments = python("sayso.client.bridge", url, str(token_file))
        entry = {"type": "stdio"} if "type" in remote else {}
        rest = {key: value for key, value in remote.items() if key not in _REMOTE_KEYS}
        return {**entry, "command": program, "args": arguments, **rest}

    def command(self, program: str, arguments: list[str], project: Path | None) -> Entry:
        """The handler's keys that start the hook. On Windows most agents may use Git Bash or PowerShell."""
        if shells.on_windows():
            return {"command": shells.bash_or_powershell(program, arguments)}
        return {"command": shlex.join([program, *arguments]) + self.or_else}

    def read(self, path: Path) -> Settings:
        """One of the agent's files, unless the agent itself could not read it."""
        file = Settings(path)
        is_plain = path.suffix != ".json" or jsonc.plain(file.text) == file.text
        if not is_plain and path.name not in self.with_comments:
            raise CannotEdit(f"{path} has a comment or a trailing comma, so {self.title} may ignore it")
        return file

    def obstacle(self, hooks: Settings) -> Obstacle | None:
        """Whatever is particular to this agent, and keeps it from running a well-formed entry."""
        return None

    def is_present(self) -> bool:
        return bool(shutil.which(self.program)) or self.home().is_dir()

    def authorization(self, token: str | None) -> dict[str, str]:
        return {"Authorization": f"Bearer {token or self.token_variable}"}


def python(module: str, *arguments: str) -> list[str]:
    """Runs a module of this very installation. With `-P`, no file in the project can stand in for it."""
    return [sys.executable, "-P", "-m", module, *arguments]


def folder_from(variable: str, default: Path) -> Path:
    """A folder that the user can move by setting an environment variable."""
    return Path(os.environ.get(variable) or default).expanduser()


def switched_off(hooks: Settings, switch: str) -> Obstacle:
    return Obstacle(HookState.INVALID, f"Hooks are switched off: remove `{switch}` from {hooks.path}.")
