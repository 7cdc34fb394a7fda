"""Work that the relay does not queue or retry, such as replying to a tap."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

import structlog

from sayso.core.errors import Unavailable
from sayso.relay.channel import ChannelError

log = structlog.get_logger()
Result = TypeVar("Result")

_WAIT = 2  # seconds that `Tasks.run` waits for work, which then continues in the background


class Tasks:
    """Background tasks. A task that fails is logged, and does not disturb the others."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)

    async def run(self, work: Coroutine[Any, Any, object]) -> None:
        """Start the work, and wait a while for it to end, unless earlier work is still stuck."""
        stuck = bool(self._running)
        self.start(work)
        if not stuck:
            await asyncio.wait(self._running, timeout=_WAIT)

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


async def keep_trying(attempt: Callable[[], Awaitable[Result]]) -> Result:
    """Retry until the platform or the database is back. A permanent error is raised."""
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


async def best_effort(
    attempt: Callable[[], Awaitable[Result]], seconds: float = 30, *, retry: bool = True
) -> Result | None:
    """Make a call whose failure changes no decision, such as a reply. A failure is logged, and gives None."""
    try:
        async with asyncio.timeout(seconds):
            while True:
                try:
                    return await attempt()
                except ChannelError as error:
                    if not retry or error.permanent or (error.retry_after or 0) >= seconds:
                        raise
                    if error.retry_after:  # a rate limit is waited out as often as time allows
                        await asyncio.sleep(error.retry_after)
                    else:
                        return await attempt()
    except (ChannelError, Unavailable, TimeoutError) as error:
        log.warning("a reply to a person was not sent", cause=str(error) or "timed out")
        return None
