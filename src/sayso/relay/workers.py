"""The relay's background workers. Each is restarted whenever it fails."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import structlog

from sayso.core.errors import Unavailable
from sayso.core.limits import MINUTE
from sayso.relay.channel import ChannelError
from sayso.relay.delivery import health, outbox, send
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import callbacks, catch_up, timers
from sayso.relay.workspace import retention

log = structlog.get_logger()

Worker = Callable[[], Awaitable[None]]


async def run(ctx: Context) -> None:
    """Run every worker until cancelled."""
    on_one_replica: dict[str, Worker] = {
        "callbacks": partial(callbacks.run, ctx),
        "retention": partial(retention.run, ctx),
        **{name: partial(_run_channel, ctx, name) for name in ctx.channels},
    }
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(_restart_on_failure("timers", partial(timers.run, ctx)))
        tasks.create_task(_restart_on_failure("health", partial(health.follow, ctx)))
        for name, worker in on_one_replica.items():
            tasks.create_task(_restart_on_failure(name, partial(ctx.store.lead, name, worker)))


async def _restart_on_failure(name: str, worker: Worker) -> None:
    while True:
        try:
            await worker()
        except* Unavailable:
            log.warning("waiting for the database", worker=name)
        except* Exception:
            log.exception("worker crashed", worker=name)
        await asyncio.sleep(1)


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
            await ctx.channels[name].listen()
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
