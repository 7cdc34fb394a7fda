"""How a conversation is getting on: what its hook reports, and what is stored of that."""

from dataclasses import dataclass, replace
from typing import Literal

from pydantic import Field

from sayso.core import limits
from sayso.core.ask import AskedConversation, Tag
from sayso.core.conversation import Conversation
from sayso.core.text import duration
from sayso.core.validation import Input

State = Literal["waiting", "failed", "working", "idle", "ended"]  # those that need a person come first


class ReportedSnapshot(Input):
    """A copy, on the agent's machine, of files that a call would destroy."""

    id: str = Field(pattern="^[0-9a-f]{10}$", description="What `sayso undo` takes.")
    files: str = Field(max_length=limits.LABEL, description="Some of their names.")


class Update(Input):
    """What a conversation reports. A field that is left out stays as it was."""

    conversation: AskedConversation
    agent_name: Tag | None = None
    state: State | None = None
    last_message: str | None = Field(None, max_length=limits.LAST_MESSAGE)
    turn: Tag | None = Field(None, description="Changes with each prompt from a person, which ends a stop.")
    snapshots: list[ReportedSnapshot] = Field([], max_length=limits.TIMELINE, description="For the timeline.")


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of a conversation's timeline: it reached a state, a person stopped it, or files were kept."""

    at: float
    state: State | Literal["stopped", "snapshot"]
    by: str | None = None
    snapshot: str | None = None  # its id
    files: str | None = None


@dataclass(frozen=True, slots=True)
class Progress:
    """Stored as JSON, so a field is never renamed and a new one needs a default."""

    workspace_id: str
    token_id: str | None
    agent: str
    conversation: Conversation
    updated_at: float
    heard_at: float | None = None  # when its hook last reported; None if it only asks
    state: State = "working"
    last_message: str | None = None
    turn: str | None = None
    stopped: bool = False
    entries: tuple[Entry, ...] = ()

    def in_state(self, state: State, now: float) -> "Progress":
        if state == self.state and self.entries:
            return self
        return replace(self._with(Entry(now, state)), state=state, stopped=self.stopped and state != "ended")

    def in_turn(self, turn: str) -> "Progress":
        """A stop is for one turn. One that came before any turn was reported is for the first."""
        return replace(self, turn=turn, stopped=self.stopped and self.turn in (None, turn))

    def stopped_by(self, name: str, now: float) -> "Progress":
        return self if self.stopped else replace(self._with(Entry(now, "stopped", name)), stopped=True)

    def with_snapshot(self, snapshot: str, files: str, now: float) -> "Progress":
        """A report may come twice, and so may a call."""
        is_known = any(entry.snapshot == snapshot for entry in self.entries)
        return self if is_known else self._with(Entry(now, "snapshot", snapshot=snapshot, files=files))

    def remarks(self, now: float) -> list[str]:
        """What `state` leaves unsaid. A machine that is asleep or offline reports nothing."""
        remarks = ["told to stop"] if self.stopped else []
        if self.state != "ended" and self.heard_at and now - self.heard_at > limits.OUT_OF_TOUCH:
            remarks.append(f"not heard from for {duration((now - self.heard_at) // 60 * 60)}")
        return remarks

    def _with(self, entry: Entry) -> "Progress":
        return replace(self, entries=(*self.entries, entry)[-limits.TIMELINE :], updated_at=entry.at)
