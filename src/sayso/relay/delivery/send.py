"""One attempt at a delivery's task, and recording the result."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

import structlog

from sayso.core import document
from sayso.core.delivery import Delivery, Destination, SendTask
from sayso.core.errors import Unavailable
from sayso.core.limits import NOTICE_LIFE
from sayso.core.text import duration
from sayso.core.wake import Wake
from sayso.relay.channel import CARD, ChannelError
from sayso.relay.delivery import health, ringing, unsure
from sayso.relay.delivery.outgoing import StoredOutgoing, made_sure
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.relay.wakes.reports import lost_its_token
from sayso.store.queries import deliveries, destinations
from sayso.store.sql import Transaction

log = structlog.get_logger()

_TIMEOUT = 120  # seconds; parts already sent are not sent again
_LOOK_TIMEOUT = 15  # seconds; a card waits no longer for the search for an earlier one
DESTINATION_REMOVED = "Its destination was removed."


async def run(ctx: Context, due: StoredOutgoing, *, failing: bool) -> ChannelError | None:
    """Do one delivery's task. `failing` says that the last attempt failed."""
    if (since := due.delivery.unsure_since) and await _destination_or_give_up(ctx, due):
        if not failing:  # so the send was another server's
            await unsure.let_it_land(since)
        recovered = await _recover(ctx, due, since)
        if recovered is None or recovered.delivery.task is None:
            return None
        due = recovered
    destination = await _destination_or_give_up(ctx, due)
    return await _run(ctx, due, destination, failing=failing) if destination else None


async def _destination_or_give_up(ctx: Context, due: StoredOutgoing) -> Destination | None:
    delivery = due.delivery
    destination = await ctx.store.read(lambda tx: destinations.get(tx, delivery.destination_id))
    withdrawn = delivery.task is SendTask.POST_NOTICE and await _why_not_to_tell(ctx, due.wake)
    if destination is None or withdrawn:
        abandon = partial(abandoned, due.wake.revision, withdrawn or DESTINATION_REMOVED)
        await ctx.record(lambda tx: save.edit_delivery(ctx, tx, delivery, abandon))
        return None
    return destination


async def _recover(ctx: Context, due: StoredOutgoing, since: float) -> StoredOutgoing | None:
    """The delivery with whatever an earlier attempt sent. If the search fails, it stays unsure."""
    name, has_ended = due.delivery.channel, bool(due.delivery.ended_at)
    try:
        async with attempt(name, _LOOK_TIMEOUT):
            found = await ctx.channels[name].recover(due, unsure.look_from(since))
    except ChannelError as error:
        log.warning("cannot look for an earlier send", channel=name, wake=due.wake.id, error=str(error))
        if not error.permanent:
            return due
        found = None
    if found is None and not has_ended:
        return due
    return await ctx.store.write(partial(unsure.settle, ctx, due, found or ()))


async def _run(
    ctx: Context, due: StoredOutgoing, destination: Destination, *, failing: bool
) -> ChannelError | None:
    first, started = due.delivery, ctx.clock.now()
    batch = await ringing.batch(ctx, due, destination)
    if not batch:
        return None

    reminder, error = None, None
    try:
        reminder = await _send(ctx, first, batch)
    except ChannelError as failure:
        error = failure
        log.warning("send failed", channel=first.channel, wake=first.wake_id, error=str(error))

    def record_result(tx: Transaction) -> None:
        for outgoing in sorted(batch, key=lambda each: each.wake.id):
            if error and outgoing.delivery.task is not first.task:
                continue
            known = None if error and error.may_have_arrived else outgoing.began_at
            if error:
                edit = partial(failed, now=ctx.clock.now(), error=error, again=failing)
            else:
                edit = partial(
                    _done, tx, first.task, outgoing, health.nobody_may_answer(ctx, tx, destination)
                )
            save.edit_delivery(ctx, tx, outgoing.delivery, partial(_after, edit, known))
        if reminder and len(batch) == 1:
            deliveries.add_part(tx, first.id, reminder_part(reminder), reminder)
        if first.task is SendTask.REMIND and not error:
            destinations.set_reminded_at(tx, destination.id, started)
            _reminding(ctx, batch).end(tx)

    await ctx.record(record_result)
    await health.note_send(ctx, destination, error, is_an_edit=first.task is SendTask.REFRESH)
    return error


def _after(edit: Callable[[Delivery], Delivery], known: float | None, delivery: Delivery) -> Delivery:
    """`known` is when the attempt began, unless its result is in doubt."""
    return made_sure(known, edit(delivery))


