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


class Tokens(BaseModel):
    tokens: list[ShownToken]


@router.post("/api/tokens")
async def add_token(relay: TheRelay, owner: APerson, wanted: WantedToken) -> NewToken:
    token, secret = await tokens.add(relay, owner, wanted.name, wanted.severity_floor)
    return NewToken(**asdict(token), token=secret)


@router.get("/api/tokens")
async def list_tokens(relay: TheRelay, owner: APerson) -> Tokens:
    return Tokens(tokens=[ShownToken(**asdict(token)) for token in await tokens.listed(relay, owner)])


@router.delete("/api/tokens/{token_id}", status_code=204)
async def revoke_token(relay: TheRelay, owner: APerson, token_id: str) -> None:
    await tokens.revoke(relay, owner, token_id)
