"""Draining the outbox. Each address has its own lane, so that a slow or limited one delays no other."""

import asyncio
import math
from functools import partial

from sayso.relay.delivery import outgoing, send
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import LONGEST_NAP, Context
from sayso.relay.runtime.signals import Bell
from sayso.store.queries import deliveries

_LONGEST_PAUSE = 30  # seconds between tries at an address that keeps failing


async def run(ctx: Context, channel: str) -> None:
    bells: dict[str, Bell] = {}

    async def lane(address: str) -> None:
        await _Lane(ctx, channel, address).drain(bells[address])
        del bells[address]

    with ctx.signals.listen(signals.of_outbox(channel)) as news:
        async with asyncio.TaskGroup() as lanes:
            news.details.add(None)
            while True:
                heard, news.details = news.details, set()
                if None in heard:
                    heard.update(await ctx.store.read(partial(deliveries.lanes, channel=channel)))
                for address in filter(None, heard):
                    if address not in bells:
                        bells[address] = Bell()
                        lanes.create_task(lane(address))
                    bells[address].ring()
                if not await news.wait(12 * LONGEST_NAP):
                    news.details.add(None)


class _Lane:
    """One errand at a time, new cards first.

    While the address fails, a new wake is still tried at once, so that its agent learns the cause.
    The backlog is probed by one retry at a time, however long it is.
    """

    def __init__(self, ctx: Context, channel: str, address: str) -> None:
        self._ctx, self._channel, self._address = ctx, channel, address
        self._failures = 0
        self._no_retry_until = 0.0
        self._nothing_until = 0.0  # the platform said to wait

    async def drain(self, bell: Bell) -> None:
        """Return when nothing is owed here."""
        ctx = self._ctx
        while True:
            bell.rung = False
            if ctx.clock.now() >= self._nothing_until and await self._next_errand():
                continue
            fresh, anything = await ctx.store.read(
                partial(deliveries.soonest, channel=self._channel, address=self._address)
            )
            if anything is None and not bell.rung and ctx.clock.now() >= self._nothing_until:
                return
            due_at = min(fresh or math.inf, max(anything or 0, self._no_retry_until))
            await bell.wait(min(max(due_at, self._nothing_until) - ctx.clock.now(), LONGEST_NAP))

    async def _next_errand(self) -> bool:
        ctx, now = self._ctx, self._ctx.clock.now()
        retries = now >= self._no_retry_until
        batch = await ctx.store.read(
            lambda tx: outgoing.load(
                ctx, tx, deliveries.next_due(tx, self._channel, self._address, now, retries=retries)
            )
        )
        if not batch:
            return False
        error = await send.run(ctx, batch, failing=self._failures > 0)
        if error is None:
            self._failures, self._no_retry_until = 0, 0
        elif error.retry_after is not None:
            self._nothing_until = ctx.clock.now() + error.retry_after
        else:
            self._no_retry_until = ctx.clock.now() + min(2 ** min(self._failures, 10), _LONGEST_PAUSE)
            self._failures += 1
        return True
