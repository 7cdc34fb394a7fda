"""Flood control, for what is held: giving it cards as others end."""

from dataclasses import replace
from functools import partial

from sayso.core import holding
from sayso.core.delivery import Delivery
from sayso.core.pile import Pile
from sayso.relay.delivery import send
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.store.queries import deliveries, destinations, flood, wakes, workspaces
from sayso.store.sql import Transaction


async def move_up(ctx: Context, pile: Pile) -> bool:
    """Release the gravest held delivery that has room and may ring. Returns whether there was one."""
    wake_id = await ctx.store.scan(partial(_next_in_turn, ctx, pile))
    return wake_id is not None and await ctx.store.write(partial(_release, ctx, pile, wake_id))


def _next_in_turn(ctx: Context, pile: Pile, tx: Transaction) -> str | None:
    """A destination that is gone has room for all: their wakes must not wait for it."""
    now, muted_until = ctx.clock.now(), workspaces.muted_until(tx, pile.workspace_id)
    cards, is_gone = flood.cards(tx, pile, now), destinations.get(tx, pile.destination_id) is None
    hushed = set()  # working that out is slow, and a flood can have thousands of sources
    for queue in flood.queues(tx, pile.destination_id):
        if not (is_gone or cards.have_room(queue.token_id, queue.source)):
            continue
        wake = wakes.get(tx, flood.next_of(tx, pile.destination_id, queue.source) or "")
        if wake is None or (alike := (wake.terms.quiet_hours, wake.request.severity)) in hushed:
            continue
        if is_gone or not holding.hush_for(wake, muted_until, now):
            return wake.id
        hushed.add(alike)
    return None


def _release(ctx: Context, pile: Pile, wake_id: str, tx: Transaction) -> bool:
    wake = wakes.lock(tx, wake_id)
    there = (each for each in deliveries.of_wake(tx, wake_id) if each.destination_id == pile.destination_id)
    if wake is None or (delivery := next(there, None)) is None:
        return False
    flood.lock_room(tx, wake.token_id)
    if destinations.get(tx, pile.destination_id) is None:
        edit = partial(send.abandoned, wake.revision, send.DESTINATION_REMOVED)
    elif flood.cards(tx, pile, ctx.clock.now()).have_room(delivery.token_id, delivery.source):
        edit = partial(_released, pile.address)
    else:
        return False
    save.edit_delivery(ctx, tx, delivery, edit)
    return True


def _released(address: str, delivery: Delivery) -> Delivery:
    """The chat may have moved while it waited."""
    error = delivery.error if delivery.state == "failed" else None
    return replace(delivery, held=False, error=error, address=address)
