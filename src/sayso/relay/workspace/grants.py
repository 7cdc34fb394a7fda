"""Listing and revoking grants. Anyone who may give one may also take one back."""

from collections.abc import Callable
from typing import Literal

from sayso.core.change import Event
from sayso.core.errors import NotFound
from sayso.core.grant_record import Grant
from sayso.core.wake import Actor
from sayso.relay.access import PersonCaller
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import collecting
from sayso.store.queries import events, grants, wakes
from sayso.store.sql import Transaction


async def listed(ctx: Context, caller: PersonCaller) -> list[Grant]:
    return await ctx.store.read(lambda tx: grants.of(tx, caller.workspace_id, ctx.clock.now()))


async def revoke(ctx: Context, caller: PersonCaller, grant_id: str) -> None:
    def write(tx: Transaction) -> bool:
        return withdraw(ctx, tx, caller.workspace_id, caller.actor, lambda grant: grant.id == grant_id)

    if not await ctx.store.write(write):
        raise NotFound("There is no such grant, or it has expired.")


def withdraw(
    ctx: Context,
    tx: Transaction,
    workspace_id: str,
    by: Actor | None,
    which: Callable[[Grant], bool],
    cause: Literal["token_revoked", "person_removed"] | None = None,
) -> bool:
    """Revoke the matching grants, and return whether there were any.

    The approval that was given with a grant is voided too, unless it has been collected.
    """
    now = ctx.clock.now()
    revoked = [
        each for each in grants.of(tx, workspace_id, now) if which(each) and grants.remove(tx, each.id)
    ]
    for grant in revoked:
        detail = {"grant": grant.id, "cause": cause}
        what = {"command": grant.command, "cwd": grant.cwd, "target": grant.target, "token": grant.token_name}
        events.add(tx, workspace_id, None, Event("grant_revoked", by, {**detail, **what}), now)
        if wake := wakes.lock(tx, grant.wake_id):
            events.add(tx, workspace_id, wake.id, Event("grant_revoked", by, {**detail}), now)
            collecting.take_back(ctx, tx, wake)
    return bool(revoked)
