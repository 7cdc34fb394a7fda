"""Bringing the default workspace in line with the settings, at each start and when the channels change.

A key or a destination that the settings no longer give is removed, unless another live replica has it.
"""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from sayso.core import ids
from sayso.core.change import Event
from sayso.core.delivery import Destination
from sayso.core.errors import CannotStart
from sayso.core.people import Person, Token
from sayso.relay.access import DEFAULT_OWNER
from sayso.relay.delivery import destination_changes, send
from sayso.relay.runtime.context import Context
from sayso.relay.runtime.crypto import WrongKey
from sayso.relay.wakes import save
from sayso.relay.workspace import destinations as workspace_destinations
from sayso.relay.workspace import grants, removal, secret_key, sign_in
from sayso.relay.workspace import tokens as workspace_tokens
from sayso.store.queries import (
    credentials,
    deliveries,
    destinations,
    events,
    flood,
    people,
    signing_keys,
    tokens,
    workspaces,
)
from sayso.store.queries.workspaces import DEFAULT
from sayso.store.sql import Transaction

SERVER = "a server"  # every replica announces this

API_KEY_TOKEN = "tok_api_key"


def announcements(ctx: Context) -> list[str]:
    """The keys and channels that this replica's settings give, by name, for other replicas to see."""
    given = {SERVER: True, "API_KEY": ctx.config.api_key, "SAYSO_OWNER_KEY": ctx.config.owner_key}
    given |= {f"channel {name}": channel.address for name, channel in ctx.channels.items()}
    return [name for name, value in given.items() if value]


def prepare(ctx: Context, tx: Transaction) -> str | None:
    """On a first start without `API_KEY`, returns the agent token that was made in its place."""
    now = ctx.clock.now()
    workspaces.add(tx, DEFAULT, now)
    workspaces.lock(tx, DEFAULT)
    _signing_key(ctx, tx)
    people.add(tx, Person(DEFAULT_OWNER, DEFAULT, "Owner", "owner", now))
    if ctx.config.owner_key or not ctx.store.is_announced(tx, "SAYSO_OWNER_KEY"):
        _owner_key(tx, ctx.config.owner_key, now)
    if ctx.config.api_key or not ctx.store.is_announced(tx, "API_KEY"):
        _api_key(ctx, tx, now)
    removal.cancel_some_orphans(ctx, tx)
    _destinations(ctx, tx)
    if ctx.config.api_key is None and not tokens.ever_made(tx, DEFAULT):
        _note(tx, now, "token_added", name="agent", cause="no_token")
        return workspace_tokens.issue(tx, DEFAULT, "agent", now)[1]
    return None


async def follow_channels(ctx: Context, reopened: Collection[str]) -> None:
    """After `ctx.channels` has changed. What failed on a `reopened` channel is tried again at once."""

    def write(tx: Transaction) -> None:
        workspaces.lock(tx, DEFAULT)
        _destinations(ctx, tx)
        for channel in reopened:
            for address in deliveries.lanes(tx, channel):
                for delivery in deliveries.open_in_chat(tx, channel, address):
                    if delivery.attempts:
                        save.edit_delivery(ctx, tx, delivery, partial(replace, task=None))
        tx.signals.append(destinations.CHANGED)

    await ctx.store.announce(announcements(ctx))  # first, or this replica would count as another that has it
    await ctx.record(write)


def _signing_key(ctx: Context, tx: Transaction) -> None:
    if signing_keys.newest(tx) is None:
        ctx.signer.rotate(tx)
    try:
        ctx.signer.current(tx)
    except WrongKey:
        raise CannotStart("SAYSO_SECRET_KEY: is not the key that this database was made with") from None
    secret_key.load_digest_key(ctx.vault, tx)


