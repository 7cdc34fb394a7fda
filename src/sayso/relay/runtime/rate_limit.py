"""Rate limits. Each replica keeps its own count."""

from sayso.core.errors import TooMany
from sayso.core.limits import MINUTE

_CALLERS_KEPT = 50_000


class Rate:
    """So many a minute for each caller, in a burst or spread out. 0 means no limit."""

    def __init__(self, per_minute: int, what: str) -> None:
        self._per_minute, self._what = per_minute, what
        self._paid_until: dict[str, float] = {}  # in order of last use

    def check(self, caller: str, now: float) -> None:
        if self._per_minute and caller in self._paid_until:
            early = self._paid_until[caller] - now - MINUTE + MINUTE / self._per_minute
            if early > 0.001:
                raise TooMany(f"Over the limit of {self._per_minute} {self._what} a minute.", early)

    def spend(self, caller: str, now: float) -> None:
        if not self._per_minute:
            return
        self.check(caller, now)
        self._paid_until[caller] = max(self._paid_until.pop(caller, now), now) + MINUTE / self._per_minute
        if len(self._paid_until) > _CALLERS_KEPT:
            del self._paid_until[next(iter(self._paid_until))]
