"""Destinations."""

from dataclasses import asdict

from sqlalchemy import bindparam, delete, select, update

from sayso.core.delivery import Destination
from sayso.store.sql import Query, Row, Transaction, Upsert, given, matching
from sayso.store.tables import destinations

_c, _this = destinations.c, matching(destinations, "id")
_ADD = Upsert(destinations)
_GET = Query(select(destinations).where(_this))
_OF = Query(select(destinations).where(matching(destinations, "workspace_id")).order_by(_c.name))
_AT = Query(select(destinations).where(matching(destinations, "channel", "address")))
_REMOVE = Query(delete(destinations).where(_this))
_SET_PROBLEM = Query(update(destinations).where(_this).values(given("problem")))
_SET_REMINDED_AT = Query(update(destinations).where(_this).values(given("reminded_at")))
_assign = update(destinations).where(_this).values(given("person_id"))
_ASSIGN = Query(_assign)
_CLAIM = Query(_assign.where(_c.person_id.is_(None)))
_in_chat = matching(destinations, "channel"), _c.address == bindparam("old")
_MOVE = Query(update(destinations).where(*_in_chat).values(given("address")))


def add(tx: Transaction, destination: Destination) -> None:
    tx.run(_ADD, **asdict(destination))


def get(tx: Transaction, destination_id: str) -> Destination | None:
    row = tx.one(_GET, id=destination_id)
    return _read(row) if row else None


def of(tx: Transaction, workspace_id: str) -> list[Destination]:
    return [_read(row) for row in tx.all(_OF, workspace_id=workspace_id)]


def at(tx: Transaction, channel: str, address: str) -> list[Destination]:
    """The destinations that are this chat, in any workspace."""
    return [_read(row) for row in tx.all(_AT, channel=channel, address=address)]


def _read(row: Row) -> Destination:
    destination_id, workspace_id, name, channel, address, from_settings, *rest = row
    return Destination(destination_id, workspace_id, name, channel, address, bool(from_settings), *rest)


def remove(tx: Transaction, destination_id: str) -> None:
    tx.run(_REMOVE, id=destination_id)


def set_problem(tx: Transaction, destination_id: str, problem: str | None) -> None:
    tx.run(_SET_PROBLEM, id=destination_id, problem=problem)


def set_reminded_at(tx: Transaction, destination_id: str, at: float) -> None:
    tx.run(_SET_REMINDED_AT, id=destination_id, reminded_at=at)


def assign(tx: Transaction, destination_id: str, person_id: str | None) -> None:
    tx.run(_ASSIGN, id=destination_id, person_id=person_id)


def claim(tx: Transaction, destination_id: str, person_id: str) -> None:
    """Assign a destination to a person, unless it belongs to someone already."""
    tx.run(_CLAIM, id=destination_id, person_id=person_id)


def move(tx: Transaction, channel: str, old: str, new: str) -> None:
    tx.run(_MOVE, channel=channel, old=old, address=new)
