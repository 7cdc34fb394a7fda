"""Adding, testing and removing destinations."""

import asyncio
from collections.abc import Awaitable
from dataclasses import replace

from sayso.core import escalation, ids, names
from sayso.core.change import Change
from sayso.core.delivery import Destination
from sayso.core.errors import Conflict, Forbidden, Invalid, NotFound
from sayso.core.wake import Actor
from sayso.relay.access import PersonCaller, must_be_owner
from sayso.relay.channel import ChannelError
from sayso.relay.delivery import destination_changes, health
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import admission, save
from sayso.store.queries import destinations, people, wakes, workspaces
from sayso.store.sql import Transaction

_NOT_SET_UP = "The server's settings do not set up {}."
_TEST_MESSAGE = "This is a test from Sayso. Questions from your agents will arrive here."
_TEST_TIMEOUT = 20  # seconds


async def listed(ctx: Context, owner: PersonCaller) -> list[Destination]:
    """The destinations, each with its health. Of an address that is a credential, only a hint."""
    must_be_owner(owner)
    return await ctx.store.read(
        lambda tx: [_shown(ctx, tx, each) for each in destinations.of(tx, owner.workspace_id)]
    )


def _shown(ctx: Context, tx: Transaction, destination: Destination) -> Destination:
    channel = ctx.channels.get(destination.channel)
    if channel is None:
        problem = _NOT_SET_UP.format(destination.channel)
        return replace(destination, address=_tagged("…", destination), problem=problem, checked_at=None)
    shown = health.of_destination(ctx, tx, destination)
    if not channel.secret_addresses:
        return shown
    hint = channel.address_hint(ctx.plain_address(destination.channel, destination.address))
    return replace(shown, address=_tagged(hint, destination))


def _tagged(hint: str, destination: Destination) -> str:
    """Two hints may be the same. The tag is a hash of the sealed address, so it cannot confirm a guess."""
    return f"{hint} #{ids.fingerprint(destination.address)[:6]}"


def how_to_remove(ctx: Context, destination: Destination) -> str | None:
    """For a destination that comes from the settings: which variables to delete, and where."""
    if not destination.from_settings:
        return None
    return ctx.how_to_remove.get(
        destination.channel, "Remove it from the settings of the replica that has it."
    )


async def add(
    ctx: Context, owner: PersonCaller, name: str, channel: str, address: str, person_id: str | None = None
) -> Destination:
    """Only the server's owner may do this, as the server sends to any address. Other owners pair a chat."""
    if not owner.runs_the_server:
        raise Forbidden("Only the server's owner can add a destination by its address.")
    if channel not in (set_up := ctx.set_up_channels):
        raise Invalid.at({"channel": f"must be one that is set up ({', '.join(set_up) or 'there is none'})"})
    try:
        stored = ctx.stored_address(channel, ctx.channels[channel].read_address(address))
    except ValueError as error:
        raise Invalid.at({"address": str(error)}) from None
    new_id = ids.new_id("dest", ctx.clock.now())
    destination = Destination(new_id, owner.workspace_id, name, channel, stored, person_id=person_id)

    def write(tx: Transaction) -> Destination:
        workspaces.lock(tx, owner.workspace_id)
        _must_be_known(tx, owner, person_id)
        for other in destinations.of(tx, owner.workspace_id):
            if (other.channel, other.address) == (channel, stored):
                raise Conflict(f"The destination “{other.name}” already has that address.", field="address")
            if other.name == name:
                raise Conflict("Another destination already has that name.", field="name")
        add_and_send_open_wakes(ctx, tx, destination, owner.actor)
        return _shown(ctx, tx, destination)

    return await ctx.store.write(write)


def free_name(tx: Transaction, workspace_id: str, channel: str) -> str:
    return names.free(channel, (destination.name for destination in destinations.of(tx, workspace_id)))


