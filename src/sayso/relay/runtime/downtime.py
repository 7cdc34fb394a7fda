"""Noticing that the server was not running: it was stopped, or its machine slept."""

_LATE = 1  # seconds by which the timers may be late without that counting as downtime


class Downtime:
    def __init__(self, now: float) -> None:
        self._ended_at = self._expected_by = now

    def mark_end(self, now: float) -> None:
        """Record that downtime has just ended."""
        self._ended_at = self._expected_by = now

    def last_end(self, now: float) -> float:
        """When the latest downtime ended."""
        if now > self._expected_by + _LATE:
            self.mark_end(now)
        return self._ended_at

    def expect(self, now: float, within: float) -> None:
        """Record that the timers will run again within that many seconds. Any later means downtime."""
        self.last_end(now)
        self._expected_by = now + within
