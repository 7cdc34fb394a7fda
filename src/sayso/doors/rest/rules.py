"""The policy, retention periods and grants."""

from datetime import datetime

from pydantic import BaseModel

from sayso.core.policy import Policy
from sayso.core.report import DecidedBy
from sayso.core.retention import Retention
from sayso.doors.rest.dependencies import APerson, TheRelay, router_for
from sayso.relay import grants, policy, retention

router = router_for("Policy")


class ShownGrant(BaseModel):
    id: str
    wake_id: str
    token_id: str | None
    token_name: str | None
    agent: str
    command: str
    cwd: str | None
    target: str | None
    by: DecidedBy
    expires_at: datetime


class Grants(BaseModel):
    grants: list[ShownGrant]


@router.get("/api/policy")
async def get_policy(relay: TheRelay, owner: APerson) -> Policy:
    return await policy.get(relay, owner)


@router.put("/api/policy")
async def put_policy(relay: TheRelay, owner: APerson, new: Policy) -> Policy:
    """Fields left out take their defaults. A wake keeps the policy that it was asked under."""
    return await policy.put(relay, owner, new)


@router.get("/api/retention")
async def get_retention(relay: TheRelay, owner: APerson) -> Retention:
    return await retention.get(relay, owner)


@router.put("/api/retention")
async def put_retention(relay: TheRelay, owner: APerson, new: Retention) -> Retention:
    return await retention.put(relay, owner, new)


@router.get("/api/grants")
async def list_grants(relay: TheRelay, person: APerson) -> Grants:
    return Grants.model_validate({"grants": await grants.listed(relay, person)}, from_attributes=True)


@router.delete("/api/grants/{grant_id}", status_code=204)
async def revoke_grant(relay: TheRelay, person: APerson, grant_id: str) -> None:
    await grants.revoke(relay, person, grant_id)
