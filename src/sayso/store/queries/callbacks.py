"""Callbacks. A callback with a `due_at` is waiting to be sent."""

from dataclasses import asdict, dataclass

from sqlalchemy import delete, func, select, update

from sayso.store.sql import Query, Transaction, Upsert, given, matching
from sayso.store.tables import callbacks

_c, _this = callbacks.c, matching(callbacks, "wake_id", "id")
_is_queued = _c.due_at.is_not(None)
_PUT = Upsert(callbacks, "host", "sealed", "attempts", "due_at")
_OF = Query(select(callbacks).where(matching(callbacks, "wake_id")).order_by(_c.id))
_IDS = Query(select(_c.id).where(matching(callbacks, "wake_id")))
_REMOVE = Query(delete(callbacks).where(_this))
_QUEUE = Query(update(callbacks).where(matching(callbacks, "wake_id")).values(given("due_at")))
_RESCHEDULE = Query(update(callbacks).where(_this).values(given("attempts", "due_at")))
_HOSTS = Query(select(_c.host, func.min(_c.due_at)).where(_is_queued).group_by(_c.host))
_FIRST = Query(select(callbacks).where(matching(callbacks, "host"), _is_queued).order_by(_c.due_at).limit(16))


@dataclass(frozen=True, slots=True)
class StoredCallback:
    wake_id: str
    id: str
    host: str
    sealed: str
    attempts: int = 0
    due_at: float | None = None


def put(tx: Transaction, callback: StoredCallback) -> None:
    tx.run(_PUT, **asdict(callback))


def of(tx: Transaction, wake_id: str) -> list[StoredCallback]:
    return [StoredCallback(*row) for row in tx.all(_OF, wake_id=wake_id)]


def remove(tx: Transaction, wake_id: str, callback_id: str) -> None:
    tx.run(_REMOVE, wake_id=wake_id, id=callback_id)


def exist(tx: Transaction, wake_id: str) -> bool:
    return tx.one(_IDS, wake_id=wake_id) is not None


def queue(tx: Transaction, wake_id: str, now: float) -> None:
    """Make a wake's callbacks due."""
    tx.run(_QUEUE, wake_id=wake_id, due_at=now)


def reschedule(tx: Transaction, callback: StoredCallback, due_at: float | None) -> None:
    attempts = callback.attempts + 1
    tx.run(_RESCHEDULE, wake_id=callback.wake_id, id=callback.id, attempts=attempts, due_at=due_at)


def hosts(tx: Transaction) -> dict[str, float]:
    """Each host with a queued callback, and when its first is due."""
    return dict(tx.all(_HOSTS))


def first(tx: Transaction, host: str) -> list[StoredCallback]:
    return [StoredCallback(*row) for row in tx.all(_FIRST, host=host)]
