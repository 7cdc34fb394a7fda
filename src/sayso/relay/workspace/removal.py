"""What else is removed or withdrawn when a person is removed or a token is revoked."""

from functools import partial

from sayso.core import lifecycle
from sayso.core.delivery import Destination
from sayso.core.people import Person
from sayso.core.wake import POLICY
from sayso.relay.access import PersonCaller, audit
from sayso.relay.delivery import destination_changes
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.store.queries import destinations, key_values, people, wakes
from sayso.store.sql import Transaction


def destinations_of(ctx: Context, tx: Transaction, person: Person) -> list[Destination]:
    """The destinations assigned to a person, and their private chats, in which they could still answer."""
    chats = set()
    for account in people.accounts_of(tx, person.workspace_id):
        if account.person_id == person.id:
            channel = ctx.channels.get(account.channel)
            address = channel.private_address(account.user_id) if channel else account.user_id
            chats.add((account.channel, address))
    known = destinations.of(tx, person.workspace_id)
    return [each for each in known if each.person_id == person.id or (each.channel, each.address) in chats]


def remove_person(ctx: Context, tx: Transaction, owner: PersonCaller, person: Person) -> None:
    """The settings may still name their chat or their account, so both are recorded as removed."""
    for destination in destinations_of(ctx, tx, person):
        destination_changes.remove(tx, destination, owner.actor, ctx.clock.now(), "person_removed")
        if destination.from_settings:
            key_values.put(tx, f"removed {destination.id}", "")
    for account in people.accounts_of(tx, person.workspace_id):
        if account.person_id == person.id:
            key_values.put(tx, f"removed {person.workspace_id} {account.channel} {account.user_id}", "")
            which = {"name": person.name, "channel": account.channel, "user_id": account.user_id}
            audit(ctx, tx, owner, "account_unlinked", **which, cause="person_removed")
    people.remove(tx, person.id)


def account_was_removed(tx: Transaction, workspace_id: str, channel: str, user_id: str) -> bool:
    return key_values.get(tx, f"removed {workspace_id} {channel} {user_id}") is not None


def destination_was_removed(tx: Transaction, destination_id: str) -> bool:
    return key_values.get(tx, f"removed {destination_id}") is not None


async def recount(ctx: Context, workspace_id: str, person_id: str) -> None:
    """Drop a removed person's votes, and withdraw the wakes whose quorum can no longer be reached."""
    for wake_id in await ctx.store.scan(lambda tx: wakes.open_under_quorum(tx, workspace_id)):
        await ctx.store.write(partial(_recount, ctx, wake_id, person_id))


def _recount(ctx: Context, wake_id: str, person_id: str, tx: Transaction) -> None:
    locked = save.lock(ctx, tx, wake_id)
    if locked is None or not locked.wake.is_open:
        return
    change = lifecycle.drop_votes(locked.wake, person_id)
    wake = change.wake
    if wake.terms.quorum > len(people.of(tx, wake.workspace_id)) and not wake.request.kind.is_secret:
        change = change.then(lifecycle.cancel(wake, POLICY, ctx.clock.now(), "quorum_unreachable"))
    save.apply(ctx, tx, locked, change)


def cancel_some_orphans(ctx: Context, tx: Transaction) -> None:
    """Withdraw a batch of the open wakes whose token is gone."""
    for wake_id in wakes.orphans(tx):
        if (locked := save.read(tx, wake_id, lock=True)) and locked.wake.is_open:
            change = lifecycle.cancel(locked.wake, POLICY, ctx.clock.now(), "token_revoked")
            save.apply(ctx, tx, locked, change)


async def cancel_orphans(ctx: Context) -> None:
    while await ctx.store.scan(wakes.orphans):
        await ctx.store.write(partial(cancel_some_orphans, ctx))
