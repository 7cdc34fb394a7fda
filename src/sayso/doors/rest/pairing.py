"""Getting a token by way of a Telegram link."""

from datetime import datetime

from pydantic import BaseModel
from starlette.requests import Request

from sayso.core.ask import Tag
from sayso.core.validation import Input
from sayso.doors.rest.calling import AnyoneOrNobody, TheRelay, moment, router_for
from sayso.http import origin
from sayso.relay.access import PersonCaller
from sayso.relay.workspace import pairing

router = router_for("Pairing")


class Newcomer(Input):
    agent_name: Tag = "agent"


class Offer(BaseModel):
    mcp_token: str
    mcp_url: str
    bind_token: str
    telegram_deep_link: str
    expires_at: datetime


class BindStatus(BaseModel):
    connected: bool


@router.post("/api/pair")
async def pair(request: Request, relay: TheRelay, caller: AnyoneOrNobody, newcomer: Newcomer) -> Offer:
    """Make a workspace, owned by whoever first follows the link. With an owner's key, join that owner's."""
    owner, local = (
        caller if isinstance(caller, PersonCaller) else None,
        origin.is_local(request, relay.config),
    )
    made = await pairing.pair(relay, newcomer.agent_name, owner, origin.address(request), local=local)
    return Offer(
        mcp_token=made.token,
        mcp_url=f"{relay.config.url}/mcp/{made.token}",
        bind_token=made.code,
        telegram_deep_link=made.deep_link,
        expires_at=moment(made.expires_at),
    )


@router.get("/api/telegram/bind-status/{bind_token}")
async def bind_status(relay: TheRelay, bind_token: str) -> BindStatus:
    return BindStatus(connected=await pairing.is_connected(relay, bind_token))
