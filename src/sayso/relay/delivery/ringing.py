"""The last check before a phone rings: a hush may have begun, and a destination has one reminder clock."""

from dataclasses import replace
from functools import partial

from sayso.core import holding
from sayso.core.delivery import Delivery, Destination, SendTask
from sayso.relay.delivery import outgoing
from sayso.relay.delivery.outgoing import StoredOutgoing
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.store.queries import deliveries, wakes, workspaces
from sayso.store.sql import Transaction


async def batch(ctx: Context, due: StoredOutgoing, destination: Destination) -> list[StoredOutgoing]:
    """What to send now. If that is nothing, its task has been put off."""
    delivery, now = due.delivery, ctx.clock.now()
    reminds = delivery.task is SendTask.REMIND
    if delivery.task is SendTask.REFRESH or (delivery.state == "sent" and not reminds):
        return [due]
    muted_until = await ctx.store.read(partial(workspaces.muted_until, workspace_id=destination.workspace_id))
    if holding.hush_for(due.wake, muted_until, now):
        await ctx.store.write(partial(_hush, ctx, delivery.wake_id, muted_until))
        return []
    if not reminds:
        return [due]
    if now < (turn := destination.reminded_at + due.wake.terms.remind_every_seconds):
        await ctx.store.write(lambda tx: save.edit_delivery(ctx, tx, delivery, partial(_put_off, turn)))
        return []
    others = await ctx.store.read(partial(_others, ctx, delivery, muted_until))
    return sorted([due, *others], key=lambda each: (each.delivery.rank, each.id))


def _hush(ctx: Context, wake_id: str, muted_until: float, tx: Transaction) -> None:
    wake, now = wakes.lock(tx, wake_id), ctx.clock.now()
    if wake is None or wake.hush or not wake.is_worth_sending(now):  # a timer may have come first
        return
    if hush := holding.hush_for(wake, muted_until, now):
        save.apply(ctx, tx, save.with_deliveries(tx, wake), holding.hushed(wake, hush))


def _put_off(until: float, delivery: Delivery) -> Delivery:
    return replace(delivery, due_at=until) if delivery.task is SendTask.REMIND else delivery


def _others(ctx: Context, due: Delivery, muted_until: float, tx: Transaction) -> list[StoredOutgoing]:
    """One reminder names every wake there that reminds, whether or not its own time has come."""
    now, there = ctx.clock.now(), deliveries.open_in_chat(tx, due.channel, due.address)
    sent = [each for each in there if each.destination_id == due.destination_id and each.state == "sent"]
    return [
        each
        for each in outgoing.load(ctx, tx, sent)
        if each.id != due.id
        and (each.delivery.remind or (each.wake.remind_at is not None and each.wake.is_ringing(now)))
        and not holding.hush_for(each.wake, muted_until, now)
    ]
