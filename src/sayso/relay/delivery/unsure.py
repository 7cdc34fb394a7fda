"""Sends that may have gone out without being recorded: the server died, or the platform's reply was lost.

The time of a send is stored before it starts, and removed once its result is known. A time that is still
there at the next attempt makes the channel look for the message first.
"""

import asyncio
import time
from collections.abc import Sequence
from functools import partial

from sayso.core import ids
from sayso.core.limits import MINUTE
from sayso.relay.channel import Ring
from sayso.relay.delivery import outgoing
from sayso.relay.delivery.outgoing import StoredOutgoing
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.store.queries import deliveries, key_values
from sayso.store.sql import Transaction

_UNDER_WAY = 2  # seconds in which a platform may still be working on a dead server's request
_CLOCK_ERROR = MINUTE  # how far the platform's dates may be behind ours
_RING_COUNTS_FOR = 5 * MINUTE  # an older reminder or bundle does not stand in for a new one


async def let_it_land(since: float) -> None:
    await asyncio.sleep(min(since + _UNDER_WAY - time.time(), _UNDER_WAY))


def look_from(since: float) -> float:
    return since - _CLOCK_ERROR


def settle(
    ctx: Context, due: StoredOutgoing, found: Sequence[tuple[str, str]], tx: Transaction
) -> StoredOutgoing | None:
    """Record the parts that were found, and load the delivery again."""
    for part, message_id in found:
        due.keep_found(tx, part, message_id)
    save.edit_delivery(ctx, tx, due.delivery, partial(outgoing.made_sure, due.delivery.unsure_since))
    fresh = [each for each in deliveries.of_wake(tx, due.wake.id) if each.id == due.id]
    return next(iter(outgoing.load(ctx, tx, fresh)), None)


class RingAttempt:
    """A try at a reminder or a bundle, which is no one delivery's. `what` tells it from any other."""

    def __init__(self, ctx: Context, *what: object) -> None:
        self._ctx, self._key = ctx, "ringing " + ids.fingerprint(repr(what))

    async def begin(self) -> Ring:
        now = time.time()

        def first_try(tx: Transaction) -> float:
            since = float(key_values.get(tx, self._key) or 0)
            if now - since < _RING_COUNTS_FOR:
                return since
            key_values.put(tx, self._key, repr(now), self._ctx.clock.now() + _RING_COUNTS_FOR)
            return now

        since = await self._ctx.store.write(first_try)
        return Ring(ids.fingerprint(f"{self._key} {since}")[:24], None if since == now else look_from(since))

    def end(self, tx: Transaction) -> None:
        """Call it in the transaction that records the message."""
        key_values.put(tx, self._key, "", self._ctx.clock.now())
