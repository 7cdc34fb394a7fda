"""Signing keys. The newest signs; all of them stay in the JWKS."""

import json

from sqlalchemy import insert, select

from sayso.store.sql import Query, Transaction, given
from sayso.store.tables import signing_keys

_c = signing_keys.c
_ADD = Query(insert(signing_keys).values(given("kid", "public", "sealed")).inline())
_NEWEST = Query(select(_c.kid, _c.sealed).order_by(_c.seq.desc()).limit(1))
_PUBLIC = Query(select(_c.public).order_by(_c.seq.desc()))


def add(tx: Transaction, jwk: dict[str, str], sealed: str) -> None:
    tx.run(_ADD, kid=jwk["kid"], public=json.dumps(jwk), sealed=sealed)


def newest(tx: Transaction) -> tuple[str, str] | None:
    """The newest key's id, and its encrypted private key."""
    return tx.one(_NEWEST)


def public(tx: Transaction) -> list[dict[str, str]]:
    return [json.loads(jwk) for jwk in tx.column(_PUBLIC)]
