"""Agent tokens."""

from dataclasses import asdict
from datetime import datetime

from pydantic import BaseModel, Field

from sayso.core.request import Severity
from sayso.doors.rest.dependencies import APerson, TheRelay, router_for
from sayso.http.inputs import WantedToken
from sayso.relay import tokens

router = router_for("Tokens")


class ShownToken(BaseModel):
    id: str
    name: str
    severity_floor: Severity | None
    created_at: datetime


class NewToken(ShownToken):
    token: str = Field(description="Shown once.")


class ListedToken(ShownToken):
    used_at: datetime | None = Field(description="Its last use, to within a minute.")
    wakes: int = Field(description="How many of its wakes are in the history.")


class Tokens(BaseModel):
    tokens: list[ListedToken]


@router.post("/api/tokens")
async def add_token(relay: TheRelay, owner: APerson, wanted: WantedToken) -> NewToken:
    token, secret = await tokens.add(relay, owner, wanted.name, wanted.severity_floor)
    return NewToken(**asdict(token), token=secret)


@router.get("/api/tokens")
async def list_tokens(relay: TheRelay, owner: APerson) -> Tokens:
    listed, counts = await tokens.listed(relay, owner), await tokens.wake_counts(relay, owner)
    return Tokens(tokens=[ListedToken(**asdict(token), wakes=counts.get(token.id, 0)) for token in listed])


@router.delete("/api/tokens/{token_id}", status_code=204)
async def revoke_token(relay: TheRelay, owner: APerson, token_id: str) -> None:
    await tokens.revoke(relay, owner, token_id)
