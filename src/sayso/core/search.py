"""Which wakes a person wants to see."""

import re
from datetime import UTC, datetime
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from sayso.core import limits
from sayso.core.outcome_groups import OutcomeGroup
from sayso.core.request import Severity
from sayso.core.validation import Input
from sayso.core.wake import Status

_GROUPS = {
    "open": [status for status in Status if status.is_open],
    "ended": [status for status in Status if not status.is_open],
    "all": list(Status),
}
_LONGEST_PAGE = 500


def _words(value: object) -> object:
    """Split `a,b`, or the list from a query that repeats its parameter."""
    if isinstance(value, list):
        value = ",".join(map(str, value))
    return value.lower().replace(",", " ").split() if isinstance(value, str) else value


def _statuses(value: object) -> object:
    words = _words(value)
    if not isinstance(words, list):
        return words
    known = [*_GROUPS, *Status, *OutcomeGroup]
    if not set(words) <= set(known):
        raise ValueError(f"must be among {', '.join(known)}")
    return [status for word in words for status in _GROUPS.get(word, [word])]


def _with_plus(value: object) -> object:
    """In a query, an offset's unescaped `+` arrives as a space."""
    return re.sub(r"(:\d\d(?:\.\d+)?) (\d\d:?\d\d)$", r"\1+\2", value) if isinstance(value, str) else value


def _zoned(moment: datetime) -> datetime:
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


class Search(Input):
    status: Annotated[frozenset[Status | OutcomeGroup], BeforeValidator(_statuses)] = Field(
        frozenset(), description="Statuses, outcomes, `open` or `ended`, comma-separated."
    )
    severity: Annotated[frozenset[Severity], BeforeValidator(_words)] = Field(
        frozenset(), description="Severities, comma-separated."
    )
    agent: str | None = Field(None, max_length=limits.TAG, description="An agent's whole name.")
    agent_part: str | None = Field(None, max_length=limits.TAG, description="A part of an agent's name.")
    token: str | None = Field(None, max_length=limits.NAME, description="The id of the token that asked.")
    q: str | None = Field(
        None, max_length=200, description="Words and quoted phrases in what was asked or answered."
    )
    since: Annotated[datetime, BeforeValidator(_with_plus), AfterValidator(_zoned)] | None = Field(
        None, description="Asked at or after."
    )
    limit: Annotated[int, Field(ge=1), AfterValidator(lambda limit: min(limit, _LONGEST_PAGE))] = 50
    cursor: int | None = Field(None, ge=1, lt=2**62, description="`next_cursor` of the page before.")

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: object) -> object:
        """A query has no `null`: a client with no cursor yet sends `cursor=`."""
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value != ""}


class AgentSearch(Search):
    """The further filters that an agent has for its own wakes."""

    thread: str | None = Field(None, max_length=limits.TAG)  # a wake without a thread matches by its own id
    changed_since: datetime | None = None  # compared with the end, or with the ask if still open
