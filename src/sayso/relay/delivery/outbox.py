"""Sending the due deliveries. Each address has its own lane, so that a slow address delays no other."""

import asyncio
import math
from functools import partial

from sayso.core.delivery import Delivery, SendTask
from sayso.core.pile import Pile
from sayso.relay.channel import ChannelError
from sayso.relay.delivery import bundles, outgoing, queues, send
from sayso.relay.delivery.outgoing import StoredOutgoing
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import MAX_SLEEP, Context
from sayso.relay.runtime.signals import AutoResetEvent
from sayso.store.queries import deliveries, flood
from sayso.store.sql import Transaction

_LONGEST_PAUSE = 30  # seconds between tries at an address that keeps failing
_BUNDLE_PAUSE = 2  # seconds in which changes to a bundle gather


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
                    addresses.update(await ctx.store.read(partial(_addresses, channel)))
                for address in filter(None, addresses):
                    if address not in lane_events:
                        lane_events[address] = AutoResetEvent()
                        lanes.create_task(lane(address))
                    lane_events[address].set()
                if not await listener.wait(12 * MAX_SLEEP):
                    listener.details.add(None)


def _addresses(channel: str, tx: Transaction) -> list[str]:
    return [*deliveries.lanes(tx, channel), *(pile.address for pile in flood.piles_on(tx, channel))]


class _Lane:
    """Sends to one address, one task at a time, the gravest first.

    While the address fails, a new wake is still tried at once, so that its agent learns the cause. Of the
    backlog, however long, only one delivery at a time is retried.
    """

    def __init__(self, ctx: Context, channel: str, address: str) -> None:
        self._ctx, self._channel, self._address = ctx, channel, address
        self._failures = 0
        self._no_retry_until = 0.0
        self._rate_limited_until = 0.0
        self._piles: list[Pile] = []
        self._may_have_room = True  # a card may have ended since the queues last moved up
        self._bundles_at = 0.0  # when the bundles may next be looked at
        self._bundles_put_off = False

    async def drain(self, changed: AutoResetEvent) -> None:
        """Return once nothing is left to send to this address."""
        ctx = self._ctx
        while True:
            changed.is_set = False
            is_free = ctx.clock.now() >= self._rate_limited_until
            if is_free and await self._run_next_task():
                continue
            soonest = partial(deliveries.soonest, channel=self._channel, address=self._address)
            first_attempt, any_attempt = await ctx.store.read(soonest)
            if is_free and any_attempt is None and not (changed.is_set or self._piles):
                return
            retry = math.inf if any_attempt is None else max(any_attempt, self._no_retry_until)
            bundle = self._bundles_at if self._bundles_put_off else math.inf
            due_at = min(first_attempt or math.inf, retry, bundle) if is_free else self._rate_limited_until
            await changed.wait(min(due_at - ctx.clock.now(), MAX_SLEEP))

    async def _run_next_task(self) -> bool:
        had_piles = bool(self._piles)
        due, self._piles = await self._ctx.store.read(self._read)
        if not had_piles:
            self._bundles_at = self._ctx.clock.now() + _BUNDLE_PAUSE
        if await self._tend_piles(due.delivery if due else None):
            return True
        if due is None:
            return False
        self._note(await send.run(self._ctx, due, failing=self._failures > 0))
        self._may_have_room |= due.delivery.task is SendTask.REFRESH
        return True

    def _read(self, tx: Transaction) -> tuple[StoredOutgoing | None, list[Pile]]:
        now = self._ctx.clock.now()
        due = deliveries.next_due(tx, self._channel, self._address, now, retries=now >= self._no_retry_until)
        piles = [pile for pile in flood.piles_on(tx, self._channel) if pile.address == self._address]
        return next(iter(outgoing.load(self._ctx, tx, due)), None), piles

    async def _tend_piles(self, due: Delivery | None) -> bool:
        """Give a held wake its card, or else send a bundle. Both count all that is held, so not each time."""
        ctx, now = self._ctx, self._ctx.clock.now()
        is_time = now >= self._bundles_at or (due is not None and due.task is SendTask.REMIND)
        for pile in self._piles if is_time or self._may_have_room else ():
            if await queues.move_up(ctx, pile):
                self._may_have_room = True
                return True
        self._may_have_room, self._bundles_put_off = False, bool(self._piles) and not is_time
        if not is_time:
            return False
        self._bundles_at = now + _BUNDLE_PAUSE
        for pile in self._piles if now >= self._no_retry_until else ():
            if send_bundle := await bundles.next_send(ctx, pile, due):
                self._note(await send_bundle())
                return True
        return False

    def _note(self, error: ChannelError | None) -> None:
        now = self._ctx.clock.now()
        if error is None:
            self._failures, self._no_retry_until = 0, 0
        elif error.retry_after is not None:
            self._rate_limited_until = now + error.retry_after
        else:
            self._no_retry_until = now + min(2 ** min(self._failures, 10), _LONGEST_PAUSE)
            self._failures += 1
