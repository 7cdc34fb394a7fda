"""After a gap, reading the chats before a deadline fires: a person may have answered in time."""

from collections.abc import Sequence
from typing import Literal

import structlog

from sayso.core.delivery import Delivery
from sayso.core.limits import MINUTE
from sayso.core.wake import Wake
from sayso.relay.channel import ChannelError
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import Context
from sayso.store.queries import key_values
from sayso.store.sql import Transaction

log = structlog.get_logger()

_TIMEOUT = 15  # seconds for which a deadline waits for the chats
_RECONNECTED = MINUTE  # after which the channels have noticed a dead connection by themselves
_ASKERS_RETURN = 3  # seconds; our clients try a server that is away every two


def state(
    ctx: Context, tx: Transaction, wake: Wake, copies: Sequence[Delivery]
) -> Literal["ready", "wait", "unread"]:
    """Whether a wake's due timers may fire. `unread`: they may, but a chat may hold an answer."""
    now = ctx.clock.now()
    gap = ctx.gaps.latest(now)
    ends_at = min(wake.deadline, wake.withdraw_at or wake.deadline)
    if not wake.is_open or now < ends_at:
        return "ready"
    if ends_at == wake.withdraw_at and now < gap + _ASKERS_RETURN:
        tx.signals.append(wake.id)  # a wait that slept too is timed by a clock that stood still
        return "wait"
    rung = {copy.channel for copy in copies if copy.state == "sent"}
    spans_the_gap = wake.created_at < gap and ends_at <= gap + _RECONNECTED
    unread = [
        channel for channel in rung if spans_the_gap and float(key_values.get(tx, _key(channel)) or 0) < gap
    ]
    if not unread:
        return "unread" if any(ctx.problems.get((channel, "listening")) for channel in rung) else "ready"
    if now >= max(gap, ends_at) + _TIMEOUT:
        return "unread"
    tx.signals.extend(f"{signals.of_catch_up(channel)} {gap}" for channel in unread)
    return "wait"


async def run(ctx: Context, channel: str) -> None:
    """On the replica that runs the channel. Any replica may ask, naming the end of its gap."""
    read_at = 0.0
    with ctx.signals.listen(signals.of_catch_up(channel)) as asked:
        while True:
            await asked.wait(10 * MINUTE)
            gaps, asked.details = asked.details, set()
            if (gap := max(map(float, filter(None, gaps)), default=0)) > read_at:
                read_at = await _read(ctx, channel, gap) or read_at


async def _read(ctx: Context, channel: str, gap: float) -> float | None:
    """The moment up to which the channel is now read, unless it failed."""
    began = max(gap, ctx.clock.now())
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
