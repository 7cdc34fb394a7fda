"""One attempt at what a copy is owed, and writing down how it went."""

import asyncio
import time
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import structlog

from sayso.core.delivery import Delivery, SendTask
from sayso.core.errors import Unavailable
from sayso.core.text import one_line, storable
from sayso.relay.channel import CARD, ChannelError
from sayso.relay.delivery import health
from sayso.relay.delivery.outgoing import StoredOutgoing
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.store.queries import deliveries, destinations
from sayso.store.sql import Transaction

log = structlog.get_logger()

_PATIENCE = 120  # seconds; parts already sent are not sent again


async def run(ctx: Context, batch: list[StoredOutgoing], *, failing: bool) -> ChannelError | None:
    """`batch` is one copy, or all that await a reminder. `failing`: the last attempt here failed."""
    first = batch[0].delivery
    batch = [copy for copy in batch if copy.delivery.destination_id == first.destination_id]
    place = await ctx.store.read(lambda tx: destinations.get(tx, first.destination_id))
    if place is None:
        await ctx.record(lambda tx: save.amend(ctx, tx, first, partial(_abandoned, batch[0].wake.revision)))
        return None

    reminder, error = None, None
    try:
        reminder = await _attempt(ctx, batch)
    except ChannelError as failure:
        error = failure
        log.warning("send failed", channel=first.channel, wake=first.wake_id, error=str(error))
    problem = reason(error) if error else None

    def settle(tx: Transaction) -> None:
        for copy in batch:
            if error:
                edit = partial(failed, now=ctx.clock.now(), error=error, again=failing)
            else:
                edit = partial(_done, tx, copy, health.nobody_may_answer(ctx, tx, place))
            save.amend(ctx, tx, copy.delivery, edit)
        if reminder and len(batch) == 1:
            deliveries.add_part(tx, first.id, reminder_part(reminder), reminder)
        if problem != place.problem:
            destinations.set_problem(tx, place.id, problem)

    await ctx.record(settle)
    ctx.metrics.sends.labels(first.channel, "failed" if error else "sent").inc()
    if place.from_settings:
        await health.note(ctx, first.channel, "sending", problem)
    return error


def reminder_part(message_id: str) -> str:
    return f"reminder {message_id}"


async def _attempt(ctx: Context, batch: list[StoredOutgoing]) -> str | None:
    delivery = batch[0].delivery
    channel = ctx.channels[delivery.channel]
    try:
        async with asyncio.timeout(_PATIENCE):
            if delivery.errand is SendTask.REMIND:
                return await channel.remind(batch)
            await (channel.post if delivery.errand is SendTask.POST else channel.refresh)(batch[0])
            for twin in batch[0].twins():
                await channel.refresh(twin)
            return None
    except (ChannelError, Unavailable):
        raise
    except TimeoutError:
        raise ChannelError(f"{delivery.channel} did not answer within {_PATIENCE} seconds.") from None
    except Exception as error:
        raise unexpected(delivery.channel, error) from None


def unexpected(channel: str, error: Exception) -> ChannelError:
    """An exception's own text may hold a credential, so only the log, which is scrubbed, gets it."""
    log.error("channel crashed", channel=channel, exc_info=error)
    return ChannelError(f"{channel} failed unexpectedly ({type(error).__name__}); see the server's log.")


def reason(error: ChannelError) -> str:
    return one_line(storable(str(error)), 600)


def _done(tx: Transaction, copy: StoredOutgoing, warning: str | None, delivery: Delivery) -> Delivery:
    """Clearing the errand has the next one planned afresh."""
    errand, lacking = copy.delivery.errand, copy.lacking
    if errand is SendTask.POST:
        if copy.is_owed_anew(delivery):
            return delivery
        if delivery.state != "sent":
            delivery = copy.arrived(delivery, time.time())
        delivery = replace(delivery, whole=True, error=" ".join(filter(None, [*lacking, warning])) or None)
    elif errand is SendTask.REFRESH:
        if not copy.missed_a_twin(tx):
            delivery = replace(delivery, revision=copy.wake.revision)
    else:
        delivery = replace(delivery, remind=False)
    return replace(delivery, errand=None)


def failed(delivery: Delivery, *, now: float, error: ChannelError, again: bool) -> Delivery:
    """A single stumble, or being told to wait, is not yet a failure: the cause shows, and it stays queued."""
    if delivery.errand is SendTask.POST:
        given_up = delivery.state == "queued" and (error.permanent or (again and error.retry_after is None))
        delivery = replace(delivery, state="failed" if given_up else delivery.state, error=reason(error))
    if error.retry_after is not None:
        return replace(delivery, due_at=now)
    return delivery.postponed(now, permanent=error.permanent)


def bounced(
    delivery: Delivery, *, sent: Mapping[str, str], message_id: str, now: float, error: ChannelError
) -> Delivery:
    """One of the `sent` parts never arrived, so it is owed again."""
    if reminder_part(message_id) in sent:
        owed = replace(delivery, remind=True, errand=SendTask.REMIND)
    else:
        was_what_rang = delivery.state == "sent" and sent.get(CARD, message_id) == message_id
        state = "queued" if was_what_rang else delivery.state
        owed = replace(delivery, state=state, whole=False, errand=SendTask.POST)
    return failed(owed, now=now + (error.retry_after or 0), error=error, again=True)


def _abandoned(revision: int, delivery: Delivery) -> Delivery:
    """A destination that was removed is sent nothing more, not even the outcome."""
    if delivery.state != "sent":
        delivery = replace(delivery, state="failed", error="Its destination was removed.")
    return replace(delivery, whole=True, remind=False, revision=revision)
