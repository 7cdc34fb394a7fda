"""Noticing that the server was not running: it was stopped, or its machine slept."""

_LATE = 1  # seconds by which the scheduler may be late without that being a gap


class Gaps:
    def __init__(self, now: float) -> None:
        self._ended_at = self._expected_by = now

    def note(self, now: float) -> None:
        """One has just ended."""
        self._ended_at = self._expected_by = now

    def latest(self, now: float) -> float:
        """When the latest one ended."""
        if now > self._expected_by + _LATE:
            self.note(now)
        return self._ended_at

    def expect(self, now: float, within: float) -> None:
        """The scheduler will be back in that many seconds, unless there is a gap."""
        self.latest(now)
        self._expected_by = now + within
