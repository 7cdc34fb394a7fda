"""The figures behind the history's chart: wakes a day, and how long people took to answer."""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from statistics import median

from sayso.core.endings import Ending
from sayso.core.outcome_groups import OutcomeGroup
from sayso.web.times import Now

DAYS = 14

_ASKED_NOTHING = (Ending.NOTIFIED, Ending.MOVED_ON)  # a notice, and the end of a turn that needed no reply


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


def of(times: Iterable[tuple[float, float | None, Ending | None]], now: Now) -> Chart | None:
    """None if nothing was asked."""
    days = [Day(midnight) for midnight in _midnights(now)]
    ends = [day.start.timestamp() for day in days[1:]]
    for asked, decided, ending in times:
        if ending in _ASKED_NOTHING:
            continue
        day = days[bisect(ends, asked)]
        day.asked += 1
        if ending in OutcomeGroup.MISSED.endings:
            day.missed += 1
        if decided and ending in OutcomeGroup.ANSWERED.endings:
            day.waits.append(decided - asked)
    for day in days:
        day.typical_wait = median(day.waits or [0])
    waits = [wait for day in days for wait in day.waits]
    return Chart(days, median(waits) if waits else None) if any(day.asked for day in days) else None


def _midnights(now: Now) -> list[datetime]:
    today = now.local(now.at).replace(hour=0, minute=0, second=0, microsecond=0)
    return [today - timedelta(days=ago) for ago in reversed(range(DAYS))]
