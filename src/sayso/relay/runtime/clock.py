"""The time. Everything that waits for a moment reads it here, so that a test can move it."""

import time


class Clock:
    def now(self) -> float:
        return time.time()
