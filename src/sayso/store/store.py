"""What the relay needs of a database engine."""

import asyncio
import secrets
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal, TypeVar

from sayso.core.errors import Unavailable
from sayso.store.queries import key_values
from sayso.store.sql import Transaction

Result = TypeVar("Result")
Work = Callable[[Transaction], Result]
OnSignal = Callable[[str | None], None]  # a topic, or None when signals may have been missed

_PROBE_BYTES = 64 * 1024  # more than an ordinary ask writes
_PROBE_TIMEOUT = 2  # seconds


@dataclass(frozen=True, slots=True)
class Problem:
    """What stops writes, or would stop the next start. Anyone may read it, so it holds no setting."""

    check: str  # what it is about: the database, the disk or the secret key
    detail: str
    fix: str
    status: Literal["warn", "fail"] = "fail"


def unavailable(cause: object) -> Unavailable:
    return Unavailable(f"The database cannot be used just now ({cause}). Nothing was changed; try again.")


class Store(ABC):
    """While the database is away or full, its methods raise `Unavailable`."""

    key_file: Path | None = None  # where the next start looks for the secret key, if no setting gives it
    announcements: Collection[str] = ()  # what this replica has; set before it is opened
    _write_failure: str | None = None  # the cause of the last one, until a probe has succeeded
    _probing = False

    @abstractmethod
    async def open(self, on_signal: OnSignal) -> None:
        """Connect and migrate, or raise `CannotStart`. `on_signal` is called on the event loop."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def write(self, work: Work[Result]) -> Result:
        """Return once the work is durable. If the work raises, nothing that it did is kept."""

    @abstractmethod
    async def read(self, work: Work[Result]) -> Result:
        """For a few rows found by an index."""

    @abstractmethod
    async def scan(self, work: Work[Result]) -> Result:
        """For reading that may take long. It holds up no other work."""

    @abstractmethod
    async def lead(self, name: str, duty: Callable[[], Awaitable[None]]) -> None:
        """Run `duty` on one replica at a time: wait for our turn, and cancel it if the turn is lost."""

    def is_announced(self, tx: Transaction, name: str) -> bool:
        """Whether a live replica, this one included, has this among its `announcements`."""
        return name in self.announcements

    @abstractmethod
    async def problems(self) -> list[Problem]:
        """What is wrong, although it can still be read."""

    async def _failing_writes(self) -> list[Problem]:
        """Only writing shows a quota, or a database server's disk. So after a failure, try a write."""
        if self._write_failure and not self._probing:
            self._probing = True
            try:
                with suppress(Unavailable, TimeoutError):
                    async with asyncio.timeout(_PROBE_TIMEOUT):
                        for value in (secrets.token_urlsafe(_PROBE_BYTES), ""):
                            await self.write(partial(key_values.put, key="write probe", value=value))
                    self._write_failure = None
            finally:
                self._probing = False
        if not self._write_failure:
            return []
        detail = f"Writes fail ({self._write_failure}), so asks and answers are refused."
        return [Problem("database", detail, "Check its disk, any quota, and that no other program locks it.")]
