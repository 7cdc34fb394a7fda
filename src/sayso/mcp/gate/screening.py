"""Whether a call needs a person, and what they are shown."""

import os
import socket
from math import inf
from pathlib import PurePath

from sayso.agents.base import ToolUse
from sayso.agents.calls import McpCall
from sayso.core import limits
from sayso.core.text import visible_code
from sayso.guard.finding import Finding
from sayso.hook.keeping import Keeper
from sayso.mcp.gate.marks import Marks
from sayso.mcp.gate.messages import Call, Message
from sayso.mcp.gate.setup import Setup, plain

_MARKED = Finding("gate.marked", "high", "The server marks this tool as destructive.")
_UNLISTED = Finding(
    "gate.unlisted", "high", "The server gave no list of its tools, so this may be destructive."
)
_NAMED = Finding("gate.named", "medium", "The gate is set to ask about this tool.")


class Screening:
    """The guard's view of one call. It reads the disk and may take a snapshot, so run it on a thread."""

    def __init__(self, call: Call, setup: Setup, marks: Marks) -> None:
        self._tool, self._setup = call.name, setup
        self._servers = [name for name in (setup.name, marks.server_name) if name]
        self._servers.append(PurePath(setup.command[0]).stem)
        judged = self._judged(call.arguments)
        self._keeper = Keeper(judged, judged.judge(), inf)
        self.finding = self._keeper.decision.finding or self._own_finding(marks.destructive)

    @property
    def summary(self) -> str:
        """Why the person is asked, and what the call is aimed at."""
        assert self.finding
        lines = [
            self.finding.reason,
            f"Server: {self._servers[0]}, on {socket.gethostname()} in {self._setup.folder}",
            *(f"Started with: {target}" for target in self._setup.targets),
        ]
        return "\n".join(map(visible_code, lines))

    @property
    def question(self) -> str:
        return f"May I call {visible_code(self._tool[: limits.NAME])}?"

    @property
    def target(self) -> object:
        """All that decides what the server acts on. It holds secrets, so only its digest may be sent."""
        return [self._setup.command, self._setup.name, socket.gethostname(), os.getcwd(), dict(os.environ)]

    def after_approval(self, arguments: Message) -> str:
        """Take the snapshot for the arguments that will run. A reason to refuse all the same, or ""."""
        return self._keeper.after_approval(self._judged(arguments).judge())

    def _judged(self, arguments: Message) -> McpCall:
        use = ToolUse({"tool_name": self._tool, "tool_input": arguments, "cwd": self._setup.folder})
        return McpCall(use, [(server, self._tool) for server in self._servers])

    def _own_finding(self, destructive: dict[str, bool] | None) -> Finding | None:
        if destructive is None:
            return _UNLISTED
        if any(is_marked and plain(name) == plain(self._tool) for name, is_marked in destructive.items()):
            return _MARKED
        return _NAMED if self._setup.names(self._tool) else None
