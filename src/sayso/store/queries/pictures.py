"""Pictures, kept apart from their wakes so that they can be removed sooner."""

from dataclasses import asdict

from sqlalchemy import bindparam, delete, select

from sayso.core.picture import Picture
from sayso.store.sql import Query, Transaction, Upsert, matching
from sayso.store.tables import pictures, wakes

_c = pictures.c
_ADD = Upsert(pictures)
_GET = Query(select(_c.data, _c.media_type, _c.width, _c.height).where(matching(pictures, "wake_id")))
_EXISTS = Query(select(_c.wake_id).where(matching(pictures, "wake_id")))
_its_wake = select(wakes.c.seq).where(
    wakes.c.id == _c.wake_id, matching(wakes, "workspace_id"), wakes.c.decided_at < bindparam("before")
)
_OLD = Query(select(_c.wake_id).where(_its_wake.exists()))
_REMOVE = Query(delete(pictures).where(matching(pictures, "wake_id")))


def add(tx: Transaction, wake_id: str, picture: Picture) -> None:
    tx.run(_ADD, wake_id=wake_id, **asdict(picture))


def get(tx: Transaction, wake_id: str) -> Picture | None:
    row = tx.one(_GET, wake_id=wake_id)
    return Picture(*row) if row else None


def ended_before(tx: Transaction, workspace_id: str, before: float) -> list[str]:
    return tx.column(_OLD, workspace_id=workspace_id, before=before)


def remove(tx: Transaction, wake_id: str) -> bool:
    return tx.changed(_REMOVE, wake_id=wake_id) == 1


def exists(tx: Transaction, wake_id: str) -> bool:
    return tx.one(_EXISTS, wake_id=wake_id) is not None
