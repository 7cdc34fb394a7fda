"""Flood control, for what is new: whether an ask is taken, and whether a delivery gets a card or is held."""

from dataclasses import replace

from sayso.core import escalation, ids, limits
from sayso.core.delivery import Delivery, Destination
from sayso.core.errors import TooMany
from sayso.core.flood import has_room
from sayso.core.kind import Kind
from sayso.core.pile import Pile
from sayso.core.wake import Wake
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import Context
from sayso.store.queries import flood, sources, wakes
from sayso.store.sql import Transaction

_ASKS_AT_ONCE = 1_000  # more than all replicas together can be saving
_WAITS = "It waits for a card, as this agent or its token has too many open here. It is in the web inbox."
_BUNDLED = "It is counted in one message with other notices, as so many came. Its text is in the history."


def must_have_room(ctx: Context, tx: Transaction, wake: Wake, last_wake: int) -> None:
    """A full workspace still takes a few wakes from each source that did not fill it."""
    if not _is_full(ctx, tx, wake.workspace_id, last_wake):
        return
    has_used_them = sources.count_open(tx, wake, up_to=limits.SPARE_WAKES) >= limits.SPARE_WAKES
    if has_used_them or sources.count_open_of_token(tx, wake) >= limits.OPEN_WAKES_OF_A_TOKEN:
        raise TooMany(f"Over the limit of {limits.OPEN_WAKES:,} open wakes in a workspace.")


def _is_full(ctx: Context, tx: Transaction, workspace_id: str, last_wake: int) -> bool:
    """Wakes are numbered, so counting can wait until enough have been asked to fill the room that was left.

    Only near the limit do asks take turns, to see each other's wakes.
    """
    if last_wake in ctx.sure_of_room.get(workspace_id, ()):
        return False
    left = limits.OPEN_WAKES - wakes.count_open(tx, workspace_id)
    if left > _ASKS_AT_ONCE:
        ctx.sure_of_room[workspace_id] = range(last_wake, last_wake + left - _ASKS_AT_ONCE)
        return False
    tx.lock(f"open wakes {workspace_id}")
    return left <= 0 or wakes.count_open(tx, workspace_id) >= limits.OPEN_WAKES


def must_have_room_for_picture(tx: Transaction, wake: Wake) -> None:
    flood.lock_room(tx, wake.token_id)
    if not has_room(limits.OPEN_PICTURE_BYTES, *sources.picture_bytes(tx, wake)):
        most = limits.OPEN_PICTURE_BYTES // 2**20
        raise TooMany(
            f"image: open wakes hold their limit of pictures, which is {most} MB for an agent and "
            f"{most * limits.TOKEN_SHARES} MB for a token. Ask without one, or once others have ended."
        )


def deliver(ctx: Context, tx: Transaction, wake: Wake, destination: Destination) -> Delivery:
    """A new delivery, which is held if the destination has no room for it."""
    now = ctx.clock.now()
    delivery = escalation.new_delivery(wake, destination, ctx.channels, now)
    if delivery.state == "failed":
        return delivery
    flood.lock_room(tx, wake.token_id)
    is_notice = wake.request.kind is Kind.NOTICE
    if _fits_as_a_notice(tx, delivery, now) if is_notice else _fits(tx, delivery, now):
        return delivery
    where = delivery.destination_id, delivery.channel, delivery.address
    flood.lock_piles(tx, wake.workspace_id)
    pile = flood.pile(tx, delivery.destination_id) or Pile(ids.new_id("pl", now), wake.workspace_id, *where)
    flood.put(tx, pile.with_notice(wake, now) if is_notice else pile.with_question())
    tx.signals.append(signals.of_lane(delivery.channel, delivery.address))
    if destination.problem:  # so that the ladder moves on, and the agent learns the cause
        return replace(delivery, held=True, state="failed", error=destination.problem)
    if is_notice:
        return replace(delivery, held=True, state="sent", error=_BUNDLED)
    return replace(delivery, held=True, error=_WAITS)


def _fits(tx: Transaction, new: Delivery, now: float) -> bool:
    """A question does not pass those of its source that already wait."""
    tx.ahead(flood.cards, new, now)
    tx.ahead(flood.lapsed, new.destination_id, now)
    has_a_queue = flood.next_of(tx, new.destination_id, new.source) is not None
    return not has_a_queue and flood.cards(tx, new, now).have_room(new.token_id, new.source)


def _fits_as_a_notice(tx: Transaction, new: Delivery, now: float) -> bool:
    """A notice never ends, so it takes up room for a while. A flood of them stays bundled until it pauses."""
    since = now - limits.NOTICES_COUNT_FOR
    recent = flood.notices(tx, new, since)
    return recent.have_room(new.token_id, new.source) and not flood.bundles_notices(tx, new, since)
