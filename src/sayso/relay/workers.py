"""The relay's background workers. Each is restarted whenever it fails."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from functools import partial

import structlog

from sayso.core.errors import Unavailable
from sayso.core.limits import MINUTE
from sayso.relay.channel import ChannelError
from sayso.relay.delivery import health, outbox, send
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import callbacks, catch_up, timers
from sayso.relay.workspace import retention, tokens

log = structlog.get_logger()

Worker = Callable[[], Awaitable[None]]


class Workers:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._tasks = asyncio.TaskGroup()
        self._of_channel: dict[str, asyncio.Task[None]] = {}

    async def run(self, **more: Worker) -> None:
        """Run every worker until cancelled, and `more` with them."""
        ctx = self._ctx
        everywhere = more | {
            "timers": partial(timers.run, ctx),
            "health": partial(health.follow, ctx),
            "token uses": partial(tokens.save_uses, ctx),
        }
        async with self._tasks:
            self._on_one_replica("callbacks", partial(callbacks.run, ctx))
            self._on_one_replica("retention", partial(retention.run, ctx))
            self._start_channels()
            for name, worker in everywhere.items():
                self._tasks.create_task(_restart_on_failure(name, worker))

    @asynccontextmanager
    async def paused(self, channels: Collection[str]) -> AsyncIterator[None]:
        """These channels' workers have ended before the block, so it may replace, add or remove them."""
        if stopping := [self._of_channel.pop(name) for name in channels if name in self._of_channel]:
            for task in stopping:
                task.cancel()
            await asyncio.wait(stopping)
        try:
            yield
        except Exception:
            self._start_channels()
            raise
        self._start_channels()

    def _start_channels(self) -> None:
        for name in self._ctx.channels:
            if name not in self._of_channel:
                self._of_channel[name] = self._on_one_replica(name, partial(_run_channel, self._ctx, name))

    def _on_one_replica(self, name: str, worker: Worker) -> asyncio.Task[None]:
        return self._tasks.create_task(_restart_on_failure(name, partial(self._ctx.store.lead, name, worker)))


async def _restart_on_failure(name: str, worker: Worker) -> None:
    while True:
        try:
            await _cancellable(worker())
        except* Unavailable:
            log.warning("waiting for the database", worker=name)
        except* Exception:
            log.exception("worker crashed", worker=name)
        await asyncio.sleep(1)


async def _cancellable(work: Awaitable[None]) -> None:
    """Await `work`. A cancellation stays one even if cleaning up fails, or the work would start again."""
    (outcome,) = await asyncio.gather(work, return_exceptions=True)
    if isinstance(outcome, BaseException):
        raise outcome


async def _run_channel(ctx: Context, name: str) -> None:
    await health.note(ctx, name, "listening", None)
    await health.note(ctx, name, "sending", None)
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(_restart_on_failure(f"sending on {name}", partial(outbox.run, ctx, name)))
        tasks.create_task(_restart_on_failure(f"catching up on {name}", partial(catch_up.run, ctx, name)))
        tasks.create_task(_restart_on_failure(f"listening on {name}", partial(_listen, ctx, name)))


async def _listen(ctx: Context, name: str) -> None:
    """Keep a channel listening. Pauses stay short, as a platform may drop a tap after 150 seconds."""
    failures = 0
    while True:
        started = ctx.clock.now()
        try:
            await _cancellable(ctx.channels[name].listen())
            error = ChannelError(f"The connection to {name} ended.")
        except ChannelError as failure:
            error = failure
        except Unavailable:
            raise
        except Exception as failure:
            error = send.unexpected(name, failure)
        await health.note(ctx, name, "listening", error.reason)
        failures = 0 if ctx.clock.now() - started > MINUTE else min(failures + 1, 10)
        pause = min(2**failures / 2, 2 * MINUTE if error.permanent else 8)
        await ctx.sleep(max(pause, error.retry_after or 0))
