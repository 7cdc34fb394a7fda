"""Work that the relay does not queue, such as feedback on a tap, and how long it waits to try again."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from typing import Any, TypeVar

import structlog

from sayso.core.errors import Unavailable
from sayso.relay.channel import ChannelError

log = structlog.get_logger()
Result = TypeVar("Result")


class Jobs:
    """Background tasks. One that fails is logged, and disturbs no other."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)

    async def run(self, work: Coroutine[Any, Any, object], *, patience: float) -> None:
        """Start it, and wait a while for its end, unless earlier work is still stuck."""
        stuck = bool(self._running)
        self.start(work)
        if not stuck:
            await asyncio.wait(self._running, timeout=patience)

    async def stop(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, ChannelError | Unavailable):
            log.warning("chat event failed", error=str(error))
        elif error:
            log.error("chat event crashed", exc_info=error)


async def patiently(attempt: Callable[[], Awaitable[Result]]) -> Result:
    """Try until the platform or the database is back."""
    delay = 1.0
    while True:
        try:
            return await attempt()
        except Unavailable:
            await asyncio.sleep(delay)
        except ChannelError as error:
            if error.permanent:
                raise
            await asyncio.sleep(error.retry_after or delay)
        delay = min(2 * delay, 60)


def retry_after(headers: Mapping[str, str]) -> float:
    """The seconds that a rate-limited response asks for."""
    given = headers.get("Retry-After", "")
    return float(given) if re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", given) else 5.0
