"""Adding and removing people, and linking their chat accounts."""

from sayso.core import ids, names
from sayso.core.errors import Conflict, Forbidden, Invalid, NotFound
from sayso.core.limits import MINUTE
from sayso.core.people import ChatAccount, Person
from sayso.relay.access import PersonCaller, audit, must_be_owner
from sayso.relay.runtime.context import Context
from sayso.relay.workspace import grants, removal, sign_in
from sayso.relay.workspace.sign_in import Device
from sayso.store.queries import credentials, people, workspaces
from sayso.store.sql import Transaction

CODE_LIFE = 15 * MINUTE


async def add(ctx: Context, owner: PersonCaller, name: str) -> tuple[Person, str]:
    """The person and their key, which cannot be shown again."""
    must_be_owner(owner)
    now = ctx.clock.now()
    person = Person(ids.new_id("person", now), owner.workspace_id, name, "member", now)

    def write(tx: Transaction) -> str:
        _name_must_be_free(tx, owner, person.id, name)
        people.add(tx, person)
        audit(ctx, tx, owner, "person_added", name=name)
        return sign_in.issue(tx, person.id, "key", None)

    return person, await ctx.store.write(write)


async def get(ctx: Context, caller: PersonCaller, person_id: str) -> Person:
    """Oneself, or for the owner anyone."""
    if person_id != caller.person.id:
        must_be_owner(caller)
    return await ctx.store.read(lambda tx: _get(tx, caller, person_id))


async def listed(ctx: Context, owner: PersonCaller) -> list[tuple[Person, list[ChatAccount]]]:
    must_be_owner(owner)
    everyone, linked = await ctx.store.read(
        lambda tx: (people.of(tx, owner.workspace_id), people.accounts_of(tx, owner.workspace_id))
    )
    return [(person, [each for each in linked if each.person_id == person.id]) for person in everyone]


async def rename(ctx: Context, caller: PersonCaller, person_id: str, name: str) -> None:
    """Rename a person. Names appear in receipts, so only the owner sets them."""
    must_be_owner(caller)

    def write(tx: Transaction) -> None:
        person = _lock_person(tx, caller, person_id)
        _name_must_be_free(tx, caller, person_id, name)
        set_name(ctx, tx, caller, person, name)

    await ctx.store.write(write)


def set_name(ctx: Context, tx: Transaction, by: PersonCaller, person: Person, name: str) -> None:
    if name != person.name:
        people.rename(tx, person.id, name)
        audit(ctx, tx, by, "person_renamed", name=name, was=person.name)


async def new_key(ctx: Context, caller: PersonCaller, person_id: str, own_session: str = "") -> str:
    """Replace a person's key. Their sessions end too, except the caller's own."""

    def write(tx: Transaction) -> str:
        audit(ctx, tx, caller, "key_replaced", name=_lock_person(tx, caller, person_id).name)
        credentials.remove_kind(tx, person_id, "key")
        sign_in.end_all(tx, person_id, caller.actor, ctx.clock.now(), own_session)
        return sign_in.issue(tx, person_id, "key", None)

    return await ctx.store.write(write)


async def sign_in_link(ctx: Context, caller: PersonCaller, person_id: str) -> str:
    """A one-time link that signs its holder in as this person."""
    return await ctx.store.write(
        lambda tx: sign_in.sign_in_link(ctx, tx, _admit(ctx, tx, caller, person_id, "sign_in_link_made"))
    )


async def remove(ctx: Context, owner: PersonCaller, person_id: str) -> None:
    """Remove a person, their credentials, accounts, destinations, grants, votes and uncollected approvals."""
    must_be_owner(owner)

    def write(tx: Transaction) -> None:
        person = _lock_person(tx, owner, person_id)
        if person.role == "owner":
            raise Conflict("The owner cannot be removed.")
        quorum = workspaces.policy(tx, owner.workspace_id).largest_quorum
        if quorum >= len(people.of(tx, owner.workspace_id)):
            raise Conflict(
                f"The policy has a quorum of {quorum}, which nobody could reach without this person. "
                "Lower it, or add someone else, first."
            )
        removal.remove_person(ctx, tx, owner, person)
        grants.withdraw(
            ctx,
            tx,
            owner.workspace_id,
            owner.actor,
            lambda grant: grant.by.person_id == person.id,
            "person_removed",
        )
        audit(ctx, tx, owner, "person_removed", name=person.name)

    await ctx.store.write(write)
    await removal.recount(ctx, owner.workspace_id, person_id)


