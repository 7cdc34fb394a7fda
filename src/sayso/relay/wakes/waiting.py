"""Making a caller wait until a wake changes."""

import asyncio
import time
from collections.abc import Callable

from sayso.core import attendance, ids
from sayso.core.errors import Unavailable
from sayso.core.limits import MINUTE
from sayso.core.report import Report
from sayso.relay.access import Caller
from sayso.relay.runtime.context import Context
from sayso.relay.runtime.waiters import Asker, Wait
from sayso.relay.wakes import reports, save
from sayso.relay.wakes.save import WakeState
from sayso.store.sql import Transaction

StopWhen = Callable[[WakeState, WakeState], bool]  # given the wake as it was at the start, and as it is now

_RECORD_EVERY = MINUTE  # how often a wait for a command records that its asker is still there


async def peek(ctx: Context, caller: Caller | None, wake_id: str) -> WakeState:
    def read(tx: Transaction) -> WakeState:
        return save.if_visible(ctx, caller, save.read(tx, wake_id) if ids.is_wake_id(wake_id) else None)

    return await ctx.store.read(read)


async def until(
    ctx: Context, caller: Caller | None, wake_id: str, asker: Asker, deadline: float, stop_when: StopWhen
) -> Report:
    """Wait until `deadline`, on the monotonic clock. If the asker is given a successor, wait for that."""
    leaves_at, followed = asker.leaves_at(ctx.clock.now()), wake_id
    returns = asker.stays is not None and asker.stays > deadline - time.monotonic() + 1
    while True:
        state = await _wait_for_change(ctx, caller, followed, asker, deadline, leaves_at, stop_when)
        report = await reports.report_to(ctx, caller, state, asker)
        if report.wake_id == followed or not report.is_open:
            break
        followed = report.wake_id
    if report.wake_id != wake_id:
        report.replaces = wake_id
    if report.is_open and returns:
        ctx.waiters.expect_return(report.wake_id, asker)
    return report


async def _wait_for_change(
    ctx: Context,
    caller: Caller | None,
    wake_id: str,
    asker: Asker,
    deadline: float,
    leaves_at: float | None,
    stop_when: StopWhen,
) -> WakeState:
    with ctx.signals.listen(wake_id) as changed:
        state = first = await peek(ctx, caller, wake_id)
        collects = reports.may_collect(caller, first.wake)
        record_at = 0.0 if collects and first.wake.waited_until else None
        wait = Wait(asker, deadline)
        if collects:
            ctx.waiters.add(wake_id, wait)
        ctx.metrics.waiting += 1
        try:
            while state.wake.is_open and not ctx.closing:
                left = max(0, deadline - time.monotonic())
                if record_at is not None:
                    left = min(left, _RECORD_EVERY)
                    if ctx.clock.now() >= record_at:
                        _must_be_connected(asker)
                        record_at = ctx.clock.now() + _RECORD_EVERY - 1
                        state = await _record_waiting(ctx, state, left, leaves_at)
                if not left or not state.wake.is_open or stop_when(first, state):
                    break
                if await changed.wait(left):
                    if wait.collected:
                        state = WakeState(*wait.collected)
                    else:
                        state = await _peek_with_retries(ctx, caller, wake_id, deadline)
        finally:
            ctx.metrics.waiting -= 1
            ctx.waiters.remove(wake_id, wait)
    wake = state.wake
    if collects and (wake.uncollected or wake.went_to_another(asker.id) or (wake.is_open and asker.stays)):
        _must_be_connected(asker)
    return state


def _must_be_connected(asker: Asker) -> None:
    """Nothing is collected for a caller who hung up, so that asking again still gets the answer."""
    if asker.gone and asker.gone():
        raise Unavailable("The caller hung up.")


async def _record_waiting(
    ctx: Context, known: WakeState, seconds: float, leaves_at: float | None
) -> WakeState:
    """A failure here does not fail the wait: after an outage, askers get time to come back."""

    def write(tx: Transaction) -> WakeState:
        if (locked := save.read(tx, known.wake.id, lock=True)) is None:
            return known
        change = attendance.record_waiting(locked.wake, ctx.clock.now() + seconds, leaves_at)
        return save.apply(ctx, tx, locked, change)

    try:
        return await ctx.store.write(write)
    except Unavailable:
        return known


async def _peek_with_retries(ctx: Context, caller: Caller | None, wake_id: str, deadline: float) -> WakeState:
    """A wait that has begun outlasts a restart of the database."""
    while True:
        try:
            return await peek(ctx, caller, wake_id)
        except Unavailable:
            if ctx.closing or time.monotonic() > deadline:
                raise
        await asyncio.sleep(0.5)
