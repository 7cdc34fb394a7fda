"""Dismissing many wakes at once."""

import asyncio
from collections.abc import Sequence
from functools import partial

from sayso.core import lifecycle
from sayso.core.errors import NotFound
from sayso.core.wake import Actor, Wake
from sayso.relay.access import PersonCaller
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save, waiting
from sayso.store.queries import sources, tokens
from sayso.store.sql import Transaction

_AT_ONCE = 32  # few enough that an ask or an answer in between does not wait long


async def named(ctx: Context, person: PersonCaller, agent: str | None, token_id: str | None) -> int:
    """Dismiss the open wakes of an agent's name, of a token, or of that name on that token."""

    def find(tx: Transaction) -> list[str]:
        if token_id and all(token.id != token_id for token in tokens.of(tx, person.workspace_id)):
            raise NotFound("There is no such token.")
        return sources.open_named(tx, person.workspace_id, agent, token_id, ctx.clock.now())

    return await dismiss(ctx, await ctx.store.scan(find), person.actor)


async def like(ctx: Context, person: PersonCaller, wake_id: str) -> int:
    """Dismiss the open wakes of this wake's source."""
    wake, _ = await waiting.peek(ctx, person, wake_id)
    found = await ctx.store.scan(partial(sources.open_like, like=wake, by=ctx.clock.now()))
    return await dismiss(ctx, found, person.actor)


async def has_others(ctx: Context, wake: Wake) -> bool:
    """Whether this open wake's source has more."""
    return await ctx.store.scan(partial(sources.count_open, like=wake, up_to=2)) > 1


async def dismiss(ctx: Context, wake_ids: Sequence[str], by: Actor) -> int:
    """Returns how many were still open. Give the newest first, or they would get the cards of the older."""
    dismissed = 0
    for start in range(0, len(wake_ids), _AT_ONCE):
        batch = (partial(_one, ctx, by, wake_id) for wake_id in wake_ids[start : start + _AT_ONCE])
        dismissed += sum(await asyncio.gather(*map(ctx.store.write, batch)))
    return dismissed


def _one(ctx: Context, by: Actor, wake_id: str, tx: Transaction) -> bool:
    locked = save.lock(ctx, tx, wake_id)
    if locked is None or not locked.wake.is_open:
        return False
    save.apply(ctx, tx, locked, lifecycle.cancel(locked.wake, by, ctx.clock.now()))
    return True
