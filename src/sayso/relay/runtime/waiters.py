"""The askers who are waiting on this replica.

Nothing depends on knowing them. With it, an equal ask gets a card of its own at once, and not only after
the first approval. And an answer is marked as collected in its own commit.
"""

import asyncio
import math
import secrets
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

Gone = Callable[[], Awaitable[bool]]  # whether the caller has hung up

_LONGEST_COMMIT = 10  # seconds. A wait with less left might be over before the answer is saved.
_NEXT_POLL = 3  # seconds within which an asker who said that it stays calls again


@dataclass(frozen=True, slots=True)
class Asker:
    """One run that wants an answer. Many may share a token. One that does not name itself lasts one call."""

    id: str = field(default_factory=lambda: secrets.token_hex(12))
    gone: Gone | None = None
    stays: float | None = None  # seconds for which it says that it will wait, over any number of calls

    def leaves_at(self, now: float) -> float | None:
        """None for one who stays to the end, or has not said."""
        return None if self.stays is None or self.stays == math.inf else now + self.stays


@dataclass(frozen=True, slots=True, eq=False)
class _Wait:
    asker: Asker
    deadline: float | None  # None between two of its calls


class Waiters:
    def __init__(self) -> None:
        self._waits: dict[str, list[_Wait]] = {}  # by wake
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def turn(self, digest: str) -> asyncio.Lock:
        """Equal asks take turns, so that each sees who waits because of the one before."""
        return self._turns.setdefault(digest, asyncio.Lock())

    @contextmanager
    def waiting(self, wake_id: str, asker: Asker, deadline: float) -> Iterator[None]:
        earlier = self._waits.get(wake_id, ())
        wait = _Wait(asker, deadline)
        self._waits[wake_id] = [
            *(each for each in earlier if each.deadline or each.asker.id != asker.id),
            wait,
        ]
        try:
            yield
        finally:
            self._remove(wake_id, wait)

    def await_return(self, wake_id: str, asker: Asker) -> None:
        """The asker is about to wait, or to wait again."""
        wait = _Wait(Asker(asker.id), None)
        self._waits.setdefault(wake_id, []).append(wait)
        asyncio.get_running_loop().call_later(_NEXT_POLL, self._remove, wake_id, wait)

    async def has_another(self, wake_id: str, asker: Asker) -> bool:
        for other in [wait.asker for wait in self._waits.get(wake_id, ())]:
            if other.id != asker.id and not (other.gone and await other.gone()):
                return True
        return False

    async def collector(self, wake_id: str) -> str | None:
        """The id of an asker who is sure to be sent an answer that is saved now."""
        for wait in list(self._waits.get(wake_id, ())):
            lasts = wait.deadline is not None and wait.deadline - time.monotonic() > _LONGEST_COMMIT
            if lasts and wait.asker.gone and not await wait.asker.gone():
                return wait.asker.id
        return None

    def _remove(self, wake_id: str, wait: _Wait) -> None:
        if left := [each for each in self._waits.pop(wake_id, ()) if each is not wait]:
            self._waits[wake_id] = left
