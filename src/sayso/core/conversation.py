"""A conversation, which is one run of an agent, and what that run may stall on."""

from dataclasses import dataclass
from typing import Literal

from sayso.core import ids
from sayso.core.text import code_line, one_line

StallKind = Literal["prompt", "turn", "failure"]


@dataclass(frozen=True, slots=True)
class Conversation:
    id: str
    name: str | None = None
    host: str | None = None
    cwd: str | None = None
    branch: str | None = None

    @property
    def tag(self) -> str:
        """Four characters that tell it from another conversation in the same folder."""
        return ids.fingerprint(self.id)[:4]

    @property
    def project(self) -> str:
        folder = (self.cwd or "").replace("\\", "/").rstrip("/").rpartition("/")[2]
        return one_line(self.name, 30) if self.name and self.name != folder else code_line(folder, 30)

    @property
    def label(self) -> str:
        """As in `shop (main) on laptop #3f2a`."""
        branch, host = code_line(self.branch or "", 40), code_line(self.host or "", 24)
        parts = [self.project, branch and f"({branch})", host and f"on {host}", f"#{self.tag}"]
        return " ".join(filter(None, parts))


@dataclass(frozen=True, slots=True)
class Stall:
    """Marks a wake that a conversation has stopped at: a prompt, the end of a turn, or a failure."""

    kind: StallKind
    keyboard: bool = False  # the person can also deal with it where the agent runs
    hold_seconds: int = 0  # nothing rings for this long, unless the person is away
    silent: bool = False  # it arrives without a sound, unless the person is away
    reason: str | None = None  # why the model wants to do it, in its own words
