"""Whether each channel works. The replica that runs a channel writes it down, and every replica follows."""

from functools import partial
from typing import Literal

import structlog

from sayso.core.delivery import Destination
from sayso.core.limits import MINUTE
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import Context
from sayso.store.queries import key_values, people, workspaces
from sayso.store.sql import Transaction

log = structlog.get_logger()

Aspect = Literal["listening", "sending"]
_ASPECTS: tuple[Aspect, ...] = ("listening", "sending")


def problems(ctx: Context) -> dict[str, str | None]:
    """Each channel that is set up, and what is wrong with it. This needs no database."""
    return {
        name: ctx.problems.get((name, "listening")) or ctx.problems.get((name, "sending"))
        for name in ctx.channels
    }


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


async def follow(ctx: Context) -> None:
    with ctx.signals.listen(signals.HEALTH) as news:
        while True:
            ctx.problems.update(await ctx.store.read(partial(_stored, ctx)))
            await news.wait(10 * MINUTE)


def _stored(ctx: Context, tx: Transaction) -> dict[tuple[str, str], str | None]:
    return {
        (name, aspect): key_values.get(tx, f"health {name} {aspect}") or None
        for name in ctx.channels
        for aspect in _ASPECTS
    }


def nobody_may_answer(ctx: Context, tx: Transaction, place: Destination) -> str | None:
    """The warning for a shared chat in which every tap would be refused."""
    channel = ctx.channels.get(place.channel)
    if channel is None or not channel.is_shared(ctx.plain_address(place.channel, place.address)):
        return None
    if channel.allowed_users and place.workspace_id == workspaces.DEFAULT:
        return None
    if any(identity.channel == place.channel for identity in people.identities_of(tx, place.workspace_id)):
        return None
    return (
        f"Nobody may answer in this shared chat: set {place.channel.upper()}_ALLOWED_USERS to user ids "
        "or *, or link people under Settings."
    )
