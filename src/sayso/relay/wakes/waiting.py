"""Holding a caller until a wake changes."""

import asyncio
import time
from collections.abc import Callable
from contextlib import nullcontext

from sayso.core import attendance, ids
from sayso.core.errors import Unavailable
from sayso.core.limits import MINUTE
from sayso.core.report import Report
from sayso.relay.access import Caller, visible
from sayso.relay.runtime.context import Context
from sayso.relay.runtime.waiters import Asker
from sayso.relay.wakes import reports, save
from sayso.relay.wakes.save import WakeState
from sayso.store.queries import wakes
from sayso.store.sql import Transaction

Enough = Callable[[WakeState, WakeState], bool]  # given an open wake as it was at first, and as it is

_ATTENDING = MINUTE  # how often a long wait for a command writes down that it is still there


async def peek(ctx: Context, caller: Caller | None, wake_id: str) -> WakeState:
    def read(tx: Transaction) -> WakeState:
        wake = wakes.get(tx, wake_id) if ids.is_wake_id(wake_id) else None
        return save.standing(tx, visible(caller, wake, ctx.clock.now()))

    return await ctx.store.read(read)


async def until(
    ctx: Context, caller: Caller | None, wake_id: str, asker: Asker, deadline: float, enough: Enough
) -> Report:
    """`deadline` is on the monotonic clock. The wait goes on with a wake that asks again for this asker."""
    leaves_at, followed = asker.leaves_at(ctx.clock.now()), wake_id
    returns = asker.stays is not None and asker.stays > deadline - time.monotonic() + 1
    while True:
        standing = await _hold(ctx, caller, followed, asker, deadline, leaves_at, enough)
        report = await reports.hand_over(ctx, caller, standing, asker)
        if report.wake_id == followed or not report.is_open:
            break
        followed = report.wake_id
    if report.wake_id != wake_id:
        report.replaces = wake_id
    if report.is_open and returns:
        ctx.waiters.await_return(report.wake_id, asker)
    return report


async def _hold(
    ctx: Context,
    caller: Caller | None,
    wake_id: str,
    asker: Asker,
    deadline: float,
    leaves_at: float | None,
    enough: Enough,
) -> WakeState:
    with ctx.signals.listen(wake_id) as changed:
        standing = first = await peek(ctx, caller, wake_id)
        collects = reports.may_collect(caller, first.wake)
        attend_at = 0.0 if collects and first.wake.waited_until else None
        with (
            ctx.metrics.waiting.track_inprogress(),
            ctx.waiters.waiting(wake_id, asker, deadline) if collects else nullcontext(),
        ):
            while standing.wake.is_open and not ctx.closing:
                left = max(0, deadline - time.monotonic())
                if attend_at is not None:
                    left = min(left, _ATTENDING)
                    if ctx.clock.now() >= attend_at:
                        await _must_be_there(asker)
                        attend_at = ctx.clock.now() + _ATTENDING - 1
                        standing = await _attend(ctx, standing, left, leaves_at)
                if not left or not standing.wake.is_open or enough(first, standing):
                    break
                if await changed.wait(left):
                    standing = await _peek_again(ctx, caller, wake_id, deadline)
    wake = standing.wake
    if collects and (wake.uncollected or wake.is_spent_for(asker.id) or (wake.is_open and asker.stays)):
        await _must_be_there(asker)
    return standing


async def _must_be_there(asker: Asker) -> None:
    """Nothing is collected for a caller who hung up, so that asking again still gets the answer."""
    if asker.gone and await asker.gone():
        raise Unavailable("The caller hung up.")


async def _attend(ctx: Context, known: WakeState, seconds: float, leaves_at: float | None) -> WakeState:
    """It is not worth a wait's failing: when the database is back, askers are given time to show up."""

    def write(tx: Transaction) -> WakeState:
        if (wake := wakes.lock(tx, known.wake.id)) is None:
            return known
        change = attendance.attend(wake, ctx.clock.now() + seconds, leaves_at)
        return save.apply(ctx, tx, save.standing(tx, wake), change)

    try:
        return await ctx.store.write(write)
    except Unavailable:
        return known


async def _peek_again(ctx: Context, caller: Caller | None, wake_id: str, deadline: float) -> WakeState:
    """Someone who is already waiting outlasts a restart of the database."""
    while True:
        try:
            return await peek(ctx, caller, wake_id)
        except Unavailable:
            if ctx.closing or time.monotonic() > deadline:
                raise
        await asyncio.sleep(0.5)