async def own_destinations(ctx: Context, owner: PersonCaller) -> dict[str, list[str]]:
    """The names of the destinations that would be removed with each person, by person id."""
    must_be_owner(owner)
    return await ctx.store.read(
        lambda tx: {
            person.id: [each.name for each in removal.destinations_of(ctx, tx, person)]
            for person in people.of(tx, owner.workspace_id)
        }
    )


async def devices(ctx: Context, caller: PersonCaller, person_id: str, own_session: str = "") -> list[Device]:
    """Where a person is signed in."""
    if person_id != caller.person.id:
        must_be_owner(caller)
    return await ctx.store.read(
        lambda tx: sign_in.devices(ctx, tx, _get(tx, caller, person_id).id, own_session)
    )


async def sign_out_everywhere(
    ctx: Context, caller: PersonCaller, person_id: str, own_session: str = ""
) -> None:
    """End a person's sessions, except the caller's own."""

    def write(tx: Transaction) -> None:
        audit(ctx, tx, caller, "signed_out_everywhere", name=_lock_person(tx, caller, person_id).name)
        sign_in.end_all(tx, person_id, caller.actor, ctx.clock.now(), own_session)

    await ctx.store.write(write)


async def link_code(ctx: Context, caller: PersonCaller, person_id: str) -> str:
    """A one-time code. The chat account that sends it to a bot becomes this person's."""
    until = ctx.clock.now() + CODE_LIFE
    return await ctx.store.write(
        lambda tx: sign_in.issue(tx, _admit(ctx, tx, caller, person_id, "link_code_made"), "link", until)
    )


async def link(ctx: Context, owner: PersonCaller, person_id: str, channel: str, user_id: str) -> None:
    """Link an account by its id, for a bot that may not read messages and so cannot be sent a code."""
    if not owner.runs_the_server:
        raise Forbidden("Only the server's owner can link an account by its id. Use a code.")
    if channel not in ctx.bots:
        set_up = ", ".join(ctx.bots) or "there is none"
        raise Invalid.at({"channel": f"must be a chat that is set up ({set_up})"})

    def write(tx: Transaction) -> None:
        person = _lock_person(tx, owner, person_id)
        account = ChatAccount(channel, user_id, person.workspace_id, person.id, user_id)
        link_account(ctx, tx, owner, account, person.name)

    await ctx.store.write(write)


def link_account(ctx: Context, tx: Transaction, by: PersonCaller, account: ChatAccount, name: str) -> None:
    """`name` is the person's or, where they link it themselves in the chat, the account's."""
    channel, user_id = account.channel, account.user_id
    known = (each for each in people.by_account(tx, channel, user_id) if each.workspace_id == by.workspace_id)
    was = next((each.name for each in known if each.id != account.person_id), None)
    people.link(tx, account)
    audit(ctx, tx, by, "account_linked", name=name, channel=channel, user_id=user_id, was=was)


async def unlink(ctx: Context, caller: PersonCaller, person_id: str, channel: str, user_id: str) -> None:
    def write(tx: Transaction) -> None:
        person = _lock_person(tx, caller, person_id)
        if not people.unlink(tx, person.id, channel, user_id):
            raise NotFound("That account is not linked to this person.")
        audit(ctx, tx, caller, "account_unlinked", name=person.name, channel=channel, user_id=user_id)

    await ctx.store.write(write)


def _admit(ctx: Context, tx: Transaction, caller: PersonCaller, person_id: str, kind: str) -> str:
    """Note that the caller gets a way in as someone else. One's own link or code is noted when it is used."""
    person = _lock_person(tx, caller, person_id)
    if person.id != caller.person.id:
        audit(ctx, tx, caller, kind, name=person.name)
    return person.id


def _lock_person(tx: Transaction, caller: PersonCaller, person_id: str) -> Person:
    """The person, if the caller is that person or the owner. Locks the workspace to serialise changes."""
    if person_id != caller.person.id:
        must_be_owner(caller)
    workspaces.lock(tx, caller.workspace_id)
    return _get(tx, caller, person_id)


def _name_must_be_free(tx: Transaction, caller: PersonCaller, person_id: str, name: str) -> None:
    workspaces.lock(tx, caller.workspace_id)
    others = [each.name for each in people.of(tx, caller.workspace_id) if each.id != person_id]
    if names.is_taken(name, others):
        raise Conflict(
            "Another person has that name, and a receipt must say which of them decided.", field="name"
        )


def _get(tx: Transaction, caller: PersonCaller, person_id: str) -> Person:
    person = people.get(tx, person_id)
    if person is None or person.workspace_id != caller.workspace_id:
        raise NotFound("There is no such person.")
    return person
