"""Getting a token by following a link to the server's bot."""

from datetime import datetime

from pydantic import BaseModel
from starlette.requests import Request

from sayso.core.ask import Tag
from sayso.core.validation import Input
from sayso.doors.rest.dependencies import AnyoneOrNobody, TheRelay, router_for
from sayso.http import origin
from sayso.relay import pairing
from sayso.relay.access import PersonCaller

router = router_for("Pairing")


class PairRequest(Input):
    agent_name: Tag = "agent"


class PairResponse(BaseModel):
    mcp_token: str
    mcp_url: str
    bind_token: str
    telegram_deep_link: str
    expires_at: datetime


class BindStatus(BaseModel):
    connected: bool


@router.post("/api/pair")
async def pair(
    request: Request, relay: TheRelay, caller: AnyoneOrNobody, wanted: PairRequest
) -> PairResponse:
    """Make a workspace, owned by whoever first follows the link. With an owner's key, join that owner's."""
    owner = caller if isinstance(caller, PersonCaller) else None
    local = origin.is_local(request, relay.config)
    made = await pairing.pair(relay, wanted.agent_name, owner, origin.address(request), local=local)
    return PairResponse(
        mcp_token=made.token,
        mcp_url=f"{relay.config.url}/mcp/{made.token}",
        bind_token=made.code,
        telegram_deep_link=made.deep_link,
        expires_at=made.expires_at,
    )


@router.get("/api/telegram/bind-status/{bind_token}")
async def bind_status(relay: TheRelay, bind_token: str) -> BindStatus:
    return BindStatus(connected=await pairing.is_connected(relay, bind_token))
