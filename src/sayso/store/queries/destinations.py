"""Destinations."""

from dataclasses import asdict

from sqlalchemy import bindparam, delete, or_, select, update

from sayso.core.delivery import Destination
from sayso.store.sql import Query, Row, Transaction, Upsert, given, matching
from sayso.store.tables import destinations

CHANGED = "destinations"  # the signal that one was added, moved or removed, or that its health changed

_c, _this = destinations.c, matching(destinations, "id")
_ADD = Upsert(destinations)
_GET = Query(select(destinations).where(_this))
_OF = Query(select(destinations).where(matching(destinations, "workspace_id")).order_by(_c.name))
_OF_PERSON = Query(select(destinations).where(matching(destinations, "person_id")).order_by(_c.name))
_AT = Query(select(destinations).where(matching(destinations, "channel", "address")))
_ADDRESSES = Query(select(_c.address).where(matching(destinations, "channel")))
_has_a_fault = or_(_c.listening_problem.is_not(None), _c.from_settings & _c.problem.is_not(None))
_FAULTS = Query(select(destinations).where(_has_a_fault).order_by(_c.id))
_REMOVE = Query(delete(destinations).where(_this))
_SET_REMINDED_AT = Query(update(destinations).where(_this).values(given("reminded_at")))
_SET_PROBLEM = Query(update(destinations).where(_this).values(given("problem", "checked_at")))
_SET_LISTENING_PROBLEM = Query(
    update(destinations).where(_this).values(given("listening_problem", "listening_failed_at"))
)
_assign = update(destinations).where(_this).values(given("person_id"))
_ASSIGN = Query(_assign)
_CLAIM = Query(_assign.where(_c.person_id.is_(None)))
_in_chat = matching(destinations, "channel"), _c.address == bindparam("old")
_MOVE = Query(update(destinations).where(*_in_chat).values(given("address")))


def add(tx: Transaction, destination: Destination) -> None:
    tx.run(_ADD, **asdict(destination))
    tx.signals.append(CHANGED)


def get(tx: Transaction, destination_id: str) -> Destination | None:
    row = tx.one(_GET, id=destination_id)
    return _read(row) if row else None


def of(tx: Transaction, workspace_id: str) -> list[Destination]:
    return [_read(row) for row in tx.all(_OF, workspace_id=workspace_id)]


def devices_of(tx: Transaction, person_id: str) -> list[Destination]:
    return [each for each in map(_read, tx.all(_OF_PERSON, person_id=person_id)) if each.is_a_device]


def at(tx: Transaction, channel: str, address: str) -> list[Destination]:
    """The destinations that are this chat, in any workspace."""
    return [_read(row) for row in tx.all(_AT, channel=channel, address=address)]


def addresses(tx: Transaction, channel: str) -> list[str]:
    return tx.column(_ADDRESSES, channel=channel)


def faulty(tx: Transaction) -> list[Destination]:
    """Those whose answers are not heard, and those from the settings to which sending fails."""
    return [_read(row) for row in tx.all(_FAULTS)]


def _read(row: Row) -> Destination:
    destination_id, workspace_id, name, channel, address, from_settings, *rest = row
    return Destination(destination_id, workspace_id, name, channel, address, bool(from_settings), *rest)


def remove(tx: Transaction, destination_id: str) -> bool:
    tx.signals.append(CHANGED)
    return tx.changed(_REMOVE, id=destination_id) == 1


def set_problem(tx: Transaction, destination_id: str, problem: str | None, now: float) -> None:
    tx.run(_SET_PROBLEM, id=destination_id, problem=problem, checked_at=now)


def set_listening_problem(tx: Transaction, destination_id: str, problem: str | None, now: float) -> None:
    failed_at = now if problem else None
    tx.run(
        _SET_LISTENING_PROBLEM, id=destination_id, listening_problem=problem, listening_failed_at=failed_at
    )
    tx.signals.append(CHANGED)


def set_reminded_at(tx: Transaction, destination_id: str, at: float) -> None:
    tx.run(_SET_REMINDED_AT, id=destination_id, reminded_at=at)


def assign(tx: Transaction, destination_id: str, person_id: str | None) -> None:
    tx.run(_ASSIGN, id=destination_id, person_id=person_id)


def claim(tx: Transaction, destination_id: str, person_id: str) -> bool:
    """Assign a destination to a person. False if it belongs to someone already."""
    return tx.changed(_CLAIM, id=destination_id, person_id=person_id) == 1


def move(tx: Transaction, channel: str, old: str, new: str) -> None:
    tx.run(_MOVE, channel=channel, old=old, address=new)
    tx.signals.append(CHANGED)
