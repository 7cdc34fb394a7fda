"""Naming the places that wakes ring."""

import asyncio
from dataclasses import replace

from sayso.core import escalation, ids, names
from sayso.core.change import Change
from sayso.core.delivery import Destination
from sayso.core.errors import Conflict, Forbidden, Invalid, NotFound
from sayso.relay.access import PersonCaller, audit, must_be_owner
from sayso.relay.channel import ChannelError
from sayso.relay.delivery import health, send
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.store.queries import destinations, people, wakes, workspaces
from sayso.store.sql import Transaction

_HIDDEN = "(hidden)"
_TEST_MESSAGE = "This is a test from Sayso. Questions from your agents will arrive here."
_TEST_PATIENCE = 20  # seconds


async def listed(ctx: Context, owner: PersonCaller) -> list[Destination]:
    """Each with whatever keeps it from working, and without an address that is a credential."""
    must_be_owner(owner)
    return await ctx.store.read(
        lambda tx: [_shown(ctx, tx, place) for place in destinations.of(tx, owner.workspace_id)]
    )


def _shown(ctx: Context, tx: Transaction, place: Destination) -> Destination:
    channel = ctx.channels.get(place.channel)
    if channel is None:
        return replace(
            place, address=_HIDDEN, problem=f"The server's settings do not set up {place.channel}."
        )
    problem = ctx.problems.get((place.channel, "listening")) or place.problem
    return replace(
        place,
        address=_HIDDEN if channel.secret_addresses else place.address,
        problem=problem or health.nobody_may_answer(ctx, tx, place),
    )


async def add(
    ctx: Context, owner: PersonCaller, name: str, channel: str, address: str, person_id: str | None = None
) -> Destination:
    """The server sends wherever an address points, so owners who came by pairing add chats by pairing."""
    if not owner.runs_the_server:
        raise Forbidden("Only the server's owner can add a destination by its address.")
    if channel not in ctx.channels:
        raise Invalid(f"channel: must be one that is set up ({', '.join(ctx.channels) or 'there is none'})")
    try:
        stored = ctx.stored_address(channel, ctx.channels[channel].read_address(address))
    except ValueError as error:
        raise Invalid(f"address: {error}") from None
    place = Destination(
        ids.new_id("dest", ctx.clock.now()), owner.workspace_id, name, channel, stored, person_id=person_id
    )

    def write(tx: Transaction) -> Destination:
        workspaces.lock(tx, owner.workspace_id)
        _must_be_known(tx, owner, person_id)
        for other in destinations.of(tx, owner.workspace_id):
            if other.name == name or (other.channel, other.address) == (channel, stored):
                raise Conflict(f"The destination “{other.name}” already has that name or address.")
        open_up(ctx, tx, place)
        audit(ctx, tx, owner, "destination_added", name=name, channel=channel)
        return _shown(ctx, tx, place)

    return await ctx.store.write(write)


def free_name(tx: Transaction, workspace_id: str, channel: str) -> str:
    return names.free(channel, (place.name for place in destinations.of(tx, workspace_id)))


def open_up(ctx: Context, tx: Transaction, place: Destination) -> None:
    """Add a destination, and send it the latest open wakes that have so far reached nobody."""
    destinations.add(tx, place)
    for wake_id in reversed(wakes.latest_open(tx, place.workspace_id)):
        held = save.hold(ctx, tx, wake_id)
        if not (held and held.wake.is_open) or any(copy.state != "failed" for copy in held.copies):
            continue
        if escalation.names(held.wake.terms.steps[: held.wake.steps_rung], place):
            copy = escalation.first_copy(held.wake, place, ctx.channels, ctx.clock.now())
            save.apply(ctx, tx, held, Change(held.wake), [*held.copies, copy])


async def assign(ctx: Context, owner: PersonCaller, destination_id: str, person_id: str | None) -> None:
    """Say whose own it is, so that it is removed with them. None is nobody's."""

    def write(tx: Transaction) -> None:
        workspaces.lock(tx, owner.workspace_id)
        place = _own(tx, owner, destination_id)
        _must_be_known(tx, owner, person_id)
        destinations.assign(tx, place.id, person_id)
        audit(ctx, tx, owner, "destination_assigned", name=place.name, person=person_id)

    await ctx.store.write(write)


def _must_be_known(tx: Transaction, owner: PersonCaller, person_id: str | None) -> None:
    if person_id and all(person.id != person_id for person in people.of(tx, owner.workspace_id)):
        raise Invalid("person_id: there is no such person")


async def remove(ctx: Context, owner: PersonCaller, destination_id: str) -> None:
    """Nothing more is sent there, and its buttons and links stop working."""

    def write(tx: Transaction) -> None:
        workspaces.lock(tx, owner.workspace_id)
        place = _own(tx, owner, destination_id)
        if place.from_settings:
            raise Conflict("This destination comes from the server's settings. Remove it there.")
        if place.name in workspaces.policy(tx, owner.workspace_id).destinations:
            raise Conflict("The policy's ladder names this destination. Change the policy first.")
        destinations.remove(tx, place.id)
        audit(ctx, tx, owner, "destination_removed", name=place.name, channel=place.channel)

    await ctx.store.write(write)


async def send_test(ctx: Context, owner: PersonCaller, destination_id: str) -> str | None:
    """Why the test message could not be sent, if it could not."""
    place = await ctx.store.read(lambda tx: _own(tx, owner, destination_id))
    if place.channel not in ctx.channels:
        return f"The server's settings do not set up {place.channel}."
    problem = None
    try:
        async with asyncio.timeout(_TEST_PATIENCE):
            await ctx.channels[place.channel].say(
                ctx.plain_address(place.channel, place.address), _TEST_MESSAGE
            )
    except ChannelError as error:
        problem = send.reason(error)
    except TimeoutError:
        problem = f"{place.channel} did not answer within {_TEST_PATIENCE} seconds."
    await ctx.store.write(lambda tx: destinations.set_problem(tx, place.id, problem))
    if place.from_settings:
        await health.note(ctx, place.channel, "sending", problem)
    return problem


def _own(tx: Transaction, owner: PersonCaller, destination_id: str) -> Destination:
    must_be_owner(owner)
    place = next(
        (each for each in destinations.of(tx, owner.workspace_id) if each.id == destination_id), None
    )
    if place is None:
        raise NotFound("There is no such destination.")
    return place
