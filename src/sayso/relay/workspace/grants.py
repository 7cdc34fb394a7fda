"""Listing and revoking grants. Anyone who may give one may also take one back."""

from collections.abc import Callable

from sayso.core.errors import NotFound
from sayso.core.grant import Grant
from sayso.relay.access import PersonCaller, audit
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import collecting
from sayso.store.queries import grants, wakes
from sayso.store.sql import Transaction


async def listed(ctx: Context, caller: PersonCaller) -> list[Grant]:
    return await ctx.store.read(lambda tx: grants.of(tx, caller.workspace_id, ctx.clock.now()))


async def revoke(ctx: Context, caller: PersonCaller, grant_id: str) -> None:
    if not await ctx.store.write(lambda tx: withdraw(ctx, tx, caller, lambda grant: grant.id == grant_id)):
        raise NotFound("There is no such grant, or it has expired.")


def withdraw(ctx: Context, tx: Transaction, by: PersonCaller, which: Callable[[Grant], bool]) -> bool:
    """Revoke the matching grants, and return whether there were any.

    The approval that was given with a grant is voided too, unless it has been collected.
    """
    chosen = list(filter(which, grants.of(tx, by.workspace_id, ctx.clock.now())))
    for grant in chosen:
        grants.remove(tx, grant.id)
        if wake := wakes.lock(tx, grant.wake_id):
            collecting.take_back(ctx, tx, wake)
        audit(ctx, tx, by, "grant_revoked", grant=grant.id, command=grant.command)
    return bool(chosen)
