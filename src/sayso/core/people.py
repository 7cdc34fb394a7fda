"""Who belongs to a workspace: people, their chat accounts, and agents' tokens."""

from dataclasses import dataclass
from typing import Literal

from sayso.core.request import Severity


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    workspace_id: str
    name: str
    role: Literal["owner", "member"]
    created_at: float


@dataclass(frozen=True, slots=True)
class ChatAccount:
    """An account on a chat platform that is linked to a person."""

    channel: str
    user_id: str
    workspace_id: str
    person_id: str
    name: str


@dataclass(frozen=True, slots=True)
class Token:
    id: str
    workspace_id: str
    name: str
    severity_floor: Severity | None
    created_at: float
    used_at: float | None = None  # its last use, to within a minute
