"""Devices that ring: a person's signed-in browser as a destination.

A session notes its device, so that signing out removes it. A session that merely runs out does not, or a
phone would fall silent after a month.
"""

from dataclasses import dataclass

from sayso.core import ids, names
from sayso.core.delivery import DEVICE, Destination
from sayso.core.errors import Conflict, Invalid, NotFound, Unauthorized
from sayso.core.text import one_line
from sayso.relay.access import PersonCaller
from sayso.relay.channel import DeviceChannel
from sayso.relay.delivery import bundles, destination_changes
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import Context
from sayso.relay.workspace.destinations import add_and_send_open_wakes, try_saying
from sayso.store.queries import credentials, destinations, sealed, workspaces
from sayso.store.sql import Transaction

MOST = 20  # for one person

_TEST_MESSAGE = "This device rings when an agent needs you."


@dataclass(frozen=True, slots=True)
class Ringing:
    """What rings for one person."""

    devices: list[Destination]
    this_one: Destination | None
    anything: bool  # a device or a chat of their own, or a destination that is nobody's in particular
    public_key: str  # with which a browser subscribes


async def ringing(ctx: Context, caller: PersonCaller, session: str) -> Ringing:
    _, channel = _channel(ctx)

    def read(tx: Transaction) -> Ringing:
        known = destinations.of(tx, caller.workspace_id)
        anything = any(each.person_id in (None, caller.person.id) for each in known)
        return Ringing(_own(tx, caller), _of_session(ctx, tx, session), anything, channel.public_key())

    return await ctx.store.read(read)


async def turn_on(ctx: Context, caller: PersonCaller, session: str, subscription: str, browser: str) -> str:
    """Make this session's browser ring, and return its destination's id. Doing so twice makes only one."""
    channel, address = _read(ctx, subscription)

    def write(tx: Transaction) -> str:
        if known := _recognise(ctx, tx, caller, session, channel, address):
            return known.id
        if len(_own(tx, caller)) >= MOST:
            raise Conflict(f"You have {MOST} devices that ring. Turn one of them off first.")
        taken = (each.name for each in destinations.of(tx, caller.workspace_id))
        name = names.free(f"{browser} ({one_line(caller.person.name, 60)})", taken)
        new_id = ids.new_id(DEVICE, ctx.clock.now())
        device = Destination(new_id, caller.workspace_id, name, channel, address, person_id=caller.person.id)
        _note(tx, session, device)
        add_and_send_open_wakes(ctx, tx, device, caller.actor)
        return device.id

    return await ctx.store.write(write)


async def renew(ctx: Context, caller: PersonCaller, session: str, subscription: str) -> bool:
    """Follow a browser to a new subscription or a new session. False if it is not turned on."""
    channel, address = _read(ctx, subscription)
    return bool(await ctx.store.write(lambda tx: _recognise(ctx, tx, caller, session, channel, address)))


async def turn_off(ctx: Context, caller: PersonCaller, device_id: str) -> None:
    """Even if a ladder names it: whether their device rings is a person's own choice."""

    def write(tx: Transaction) -> None:
        workspaces.lock(tx, caller.workspace_id)
        destination_changes.remove(tx, _get(tx, caller, device_id), caller.actor, ctx.clock.now())

    await ctx.store.write(write)


async def send_test(ctx: Context, caller: PersonCaller, device_id: str) -> str | None:
    """Returns the reason if it failed."""
    device = await ctx.store.read(lambda tx: _get(tx, caller, device_id))
    error = await try_saying(ctx, device, _TEST_MESSAGE)
    return error.reason if error else None


def _channel(ctx: Context) -> tuple[str, DeviceChannel]:
    return next((name, each) for name, each in ctx.channels.items() if isinstance(each, DeviceChannel))


def _read(ctx: Context, subscription: str) -> tuple[str, str]:
    """The channel's name, and the address as it is stored."""
    name, channel = _channel(ctx)
    try:
        return name, ctx.stored_address(name, channel.read_address(subscription))
    except ValueError as error:
        raise Invalid(str(error)) from None


def _recognise(
    ctx: Context, tx: Transaction, caller: PersonCaller, session: str, channel: str, address: str
) -> Destination | None:
    """The caller's device that has this address or this session, which from now on has both."""
    workspaces.lock(tx, caller.workspace_id)
    device, now = _of_session(ctx, tx, session), ctx.clock.now()
    for known in destinations.at(tx, channel, address):
        if known.person_id != caller.person.id:  # they may be of another workspace, so nobody is named
            destination_changes.remove(tx, known, None, now, "browser_taken_over")
        elif device is None:
            _note(tx, session, device := known)
        elif device.id != known.id:
            destination_changes.remove(tx, known, caller.actor, now)
    if device and device.address != address:
        sealed.replace_address(tx, channel, device.address, address)
        bundles.move(tx, channel, device.address, address)
        tx.signals.append(signals.of_lane(channel, address))
    return device


def _of_session(ctx: Context, tx: Transaction, session: str) -> Destination | None:
    found = credentials.get(tx, ids.fingerprint(session), ctx.clock.now())
    return destinations.get(tx, found.used_by) if found and found.used_by else None


def _note(tx: Transaction, session: str, device: Destination) -> None:
    if not credentials.note_device(tx, ids.fingerprint(session), device.id):
        raise Unauthorized("This browser has been signed out.")


def _own(tx: Transaction, caller: PersonCaller) -> list[Destination]:
    return destinations.devices_of(tx, caller.person.id)


def _get(tx: Transaction, caller: PersonCaller, device_id: str) -> Destination:
    for device in _own(tx, caller):
        if device.id == device_id:
            return device
    raise NotFound("That device no longer rings.")
