"""Small facts under a key."""

from sqlalchemy import bindparam, delete, select

from sayso.store.sql import Query, Transaction, Upsert, matching
from sayso.store.tables import marks

_GET = Query(select(marks.c.value).where(matching(marks, "key")))
_PUT = Upsert(marks, "value")
_PUT_ONCE = Upsert(marks)
_REMOVE_EXPIRED = Query(delete(marks).where(marks.c.expires_at <= bindparam("now")))


def get(tx: Transaction, key: str) -> str | None:
    value: str | None = tx.value(_GET, key=key)
    return value


def put(tx: Transaction, key: str, value: str) -> None:
    tx.run(_PUT, key=key, value=value, expires_at=None)


def first_time(tx: Transaction, key: str, expires_at: float) -> bool:
    return tx.run(_PUT_ONCE, key=key, value="", expires_at=expires_at) == 1


def remove_expired(tx: Transaction, now: float) -> None:
    tx.run(_REMOVE_EXPIRED, now=now)
