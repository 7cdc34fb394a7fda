"""A key-value table."""

from sqlalchemy import bindparam, delete, select

from sayso.store.sql import Query, Transaction, Upsert, matching
from sayso.store.tables import key_values

_GET = Query(select(key_values.c.value).where(matching(key_values, "key")))
_PUT = Upsert(key_values, "value")
_PUT_ONCE = Upsert(key_values)
_REMOVE_EXPIRED = Query(delete(key_values).where(key_values.c.expires_at <= bindparam("now")))


def get(tx: Transaction, key: str) -> str | None:
    value: str | None = tx.value(_GET, key=key)
    return value


def put(tx: Transaction, key: str, value: str, expires_at: float | None = None) -> None:
    tx.run(_PUT, key=key, value=value, expires_at=expires_at)


def first_time(tx: Transaction, key: str, expires_at: float) -> bool:
    """Add a key, and return whether it is new."""
    return tx.changed(_PUT_ONCE, key=key, value="", expires_at=expires_at) == 1


def remove_expired(tx: Transaction, now: float) -> None:
    tx.run(_REMOVE_EXPIRED, now=now)
