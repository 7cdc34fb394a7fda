"""An endpoint's dependencies: the relay, the caller, and a body that is read leniently."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Security
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from pydantic import AfterValidator
from starlette.requests import Request
from starlette.responses import Response

from sayso.core import limits
from sayso.core.errors import Invalid, Malformed
from sayso.core.text import storable
from sayso.core.validation import read_json
from sayso.http import auth, origin
from sayso.http.body import read_body, with_json
from sayso.relay import Relay, access
from sayso.relay.access import Agent, PersonCaller

_SETTINGS_BYTES = 2**20

_AGENT_TOKEN = Security(HTTPBearer(scheme_name="agent_token", auto_error=False))
_PERSON_KEY = Security(HTTPBearer(scheme_name="human_key", auto_error=False))


async def the_relay(request: Request) -> Relay:
    relay: Relay = request.app.state.relay
    return relay


TheRelay = Annotated[Relay, Depends(the_relay)]


async def an_agent(request: Request, relay: TheRelay, _: Annotated[object, _AGENT_TOKEN] = None) -> Agent:
    token = auth.credential(request)
    if token is None:  # any page can make a browser post without one
        origin.must_be_no_other_site(request, relay.config)
    return await access.agent(relay, token, origin.address(request))


async def a_person(
    request: Request, relay: TheRelay, _: Annotated[object, _PERSON_KEY] = None
) -> PersonCaller:
    return await access.person(relay, auth.credential(request), origin.address(request))


async def anyone(
    request: Request,
    relay: TheRelay,
    _: Annotated[object, _AGENT_TOKEN] = None,
    __: Annotated[object, _PERSON_KEY] = None,
) -> Agent | PersonCaller:
    return await access.anyone(relay, auth.credential(request), origin.address(request))


async def anyone_or_nobody(request: Request, relay: TheRelay) -> Agent | PersonCaller | None:
    """A token is not needed, but one that is sent is checked."""
    token = auth.credential(request)
    return await access.identify(relay, token, origin.address(request)) if token else None


AnAgent = Annotated[Agent, Depends(an_agent)]
APerson = Annotated[PersonCaller, Depends(a_person)]
Anyone = Annotated[Agent | PersonCaller, Depends(anyone)]
AnyoneOrNobody = Annotated[Agent | PersonCaller | None, Depends(anyone_or_nobody)]
Id = Annotated[str, AfterValidator(storable)]


class _LenientRoute(APIRoute):
    """Takes JSON whatever its content type says, as `curl -d` sends it, and a POST with no body as `{}`."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        most = limits.BODY_BYTES if self.path == "/api/notify" else _SETTINGS_BYTES  # it may have a picture

        async def tidy_first(request: Request) -> Response:
            body = await read_body(request, most)
            if not body and request.method == "PUT":  # an empty file or an unset variable would undo a quorum
                raise Malformed("The body is empty. To restore the defaults, send {}.")
            given = read_json(body or b"{}")
            if not isinstance(given, dict):
                raise Invalid("The body must be a JSON object.")
            return await handle(with_json(request, given))

        return tidy_first if self.body_field else handle


def router_for(subject: str) -> APIRouter:
    return APIRouter(tags=[subject], route_class=_LenientRoute)
