"""The names that live replicas announce. Each is a shared lock, which ends with the replica's connection."""

import zlib
from collections.abc import Collection

from sqlalchemy import text

from sayso.store.postgres.pooled import PooledConnection
from sayso.store.sql import Query, Transaction

_OURS = 0x5A1D  # the first half of each lock's key
_HELD = Query(
    text(
        "SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = pg_locks.database"
        f" WHERE datname = current_database() AND locktype = 'advisory' AND classid = {_OURS}"
        " AND CAST(objid AS bigint) = :key AND objsubid = 2"
    )
)


def announce(pooled: PooledConnection, names: Collection[str]) -> None:
    """Announce these names, and no others."""
    for name in set(names) - pooled.announced:
        pooled.pipeline.execute(f"SELECT pg_advisory_lock_shared({_OURS}, $1::int)", [_key(name)]).fetchall()
        pooled.announced.add(name)
    for name in pooled.announced - set(names):
        pooled.pipeline.execute(
            f"SELECT pg_advisory_unlock_shared({_OURS}, $1::int)", [_key(name)]
        ).fetchall()
        pooled.announced.remove(name)


def is_announced(tx: Transaction, name: str) -> bool:
    return tx.one(_HELD, key=_key(name)) is not None


def _key(name: str) -> int:
    return zlib.crc32(name.encode()) >> 1
