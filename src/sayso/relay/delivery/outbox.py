"""Sending the due deliveries. Each address has its own lane, so that a slow address delays no other."""

import asyncio
import math
from functools import partial

from sayso.relay.delivery import outgoing, send
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import MAX_SLEEP, Context
from sayso.relay.runtime.signals import AutoResetEvent
from sayso.store.queries import deliveries

_LONGEST_PAUSE = 30  # seconds between tries at an address that keeps failing


async def run(ctx: Context, channel: str) -> None:
    lane_events: dict[str, AutoResetEvent] = {}

    async def lane(address: str) -> None:
        await _Lane(ctx, channel, address).drain(lane_events[address])
        del lane_events[address]

    with ctx.signals.listen(signals.of_outbox(channel)) as listener:
        async with asyncio.TaskGroup() as lanes:
            listener.details.add(None)
            while True:
                addresses, listener.details = listener.details, set()
                if None in addresses:
                    addresses.update(await ctx.store.read(partial(deliveries.lanes, channel=channel)))
                for address in filter(None, addresses):
                    if address not in lane_events:
                        lane_events[address] = AutoResetEvent()
                        lanes.create_task(lane(address))
                    lane_events[address].set()
                if not await listener.wait(12 * MAX_SLEEP):
                    listener.details.add(None)


class _Lane:
    """Sends to one address, one task at a time, new cards first.

    While the address fails, a new wake is still tried at once, so that its agent learns the cause. Of the
    backlog, however long, only one delivery at a time is retried.
    """

    def __init__(self, ctx: Context, channel: str, address: str) -> None:
        self._ctx, self._channel, self._address = ctx, channel, address
        self._failures = 0
        self._no_retry_until = 0.0
        self._rate_limited_until = 0.0

    async def drain(self, changed: AutoResetEvent) -> None:
        """Return once nothing is left to send to this address."""
        ctx = self._ctx
        while True:
            changed.is_set = False
            if ctx.clock.now() >= self._rate_limited_until and await self._run_next_task():
                continue
            soonest = partial(deliveries.soonest, channel=self._channel, address=self._address)
            first_attempt, any_attempt = await ctx.store.read(soonest)
            if any_attempt is None and not changed.is_set and ctx.clock.now() >= self._rate_limited_until:
                return
            due_at = min(first_attempt or math.inf, max(any_attempt or 0, self._no_retry_until))
            await changed.wait(min(max(due_at, self._rate_limited_until) - ctx.clock.now(), MAX_SLEEP))

    async def _run_next_task(self) -> bool:
        ctx, now = self._ctx, self._ctx.clock.now()
        retries = now >= self._no_retry_until
        due = partial(deliveries.next_due, channel=self._channel, address=self._address, retries=retries)
        batch = await ctx.store.read(lambda tx: outgoing.load(ctx, tx, due(tx, now=now)))
        if not batch:
            return False
        error = await send.run(ctx, batch, failing=self._failures > 0)
        if error is None:
            self._failures, self._no_retry_until = 0, 0
        elif error.retry_after is not None:
            self._rate_limited_until = ctx.clock.now() + error.retry_after
        else:
            self._no_retry_until = ctx.clock.now() + min(2 ** min(self._failures, 10), _LONGEST_PAUSE)
            self._failures += 1
        return True
