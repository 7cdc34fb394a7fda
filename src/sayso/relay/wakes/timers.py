"""Firing timers. Each wake has one `due_at`; every replica runs this, and skips what another has locked."""

import asyncio
from functools import partial

from sayso.relay.runtime import signals
from sayso.relay.runtime.context import MAX_SLEEP, Context
from sayso.relay.wakes import save
from sayso.store.queries import wakes
from sayso.store.sql import Transaction

_LONGEST_FIRING = 10  # seconds that firing a batch of timers may take without counting as downtime


async def run(ctx: Context) -> None:
    ctx.downtime.mark_end(ctx.clock.now())  # the server has just started, or its database is back
    with ctx.signals.listen(signals.TIMERS) as sooner:
        while True:
            now = ctx.clock.now()
            ctx.downtime.expect(now, _LONGEST_FIRING)
            timers = await ctx.store.read(partial(wakes.due, by=now + MAX_SLEEP))
            due = [wake_id for wake_id, due_at in timers if due_at <= now]
            if due := due or await ctx.store.read(wakes.under_another_mute):
                await _fire(ctx, due)
            else:
                pause = timers[0][1] - now if timers else MAX_SLEEP
                ctx.downtime.expect(ctx.clock.now(), pause)
                await sooner.wait(pause)


async def _fire(ctx: Context, wake_ids: list[str]) -> None:
    """Fire each wake's timers in its own transaction, so that a failure holds up no other wake."""
    ticks = (ctx.store.write(partial(_tick, ctx, wake_id)) for wake_id in wake_ids)
    results = await asyncio.gather(*ticks, return_exceptions=True)
    failures = [result for result in results if isinstance(result, BaseException)]
    if len(failures) == len(results):
        raise failures[0]
    if True not in results:
        await asyncio.sleep(0.1)  # other replicas have locked them, or they wait for the chats to be read


def _tick(ctx: Context, wake_id: str, tx: Transaction) -> bool:
    """Whether the wake's timers fired."""
    locked = save.lock(ctx, tx, wake_id, if_free=True)
    return locked is not None and not locked.wake.is_due(ctx.clock.now())