async def _why_not_to_tell(ctx: Context, notice: Wake) -> str | None:
    """A notice has ended before it is sent, so no timer or revocation ends it again."""
    if not notice.is_current(ctx.clock.now()):
        return f"It could not be sent within {duration(NOTICE_LIFE)}."
    return "Its token was revoked." if await ctx.store.read(partial(lost_its_token, wake=notice)) else None


def _reminding(ctx: Context, batch: list[StoredOutgoing]) -> unsure.RingAttempt:
    """A reminder of other wakes, or for a new step of the ladder, is not a repeat."""
    return unsure.RingAttempt(ctx, *((each.id, each.delivery.step) for each in batch))


def reminder_part(message_id: str) -> str:
    return f"reminder {message_id}"


async def _send(ctx: Context, delivery: Delivery, batch: list[StoredOutgoing]) -> str | None:
    async with attempt(delivery.channel):
        channel = ctx.channels[delivery.channel]
        if markdown := batch[0].card.document:  # reading a long one takes a while, and the result is cached
            await asyncio.to_thread(document.blocks, markdown)
        if delivery.task is SendTask.REMIND:
            return await channel.remind(batch, await _reminding(ctx, batch).begin())
        if delivery.is_posting:
            await channel.post(batch[0])
        elif delivery.state == "sent":
            await channel.refresh(batch[0])
        for duplicate in batch[0].duplicates():
            await channel.refresh(duplicate)
        if delivery.ended_at and delivery.unsure_since:
            raise ChannelError(f"{delivery.channel} could not be searched for a card that may be open.")
        return None


@asynccontextmanager
async def attempt(channel: str, seconds: float | None = None) -> AsyncIterator[None]:
    """Turns a hang or a crash of the channel into a `ChannelError`."""
    seconds = seconds or _TIMEOUT
    try:
        async with asyncio.timeout(seconds):
            yield
    except (ChannelError, Unavailable):
        raise
    except TimeoutError:
        raise ChannelError(f"{channel} did not answer within {seconds} seconds.") from None
    except Exception as error:
        raise unexpected(channel, error) from None


def unexpected(channel: str, error: Exception) -> ChannelError:
    """Wrap a crash. Its text may hold a credential, so only the log, which is scrubbed, gets that."""
    log.error("channel crashed", channel=channel, exc_info=error)
    return ChannelError(f"{channel} failed unexpectedly ({type(error).__name__}); see the server's log.")


def _done(
    tx: Transaction, task: SendTask | None, outgoing: StoredOutgoing, warning: str | None, delivery: Delivery
) -> Delivery:
    """The delivery after a successful attempt. Clearing its task makes the next task be planned."""
    if task is SendTask.REMIND:  # which also names wakes that have another task, or none
        return replace(delivery, remind=False)
    if outgoing.delivery.is_posting:
        if outgoing.was_rescheduled(delivery):
            return delivery
        if delivery.state != "sent":
            delivery = outgoing.marked_sent(delivery, time.time())
        notes = " ".join(filter(None, [*outgoing.missing, warning]))
        delivery = replace(delivery, fully_sent=True, error=notes or None)
    elif not outgoing.missed_a_duplicate(tx):
        delivery = replace(delivery, revision=outgoing.wake.revision)
    return replace(delivery, task=None)


def failed(delivery: Delivery, *, now: float, error: ChannelError, again: bool) -> Delivery:
    """The delivery after a failed attempt. A first error or a rate limit leaves it queued."""
    if delivery.is_posting:
        given_up = delivery.state == "queued" and (error.permanent or (again and error.retry_after is None))
        delivery = replace(delivery, state="failed" if given_up else delivery.state, error=error.reason)
    if error.retry_after is not None:
        return replace(delivery, due_at=now)
    return delivery.postponed(now, permanent=error.permanent)


def bounced(
    delivery: Delivery, *, sent: Mapping[str, str], message_id: str, now: float, error: ChannelError
) -> Delivery:
    """The delivery after one of its `sent` parts failed to arrive. That part is to be sent again."""
    if reminder_part(message_id) in sent:
        pending = replace(delivery, remind=True, task=SendTask.REMIND)
    else:
        was_the_card = delivery.state == "sent" and sent.get(CARD, message_id) == message_id
        state = "queued" if was_the_card else delivery.state
        pending = replace(delivery, state=state, fully_sent=False, task=delivery.post_task)
    return failed(pending, now=now + (error.retry_after or 0), error=error, again=True)


def abandoned(revision: int, why: str, delivery: Delivery) -> Delivery:
    """Nothing more is sent, not even the outcome."""
    if delivery.state != "sent":
        delivery = replace(delivery, state="failed", error=why)
    return replace(delivery, fully_sent=True, remind=False, held=False, revision=revision, unsure_since=None)
