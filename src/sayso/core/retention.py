"""How long a workspace keeps what has ended."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from sayso.core.limits import DAY
from sayso.core.validation import Duration, Strict, seconds


def _period(value: object) -> int | float:
    """Read a period. Removal cannot be undone, so an ambiguous unit is refused."""
    if isinstance(value, str) and re.search(r"\d\s*m(?![a-z])", value, re.IGNORECASE):
        raise ValueError("“m” could be months or minutes: write it out, as in 6 months")
    try:
        return seconds(value)
    except ValueError:
        raise ValueError("must be a period such as 30 days, 8 weeks, 6 months or 1 year") from None


Period = Annotated[Duration, BeforeValidator(_period)]


class Retention(Strict):
    """Periods count from a wake's end. 0 means for ever."""

    pictures_seconds: Period = Field(30 * DAY, description="0: never removed.")
    wakes_seconds: Period = Field(0, description="0: never removed.")
