"""Rate limits. Each replica keeps its own count."""

from sayso.core.errors import TooMany
from sayso.core.limits import MINUTE, TOKEN_SHARES

_CALLERS_KEPT = 50_000


class RateLimit:
    """Allows each caller so many a minute, in a burst or spread out. 0 means no limit."""

    def __init__(self, per_minute: int, what: str) -> None:
        self._per_minute, self._what = per_minute, what
        self._refilled_at: dict[str, float] = {}  # when each caller's allowance is full again, by last use

    def check(self, caller: str, now: float) -> None:
        if self._per_minute and caller in self._refilled_at:
            early = self._refilled_at[caller] - now - MINUTE + MINUTE / self._per_minute
            if early > 0.001:
                raise TooMany(f"Over the limit of {self._per_minute} {self._what} a minute.", early)

    def spend(self, caller: str, now: float) -> None:
        if not self._per_minute:
            return
        self.check(caller, now)
        self._refilled_at[caller] = max(self._refilled_at.pop(caller, now), now) + MINUTE / self._per_minute
        if len(self._refilled_at) > _CALLERS_KEPT:
            del self._refilled_at[next(iter(self._refilled_at))]

    def has_heard_from(self, caller: str, now: float) -> bool:
        """Whether the caller has spent any in the last minute."""
        return self._refilled_at.get(caller, 0) > now - MINUTE


class AskLimit:
    """The limit for each source, and a larger one for its token. It follows `flood.has_room`."""

    def __init__(self, per_minute: int) -> None:
        self._sources = RateLimit(per_minute, "asks")
        self._tokens = RateLimit(TOKEN_SHARES * per_minute, "asks from one token")
        self._newcomers = RateLimit(TOKEN_SHARES * per_minute, "new agents on one token")

    def spend(self, token: str, source: str, now: float) -> None:
        self._sources.check(source, now)
        try:
            self._tokens.spend(token, now)
        except TooMany:
            if self._sources.has_heard_from(source, now):
                raise
            self._newcomers.spend(token, now)
        self._sources.spend(source, now)
