"""Joining a chat to a workspace, and a chat account to a person, by a one-time code."""

from dataclasses import dataclass, replace

from sayso.core import ids
from sayso.core.change import Event
from sayso.core.delivery import Destination
from sayso.core.errors import Conflict, Forbidden, NotFound, TooMany, Unavailable
from sayso.core.limits import DAY, MINUTE
from sayso.core.people import ChatAccount, Person
from sayso.core.text import one_line
from sayso.relay.access import PersonCaller, must_be_owner
from sayso.relay.channel import ChannelError, Feedback, Sender
from sayso.relay.runtime.context import Context
from sayso.relay.workspace import destinations as workspace_destinations
from sayso.relay.workspace import people as workspace_people
from sayso.relay.workspace import tokens
from sayso.scrub import scrub
from sayso.store.queries import credentials, destinations, events, people, workspaces
from sayso.store.sql import Transaction

LINK_LIFE = 15 * MINUTE
UNCLAIMED = 100  # the most pairing links that nobody has followed yet


@dataclass(frozen=True, slots=True)
class Pairing:
    token: str
    code: str
    deep_link: str
    expires_at: float


async def pair(
    ctx: Context, agent_name: str, owner: PersonCaller | None, origin: str, *, local: bool
) -> Pairing:
    """Make a token and a pairing link. `local` says that the caller is on this machine, with no proxy."""
    _must_be_allowed(ctx, owner, local)
    now, name = ctx.clock.now(), one_line(scrub(agent_name), 200) or "agent"
    ctx.pairings.spend(origin, now)
    code = ids.new_secret(ids.BIND)
    try:
        link = await deep_link(ctx, code)
    except ChannelError as error:
        raise Unavailable(error.reason) from None
    if link is None:
        raise Conflict("Pairing needs a Telegram bot: set TELEGRAM_BOT_TOKEN on the server.")

    def write(tx: Transaction) -> str:
        person = owner.person if owner else _new_workspace(tx, now)
        credentials.add(tx, ids.fingerprint(code), "pair", person.id, now + LINK_LIFE)
        free = tokens.free_name(tx, person.workspace_id, name)
        added = Event("token_added", owner.actor if owner else None, {"name": free, "cause": "pairing"})
        events.add(tx, person.workspace_id, None, added, now)
        return tokens.issue(tx, person.workspace_id, free, now)[1]

    return Pairing(await ctx.store.write(write), code, link, now + LINK_LIFE)


async def deep_link(ctx: Context, code: str) -> str | None:
    """A link that sends the code to a bot, from the first channel that has such links."""
    for channel in ctx.channels.values():
        if link := await channel.deep_link(code):
            return link
    return None


def _must_be_allowed(ctx: Context, owner: PersonCaller | None, local: bool) -> None:
    if owner:
        must_be_owner(owner)
    elif ctx.config.pairing == "off":
        raise Forbidden("Pairing is off on this server (SAYSO_PAIRING). Ask its owner for a token.")
    elif ctx.config.pairing == "local" and (ctx.config.url_is_stated or not local):
        raise Forbidden(
            "Pairing here needs an owner's key. Without one it works only on the server's own machine "
            "while no SAYSO_PUBLIC_URL is set, or with SAYSO_PAIRING=open."
        )


def _new_workspace(tx: Transaction, now: float) -> Person:
    workspaces.lock(tx, workspaces.DEFAULT)  # so that replicas count one after another
    if workspaces.unclaimed(tx, now) >= UNCLAIMED:
        raise TooMany(f"Over the limit of {UNCLAIMED} pairing links that nobody has followed yet.")
    person = Person(ids.new_id("person", now), ids.new_id("ws", now), "Owner", "owner", now)
    workspaces.add(tx, person.workspace_id, now, claim_by=now + LINK_LIFE)
    people.add(tx, person)
    return person


async def is_connected(ctx: Context, code: str) -> bool:
    found = await ctx.store.read(lambda tx: credentials.get(tx, ids.fingerprint(code), ctx.clock.now()))
    if found is None or found.kind not in ("pair", "link"):
        raise NotFound("This pairing link is unknown or has expired. Pair again.")
    return found.used_by is not None


def redeem(ctx: Context, tx: Transaction, channel: str, sender: Sender, code: str) -> Feedback:
    """Handle a code that was sent to a bot. Only its first sender is linked."""
    now, fingerprint, account = ctx.clock.now(), ids.fingerprint(code), f"{channel} {sender.user_id}"
    found = credentials.get(tx, fingerprint, now)
    if found is None or found.kind not in ("pair", "link"):
        return Feedback("That link or code is unknown or has expired. Ask for a new one.", accepted=False)
    if found.used_by == account:
        return Feedback("You are already connected.")
    if found.kind == "link" and (refusal := _already_another(tx, channel, sender, found.person)):
        return refusal
    if not credentials.use(tx, fingerprint, account, now + 30 * DAY):
        return Feedback("That link is taken: someone else used it first. Ask for a new one.", accepted=False)

    person, name = found.person, one_line(sender.name, 200) or sender.user_id
    by = PersonCaller(person, channel)
    linked = ChatAccount(channel, sender.user_id, person.workspace_id, person.id, name)
    workspace_people.link_account(ctx, tx, by, linked, name)
    if found.kind == "link":
        return Feedback(f"Linked. Your answers here now count as {one_line(person.name, 60)}’s.")
    workspaces.lock(tx, person.workspace_id)
    if workspaces.claim(tx, person.workspace_id):
        workspace_people.set_name(ctx, tx, by, person, name)
    known = {(each.channel, each.address) for each in destinations.of(tx, person.workspace_id)}
    if (channel, sender.address) not in known:
        label = workspace_destinations.free_name(tx, person.workspace_id, channel)
        chat = Destination(ids.new_id("dest", now), person.workspace_id, label, channel, sender.address)
        if sender.private:
            chat = replace(chat, person_id=person.id)
        workspace_destinations.add_and_send_open_wakes(ctx, tx, chat, by.actor)
    return Feedback("Connected. Your agent’s questions will arrive here. Send /login for the web page.")


def _already_another(tx: Transaction, channel: str, sender: Sender, person: Person) -> Feedback | None:
    """An owner who tries a colleague's code would otherwise answer as that colleague from then on."""
    for linked in people.by_account(tx, channel, sender.user_id):
        if linked.workspace_id == person.workspace_id and linked.id != person.id:
            return Feedback(
                f"That code is for {one_line(person.name, 60)}, and this account is "
                f"{one_line(linked.name, 60)}’s. Pass the code on, or have this account unlinked first.",
                accepted=False,
            )
    return None
