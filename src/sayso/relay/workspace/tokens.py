"""Making, listing and revoking agent tokens, and noting their use."""

from dataclasses import replace
from functools import partial

from sayso.core import ids, names
from sayso.core.errors import Conflict, NotFound
from sayso.core.limits import HOUR
from sayso.core.people import Token
from sayso.core.request import Severity
from sayso.relay.access import PersonCaller, audit, must_be_owner
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import Context
from sayso.relay.workspace import grants, removal
from sayso.store.queries import tokens, workspaces
from sayso.store.sql import Transaction


def free_name(tx: Transaction, workspace_id: str, wanted: str) -> str:
    """`wanted`, or a variant that no token has. Names are unique, as a rule may name a token."""
    workspaces.lock(tx, workspace_id)
    return names.free(wanted, (token.name for token in tokens.of(tx, workspace_id)))


def issue(
    tx: Transaction, workspace_id: str, name: str, now: float, floor: Severity | None = None
) -> tuple[Token, str]:
    token = Token(ids.new_id("tok", now), workspace_id, name, floor, now)
    secret = ids.new_secret(ids.AGENT_TOKEN)
    tokens.put(tx, token, ids.fingerprint(secret))
    return token, secret


async def add(
    ctx: Context, owner: PersonCaller, name: str, floor: Severity | None = None
) -> tuple[Token, str]:
    """The token and its secret, which cannot be shown again."""
    must_be_owner(owner)

    def write(tx: Transaction) -> tuple[Token, str]:
        if free_name(tx, owner.workspace_id, name) != name:
            raise Conflict(
                "Another token has that name. Choose another, or revoke that one first.", field="name"
            )
        audit(ctx, tx, owner, "token_added", name=name, severity_floor=floor)
        return issue(tx, owner.workspace_id, name, ctx.clock.now(), floor)

    return await ctx.store.write(write)


async def listed(ctx: Context, owner: PersonCaller) -> list[Token]:
    must_be_owner(owner)
    unsaved = dict(ctx.token_uses)
    found = await ctx.store.read(lambda tx: tokens.of(tx, owner.workspace_id))
    return [replace(token, used_at=unsaved.get(token.id, token.used_at)) for token in found]


async def wake_counts(ctx: Context, owner: PersonCaller) -> dict[str, int]:
    """How many of each token's wakes are in the history, by its id."""
    must_be_owner(owner)
    return await ctx.store.scan(partial(tokens.wake_counts, workspace_id=owner.workspace_id))


async def save_uses(ctx: Context) -> None:
    """Write down the uses that `access.identify` has seen, so that no request waits for that."""
    with ctx.signals.listen(signals.TOKEN_USED) as used:
        while True:
            for token_id, at in list(ctx.token_uses.items()):
                await ctx.store.write(partial(tokens.note_use, token_id=token_id, at=at))
                del ctx.token_uses[token_id]
            await used.wait(HOUR)


async def revoke(ctx: Context, owner: PersonCaller, token_id: str) -> None:
    """Revoke a token and its grants, and withdraw its open wakes."""
    must_be_owner(owner)

    def write(tx: Transaction) -> None:
        workspaces.lock(tx, owner.workspace_id)
        token = next((each for each in tokens.of(tx, owner.workspace_id) if each.id == token_id), None)
        if token is None:
            raise NotFound("There is no such token.")
        tokens.revoke(tx, token.id, ctx.clock.now())
        grants.withdraw(
            ctx,
            tx,
            owner.workspace_id,
            owner.actor,
            lambda grant: grant.token_id == token.id,
            "token_revoked",
        )
        audit(ctx, tx, owner, "token_revoked", name=token.name)
        removal.cancel_some_orphans(ctx, tx)

    await ctx.store.write(write)
    await removal.cancel_orphans(ctx)
