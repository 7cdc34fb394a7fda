"""A person's standing approval of one command, from one token, for an hour."""

from dataclasses import dataclass

from sayso.core.wake import Actor


@dataclass(frozen=True, slots=True)
class Grant:
    id: str
    workspace_id: str
    wake_id: str  # the wake on which it was given
    token_id: str | None
    agent: str
    command: str  # shortened, for display
    by: Actor
    expires_at: float
    token_name: str | None = None
    cwd: str | None = None
    target: str | None = None
