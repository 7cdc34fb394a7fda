"""After downtime, reading the chats before a deadline fires: a person may have answered in time."""

from collections.abc import Sequence
from typing import Literal

import structlog

from sayso.core.delivery import Delivery
from sayso.core.limits import MINUTE
from sayso.core.wake import Wake
from sayso.relay.channel import ChannelError
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import Context
from sayso.store.queries import destinations, key_values
from sayso.store.sql import Transaction

log = structlog.get_logger()

_TIMEOUT = 15  # seconds for which a deadline waits for the chats
_RECONNECT_WITHIN = MINUTE  # by then the channels have noticed a dead connection by themselves
_ASKERS_RETURN_WITHIN = 3  # seconds; our clients retry an unreachable server every two


def readiness(
    ctx: Context, tx: Transaction, wake: Wake, deliveries: Sequence[Delivery]
) -> Literal["ready", "wait", "unread"]:
    """Whether a wake's due timers may fire. `unread`: they may, but a chat may hold an answer."""
    now = ctx.clock.now()
    downtime_end = ctx.downtime.last_end(now)
    ends_at = min(wake.deadline, wake.withdraw_at or wake.deadline)
    if not wake.is_open or now < ends_at:
        return "ready"
    if ends_at == wake.withdraw_at and now < downtime_end + _ASKERS_RETURN_WITHIN:
        tx.signals.append(wake.id)  # wake the waiters: their monotonic clock stopped while the machine slept
        return "wait"
    sent = [delivery for delivery in deliveries if delivery.state == "sent"]
    rung = {delivery.channel for delivery in sent}
    unread = []
    if wake.created_at < downtime_end and ends_at <= downtime_end + _RECONNECT_WITHIN:
        unread = [channel for channel in rung if float(key_values.get(tx, _key(channel)) or 0) < downtime_end]
    if not unread:
        return "unread" if any(_is_unread(ctx, tx, delivery) for delivery in sent) else "ready"
    if now >= max(downtime_end, ends_at) + _TIMEOUT:
        return "unread"
    tx.signals.extend(f"{signals.of_catch_up(channel)} {downtime_end}" for channel in unread)
    return "wait"


def _is_unread(ctx: Context, tx: Transaction, delivery: Delivery) -> bool:
    destination = destinations.get(tx, delivery.destination_id)
    if destination is None:
        return False
    return bool(destination.listening_problem or ctx.problems.get((delivery.channel, "listening")))


async def run(ctx: Context, channel: str) -> None:
    """Read a channel on request. Any replica may ask, giving the end of its downtime."""
    read_at = 0.0
    with ctx.signals.listen(signals.of_catch_up(channel)) as requests:
        while True:
            await requests.wait(10 * MINUTE)
            requested, requests.details = requests.details, set()
            if (downtime_end := max(map(float, filter(None, requested)), default=0)) > read_at:
                read_at = await _read(ctx, channel, downtime_end) or read_at


async def _read(ctx: Context, channel: str, downtime_end: float) -> float | None:
    """The time up to which the channel has been read, or None if reading failed."""
    began = max(downtime_end, ctx.clock.now())
    try:
        await ctx.channels[channel].catch_up()
    except ChannelError as error:
        log.warning("cannot catch up", channel=channel, error=str(error))
        await ctx.sleep(error.retry_after or 1)
        return None
    await ctx.store.write(lambda tx: key_values.put(tx, _key(channel), str(began)))
    return began


def _key(channel: str) -> str:
    return f"caught up {channel}"
