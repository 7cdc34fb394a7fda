"""Keeping a destination's bundle true: posting it, editing it, ringing with it again and closing it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from sayso.core import bundle, holding, ids, limits
from sayso.core.bundle import Bundle
from sayso.core.delivery import Delivery, Destination, SendTask
from sayso.core.flood import rank
from sayso.core.pile import Pile, Posted
from sayso.core.wake import Wake
from sayso.relay.channel import ChannelError
from sayso.relay.delivery import health, send, unsure
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import Context
from sayso.store.queries import deliveries, destinations, flood, sources, wakes, workspaces
from sayso.store.sql import Transaction

Send = Callable[[], Awaitable[ChannelError | None]]

_NEWS_EVERY = 10 * limits.MINUTE  # where the policy has no reminders


@dataclass(frozen=True, slots=True)
class _State:
    pile: Pile
    destination: Destination
    bundle: Bundle
    gravest: Wake | None  # None once it stands for nothing
    has_questions: bool
    muted_until: float

    @property
    def words(self) -> str:
        shown = self.bundle
        return ids.fingerprint(f"{shown.title} {shown.text} {shown.buttons}")[:16]


async def next_send(ctx: Context, pile: Pile, waiting: Delivery | None) -> Send | None:
    """What the bundle needs, unless the delivery that is `waiting` at its address must go first."""
    state, now = await ctx.store.scan(partial(_read, ctx, pile.destination_id)), ctx.clock.now()
    if state is None:
        await ctx.store.write(partial(_remove, pile))
        return None
    posted, gravest = state.pile.posted, state.gravest
    if waiting and waiting.task is not SendTask.REMIND and (not gravest or waiting.rank <= rank(gravest)):
        return None
    if gravest and await _must_ring(ctx, state, gravest):
        return partial(_send, ctx, state, partial(_ring, ctx, state, gravest))
    if posted and gravest and rank(gravest) > posted.rank:  # so that the next grave one rings again
        await ctx.store.write(partial(_keep, state.pile, posted := replace(posted, rank=rank(gravest))))
    if waiting:  # in a flood there is always something to edit
        return None
    if posted and posted.shows != state.words:
        if gravest and ctx.channels[pile.channel].edits_are_rationed and now < posted.next_edit_at:
            return None
        return partial(_send, ctx, state, partial(_edit, ctx, state, posted), is_an_edit=True)
    notices_have_stopped = now > state.pile.noticed_at + limits.NOTICES_COUNT_FOR
    if gravest is None or (posted and not state.has_questions and notices_have_stopped):
        await ctx.store.write(partial(_remove, state.pile))
    return None


async def _must_ring(ctx: Context, state: _State, gravest: Wake) -> bool:
    """It rings at once for something graver. It takes a reminder's turn only from lesser cards."""
    posted, every, now = state.pile.posted, gravest.terms.remind_every_seconds, ctx.clock.now()
    if holding.hush_for(gravest, state.muted_until, now):
        return False
    if posted is None or rank(gravest) < posted.rank:
        return True
    reminds = bool(every) and state.has_questions and gravest.is_ringing(now) and not gravest.rings_once
    has_cause = (reminds or state.pile.added > posted.added) and not state.bundle.is_silent
    if not has_cause or now < state.destination.reminded_at + (every or _NEWS_EVERY):
        return False
    return not await ctx.store.scan(partial(_a_card_reminds, state.pile, rank(gravest)))


def _a_card_reminds(pile: Pile, up_to_rank: int, tx: Transaction) -> bool:
    there = deliveries.open_in_chat(tx, pile.channel, pile.address)
    sent = (each for each in there if each.destination_id == pile.destination_id and each.state == "sent")
    shown = (wakes.get(tx, each.wake_id) for each in sent if each.rank <= up_to_rank)
    return any(wake and wake.remind_at is not None for wake in shown)


