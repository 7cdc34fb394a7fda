"""Grants."""

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, select

from sayso.core.grant_record import Grant
from sayso.store.sql import Query, Transaction, Upsert, matching
from sayso.store.tables import grants

_JSON = TypeAdapter(Grant)

_live = select(grants.c.body).where(grants.c.expires_at > bindparam("now")).order_by(grants.c.id.desc())
_ADD = Upsert(grants)
_FIND = Query(_live.where(matching(grants, "digest")).limit(1))
_OF = Query(_live.where(matching(grants, "workspace_id")))
_REMOVE = Query(delete(grants).where(matching(grants, "id")))
_REMOVE_EXPIRED = Query(delete(grants).where(grants.c.expires_at <= bindparam("now")))


def add(tx: Transaction, grant: Grant, digest: str) -> None:
    row = {"id": grant.id, "workspace_id": grant.workspace_id, "expires_at": grant.expires_at}
    tx.run(_ADD, **row, digest=digest, body=_JSON.dump_json(grant).decode())


def find(tx: Transaction, digest: str, now: float) -> Grant | None:
    body = tx.value(_FIND, digest=digest, now=now)
    return _JSON.validate_json(body) if body else None


def of(tx: Transaction, workspace_id: str, now: float) -> list[Grant]:
    return [_JSON.validate_json(body) for body in tx.column(_OF, workspace_id=workspace_id, now=now)]


def remove(tx: Transaction, grant_id: str) -> bool:
    return tx.changed(_REMOVE, id=grant_id) == 1


def remove_expired(tx: Transaction, now: float) -> None:
    tx.run(_REMOVE_EXPIRED, now=now)
