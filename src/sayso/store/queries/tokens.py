"""Agent tokens, by their fingerprints."""

from dataclasses import asdict

from sqlalchemy import bindparam, delete, func, select, update

from sayso.core.people import Token
from sayso.core.request import Severity
from sayso.store.sql import Query, Row, Transaction, Upsert, given, matching
from sayso.store.tables import tokens, wakes

_c = tokens.c
_columns = select(_c.id, _c.workspace_id, _c.name, _c.severity_floor, _c.created_at, _c.used_at)
_live = _columns.where(_c.revoked_at.is_(None))
_PUT = Upsert(tokens, "fingerprint", "revoked_at")
_FIND = Query(_live.where(matching(tokens, "fingerprint")))
_GET = Query(_live.where(matching(tokens, "id")))
_OF = Query(_live.where(matching(tokens, "workspace_id")).order_by(_c.created_at))
_EVER = Query(select(_c.id).where(matching(tokens, "fingerprint")))
_EVER_ANY = Query(select(_c.id).where(matching(tokens, "workspace_id")).limit(1))
_REVOKE = Query(update(tokens).where(matching(tokens, "id")).values(given("revoked_at")))
_REMOVE = Query(delete(tokens).where(matching(tokens, "id")))
_NAME = Query(select(_c.name).where(matching(tokens, "workspace_id", "id")))
_is_later = func.coalesce(_c.used_at, 0) < bindparam("used_at")
_NOTE_USE = Query(update(tokens).where(matching(tokens, "id"), _is_later).values(given("used_at")))
_ENDED_WAKES = Query(select(func.count()).where(matching(wakes, "token_id"), wakes.c.decided_at.is_not(None)))
_OPEN_WAKES = Query(
    select(wakes.c.token_id, func.count())
    .where(matching(wakes, "workspace_id"), wakes.c.decided_at.is_(None))
    .group_by(wakes.c.token_id)
)


def put(tx: Transaction, token: Token, fingerprint: str) -> None:
    """Add a token, or give the one with this id a new secret."""
    floor = token.severity_floor and token.severity_floor.value
    tx.run(_PUT, **asdict(token) | {"severity_floor": floor}, fingerprint=fingerprint, revoked_at=None)


def find(tx: Transaction, fingerprint: str) -> Token | None:
    row = tx.one(_FIND, fingerprint=fingerprint)
    return from_row(row) if row else None


def get(tx: Transaction, token_id: str | None) -> Token | None:
    """The token, unless it is revoked."""
    row = tx.one(_GET, id=token_id)
    return from_row(row) if row else None


def of(tx: Transaction, workspace_id: str) -> list[Token]:
    return [from_row(row) for row in tx.all(_OF, workspace_id=workspace_id)]


def from_row(row: Row) -> Token:
    token_id, workspace_id, name, floor, *times = row
    return Token(token_id, workspace_id, name, floor and Severity(floor), *times)


def name_even_if_revoked(tx: Transaction, workspace_id: str, token_id: str) -> str | None:
    name: str | None = tx.value(_NAME, workspace_id=workspace_id, id=token_id)
    return name


def note_use(tx: Transaction, token_id: str, at: float) -> None:
    tx.run(_NOTE_USE, id=token_id, used_at=at)


def wake_counts(tx: Transaction, workspace_id: str) -> dict[str, int]:
    """By the id of each live token. Open and ended wakes are counted apart, as each has its own index."""
    still_open: dict[str, int] = dict(tx.all(_OPEN_WAKES, workspace_id=workspace_id))
    return {
        token.id: tx.value(_ENDED_WAKES, token_id=token.id) + still_open.get(token.id, 0)
        for token in of(tx, workspace_id)
    }


def id_even_if_revoked(tx: Transaction, fingerprint: str) -> str | None:
    token_id: str | None = tx.value(_EVER, fingerprint=fingerprint)
    return token_id


def ever_made(tx: Transaction, workspace_id: str) -> bool:
    return tx.one(_EVER_ANY, workspace_id=workspace_id) is not None


def revoke(tx: Transaction, token_id: str, now: float) -> None:
    tx.run(_REVOKE, id=token_id, revoked_at=now)


def remove(tx: Transaction, token_id: str) -> None:
    tx.run(_REMOVE, id=token_id)
