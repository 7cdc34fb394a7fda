"""A person's keys, sessions, one-time links and codes, stored by fingerprint."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import bindparam, delete, null, select, union_all, update

from sayso.core.people import Person, Token
from sayso.store.queries.tokens import from_row
from sayso.store.sql import Query, Transaction, Upsert, given, matching
from sayso.store.tables import credentials, people, tokens

Kind = Literal["key", "owner_key", "session", "sign_in", "pair", "link"]

_c, _this = credentials.c, matching(credentials, "fingerprint")
_ADD = Upsert(credentials)
_GET = Query(select(_c.kind, _c.expires_at, _c.used_by, people).join(people).where(_this))
_t, _p = tokens.c, people.c
_HOLDERS = Query(
    union_all(
        select(null(), _t.id, _t.workspace_id, _t.name, _t.severity_floor, _t.created_at, _t.used_at).where(
            matching(tokens, "fingerprint"), _t.revoked_at.is_(None)
        ),
        select(_c.kind, _p.id, _p.workspace_id, _p.name, _p.role, _p.created_at, _c.expires_at)
        .join(people)
        .where(_this),
    )
)
_SESSIONS = Query(
    select(_c.fingerprint, _c.device, _c.expires_at)
    .where(matching(credentials, "person_id"), _c.kind == "session", _c.expires_at > bindparam("now"))
    .order_by(_c.expires_at.desc())
)
_USE = Query(update(credentials).where(_this, _c.used_by.is_(None)).values(given("used_by", "expires_at")))
_NOTE_DEVICE = Query(update(credentials).where(_this).values(given("used_by")))
_REMOVE = Query(delete(credentials).where(_this))
_of_kind = matching(credentials, "person_id", "kind")
_REMOVE_KIND = Query(delete(credentials).where(_of_kind, _c.fingerprint != bindparam("sparing")))
_REMOVE_EXPIRED = Query(delete(credentials).where(_c.expires_at <= bindparam("now")))


@dataclass(frozen=True, slots=True)
class Credential:
    kind: Kind
    person: Person
    used_by: str | None  # the chat account that used a code, or the destination that a session's browser is


def add(
    tx: Transaction,
    fingerprint: str,
    kind: Kind,
    person_id: str,
    expires_at: float | None,
    device: str | None = None,
) -> None:
    row = {"fingerprint": fingerprint, "kind": kind, "person_id": person_id, "expires_at": expires_at}
    tx.run(_ADD, **row, used_by=None, device=device)


def sessions(tx: Transaction, person_id: str, now: float) -> list[tuple[str, str, float]]:
    """The fingerprint, device and expiry of each of a person's sessions, newest first."""
    return tx.all(_SESSIONS, person_id=person_id, now=now)


def get(tx: Transaction, fingerprint: str, now: float) -> Credential | None:
    row = tx.one(_GET, fingerprint=fingerprint)
    if row is None:
        return None
    kind, expires_at, used_by, *person = row
    return Credential(kind, Person(*person), used_by) if expires_at is None or now < expires_at else None


def holder(tx: Transaction, fingerprint: str, now: float) -> Token | Person | None:
    """The live token with this secret, or else the person whose key or session it is."""
    person = None
    for row in tx.all(_HOLDERS, fingerprint=fingerprint):
        kind, expires_at = row[0], row[-1]
        if kind is None:
            return from_row(row[1:])
        if kind in ("key", "owner_key", "session") and (expires_at is None or now < expires_at):
            person = Person(*row[1:-1])
    return person


def use(tx: Transaction, fingerprint: str, used_by: str, kept_until: float) -> bool:
    """Use a code up. True for its first user only. The row is kept, to tell later users that it is taken."""
    return tx.changed(_USE, fingerprint=fingerprint, used_by=used_by, expires_at=kept_until) == 1


def note_device(tx: Transaction, fingerprint: str, destination_id: str) -> bool:
    """Note which destination a session's browser is. False if there is no such session."""
    return tx.changed(_NOTE_DEVICE, fingerprint=fingerprint, used_by=destination_id) == 1


def remove(tx: Transaction, fingerprint: str) -> bool:
    return tx.changed(_REMOVE, fingerprint=fingerprint) == 1


def remove_kind(tx: Transaction, person_id: str, kind: Kind, sparing: str = "") -> bool:
    """Returns whether there were any. `sparing` is the fingerprint of a credential to keep."""
    return tx.changed(_REMOVE_KIND, person_id=person_id, kind=kind, sparing=sparing) > 0


def remove_expired(tx: Transaction, now: float) -> None:
    tx.run(_REMOVE_EXPIRED, now=now)
