"""Whether each channel and each destination works. Whichever replica finds out records it, and all read it.

A channel's own fault, such as a lost connection, is that of all its destinations. A destination's fault
is in its row, and so goes with it.
"""

from dataclasses import replace
from functools import partial
from typing import Literal

import structlog

from sayso.core.delivery import Destination
from sayso.core.limits import MINUTE
from sayso.relay.channel import AddressGone, ChannelError
from sayso.relay.delivery import destination_changes
from sayso.relay.runtime.context import Context
from sayso.store.queries import destinations, key_values, people, workspaces
from sayso.store.sql import Transaction

log = structlog.get_logger()

Aspect = Literal["listening", "sending"]

_TIME_PRECISION = MINUTE  # a result that is the same as the last is written no more often than this


async def note(ctx: Context, channel: str, aspect: Aspect, problem: str | None) -> None:
    """Record a channel's own state. `sending` is to the destination that the settings name."""
    known = ctx.problems.get((channel, aspect), "")
    if known == problem:
        return

    def write(tx: Transaction) -> None:
        key_values.put(tx, _key(channel, aspect), problem or "")
        key_values.put(tx, _time_key(channel, aspect), str(ctx.clock.now()))
        tx.signals.append(destinations.CHANGED)

    await ctx.store.write(write)
    ctx.problems[channel, aspect] = problem
    if problem:
        log.warning("channel is failing", channel=channel, aspect=aspect, problem=problem)
    elif known:
        log.info("channel recovered", channel=channel, aspect=aspect)


async def note_listening_at(ctx: Context, channel: str, address: str, problem: str | None) -> None:
    """Record whether answers from one address are heard, where a channel listens to each by itself."""
    for destination in await _at(ctx, channel, address):
        if destination.listening_problem != problem:
            write = partial(destinations.set_listening_problem, problem=problem, now=ctx.clock.now())
            await ctx.store.write(partial(write, destination_id=destination.id))
            if problem:
                log.warning("destination is not heard", destination=destination.name, problem=problem)


async def note_send(
    ctx: Context, destination: Destination, error: ChannelError | None, *, is_an_edit: bool = False
) -> None:
    """Record how an attempt to send went. `destination` is as it was read before the attempt."""
    ctx.metrics.sends.labels(destination.channel, "failed" if error else "sent").inc()
    if is_an_edit and not (error or ctx.channels[destination.channel].can_edit):
        return
    problem = error.reason if error else None
    is_recent = ctx.clock.now() - (destination.checked_at or 0) < _TIME_PRECISION
    if problem != destination.problem or not is_recent or isinstance(error, AddressGone):
        await note_result(ctx, destination, error)
    elif destination.from_settings and problem:  # a start clears the channel's state, but not the row
        await note(ctx, destination.channel, "sending", problem)


async def note_bounce(ctx: Context, channel: str, address: str, error: ChannelError) -> None:
    """Record that a message which the platform accepted did not arrive."""
    for destination in await _at(ctx, channel, address):
        await note_result(ctx, destination, error)


async def note_result(ctx: Context, destination: Destination, error: ChannelError | None) -> None:
    """Write a send's result with its time. Being told to wait says nothing about a destination."""
    if error and error.retry_after is not None and not error.permanent:
        return
    if isinstance(error, AddressGone):
        await ctx.record(
            lambda tx: destination_changes.remove(tx, destination, None, ctx.clock.now(), "address_gone")
        )
        return
    problem = error.reason if error else None

    def write(tx: Transaction) -> bool:
        stored = destinations.get(tx, destination.id)
        # A message can bounce before its send has returned.
        if stored is None or (stored.problem and not error and stored.checked_at != destination.checked_at):
            return False
        destinations.set_problem(tx, destination.id, problem, ctx.clock.now())
        return True

    if await ctx.record(write) and destination.from_settings:
        await note(ctx, destination.channel, "sending", problem)


async def _at(ctx: Context, channel: str, address: str) -> list[Destination]:
    stored = ctx.stored_address(channel, address)
    return await ctx.store.read(lambda tx: destinations.at(tx, channel, stored))


async def follow(ctx: Context) -> None:
    """Keep `ctx.problems` up to date, so that `/healthz` needs no database."""
    with ctx.signals.listen(destinations.CHANGED) as listener:
        while True:
            ctx.problems.update(await ctx.store.read(partial(_stored, ctx)))
            await listener.wait(10 * MINUTE)


def _stored(ctx: Context, tx: Transaction) -> dict[tuple[str, str], str | None]:
    faulty = destinations.faulty(tx)
    found: dict[tuple[str, str], str | None] = {}
    for name in list(ctx.channels):
        own = [each for each in faulty if each.channel == name]
        still_fails = any(each.from_settings and each.problem for each in own)
        found[name, "listening"] = key_values.get(tx, _key(name, "listening")) or None
        found[name, "sending"] = (key_values.get(tx, _key(name, "sending")) or None) if still_fails else None
        found[name, "address"] = next(filter(None, (each.listening_problem for each in own)), None)
    return found


def of_channel(ctx: Context, channel: str) -> str | None:
    """What is wrong with a channel. A refused send counts only at the destination from the settings."""
    found = (ctx.problems.get((channel, aspect)) for aspect in ("listening", "sending", "address"))
    return next(filter(None, found), None)


def of_destination(ctx: Context, tx: Transaction, destination: Destination) -> Destination:
    """The destination, with whatever most keeps it from working as its `problem`, and when that was found."""
    if problem := ctx.problems.get((destination.channel, "listening")):
        found_at = key_values.get(tx, _time_key(destination.channel, "listening"))
        return replace(destination, problem=problem, checked_at=float(found_at) if found_at else None)
    if destination.problem:
        return destination
    if problem := destination.listening_problem:
        return replace(destination, problem=problem, checked_at=destination.listening_failed_at)
    if problem := nobody_may_answer(ctx, tx, destination):
        return replace(destination, problem=problem, checked_at=None)
    return destination


def _key(channel: str, aspect: Aspect) -> str:
    return f"health {channel} {aspect}"


def _time_key(channel: str, aspect: Aspect) -> str:
    return f"{_key(channel, aspect)} at"


def nobody_may_answer(ctx: Context, tx: Transaction, destination: Destination) -> str | None:
    """The warning for a shared chat in which every tap would be refused."""
    channel = ctx.channels.get(destination.channel)
    if channel is None or not channel.is_shared(ctx.plain_address(destination.channel, destination.address)):
        return None
    if channel.allowed_users and destination.workspace_id == workspaces.DEFAULT:
        return None
    linked = people.accounts_of(tx, destination.workspace_id)
    if any(account.channel == destination.channel for account in linked):
        return None
    return (
        f"Nobody may answer in this shared chat: set {destination.channel.upper()}_ALLOWED_USERS to user ids "
        "or *, or link people under Settings."
    )
