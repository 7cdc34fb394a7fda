"""All that goes with a person or a token."""

from functools import partial

from sayso.core import lifecycle
from sayso.core.delivery import Destination
from sayso.core.people import Person
from sayso.core.wake import POLICY
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.store.queries import destinations, key_values, people, wakes
from sayso.store.sql import Transaction


def destinations_of(ctx: Context, tx: Transaction, person: Person) -> list[Destination]:
    """Those that belong to them, and their private chats: whoever is rung in one may answer in it."""
    chats = set()
    for account in people.identities_of(tx, person.workspace_id):
        if account.person_id == person.id:
            channel = ctx.channels.get(account.channel)
            chats.add(
                (account.channel, channel.private_address(account.user_id) if channel else account.user_id)
            )
    everywhere = destinations.of(tx, person.workspace_id)
    return [
        each for each in everywhere if each.person_id == person.id or (each.channel, each.address) in chats
    ]


def remove_person(ctx: Context, tx: Transaction, person: Person) -> None:
    """The settings may go on naming their chat or their account, so both are noted as removed."""
    for destination in destinations_of(ctx, tx, person):
        destinations.remove(tx, destination.id)
        if destination.from_settings:
            key_values.put(tx, f"removed {destination.id}", "")
    for account in people.identities_of(tx, person.workspace_id):
        if account.person_id == person.id:
            key_values.put(tx, f"removed {person.workspace_id} {account.channel} {account.user_id}", "")
    people.remove(tx, person.id)


def account_was_removed(tx: Transaction, workspace_id: str, channel: str, user_id: str) -> bool:
    return key_values.get(tx, f"removed {workspace_id} {channel} {user_id}") is not None


def destination_was_removed(tx: Transaction, destination_id: str) -> bool:
    return key_values.get(tx, f"removed {destination_id}") is not None


async def recount(ctx: Context, workspace_id: str, person_id: str) -> None:
    """Strike a removed person's votes, and withdraw the wakes that too few people are left for."""
    for wake_id in await ctx.store.scan(lambda tx: wakes.open_by_vote(tx, workspace_id)):
        await ctx.store.write(partial(_recount, ctx, wake_id, person_id))


def _recount(ctx: Context, wake_id: str, person_id: str, tx: Transaction) -> None:
    held = save.hold(ctx, tx, wake_id)
    if held is None or not held.wake.is_open:
        return
    change = lifecycle.strike_votes(held.wake, person_id)
    wake = change.wake
    if wake.terms.quorum > len(people.of(tx, wake.workspace_id)) and not wake.request.secret:
        change = change.then(lifecycle.cancel(wake, POLICY, ctx.clock.now(), "quorum_unreachable"))
    save.apply(ctx, tx, held, change)


def cancel_some_orphans(ctx: Context, tx: Transaction) -> None:
    """Withdraw a batch of the open wakes whose token is gone."""
    for wake_id in wakes.orphans(tx):
        if (wake := wakes.lock(tx, wake_id)) and wake.is_open:
            change = lifecycle.cancel(wake, POLICY, ctx.clock.now(), "token_revoked")
            save.apply(ctx, tx, save.standing(tx, wake), change)


async def cancel_orphans(ctx: Context) -> None:
    while await ctx.store.scan(wakes.orphans):
        await ctx.store.write(partial(cancel_some_orphans, ctx))
