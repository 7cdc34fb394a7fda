"""The figures behind the history's chart: wakes a day, and how long people took to answer."""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from statistics import median

from sayso.core.wake import Status
from sayso.web.times import Now

DAYS = 14


@dataclass(slots=True)
class Day:
    start: datetime
    asked: int = 0
    missed: int = 0
    waits: list[float] = field(default_factory=list)  # of the wakes that a person answered
    typical_wait: float = 0


@dataclass(frozen=True, slots=True)
class Chart:
    days: list[Day]
    typical_wait: float | None


def start(now: Now) -> float:
    return _midnights(now)[0].timestamp()


def of(times: Iterable[tuple[float, float | None, Status]], now: Now) -> Chart:
    days = [Day(midnight) for midnight in _midnights(now)]
    ends = [day.start.timestamp() for day in days[1:]]
    for asked, decided, status in times:
        day = days[bisect(ends, asked)]
        day.asked += 1
        if status.is_a_timeout:
            day.missed += 1
        # The threshold and grants settle a wake at the moment it is asked, and nobody waits for those.
        if status is Status.RESOLVED and decided and decided > asked:
            day.waits.append(decided - asked)
    for day in days:
        day.typical_wait = median(day.waits or [0])
    waits = [wait for day in days for wait in day.waits]
    return Chart(days, median(waits) if waits else None)


def _midnights(now: Now) -> list[datetime]:
    today = now.local(now.at).replace(hour=0, minute=0, second=0, microsecond=0)
    return [today - timedelta(days=ago) for ago in reversed(range(DAYS))]