def _owner_key(tx: Transaction, key: str | None, now: float) -> None:
    """A key that is changed or taken out of the settings stops working, and so do the sessions it began."""
    fingerprint = key and ids.fingerprint(key)
    if fingerprint and tokens.find(tx, fingerprint):
        raise CannotStart("SAYSO_OWNER_KEY: is also an agent token, so an agent could answer itself")
    if fingerprint and credentials.get(tx, fingerprint, now):
        return
    if had_one := credentials.remove_kind(tx, DEFAULT_OWNER, "owner_key"):
        sign_in.end_all(tx, DEFAULT_OWNER, None, now)
    if fingerprint:
        credentials.add(tx, fingerprint, "owner_key", DEFAULT_OWNER, None)
        _note(tx, now, "owner_key_changed" if had_one else "owner_key_set")
    elif had_one:
        _note(tx, now, "owner_key_removed")


def _api_key(ctx: Context, tx: Transaction, now: float) -> None:
    """The token of `API_KEY` keeps its id and its wakes when the key changes. A revoked key stays so."""
    fingerprint = ctx.config.api_key and ids.fingerprint(ctx.config.api_key)
    if fingerprint and credentials.get(tx, fingerprint, now):
        raise CannotStart("API_KEY: is also a person's key, so an agent could answer itself")
    known_as = fingerprint and tokens.id_even_if_revoked(tx, fingerprint)
    name = tokens.name_even_if_revoked(tx, DEFAULT, API_KEY_TOKEN)
    if fingerprint and not known_as:
        kind = "api_key_changed" if name else "api_key_set"
        name = name or workspace_tokens.free_name(tx, DEFAULT, "agent")
        tokens.put(tx, Token(API_KEY_TOKEN, DEFAULT, name, None, now), fingerprint)
        _note(tx, now, kind, name=name)
    elif name and known_as != API_KEY_TOKEN:
        tokens.remove(tx, API_KEY_TOKEN)
        grants.withdraw(ctx, tx, DEFAULT, None, lambda each: each.token_id == API_KEY_TOKEN, "token_revoked")
        _note(tx, now, "api_key_removed", name=name)


def _note(tx: Transaction, now: float, kind: str, **detail: str) -> None:
    events.add(tx, DEFAULT, None, Event(kind, None, {**detail}), now)


def _destinations(ctx: Context, tx: Transaction) -> None:
    """Add and remove the settings' destinations. Ids come from the settings, so outlast a chat's move."""
    wanted = {
        f"dest_{ctx.vault.digest(name, channel.address)}": (name, ctx.stored_address(name, channel.address))
        for name, channel in ctx.channels.items()
        if channel.address is not None
    }
    ours = {channel for channel, _ in wanted.values()}
    for known in destinations.of(tx, DEFAULT):
        elsewhere = known.channel not in ours and ctx.store.is_announced(tx, f"channel {known.channel}")
        if known.from_settings and known.id not in wanted and not elsewhere:
            destination_changes.remove(tx, known, None, ctx.clock.now(), "settings")
            _give_up(ctx, tx, known)
    kept = destinations.of(tx, DEFAULT)
    kept_ids, kept_chats = {each.id for each in kept}, {(each.channel, each.address) for each in kept}
    for destination_id, (channel, address) in wanted.items():
        exists = destination_id in kept_ids or (channel, address) in kept_chats
        if not (exists or removal.destination_was_removed(tx, destination_id)):
            name = workspace_destinations.free_name(tx, DEFAULT, channel)
            new = Destination(destination_id, DEFAULT, name, channel, address, from_settings=True)
            workspace_destinations.add_and_send_open_wakes(ctx, tx, new, None)


def _give_up(ctx: Context, tx: Transaction, removed: Destination) -> None:
    """Its channel may have gone too, and then no outbox is left to say that nothing more will be sent."""
    in_chat = deliveries.open_in_chat(tx, removed.channel, removed.address)
    for delivery in [*in_chat, *deliveries.held_at(tx, removed.id)]:
        if delivery.destination_id == removed.id and delivery.state != "sent":
            save.edit_delivery(ctx, tx, delivery, partial(send.abandoned, 0, send.DESTINATION_REMOVED))
    flood.lock_piles(tx, removed.workspace_id)
    if pile := flood.pile(tx, removed.id):
        flood.remove(tx, pile)
