"""Workspaces: their policy, their retention, their mute and their count of open wakes."""

from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, select, update

from sayso.core.policy import Policy
from sayso.core.retention import Retention
from sayso.store.sql import Query, Transaction, Upsert, given, matching
from sayso.store.tables import events, workspaces

DEFAULT = "ws_default"

_c, _this = workspaces.c, matching(workspaces, "id")
_ADD = Upsert(workspaces)
_LOCK = Query(select(_c.policy, _c.open_wakes, _c.muted_until).where(_this).with_for_update(key_share=True))
_POLICY = Query(select(_c.policy).where(_this))
_SET_POLICY = Query(update(workspaces).where(_this).values(given("policy")))
_MUTED_UNTIL = Query(select(_c.muted_until).where(_this))
_SET_MUTED_UNTIL = Query(update(workspaces).where(_this).values(given("muted_until")))
_RETENTION = Query(select(_c.retention).where(_this))
_RETENTIONS = Query(select(_c.id, _c.retention))
_SET_RETENTION = Query(update(workspaces).where(_this).values(given("retention")))
_COUNT = Query(update(workspaces).where(_this).values(open_wakes=_c.open_wakes + bindparam("more")))
_ALL_OPEN = Query(select(func.sum(_c.open_wakes)))
_CLAIM = Query(update(workspaces).where(_this, _c.claim_by.is_not(None)).values(given("claim_by")))
_UNCLAIMED = Query(select(func.count()).where(_c.claim_by > bindparam("now")))
_REMOVE_UNCLAIMED = Query(delete(workspaces).where(_c.claim_by <= bindparam("now")).returning(_c.id))
_REMOVE_EVENTS = Query(delete(events).where(events.c.wake_id.is_(None), matching(events, "workspace_id")))


class Locked(NamedTuple):
    policy: Policy
    open_wakes: int
    muted_until: float


def add(tx: Transaction, workspace_id: str, now: float, claim_by: float | None = None) -> None:
    """Add a workspace, unless it exists."""
    blank = {"policy": "{}", "retention": "{}", "open_wakes": 0, "muted_until": 0}
    tx.run(_ADD, id=workspace_id, created_at=now, claim_by=claim_by, **blank)


def lock(tx: Transaction, workspace_id: str) -> Locked | None:
    """Lock a workspace until the commit."""
    row = tx.one(_LOCK, id=workspace_id)
    return Locked(_policy(row[0]), *row[1:]) if row else None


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


def count_open(tx: Transaction, workspace_id: str, more: int) -> None:
    tx.run(_COUNT, id=workspace_id, more=more)


def all_open(tx: Transaction) -> int:
    return int(tx.value(_ALL_OPEN) or 0)


def claim(tx: Transaction, workspace_id: str) -> bool:
    """Mark a paired workspace as claimed. False if it was already."""
    return tx.run(_CLAIM, id=workspace_id, claim_by=None) == 1


def unclaimed(tx: Transaction, now: float) -> int:
    return int(tx.value(_UNCLAIMED, now=now))


def remove_unclaimed(tx: Transaction, now: float) -> None:
    for workspace_id in tx.column(_REMOVE_UNCLAIMED, now=now):
        tx.run(_REMOVE_EVENTS, workspace_id=workspace_id)
