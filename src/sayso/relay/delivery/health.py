"""Whether each channel works. The replica that runs a channel records it, and the others read it."""

from functools import partial
from typing import Literal, get_args

import structlog

from sayso.core.delivery import Destination
from sayso.core.limits import MINUTE
from sayso.relay.channel import AddressGone, ChannelError
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import Context
from sayso.store.queries import destinations, key_values, people, workspaces
from sayso.store.sql import Transaction

log = structlog.get_logger()

Aspect = Literal["listening", "sending"]


async def note(ctx: Context, channel: str, aspect: Aspect, problem: str | None) -> None:
    known = ctx.problems.get((channel, aspect), "")
    if known == problem:
        return

    def write(tx: Transaction) -> None:
        key_values.put(tx, f"health {channel} {aspect}", problem or "")
        tx.signals.append(signals.HEALTH)

    await ctx.store.write(write)
    ctx.problems[channel, aspect] = problem
    if problem:
        log.warning("channel is failing", channel=channel, aspect=aspect, problem=problem)
    elif known:
        log.info("channel recovered", channel=channel, aspect=aspect)


async def note_send(ctx: Context, destination: Destination, error: ChannelError | None) -> None:
    """Record how an attempt to send to a destination went."""
    ctx.metrics.sends.labels(destination.channel, "failed" if error else "sent").inc()
    problem = error.reason if error else None
    if isinstance(error, AddressGone):
        await ctx.record(lambda tx: destinations.remove(tx, destination.id))
    elif problem != destination.problem:
        await ctx.record(lambda tx: destinations.set_problem(tx, destination.id, problem))
    if destination.from_settings:
        await note(ctx, destination.channel, "sending", problem)


async def follow(ctx: Context) -> None:
    with ctx.signals.listen(signals.HEALTH) as listener:
        while True:
            ctx.problems.update(await ctx.store.read(partial(_stored, ctx)))
            await listener.wait(10 * MINUTE)


def _stored(ctx: Context, tx: Transaction) -> dict[tuple[str, str], str | None]:
    return {
        (name, aspect): key_values.get(tx, f"health {name} {aspect}") or None
        for name in ctx.channels
        for aspect in get_args(Aspect)
    }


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
