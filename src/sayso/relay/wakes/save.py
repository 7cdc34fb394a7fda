"""Carrying out a change: the wake, its receipt, its events and its outbox rows, in one transaction."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from sayso.core import escalation, ids, receipt, timers
from sayso.core.change import Change, Event
from sayso.core.delivery import Delivery
from sayso.core.wake import Wake
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import LONGEST_NAP, Context
from sayso.relay.wakes import catch_up
from sayso.store.queries import callbacks, deliveries, destinations, events, wakes, workspaces
from sayso.store.sql import Transaction


class WakeState(NamedTuple):
    """A wake with its deliveries."""

    wake: Wake
    copies: Sequence[Delivery]


def standing(tx: Transaction, wake: Wake) -> WakeState:
    return WakeState(wake, deliveries.of_wake(tx, wake.id))


def hold(ctx: Context, tx: Transaction, wake_id: str, *, if_free: bool = False) -> WakeState | None:
    """Lock a wake and do whatever is due, so that nothing gets in after a deadline that has passed.

    After a gap the timers wait a little, and `lifecycle.must_be_in_time` judges an answer by its date.
    """
    wake, now = wakes.lock(tx, wake_id, if_free=if_free), ctx.clock.now()
    if wake is None:
        return None
    held = standing(tx, wake)
    while held.wake.is_due(now) and (chats := catch_up.state(ctx, tx, *held)) != "wait":
        reached = any(copy.state == "sent" for copy in held.copies)
        unreached = not reached and bool(held.copies or destinations.of(tx, wake.workspace_id))
        unreached = unreached or chats == "unread"
        held = apply(ctx, tx, held, timers.tick(held.wake, now, unreached=unreached))
    return held


def amend(ctx: Context, tx: Transaction, copy: Delivery, edit: Callable[[Delivery], Delivery]) -> None:
    """Change one delivery. If that leaves a step of the ladder with nobody reached, the next one rings."""
    wake = wakes.lock(tx, copy.wake_id)
    if wake is None:
        return
    held = standing(tx, wake)
    copies = [edit(each) if each.id == copy.id else each for each in held.copies]
    change = Change(wake)
    for old, new in zip(held.copies, copies, strict=True):
        if new.state != old.state:
            event = Event(f"delivery_{new.state}", detail={"channel": new.channel, "error": new.error})
            change = Change(wake, (event,))
            if escalation.reached_nobody(wake, copies):
                change = change.then(timers.move_on(wake, ctx.clock.now()))
    apply(ctx, tx, held, change, copies)


def apply(
    ctx: Context,
    tx: Transaction,
    before: WakeState | None,
    change: Change,
    copies: Sequence[Delivery] | None = None,
) -> WakeState:
    """`before` is the locked wake that the change was made from, or None for a new one."""
    now, was = ctx.clock.now(), before.wake if before else None
    stored = before.copies if before else ()
    copies = stored if copies is None else copies
    if change.ring:
        places = destinations.of(tx, change.wake.workspace_id)
        change, copies = escalation.ring(change, copies, places, ctx.channels, now)
    if change.remind:
        copies = [replace(copy, remind=True) for copy in copies]

    wake = change.wake
    if wake is not was:
        wake = _save_wake(ctx, tx, was, wake)
    for event in change.events:
        events.add(tx, wake.workspace_id, wake.id, event, now)
    after = WakeState(wake, [copy.planned(wake, now) for copy in copies])
    _save_copies(ctx, tx, stored, after.copies)
    if before and (wake is not was or list(stored) != after.copies):
        tx.signals.append(wake.id)
    return after


def _save_wake(ctx: Context, tx: Transaction, was: Wake | None, wake: Wake) -> Wake:
    now = ctx.clock.now()
    if wake.outcome and not wake.receipt:
        wake = replace(wake, receipt=receipt.sign(wake, ctx.config.url, *ctx.signer.current(tx)))
        tx.afterwards.append(lambda: ctx.metrics.count_end(wake))
        if callbacks.queue(tx, wake.id, now):
            tx.signals.append(signals.CALLBACKS)
    if was is None:
        wakes.add(tx, wake)
        tx.afterwards.append(ctx.metrics.asked.inc)
    else:
        wakes.save(tx, was, wake)
    if opened := wake.is_open - (was is not None and was.is_open):
        workspaces.count_open(tx, wake.workspace_id, opened)
    if was is None or wake.revision != was.revision:
        tx.signals.append(signals.of_inbox(wake.workspace_id))
    if wake.due_at is not None and wake.due_at < now + 2 * LONGEST_NAP:
        tx.signals.append(signals.TIMERS)
    return wake


def _save_copies(
    ctx: Context, tx: Transaction, stored: Sequence[Delivery], copies: Sequence[Delivery]
) -> None:
    known = {copy.id: copy for copy in stored}
    for copy in copies:
        if copy.id not in known:
            deliveries.add(tx, copy, ids.fingerprint(ctx.vault.link(copy.id)))
        elif copy != known[copy.id]:
            deliveries.save(tx, copy)
        else:
            continue
        if copy.due_at is not None:
            tx.signals.append(f"{signals.of_outbox(copy.channel)} {copy.address}")
