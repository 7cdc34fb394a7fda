"""The mute, under which nothing below critical rings. The timers bring the wakes in line with it."""

from functools import partial
from typing import Annotated

from pydantic import Field

from sayso.core import limits
from sayso.core.change import Event
from sayso.core.validation import Duration, Strict
from sayso.core.wake import Actor
from sayso.relay.access import PersonCaller
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import Context
from sayso.store.queries import events, workspaces
from sayso.store.sql import Transaction


class Mute(Strict):
    seconds: Annotated[Duration, Field(le=limits.LONGEST_MUTE, description="`0` ends it.")]


async def ends_at(ctx: Context, person: PersonCaller) -> float | None:
    until = await ctx.store.read(partial(workspaces.muted_until, workspace_id=person.workspace_id))
    return until if until > ctx.clock.now() else None


async def put(ctx: Context, person: PersonCaller, seconds: float) -> None:
    """`0` ends it."""
    until = ctx.clock.now() + seconds
    await ctx.store.write(lambda tx: switch(ctx, tx, person.workspace_id, person.actor, until))


def switch(ctx: Context, tx: Transaction, workspace_id: str, by: Actor, until: float) -> None:
    now, was = ctx.clock.now(), workspaces.muted_until(tx, workspace_id)
    if max(until, was) <= now:
        return
    workspaces.set_muted_until(tx, workspace_id, max(until, now))
    muted = Event("muted", by, {"until": until, "was_until": was if was > now else None})
    events.add(tx, workspace_id, None, muted if until > now else Event("unmuted", by), now)
    tx.signals.extend([signals.TIMERS, signals.of_inbox(workspace_id)])
