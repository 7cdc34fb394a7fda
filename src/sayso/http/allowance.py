"""The memory that one sender's large bodies may take together. A body that does not fit waits its turn."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from sayso.core.errors import TooMany

_BYTES = 64 * 2**20
_TIMEOUT = 20  # seconds in which the sender gave nothing back


@dataclass
class _Allowance:
    taken: int = 0
    freed: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class Share:
    _allowance: _Allowance
    _size: int

    def shrink_to(self, size: int) -> None:
        if size < self._size:
            self._allowance.taken -= self._size - size
            self._size = size
            self._allowance.freed.set()
            self._allowance.freed.clear()


class Allowances:
    def __init__(self) -> None:
        self._by_sender: WeakValueDictionary[str, _Allowance] = WeakValueDictionary()

    async def take(self, sender: str, size: int) -> Share:
        """The share is given back when the current task ends. Each request has a task of its own."""
        allowance = self._by_sender.setdefault(sender, _Allowance())
        try:
            while allowance.taken + size > _BYTES:
                async with asyncio.timeout(_TIMEOUT):
                    await allowance.freed.wait()
        except TimeoutError:
            problem = f"Your large calls under way are at the limit of {_BYTES // 2**20} MB together."
            raise TooMany(f"{problem} Try again when one has ended.", retry_after=5) from None
        allowance.taken += size
        share, task = Share(allowance, size), asyncio.current_task()
        assert task
        task.add_done_callback(lambda _: share.shrink_to(0))
        return share
