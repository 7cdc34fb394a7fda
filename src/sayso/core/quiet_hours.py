"""Quiet hours: a daily stretch of wall-clock time in which nothing rings."""

import re
from datetime import datetime, time
from functools import cache
from typing import Annotated, Any, Self
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from sayso.core.limits import MINUTE
from sayso.core.request import Severity
from sayso.core.validation import Strict


def _clock_time(text: str) -> str:
    if found := re.fullmatch(r"\s*(0?[1-9]|1[0-2])(?:[:.]([0-5][0-9]))?\s*([ap])\.?m\.?\s*", text.lower()):
        return f"{int(found[1]) % 12 + (12 if found[3] == 'p' else 0):02}:{found[2] or '00'}"
    found = re.fullmatch(r"\s*([01]?[0-9]|2[0-4])[:.]([0-5][0-9])(?::00)?\s*", text)
    if not found or (found[1] == "24" and found[2] != "00"):
        raise ValueError("must be a time of day such as 22:00")
    return f"{int(found[1]) % 24:02}:{found[2]}"


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}


def _zone(text: str) -> str:
    zone = _zones().get(text.strip().lower().replace(" ", "_"))
    if zone is None:
        raise ValueError("must be a time zone such as Europe/Berlin")
    return zone


def _no_default(schema: dict[str, Any]) -> None:
    del schema["default"]


class QuietHours(Strict):
    model_config = ConfigDict(serialize_by_alias=True)

    start: Annotated[str, AfterValidator(_clock_time)] = Field(alias="from")
    end: Annotated[str, AfterValidator(_clock_time)] = Field(alias="to")
    zone: Annotated[str, AfterValidator(_zone)] = Field(
        "UTC", description="If it is left out, the owner's zone is saved.", json_schema_extra=_no_default
    )
    except_from: Severity | None = None

    @model_validator(mode="after")
    def _not_all_day(self) -> Self:
        if self.start == self.end:
            raise ValueError("from and to must differ")
        return self

    def hold_until(self, severity: Severity, now: float) -> float | None:
        """When a wake of this severity may ring, or None if it may ring now."""
        if (self.except_from and severity.at_least(self.except_from)) or not self._quiet(now):
            return None
        # Stepping minute by minute stays right when daylight saving skips or repeats an hour.
        moment = now - now % MINUTE
        while self._quiet(moment):
            moment += MINUTE
        return moment

    def _quiet(self, moment: float) -> bool:
        clock = datetime.fromtimestamp(moment, ZoneInfo(self.zone)).time()
        start, end = time.fromisoformat(self.start), time.fromisoformat(self.end)
        return start <= clock < end if start < end else not end <= clock < start
