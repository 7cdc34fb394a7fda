"""What a check found."""

import re
from dataclasses import dataclass
from typing import Literal

Level = Literal["ok", "warn", "fail"]


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    status: Level
    detail: str
    fix: str | None = None  # given unless the status is ok


def failure(check: str, message: object, default_fix: str) -> Finding:
    """A finding from an error of Sayso's, whose first sentence is the cause and the rest the fix."""
    cause, *fix = re.split(r"(?<=\.) (?=[A-Z`])", str(message), maxsplit=1)
    return Finding(check, "fail", cause, fix[0] if fix else default_fix)
