"""People, and the chat accounts that are linked to them."""

from dataclasses import asdict

from sqlalchemy import delete, select, update

from sayso.core.people import Identity, Person
from sayso.store.sql import Query, Transaction, Upsert, given, matching
from sayso.store.tables import identities, people

_ADD = Upsert(people)
_GET = Query(select(people).where(matching(people, "id")))
_OF = Query(select(people).where(matching(people, "workspace_id")).order_by(people.c.created_at))
_RENAME = Query(update(people).where(matching(people, "id")).values(given("name")))
_REMOVE = Query(delete(people).where(matching(people, "id")))
_LINK = Upsert(identities, "person_id", "name")
_UNLINK = Query(delete(identities).where(matching(identities, "person_id", "channel", "user_id")))
_IDENTITIES = Query(select(identities).where(matching(identities, "workspace_id")))
_BEHIND = Query(
    select(people)
    .join(identities)
    .where(matching(identities, "channel", "user_id"))
    .order_by(people.c.created_at.desc())
)


def add(tx: Transaction, person: Person) -> None:
    tx.run(_ADD, **asdict(person))


def get(tx: Transaction, person_id: str) -> Person | None:
    row = tx.one(_GET, id=person_id)
    return Person(*row) if row else None


def of(tx: Transaction, workspace_id: str) -> list[Person]:
    return [Person(*row) for row in tx.all(_OF, workspace_id=workspace_id)]


def rename(tx: Transaction, person_id: str, name: str) -> None:
    tx.run(_RENAME, id=person_id, name=name)


def remove(tx: Transaction, person_id: str) -> None:
    """Their keys, sessions and linked accounts go too."""
    tx.run(_REMOVE, id=person_id)


def link(tx: Transaction, identity: Identity) -> None:
    tx.run(_LINK, **asdict(identity))


def unlink(tx: Transaction, person_id: str, channel: str, user_id: str) -> bool:
    return tx.run(_UNLINK, person_id=person_id, channel=channel, user_id=user_id) == 1


def identities_of(tx: Transaction, workspace_id: str) -> list[Identity]:
    return [Identity(*row) for row in tx.all(_IDENTITIES, workspace_id=workspace_id)]


def behind(tx: Transaction, channel: str, user_id: str) -> list[Person]:
    """Who a chat account is, in each workspace that knows it, newest first."""
    return [Person(*row) for row in tx.all(_BEHIND, channel=channel, user_id=user_id)]
