"""The audit trail. An event of a wake goes when its wake does. The others are a workspace's activity."""

from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import bindparam, insert, select, update

from sayso.core.change import Event
from sayso.store.sql import Query, Transaction, given, matching
from sayso.store.tables import events

END = 2**62  # beyond every `seq`

_JSON = TypeAdapter(Event)

_c = events.c
_ADD = Query(insert(events).values(given("workspace_id", "wake_id", "at", "body")).inline())
_REPLACE = Query(update(events).where(matching(events, "seq")).values(given("at", "body")))
_OF_WAKE = Query(select(_c.at, _c.body).where(matching(events, "wake_id")).order_by(_c.seq))
_ACTIVITY = Query(
    select(_c.seq, _c.at, _c.body)
    .where(_c.wake_id.is_(None), matching(events, "workspace_id"), _c.seq < bindparam("before"))
    .order_by(_c.seq.desc())
    .limit(bindparam("most"))
)


class Stored(NamedTuple):
    seq: int
    at: float
    event: Event


def add(tx: Transaction, workspace_id: str, wake_id: str | None, event: Event, at: float) -> None:
    tx.run(_ADD, workspace_id=workspace_id, wake_id=wake_id, at=at, body=_body(event))


def replace(tx: Transaction, seq: int, event: Event, at: float) -> None:
    tx.run(_REPLACE, seq=seq, at=at, body=_body(event))


def _body(event: Event) -> str:
    return _JSON.dump_json(event, exclude_defaults=True).decode()


def of_wake(tx: Transaction, wake_id: str) -> list[tuple[float, Event]]:
    """Oldest first."""
    return [(at, _JSON.validate_json(body)) for at, body in tx.all(_OF_WAKE, wake_id=wake_id)]


def activity(tx: Transaction, workspace_id: str, most: int, before: int = END) -> list[Stored]:
    """The events that concern no wake, newest first."""
    rows = tx.all(_ACTIVITY, workspace_id=workspace_id, before=before, most=most)
    return [Stored(seq, at, _JSON.validate_json(body)) for seq, at, body in rows]
