"""Saving a change: the wake, its receipt, its events and its deliveries, in one transaction."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sayso.core import escalation, holding, ids, receipt, timers
from sayso.core.change import Change, Event
from sayso.core.delivery import Delivery, Destination, SendTask
from sayso.core.wake import Hush, Wake
from sayso.relay.access import Caller, visible
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import MAX_SLEEP, Context
from sayso.relay.wakes import admission, catch_up
from sayso.store.queries import callbacks, deliveries, destinations, events, signing_keys, wakes, workspaces
from sayso.store.sql import Transaction


class WakeState(NamedTuple):
    """A wake with its deliveries."""

    wake: Wake
    deliveries: Sequence[Delivery]


def with_deliveries(tx: Transaction, wake: Wake) -> WakeState:
    return WakeState(wake, deliveries.of_wake(tx, wake.id))


def read(tx: Transaction, wake_id: str, *, lock: bool = False, if_free: bool = False) -> WakeState | None:
    tx.ahead(deliveries.of_wake, wake_id)
    wake = wakes.lock(tx, wake_id, if_free=if_free) if lock else wakes.get(tx, wake_id)
    return with_deliveries(tx, wake) if wake else None


def if_visible(ctx: Context, caller: Caller | None, state: WakeState | None) -> WakeState:
    """Raises `NotFound` alike for a wake that is missing and for one that is not this caller's."""
    visible(caller, state.wake if state else None, ctx.clock.now())
    assert state
    return state


def lock(ctx: Context, tx: Transaction, wake_id: str, *, if_free: bool = False) -> WakeState | None:
    """Lock a wake and fire its due timers, so that no answer gets in after the deadline.

    After downtime the timers wait a little, and `lifecycle.must_be_in_time` judges an answer by its date.
    """
    locked = read(tx, wake_id, lock=True, if_free=if_free)
    if locked is None:
        return None
    wake, now = locked.wake, ctx.clock.now()
    if not (wake.hush or wake.is_due(now)):
        return locked
    muted_until = workspaces.muted_until(tx, wake.workspace_id)
    if wake.hush and wake.hush.by == "mute" and wake.hush.until != muted_until:
        locked = apply(ctx, tx, locked, Change(wake.changed(hush=Hush("mute", muted_until))))
    while locked.wake.is_due(now) and (chats := catch_up.readiness(ctx, tx, *locked)) != "wait":
        reach = "unread" if chats == "unread" else _reach(tx, locked)
        locked = apply(ctx, tx, locked, timers.tick(locked.wake, now, reach=reach, muted_until=muted_until))
    return locked


def _reach(tx: Transaction, state: WakeState) -> timers.Reach:
    if any(delivery.state == "sent" for delivery in state.deliveries):
        return "reached"
    return "nobody" if state.deliveries or destinations.of(tx, state.wake.workspace_id) else "no destination"


def edit_delivery(
    ctx: Context, tx: Transaction, delivery: Delivery, edit: Callable[[Delivery], Delivery]
) -> None:
    """Change one delivery. If its step of the ladder has then reached nobody, the next step rings."""
    locked = read(tx, delivery.wake_id, lock=True)
    if locked is None:
        return
    wake = locked.wake
    updated = [edit(each) if each.id == delivery.id else each for each in locked.deliveries]
    change = Change(wake)
    for old, new in zip(locked.deliveries, updated, strict=True):
        if new.state != old.state:
            where = {"destination": new.destination_name, "channel": new.channel}
            event = Event(f"delivery_{new.state}", detail={**where, "error": new.error})
            change = Change(wake, (event,))
            if escalation.reached_nobody(wake, updated):
                change = change.then(timers.skip_to_next_step(wake, ctx.clock.now()))
    apply(ctx, tx, locked, change, updated)


def apply(
    ctx: Context,
    tx: Transaction,
    before: WakeState | None,
    change: Change,
    updated: Sequence[Delivery] | None = None,
) -> WakeState:
    """Save a change to the locked wake `before`, or a new wake if None. `updated` are edited deliveries."""
    now, was = ctx.clock.now(), before.wake if before else None
    stored = before.deliveries if before else ()
    updated = stored if updated is None else updated
    if change.ring:
        available = destinations.of(tx, change.wake.workspace_id)
        if change.wake.request.stall and change.wake.is_silent:  # better not sent than ringing at the desk
            available = [each for each in available if _can_be_silent(ctx, each)]
        change, updated = escalation.ring(
            change, updated, available, partial(admission.deliver, ctx, tx), now
        )
        for delivery in updated:
            if delivery.remind and delivery.step > (was.steps_rung if was else 0):
                destinations.set_reminded_at(tx, delivery.destination_id, 0)  # a step waits for no clock
        updated = [replace(each, task=None) if each.task is SendTask.REMIND else each for each in updated]
    if change.remind:
        updated = [replace(delivery, remind=True) for delivery in updated]
    change = holding.settle(change, was, updated, now)

    wake = change.wake
    if wake is not was:
        wake = _save_wake(ctx, tx, was, wake)
    for event in change.events:
        events.add(tx, wake.workspace_id, wake.id, event, now)
    after = WakeState(wake, [delivery.planned(wake, now) for delivery in updated])
    _save_deliveries(ctx, tx, stored, after.deliveries)
    if before and (wake is not was or list(stored) != after.deliveries):
        tx.signals.append(wake.id)
    return after


def expect_ending(tx: Transaction, wake_id: str) -> None:
    """Announce what saving an outcome reads."""
    tx.ahead(signing_keys.newest)
    tx.ahead(callbacks.exist, wake_id)


def _can_be_silent(ctx: Context, destination: Destination) -> bool:
    channel = ctx.channels.get(destination.channel)
    return channel is None or channel.can_be_silent(destination.address)


def _save_wake(ctx: Context, tx: Transaction, was: Wake | None, wake: Wake) -> Wake:
    now = ctx.clock.now()
    if wake.outcome and not wake.receipt:
        wake = wake.changed(receipt=receipt.sign(wake, ctx.config.url, *ctx.signer.current(tx)))
        tx.afterwards.append(lambda: ctx.metrics.count_end(wake))
        if was and callbacks.exist(tx, wake.id):
            callbacks.queue(tx, wake.id, now)
            tx.signals.append(signals.CALLBACKS)
    if was is None:
        wakes.add(tx, wake)
        tx.afterwards.append(ctx.metrics.asked.inc)
    else:
        wakes.save(tx, was, wake)
    if was is None or wake.revision != was.revision:
        tx.signals.append(signals.of_inbox(wake.workspace_id))
    if wake.is_due(now + 2 * MAX_SLEEP):
        tx.signals.append(signals.TIMERS)
    return wake


def _save_deliveries(
    ctx: Context, tx: Transaction, stored: Sequence[Delivery], updated: Sequence[Delivery]
) -> None:
    known = {delivery.id: delivery for delivery in stored}
    for delivery in updated:
        if delivery.id not in known:
            deliveries.add(tx, delivery, ids.fingerprint(ctx.vault.link(delivery.id)))
        elif delivery != known[delivery.id]:
            deliveries.save(tx, delivery)
        else:
            continue
        gave_up_its_turn = delivery.state == "failed" and delivery.id in known
        if delivery.due_at is not None or gave_up_its_turn:
            tx.signals.append(signals.of_lane(delivery.channel, delivery.address))
