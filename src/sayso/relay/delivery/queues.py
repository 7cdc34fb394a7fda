"""Flood control, for what is held: giving it cards as others end."""

from dataclasses import replace
from functools import partial

from sayso.core import holding
from sayso.core.bundle import Pile, Queue
from sayso.core.delivery import Delivery
from sayso.relay.delivery import send
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.store.queries import deliveries, destinations, flood, wakes, workspaces
from sayso.store.sql import Transaction


async def move_up(ctx: Context, pile: Pile) -> bool:
    """Release the gravest held delivery that has room. Returns whether there was one."""
    for queue in await ctx.store.scan(partial(_with_room, pile)):
        if await ctx.store.write(partial(_release_next, ctx, pile, queue)):
            return True
    return False


def _with_room(pile: Pile, tx: Transaction) -> list[Queue]:
    """The first for each token and rank, as a hush that stops one stops the rest.

    A destination that is gone has room for all: their wakes must not wait for it.
    """
    cards, is_gone = flood.cards(tx, pile), destinations.get(tx, pile.destination_id) is None
    firsts: dict[tuple[str | None, int], Queue] = {}
    for queue in flood.queues(tx, pile.destination_id):
        if is_gone or cards.have_room(queue.token_id, queue.source):
            firsts.setdefault((queue.token_id, queue.rank), queue)
    return list(firsts.values())


def _release_next(ctx: Context, pile: Pile, queue: Queue, tx: Transaction) -> bool:
    wake_id = flood.next_of(tx, pile.destination_id, queue.source)
    wake = wakes.lock(tx, wake_id) if wake_id else None
    workspace = workspaces.lock(tx, pile.workspace_id)
    if wake is None or workspace is None:
        return False
    [delivery] = (
        each for each in deliveries.of_wake(tx, wake.id) if each.destination_id == pile.destination_id
    )
    if destinations.get(tx, pile.destination_id) is None:
        save.edit_delivery(
            ctx, tx, delivery, partial(send.abandoned, wake.revision, send.DESTINATION_REMOVED)
        )
        return True
    has_room = flood.cards(tx, pile).have_room(queue.token_id, queue.source)
    if not has_room or holding.hush_for(wake, workspace.muted_until, ctx.clock.now()):
        return False
    save.edit_delivery(ctx, tx, delivery, partial(_released, pile.address))
    return True


def _released(address: str, delivery: Delivery) -> Delivery:
    """The chat may have moved while it waited."""
    return replace(delivery, held=False, error=None, address=address) if delivery.held else delivery
