"""The MCP door: stateless Streamable HTTP, with the token in a header or in the path."""

from typing import TYPE_CHECKING

from starlette.requests import Request
from starlette.routing import BaseRoute, Route
from starlette.types import Receive, Scope, Send

from sayso.core.errors import Refusal
from sayso.doors import rpc
from sayso.http import auth
from sayso.relay import Relay

if TYPE_CHECKING:
    from sayso.doors.mcp.server import Server

# Each is a route of its own, as many clients do not follow the redirect from one to another.
_PATHS = ("/mcp", "/mcp/", "/mcp/{token}", "/mcp/{token}/")


def routes(relay: Relay) -> list[BaseRoute]:
    door = _Door(relay)
    return [Route(path, door, methods=["GET", "POST", "DELETE"]) for path in _PATHS]


class _Door:
    def __init__(self, relay: Relay) -> None:
        self._relay = relay
        self._sdk = rpc.OnFirstUse(self._load)

    def _load(self) -> "Server":
        from sayso.doors.mcp.server import Server

        return Server(self._relay)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            credential = request.path_params.get("token") or auth.credential(request)
            request.state.agent = await rpc.authenticate(self._relay, request, credential)
            call = await rpc.read_call(request) if request.method == "POST" else None
        except Refusal as error:
            await rpc.refusal(error)(scope, receive, send)
        else:
            await (await self._sdk.get()).respond(request, call, send)
