"""Workspaces: their policy, their retention and their mute."""

from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, select, update

from sayso.core.policy import Policy
from sayso.core.retention import Retention
from sayso.store.sql import Query, Transaction, Upsert, given, matching
from sayso.store.tables import events, tokens, wakes, workspaces

DEFAULT = "ws_default"

_c, _this = workspaces.c, matching(workspaces, "id")
_ADD = Upsert(workspaces)
_last_wake = select(func.max(wakes.c.seq)).scalar_subquery()
_is_revoked = select(tokens.c.id).where(tokens.c.id == bindparam("token"), tokens.c.revoked_at.is_not(None))
_FOR_ASKING = Query(select(_c.policy, _c.muted_until, _last_wake).where(_this, ~_is_revoked.exists()))
_POLICY = Query(select(_c.policy).where(_this))
_SET_POLICY = Query(update(workspaces).where(_this).values(given("policy")))
_MUTED_UNTIL = Query(select(_c.muted_until).where(_this))
_SET_MUTED_UNTIL = Query(update(workspaces).where(_this).values(given("muted_until")))
_RETENTION = Query(select(_c.retention).where(_this))
_RETENTIONS = Query(select(_c.id, _c.retention))
_SET_RETENTION = Query(update(workspaces).where(_this).values(given("retention")))
_CLAIM = Query(update(workspaces).where(_this, _c.claim_by.is_not(None)).values(given("claim_by")))
_UNCLAIMED = Query(select(func.count()).where(_c.claim_by > bindparam("now")))
_REMOVE_UNCLAIMED = Query(delete(workspaces).where(_c.claim_by <= bindparam("now")).returning(_c.id))
_REMOVE_EVENTS = Query(delete(events).where(events.c.wake_id.is_(None), matching(events, "workspace_id")))


class ForAsking(NamedTuple):
    policy: Policy
    muted_until: float
    last_wake: int  # the number of the newest wake in any workspace


def add(tx: Transaction, workspace_id: str, now: float, claim_by: float | None = None) -> None:
    """Add a workspace, unless it exists."""
    blank = {"policy": "{}", "retention": "{}", "muted_until": 0}
    tx.run(_ADD, id=workspace_id, created_at=now, claim_by=claim_by, **blank)


def lock(tx: Transaction, workspace_id: str, *, shared: bool = False) -> None:
    """Lock a workspace's settings until the commit. Asks share the lock, so only a change holds them up."""
    tx.lock(f"workspace {workspace_id}", shared=shared)


def for_asking(tx: Transaction, workspace_id: str, token_id: str | None) -> ForAsking | None:
    """None if the workspace is gone, or the token revoked."""
    row = tx.one(_FOR_ASKING, id=workspace_id, token=token_id)
    return ForAsking(_policy(row[0]), row[1], row[2] or 0) if row else None


def policy(tx: Transaction, workspace_id: str) -> Policy:
    return _policy(tx.value(_POLICY, id=workspace_id))


_policy = lru_cache(256)(Policy.model_validate_json)


def set_policy(tx: Transaction, workspace_id: str, policy: Policy) -> None:
    tx.run(_SET_POLICY, id=workspace_id, policy=policy.model_dump_json(exclude_unset=True))


def muted_until(tx: Transaction, workspace_id: str) -> float:
    return float(tx.value(_MUTED_UNTIL, id=workspace_id) or 0)


def set_muted_until(tx: Transaction, workspace_id: str, until: float) -> None:
    tx.run(_SET_MUTED_UNTIL, id=workspace_id, muted_until=until)


def retention(tx: Transaction, workspace_id: str) -> Retention:
    return Retention.model_validate_json(tx.value(_RETENTION, id=workspace_id))


def retentions(tx: Transaction) -> dict[str, Retention]:
    return {name: Retention.model_validate_json(body) for name, body in tx.all(_RETENTIONS)}


def set_retention(tx: Transaction, workspace_id: str, retention: Retention) -> None:
    tx.run(_SET_RETENTION, id=workspace_id, retention=retention.model_dump_json())


def claim(tx: Transaction, workspace_id: str) -> bool:
    """Mark a paired workspace as claimed. False if it was already."""
    return tx.changed(_CLAIM, id=workspace_id, claim_by=None) == 1


def unclaimed(tx: Transaction, now: float) -> int:
    return int(tx.value(_UNCLAIMED, now=now))


def remove_unclaimed(tx: Transaction, now: float) -> None:
    for workspace_id in tx.column(_REMOVE_UNCLAIMED, now=now):
        tx.run(_REMOVE_EVENTS, workspace_id=workspace_id)
