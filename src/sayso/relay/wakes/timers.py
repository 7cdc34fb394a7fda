"""Firing timers. Each wake has one `due_at`; every replica runs this, and skips what another has locked."""

import asyncio
from functools import partial

from sayso.relay.runtime import signals
from sayso.relay.runtime.context import LONGEST_NAP, Context
from sayso.relay.wakes import save
from sayso.store.queries import wakes
from sayso.store.sql import Transaction

_LONGEST_PASS = 10  # seconds


async def run(ctx: Context) -> None:
    ctx.gaps.note(ctx.clock.now())  # the server has just started, or its database is back
    with ctx.signals.listen(signals.TIMERS) as sooner:
        while True:
            now = ctx.clock.now()
            ctx.gaps.expect(now, _LONGEST_PASS)
            timers = await ctx.store.read(partial(wakes.due, by=now + LONGEST_NAP))
            if due := [wake_id for wake_id, due_at in timers if due_at <= now]:
                await _fire(ctx, due)
            else:
                nap = timers[0][1] - now if timers else LONGEST_NAP
                ctx.gaps.expect(ctx.clock.now(), nap)
                await sooner.wait(nap)


async def _fire(ctx: Context, wake_ids: list[str]) -> None:
    """Each in its own transaction, so that one which fails holds up no other."""
    ticks = (ctx.store.write(partial(_tick, ctx, wake_id)) for wake_id in wake_ids)
    results = await asyncio.gather(*ticks, return_exceptions=True)
    failures = [result for result in results if isinstance(result, BaseException)]
    if len(failures) == len(results):
        raise failures[0]
    if True not in results:
        await asyncio.sleep(0.1)  # other replicas have them in hand, or they wait for the chats to be read


def _tick(ctx: Context, wake_id: str, tx: Transaction) -> bool:
    """Whether its timers fired."""
    held = save.hold(ctx, tx, wake_id, if_free=True)
    return held is not None and not held.wake.is_due(ctx.clock.now())
