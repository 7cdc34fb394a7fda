"""How long a workspace keeps what has ended."""

import re
from typing import Annotated

from pydantic import BeforeValidator, ConfigDict, Field

from sayso.core.limits import DAY
from sayso.core.validation import Duration, Input, seconds


def _period(value: object) -> int | float:
    """What is removed cannot be brought back, so nothing is guessed."""
    if isinstance(value, str) and re.search(r"\d\s*m(?![a-z])", value, re.IGNORECASE):
        raise ValueError("“m” could be months or minutes: write it out, as in 6 months")
    try:
        return seconds(value)
    except ValueError:
        raise ValueError("must be a period such as 30 days, 8 weeks, 6 months or 1 year") from None


Period = Annotated[Duration, BeforeValidator(_period)]


class Retention(Input):
    """Periods count from a wake's end. 0 keeps them for good."""

    model_config = ConfigDict(extra="forbid")

    pictures_seconds: Period = Field(30 * DAY, description="0: never removed.")
    wakes_seconds: Period = Field(0, description="0: never removed.")