def _read(ctx: Context, destination_id: str, tx: Transaction) -> _State | None:
    pile, destination = flood.pile(tx, destination_id), destinations.get(tx, destination_id)
    if pile is None or destination is None:
        return None
    queues = flood.queues(tx, destination_id)
    ids_of_firsts = [flood.next_of(tx, destination_id, queue.source) for queue in queues[: bundle.NAMED]]
    firsts = [wake for wake_id in ids_of_firsts if wake_id and (wake := wakes.get(tx, wake_id))]
    queues = queues if firsts else []  # on PostgreSQL, wakes can end between two statements
    notice = wakes.get(tx, pile.notice_id) if pile.notice_id else None
    gravest = min([*firsts, *filter(None, [notice])], key=rank, default=None)
    shown = bundle.EMPTIED
    if gravest:
        in_all = sources.count_open(tx, firsts[0]) if len(queues) == 1 else 0
        cards, latest = list(map(ctx.card, firsts)), ctx.card(notice) if notice else None
        shown = bundle.compose(queues, cards, pile.notices, latest, in_all)
        page = "/" if queues else "/history"
        url = ctx.config.url + page if ctx.config.phones_can_open else None
        shown = replace(shown, link=ctx.vault.link(pile.id), url=url, workspace_id=pile.workspace_id)
    muted_until = workspaces.muted_until(tx, pile.workspace_id)
    return _State(pile, destination, shown, gravest, bool(queues), muted_until)


async def _send(
    ctx: Context, state: _State, work: Callable[[str], Awaitable[None]], *, is_an_edit: bool = False
) -> ChannelError | None:
    destination, error = state.destination, None
    try:
        async with send.attempt(destination.channel):
            await work(ctx.plain_address(destination.channel, destination.address))
    except ChannelError as failure:
        error = failure
    await health.note_send(ctx, destination, error, is_an_edit=is_an_edit)
    return error


async def _ring(ctx: Context, state: _State, gravest: Wake, address: str) -> None:
    channel, pile, now = ctx.channels[state.pile.channel], state.pile, ctx.clock.now()
    attempt = unsure.RingAttempt(ctx, pile.id, pile.posted and pile.posted.message_id, rank(gravest))
    ring = await attempt.begin()
    message_id = await channel.post_bundle(address, state.bundle, ring)
    shows = "" if ring.look_from else state.words  # an earlier try's message has that try's words

    def record(tx: Transaction) -> None:
        attempt.end(tx)
        edits = pile.posted.edits if pile.posted else 0
        _keep(pile, Posted(message_id, shows, rank(gravest), pile.added, now, edits), tx)
        if not state.bundle.is_silent:
            destinations.set_reminded_at(tx, pile.destination_id, now)

    await ctx.record(record)
    if pile.posted and pile.posted.message_id != message_id:
        with suppress(ChannelError):  # its buttons still do what they say
            await channel.edit_bundle(address, pile.posted.message_id, bundle.REPLACED)


async def _edit(ctx: Context, state: _State, posted: Posted, address: str) -> None:
    await ctx.channels[state.pile.channel].edit_bundle(address, posted.message_id, state.bundle)
    edited = replace(posted, shows=state.words, shown_at=ctx.clock.now(), edits=posted.edits + 1)
    await ctx.record(partial(_keep, state.pile, edited if state.gravest else None))


def _keep(read: Pile, posted: Posted | None, tx: Transaction) -> None:
    flood.lock_piles(tx, read.workspace_id)
    if (pile := flood.pile(tx, read.destination_id)) and pile.address == read.address:
        flood.put(tx, replace(pile, posted=posted))


def _remove(read: Pile, tx: Transaction) -> None:
    """Unless something was added since it was read."""
    flood.lock_piles(tx, read.workspace_id)
    if flood.pile(tx, read.destination_id) == read and not flood.queues(tx, read.destination_id):
        flood.remove(tx, read)


def move(tx: Transaction, channel: str, address: str, new_address: str) -> None:
    """The chat has a new id, and its messages stay behind."""
    for found in flood.piles_on(tx, channel):
        if found.address == address:
            flood.lock_piles(tx, found.workspace_id)
            pile = flood.pile(tx, found.destination_id) or found
            flood.put(tx, replace(pile, address=new_address, posted=None))
            tx.signals.append(signals.of_lane(channel, new_address))
