"""The askers who are waiting on this replica.

This is only an optimisation. An equal ask gets its own card at once, and not after the first approval. And an
answer can be marked as collected in the commit that saves it, and handed over without another read.
"""

import asyncio
import itertools
import math
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from sayso.core.delivery import Delivery
from sayso.core.wake import Wake

Gone = Callable[[], bool]  # whether the caller has hung up

_LONGEST_COMMIT = 10  # seconds. A wait with less left might be over before the answer is saved.
_NEXT_POLL = 3  # seconds within which an asker who plans to stay is expected to call again

_THIS_RUN, _numbers = secrets.token_hex(8), itertools.count()


@dataclass(frozen=True, slots=True)
class Asker:
    """One run that wants an answer. Many may share a token. Without an id of its own, it lasts one call."""

    id: str = field(default_factory=lambda: f"{_THIS_RUN}-{next(_numbers)}")
    gone: Gone | None = None
    stays: float | None = None  # seconds for which it plans to wait, over any number of calls

    def leaves_at(self, now: float) -> float | None:
        """When it will give up. None if it stays to the end, or has not said."""
        return None if self.stays is None or self.stays == math.inf else now + self.stays


@dataclass(slots=True, eq=False)
class Wait:
    asker: Asker
    deadline: float | None  # None between two of its calls
    collected: tuple[Wake, Sequence[Delivery]] | None = None  # as it was committed, so it need not be read


class Waiters:
    def __init__(self) -> None:
        self._waits: dict[str, list[Wait]] = {}  # by wake
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lock_for(self, digest: str) -> asyncio.Lock:
        """A lock that serialises equal asks, so that each sees the asker before it."""
        return self._locks.setdefault(digest, asyncio.Lock())

    def add(self, wake_id: str, wait: Wait) -> None:
        """It takes the place of its asker's expected return."""
        others = self._waits.get(wake_id, ())
        self._waits[wake_id] = [
            *(each for each in others if each.deadline or each.asker.id != wait.asker.id),
            wait,
        ]

    def expect_return(self, wake_id: str, asker: Asker) -> None:
        """Count an asker as waiting until its next call."""
        wait = Wait(Asker(asker.id), None)
        self._waits.setdefault(wake_id, []).append(wait)
        asyncio.get_running_loop().call_later(_NEXT_POLL, self.remove, wake_id, wait)

    def has_another(self, wake_id: str, asker: Asker) -> bool:
        for other in [wait.asker for wait in self._waits.get(wake_id, ())]:
            if other.id != asker.id and not (other.gone and other.gone()):
                return True
        return False

    def collector(self, wake_id: str) -> Wait | None:
        """The wait of an asker who is sure to be sent an answer that is saved now."""
        for wait in self._waits.get(wake_id, ()):
            lasts = wait.deadline is not None and wait.deadline - time.monotonic() > _LONGEST_COMMIT
            if lasts and wait.asker.gone and not wait.asker.gone():
                return wait
        return None

    def remove(self, wake_id: str, wait: Wait) -> None:
        if left := [each for each in self._waits.pop(wake_id, ()) if each is not wait]:
            self._waits[wake_id] = left
