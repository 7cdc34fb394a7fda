"""People, and the chat accounts that are linked to them."""

from dataclasses import asdict, replace

from sqlalchemy import delete, select, update

from sayso.core.people import ChatAccount, Person
from sayso.store.sql import Query, Transaction, Upsert, given, matching
from sayso.store.tables import chat_accounts, people

_ADD = Upsert(people)
_GET = Query(select(people).where(matching(people, "id")))
_OF = Query(select(people).where(matching(people, "workspace_id")).order_by(people.c.created_at))
_RENAME = Query(update(people).where(matching(people, "id")).values(given("name")))
_REMOVE = Query(delete(people).where(matching(people, "id")))
_LINK = Upsert(chat_accounts, "person_id", "name")
_UNLINK = Query(delete(chat_accounts).where(matching(chat_accounts, "person_id", "channel", "user_id")))
_ACCOUNTS = Query(select(chat_accounts).where(matching(chat_accounts, "workspace_id")))
_LINKS = Query(select(chat_accounts).where(matching(chat_accounts, "channel", "user_id")))
_BY_ACCOUNT = Query(
    select(people)
    .join(chat_accounts)
    .where(matching(chat_accounts, "channel", "user_id"))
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
    """Remove a person, with their credentials and linked accounts."""
    tx.run(_REMOVE, id=person_id)


def link(tx: Transaction, account: ChatAccount) -> None:
    tx.run(_LINK, **asdict(account))


def unlink(tx: Transaction, person_id: str, channel: str, user_id: str) -> bool:
    return tx.changed(_UNLINK, person_id=person_id, channel=channel, user_id=user_id) == 1


def move_account(tx: Transaction, channel: str, old: str, new: str) -> None:
    """Keep the links of an account whose id has changed."""
    for account in [ChatAccount(*row) for row in tx.all(_LINKS, channel=channel, user_id=old)]:
        tx.run(_UNLINK, person_id=account.person_id, channel=channel, user_id=old)
        link(tx, replace(account, user_id=new))


def accounts_of(tx: Transaction, workspace_id: str) -> list[ChatAccount]:
    return [ChatAccount(*row) for row in tx.all(_ACCOUNTS, workspace_id=workspace_id)]


def by_account(tx: Transaction, channel: str, user_id: str) -> list[Person]:
    """The person that a chat account is linked to in each workspace, newest first."""
    return [Person(*row) for row in tx.all(_BY_ACCOUNT, channel=channel, user_id=user_id)]
