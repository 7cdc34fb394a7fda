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
    """What stops writes, or would stop the next start. It is public, so it holds no setting's value."""

    check: str  # what it is about: the database, the disk, the secret key or the settings
    detail: str
    fix: str
    status: Literal["warn", "fail"] = "fail"


def unavailable(cause: object) -> Unavailable:
    return Unavailable(f"The database cannot be used just now ({cause}). Nothing was changed; try again.")


def as_a_failure(error: Exception) -> Exception:
    """What some work raised, for its caller's future. A future refuses a `StopIteration`."""
    return RuntimeError(repr(error)) if isinstance(error, StopIteration) else error


class Store(ABC):
    """While the database is unreachable or full, its methods raise `Unavailable`."""

    key_file: Path | None = None  # where the next start looks for the secret key, if no setting gives it
    announcements: Collection[str] = ()  # the names that this replica announces; set before `open`
    _write_failure: str | None = None  # the cause of the last failed write, until a probe succeeds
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
        """Read a few rows that an index finds."""

    @abstractmethod
    async def scan(self, work: Work[Result]) -> Result:
        """Run a read that may take long, without holding up other work."""

    async def lead(self, name: str, worker: Callable[[], Awaitable[None]]) -> None:
        """Run `worker`. An engine with replicas waits to lead it, and cancels it if the lead is lost."""
        await worker()

    async def announce(self, names: Collection[str]) -> None:
        """Replace the `announcements` of an open store."""
        self.announcements = names

    def is_announced(self, tx: Transaction, name: str) -> bool:
        """Whether a live replica, this one included, has this among its `announcements`."""
        return name in self.announcements

    @abstractmethod
    async def problems(self) -> list[Problem]:
        """What is wrong with a database that can still be read."""

    async def _failing_writes(self) -> list[Problem]:
        """After a failed write, try another: nothing else shows a quota or a remote disk that is full."""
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
