"""The rows that depend on the secret key, across all workspaces."""

from sqlalchemy import bindparam, select, union, update

from sayso.store import tables
from sayso.store.queries import destinations
from sayso.store.sql import Query, Transaction, given, matching

_ADDRESSED = (tables.destinations, tables.deliveries)
_ADDRESSES = Query(union(*(select(table.c.channel, table.c.address) for table in _ADDRESSED)))
_in_chat = matching(tables.deliveries, "channel"), tables.deliveries.c.address == bindparam("old")
_READDRESS = Query(update(tables.deliveries).where(*_in_chat).values(given("address")))
_CALLBACKS = Query(select(tables.callbacks.c.sealed).distinct())
_RESEAL = Query(
    update(tables.callbacks).where(tables.callbacks.c.sealed == bindparam("old")).values(given("sealed"))
)
_RELINK = Query(update(tables.deliveries).where(matching(tables.deliveries, "id")).values(given("link")))
_DROP = Query(update(tables.signing_keys).values(sealed=""))
_TIMED = Query(select(tables.wakes.c.id).where(tables.wakes.c.due_at.is_not(None)))
_DELIVERIES = Query(select(tables.deliveries.c.id))
_PEOPLE = Query(select(tables.people.c.id))


def addresses(tx: Transaction) -> list[tuple[str, str]]:
    return tx.all(_ADDRESSES)


def replace_address(tx: Transaction, channel: str, old: str, new: str) -> None:
    destinations.move(tx, channel, old, new)
    tx.run(_READDRESS, channel=channel, old=old, address=new)


def callbacks(tx: Transaction) -> list[str]:
    return tx.column(_CALLBACKS)


def replace_callback(tx: Transaction, old: str, new: str) -> None:
    tx.run(_RESEAL, old=old, sealed=new)


def delivery_ids(tx: Transaction) -> list[str]:
    return tx.column(_DELIVERIES)


def replace_link(tx: Transaction, delivery_id: str, fingerprint: str) -> None:
    tx.run(_RELINK, id=delivery_id, link=fingerprint)


def drop_signing_secrets(tx: Transaction) -> None:
    """Drop the private signing keys. The public keys stay, to verify earlier receipts."""
    tx.run(_DROP)


def wakes_with_timers(tx: Transaction) -> list[str]:
    """The ids of the wakes that are open, or hold a secret answer."""
    return tx.column(_TIMED)


def person_ids(tx: Transaction) -> list[str]:
    return tx.column(_PEOPLE)
