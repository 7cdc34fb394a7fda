"""Who is calling, and what each kind of caller may do."""

from dataclasses import dataclass

from sayso.core import ids, limits
from sayso.core.change import Event
from sayso.core.delivery import Delivery, Destination
from sayso.core.errors import AlreadyEnded, Forbidden, NotFound, Unauthorized
from sayso.core.people import Person, Token
from sayso.core.request import Severity
from sayso.core.wake import Actor, Wake
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import Context
from sayso.store.queries import (
    credentials,
    deliveries,
    destinations,
    events,
    people,
    tokens,
    wakes,
    workspaces,
)
from sayso.store.sql import Transaction

DEFAULT_OWNER = "person_owner"


@dataclass(frozen=True, slots=True)
class Agent:
    """A token's holder. May ask, and may read and cancel what it asked."""

    workspace_id: str
    token_id: str | None
    name: str
    severity_floor: Severity | None = None

    def at_least_its_floor(self, severity: Severity) -> Severity:
        floor = self.severity_floor
        return floor if floor and not severity.at_least(floor) else severity


@dataclass(frozen=True, slots=True)
class PersonCaller:
    """A person with a key or a session. May read and answer every wake of their workspace."""

    person: Person
    channel: str

    @property
    def workspace_id(self) -> str:
        return self.person.workspace_id

    @property
    def actor(self) -> Actor:
        return Actor("human", self.person.name, self.channel, self.person.id)

    @property
    def is_owner(self) -> bool:
        return self.person.role == "owner"

    @property
    def runs_the_server(self) -> bool:
        """Whether this is the default workspace's owner, who may make the server call any address."""
        return self.person.id == DEFAULT_OWNER


@dataclass(frozen=True, slots=True)
class Guest:
    """Holds one delivery's link, and may read and answer that one wake."""

    wake_id: str
    actor: Actor


Caller = Agent | PersonCaller | Guest
ANONYMOUS = Agent(workspaces.DEFAULT, None, "agent")


async def identify(ctx: Context, credential: str, origin: str, channel: str = "api") -> Agent | PersonCaller:
    """Find who holds a token, a key or a session. `origin` is the caller's IP address, to count failures."""
    now, fingerprint = ctx.clock.now(), ids.fingerprint(credential)
    holder = await ctx.store.read(lambda tx: _holder(ctx, tx, credential, fingerprint))
    if holder is None:
        ctx.failed_sign_ins.spend(origin, now)
        raise Unauthorized("The token or key is unknown, revoked or expired.")
    # A key that the owner chose may be guessable. So an address that is over the limit of failures is
    # refused even with the right key, unless it has used that key before.
    is_chosen = credential in (ctx.config.api_key, ctx.config.owner_key)
    if is_chosen and (origin, fingerprint) not in ctx.signed_in:
        ctx.failed_sign_ins.check(origin, now)
        ctx.signed_in.add((origin, fingerprint))
    if isinstance(holder, Person):
        return PersonCaller(holder, channel)
    if now - (holder.used_at or 0) >= limits.MINUTE:  # so that a busy token costs one write a minute
        ctx.token_uses.setdefault(holder.id, now)
        ctx.signals.send(signals.TOKEN_USED)
    return Agent(holder.workspace_id, holder.id, holder.name, holder.severity_floor)


def _holder(ctx: Context, tx: Transaction, credential: str, fingerprint: str) -> Token | Person | None:
    now = ctx.clock.now()
    if found := credentials.holder(tx, fingerprint, now):
        return found
    return people.get(tx, DEFAULT_OWNER) if ctx.vault.is_operator_key(credential, now) else None


async def could_ask(ctx: Context, credential: str | None) -> bool:
    """Whether `agent` would accept this. Looking does not count as a use of the token."""
    if not credential:
        return ctx.config.allow_anonymous
    return await ctx.store.read(lambda tx: tokens.find(tx, ids.fingerprint(credential))) is not None


async def anyone(ctx: Context, credential: str | None, origin: str) -> Agent | PersonCaller:
    if credential:
        return await identify(ctx, credential, origin)
    if ctx.config.allow_anonymous:
        return ANONYMOUS
    raise Unauthorized("A token is needed: send the header `Authorization: Bearer TOKEN`.")


async def agent(ctx: Context, credential: str | None, origin: str) -> Agent:
    caller = await anyone(ctx, credential, origin)
    if not isinstance(caller, Agent):
        raise Forbidden("That is a person's key. Asking needs an agent token.")
    return caller


async def person(ctx: Context, credential: str | None, origin: str, channel: str = "api") -> PersonCaller:
    if not credential:
        raise Unauthorized("A person's key is needed: send the header `Authorization: Bearer KEY`.")
    caller = await identify(ctx, credential, origin, channel)
    if not isinstance(caller, PersonCaller):
        raise Forbidden("An agent token cannot do this. Only a person can.")
    return caller


async def guest(ctx: Context, link: str) -> Guest:
    """A link's holder. Once a wake has ended or a notice is old, raises `AlreadyEnded` with only one line."""
    holder, wake = await guest_and_wake(ctx, link)
    if not wake.is_current(ctx.clock.now()):
        raise AlreadyEnded(ctx.card(wake).outcome)
    return holder


async def guest_and_wake(ctx: Context, link: str) -> tuple[Guest, Wake]:
    def read(tx: Transaction) -> tuple[Guest, Wake]:
        holder, _ = guest_and_delivery(tx, link)
        return holder, visible(holder, wakes.get(tx, holder.wake_id), ctx.clock.now())

    return await ctx.store.read(read)


def guest_and_delivery(tx: Transaction, link: str) -> tuple[Guest, Delivery]:
    delivery = deliveries.by_link(tx, ids.fingerprint(link))
    destination = destinations.get(tx, delivery.destination_id) if delivery else None
    if not (delivery and destination):
        raise NotFound("This link is not valid.")
    return Guest(delivery.wake_id, link_holder(tx, destination)), delivery


def link_holder(tx: Transaction, destination: Destination) -> Actor:
    """Who acts by a link that was sent there. Only its person's browser can read what a device is sent."""
    if destination.is_a_device and (owner := people.get(tx, destination.person_id or "")):
        return PersonCaller(owner, destination.channel).actor
    return Actor("human", "the link’s holder", destination.channel, destination_id=destination.id)


def must_be_owner(caller: PersonCaller) -> None:
    if not caller.is_owner:
        raise Forbidden("Only the owner can do this.")


def visible(caller: Caller | None, wake: Wake | None, now: float) -> Wake:
    """The wake, if this caller may see it. Without a caller, its unguessable id is enough for a while."""
    if wake is not None and _may_see(caller, wake, now):
        return wake
    raise NotFound("There is no such wake, or it is not yours.")


def _may_see(caller: Caller | None, wake: Wake, now: float) -> bool:
    if isinstance(caller, Agent):
        return (caller.workspace_id, caller.token_id) == (wake.workspace_id, wake.token_id)
    if isinstance(caller, PersonCaller):
        return caller.workspace_id == wake.workspace_id
    if isinstance(caller, Guest):
        return caller.wake_id == wake.id
    return wake.outcome is None or now < wake.outcome.at + limits.TOKENLESS_WAIT


def audit(ctx: Context, tx: Transaction, by: PersonCaller, kind: str, **detail: str | float | None) -> None:
    """Add a line to the activity. `web/settings/activity_lines.py` has a sentence for each kind."""
    events.add(tx, by.workspace_id, None, Event(kind, by.actor, dict(detail)), ctx.clock.now())