def add_and_send_open_wakes(
    ctx: Context, tx: Transaction, destination: Destination, by: Actor | None
) -> None:
    """Add a destination, and send it the open wakes that are at no other destination."""
    destination_changes.add(tx, destination, by, ctx.clock.now())
    existing = {each.id for each in destinations.of(tx, destination.workspace_id)}
    for wake_id in wakes.most_pressing(tx, destination.workspace_id):
        locked = save.lock(ctx, tx, wake_id)
        if not (locked and locked.wake.is_open):
            continue
        if any(each.state != "failed" and each.destination_id in existing for each in locked.deliveries):
            continue
        if escalation.includes(locked.wake, locked.wake.terms.steps[: locked.wake.steps_rung], destination):
            delivery = admission.deliver(ctx, tx, locked.wake, destination)
            save.apply(ctx, tx, locked, Change(locked.wake), [*locked.deliveries, delivery])


async def assign(ctx: Context, owner: PersonCaller, destination_id: str, person_id: str | None) -> None:
    """Set the person a destination belongs to, with whom it is removed. None means nobody."""

    def write(tx: Transaction) -> None:
        workspaces.lock(tx, owner.workspace_id)
        destination = _own(tx, owner, destination_id)
        if destination.is_a_device:
            raise Conflict("A device stays with the person who turned it on, as its answers count as theirs.")
        _must_be_known(tx, owner, person_id)
        destination_changes.assign(tx, destination, person_id, owner.actor, ctx.clock.now())

    await ctx.store.write(write)


def _must_be_known(tx: Transaction, owner: PersonCaller, person_id: str | None) -> None:
    if person_id and all(person.id != person_id for person in people.of(tx, owner.workspace_id)):
        raise Invalid.at({"person_id": "there is no such person"})


async def remove(ctx: Context, owner: PersonCaller, destination_id: str) -> None:
    """Nothing more is sent there, and its buttons and links stop working."""

    def write(tx: Transaction) -> None:
        workspaces.lock(tx, owner.workspace_id)
        destination = _own(tx, owner, destination_id)
        if advice := how_to_remove(ctx, destination):
            raise Conflict(f"This destination comes from the server's settings. {advice}")
        if destination.name in workspaces.policy(tx, owner.workspace_id).destinations:
            raise Conflict("The policy's ladder names this destination. Change the policy first.")
        destination_changes.remove(tx, destination, owner.actor, ctx.clock.now())

    await ctx.store.write(write)


async def send_test(ctx: Context, owner: PersonCaller, destination_id: str) -> str | None:
    """Send a test message. Returns why it failed, or else why an answer to it would."""
    destination = await ctx.store.read(lambda tx: _own(tx, owner, destination_id))
    channel = ctx.channels.get(destination.channel)
    if channel is None:
        return _NOT_SET_UP.format(destination.channel)
    address = ctx.plain_address(destination.channel, destination.address)
    error = await try_saying(ctx, destination, _TEST_MESSAGE)
    if error := error or await _failure(destination, channel.check_answers(address)):
        return error.reason
    return await ctx.store.read(lambda tx: _shown(ctx, tx, _own(tx, owner, destination_id)).problem)


async def try_saying(ctx: Context, destination: Destination, text: str) -> ChannelError | None:
    """Send plain text, and record the result as the destination's health."""
    address = ctx.plain_address(destination.channel, destination.address)
    error = await _failure(destination, ctx.channels[destination.channel].say(address, text))
    await health.note_result(ctx, destination, error)
    return error


async def _failure(destination: Destination, step: Awaitable[None]) -> ChannelError | None:
    try:
        await asyncio.wait_for(step, _TEST_TIMEOUT)
    except ChannelError as error:
        return error
    except TimeoutError:
        return ChannelError(f"{destination.channel} did not answer within {_TEST_TIMEOUT} seconds.")
    return None


def _own(tx: Transaction, owner: PersonCaller, destination_id: str) -> Destination:
    must_be_owner(owner)
    destination = destinations.get(tx, destination_id)
    if destination is None or destination.workspace_id != owner.workspace_id:
        raise NotFound("There is no such destination.")
    return destination
