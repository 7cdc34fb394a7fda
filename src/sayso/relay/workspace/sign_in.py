"""Signing in to the web page.

A browser sends a host's cookies to every port on it, an agent's dev server included. So a session has two
halves: a cookie, and a page key that only our own pages keep. Neither is worth anything alone.
"""

import secrets
from dataclasses import dataclass
from typing import NamedTuple

from sayso.core import ids
from sayso.core.errors import Unauthorized
from sayso.core.limits import DAY, HOUR
from sayso.core.people import Person
from sayso.core.wake import Actor
from sayso.relay.access import PersonCaller, audit
from sayso.relay.delivery import destination_changes
from sayso.relay.runtime.context import Context
from sayso.store.queries import credentials, destinations, key_values, people
from sayso.store.queries.credentials import Kind
from sayso.store.sql import Transaction

LINK_LIFE = HOUR
SESSION_LIFE = 30 * DAY

_LINK_REMEMBERED = 90 * DAY  # whose it was, so that its holder can be told how to get another
_LINK_USED = "This sign-in link was already used, or has expired."
_PREFIXES = {"key": ids.PERSON_KEY, "pair": ids.BIND, "link": ids.BIND}
_MADE_WITH_A_KEY: tuple[Kind, ...] = ("session", "sign_in", "link", "pair")


class Session(NamedTuple):
    cookie: str
    page_key: str

    @property
    def secret(self) -> str:
        """The credential that `access.person` accepts. Empty if a half is missing."""
        return f"{self.cookie}.{self.page_key}" if all(self) else ""


@dataclass(frozen=True, slots=True)
class Device:
    name: str
    signed_in_at: float
    is_this_one: bool


@dataclass(frozen=True, slots=True)
class Invitee:
    """The person for whom a sign-in link was made."""

    person: Person
    runs_the_server: bool
    linked_on: set[str]  # the channels on which they have a linked account


def issue(tx: Transaction, person_id: str, kind: Kind, expires_at: float | None) -> str:
    secret = ids.new_secret(_PREFIXES.get(kind, ids.PASS))
    credentials.add(tx, ids.fingerprint(secret), kind, person_id, expires_at)
    return secret


def end_all(tx: Transaction, person_id: str, by: Actor | None, now: float, own_session: str = "") -> None:
    """End a person's sessions, links, codes and devices: a leaked session or key could have made any."""
    for kind in _MADE_WITH_A_KEY:
        credentials.remove_kind(tx, person_id, kind, sparing=ids.fingerprint(own_session))
    spared = credentials.get(tx, ids.fingerprint(own_session), now=0)
    for device in destinations.devices_of(tx, person_id):
        if not (spared and spared.used_by == device.id):
            destination_changes.remove(tx, device, by, now, "signed_out")


def devices(ctx: Context, tx: Transaction, person_id: str, own_session: str) -> list[Device]:
    return [
        Device(name, ends_at - SESSION_LIFE, fingerprint == ids.fingerprint(own_session))
        for fingerprint, name, ends_at in credentials.sessions(tx, person_id, ctx.clock.now())
    ]


def sign_in_link(ctx: Context, tx: Transaction, person_id: str) -> str:
    now = ctx.clock.now()
    code = issue(tx, person_id, "sign_in", now + LINK_LIFE)
    key_values.put(tx, _invitee_key(code), person_id, now + _LINK_REMEMBERED)
    return ctx.config.sign_in_url(code)


async def invitee(ctx: Context, code: str) -> Invitee | None:
    """Whose link this was, even after it was used or has expired. It signs nobody in."""

    def read(tx: Transaction) -> Invitee | None:
        person = people.get(tx, key_values.get(tx, _invitee_key(code)) or "")
        if person is None:
            return None
        accounts = people.accounts_of(tx, person.workspace_id)
        linked_on = {each.channel for each in accounts if each.person_id == person.id}
        return Invitee(person, PersonCaller(person, "web").runs_the_server, linked_on)

    return await ctx.store.read(read)


def _invitee_key(code: str) -> str:
    return f"sign-in link {ids.fingerprint(code)}"


async def invited(ctx: Context, code: str, origin: str) -> Person:
    """The person whose sign-in link this is. Looking does not use the link up."""
    found = await ctx.store.read(lambda tx: credentials.get(tx, ids.fingerprint(code), ctx.clock.now()))
    if found is None or found.kind != "sign_in":
        ctx.failed_sign_ins.spend(origin, ctx.clock.now())
        raise Unauthorized(_LINK_USED)
    return found.person


async def start_with_link(ctx: Context, code: str, origin: str, device: str) -> Session:
    """Start a session, and use the link up."""
    person = await invited(ctx, code, origin)

    def write(tx: Transaction) -> Session:
        if not credentials.remove(tx, ids.fingerprint(code)):
            raise Unauthorized(_LINK_USED)
        return _start(ctx, tx, PersonCaller(person, "web"), device)

    return await ctx.store.write(write)


async def start(ctx: Context, caller: PersonCaller, device: str) -> Session:
    """Start a session for a person who has shown their key."""
    return await ctx.store.write(lambda tx: _start(ctx, tx, caller, device))


async def end(ctx: Context, session: str) -> None:
    def write(tx: Transaction) -> None:
        found = credentials.get(tx, ids.fingerprint(session), ctx.clock.now())
        if found and found.kind == "session" and credentials.remove(tx, ids.fingerprint(session)):
            caller = PersonCaller(found.person, "web")
            audit(ctx, tx, caller, "signed_out")
            if found.used_by and (device := destinations.get(tx, found.used_by)):
                destination_changes.remove(tx, device, caller.actor, ctx.clock.now(), "signed_out")

    await ctx.store.write(write)


def _start(ctx: Context, tx: Transaction, caller: PersonCaller, device: str) -> Session:
    audit(ctx, tx, caller, "signed_in", name=device)
    session, until = Session(ids.new_secret(ids.PASS), secrets.token_hex(16)), ctx.clock.now() + SESSION_LIFE
    credentials.add(tx, ids.fingerprint(session.secret), "session", caller.person.id, until, device)
    return session
