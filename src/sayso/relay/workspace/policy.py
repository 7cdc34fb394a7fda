"""Reading and replacing a workspace's policy."""

from contextlib import suppress
from zoneinfo import ZoneInfoNotFoundError

import tzlocal

from sayso.core import ids
from sayso.core.errors import Conflict
from sayso.core.policy import Policy
from sayso.relay.access import PersonCaller, audit, must_be_owner
from sayso.relay.runtime.context import Context
from sayso.store.queries import destinations, key_values, people, tokens, workspaces
from sayso.store.sql import Transaction


async def get(ctx: Context, owner: PersonCaller) -> Policy:
    must_be_owner(owner)
    stated = await ctx.store.read(lambda tx: workspaces.policy(tx, owner.workspace_id))
    return stated.filled_in(ctx.config.defaults)


async def zone(ctx: Context, owner: PersonCaller) -> str | None:
    """The owner's time zone: that of the browser in which they last signed in, or else this machine's."""
    noted = await ctx.store.read(lambda tx: key_values.get(tx, _zone_key(owner)))
    with suppress(ZoneInfoNotFoundError):  # the machine's settings name no zone, or several
        return noted or tzlocal.get_localzone_name()
    return None


async def note_zone(ctx: Context, person: PersonCaller, browsers: str) -> None:
    """A browser that hides its zone says UTC, so that tells nothing."""
    if person.is_owner and browsers != "UTC":
        await ctx.store.write(lambda tx: key_values.put(tx, _zone_key(person), browsers))


def _zone_key(owner: PersonCaller) -> str:
    return f"zone {owner.workspace_id}"


def version(policy: Policy) -> str:
    """A hash of a policy that `get` returned, to notice a concurrent edit."""
    return ids.fingerprint(policy.model_dump_json())[:32]


async def put(ctx: Context, owner: PersonCaller, policy: Policy, based_on: str | None = None) -> Policy:
    """`based_on` is the version that was edited. Open wakes keep the terms that they were asked under."""
    must_be_owner(owner)
    workspace_id, policy = owner.workspace_id, policy.in_zone(await zone(ctx, owner))
    in_force = policy.filled_in(ctx.config.defaults)

    def write(tx: Transaction) -> None:
        workspaces.lock(tx, workspace_id)
        current = workspaces.policy(tx, workspace_id).filled_in(ctx.config.defaults)
        if based_on and based_on != version(current):
            raise Conflict(
                "The policy has changed since you opened it, so nothing was saved. "
                "Read it as it stands now: saving again replaces that."
            )
        names = [destination.name for destination in destinations.of(tx, workspace_id)]
        policy.check(names, tokens.of(tx, workspace_id), len(people.of(tx, workspace_id)))
        workspaces.set_policy(tx, workspace_id, policy)
        audit(
            ctx, tx, owner, "policy_changed", policy=in_force.model_dump_json(), was=current.model_dump_json()
        )

    await ctx.store.write(write)
    return in_force
