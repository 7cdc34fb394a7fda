"""The audit trail. Events are only ever added, and go when their wake does."""

from pydantic import TypeAdapter
from sqlalchemy import insert, select

from sayso.core.change import Event
from sayso.store.sql import Query, Transaction, given, matching
from sayso.store.tables import events

_JSON = TypeAdapter(Event)

_c = events.c
_ADD = Query(insert(events).values(given("workspace_id", "wake_id", "at", "body")).inline())
_OF_WAKE = Query(select(_c.at, _c.body).where(matching(events, "wake_id")).order_by(_c.seq))
_OF_WORKSPACE = Query(
    select(_c.at, _c.body)
    .where(_c.wake_id.is_(None), matching(events, "workspace_id"))
    .order_by(_c.seq.desc())
    .limit(200)
)


def add(tx: Transaction, workspace_id: str, wake_id: str | None, event: Event, at: float) -> None:
    tx.run(_ADD, workspace_id=workspace_id, wake_id=wake_id, at=at, body=_JSON.dump_json(event).decode())


def of_wake(tx: Transaction, wake_id: str) -> list[tuple[float, Event]]:
    """Oldest first."""
    return [(at, _JSON.validate_json(body)) for at, body in tx.all(_OF_WAKE, wake_id=wake_id)]


def of_settings(tx: Transaction, workspace_id: str) -> list[tuple[float, Event]]:
    """The latest events that concern no wake, newest first."""
    return [(at, _JSON.validate_json(body)) for at, body in tx.all(_OF_WORKSPACE, workspace_id=workspace_id)]
