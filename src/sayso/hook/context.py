"""One event's hook: its conversation, its agent and its time."""

import os
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from sayso.agents import traces
from sayso.agents.base import Payload, ToolUse
from sayso.agents.events import AgentEvents, Origin
from sayso.agents.options import Options
from sayso.agents.payload import text_in
from sayso.agents.senders import events_of
from sayso.hook import folders
from sayso.hook.conversation import Conversation, Instructions, has_away_variable

STOPPED = "The user has stopped this conversation through Sayso. Call no more tools, and end your turn now."

_TIMEOUT_MARGIN = 1  # seconds past the wait, in which the server's own timeout should end the wake


@dataclass
class Context:
    """The scrubber and the client are slow to import, so only an event that needs them does so."""

    conversation: Conversation
    agent: AgentEvents
    wait: float
    started: float

    @classmethod
    def of(cls, name: str, payload: Payload, use: ToolUse, options: Options, started: float) -> "Context":
        """A conversation's first event creates its folder. One from a new process renews its origin."""
        agent, folder = events_of(name)(payload, use), Path(folders.folder_of(use.conversation))
        conversation = None if agent.starts else Conversation.find(folder)
        if conversation is None or (
            conversation.origin.pid and not traces.is_running(conversation.origin.pid)
        ):
            pid, transcript = traces.agent_pid(agent.program), text_in(payload, "transcript_path")
            cwd, attended = use.cwd or os.getcwd(), agent.is_attended(pid)
            origin = Origin(
                use.conversation, name, cwd, attended, pid, transcript, options.label, has_away_variable()
            )
            conversation = Conversation.create(folder, origin)
        return cls(conversation, agent, options.wait, started)

    @cached_property
    def described(self) -> dict[str, Any]:
        from sayso.hook.describing import described

        return described(self.conversation.origin, self.agent.use.cwd)

    @property
    def is_out_of_time(self) -> bool:
        return time.time() > self.started + self.wait + _TIMEOUT_MARGIN

    @property
    def deadline(self) -> float:
        """The end of its wait, on the monotonic clock."""
        return time.monotonic() + self.started + self.wait - time.time()

    def report(self) -> Instructions:
        from sayso.hook import reporting

        return reporting.report(self.conversation, self.described)
