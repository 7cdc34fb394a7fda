"""The MCP door: stateless Streamable HTTP, with the token in a header or in the path."""

from starlette.requests import Request
from starlette.routing import BaseRoute, Route
from starlette.types import Receive, Scope, Send

from sayso.core.errors import Refusal
from sayso.doors import rpc
from sayso.http import auth
from sayso.relay import Relay

# Each is a route of its own, as many clients do not follow the redirect from one to another.
_PATHS = ("/mcp", "/mcp/", "/mcp/{token}", "/mcp/{token}/")


def routes(relay: Relay) -> list[BaseRoute]:
    door = _Door(relay)
    return [Route(path, door, methods=["GET", "POST", "DELETE"]) for path in _PATHS]


class _Door:
    def __init__(self, relay: Relay) -> None:
        # The SDK is slow to import, so only a starting server does it. The first request would be too late:
        # Codex waits one second for the tools, and then begins without them.
        from sayso.doors.mcp.server import Server

        self._relay, self._server = relay, Server(relay)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            credential = request.path_params.get("token") or auth.credential(request)
            request.state.agent = await rpc.authenticate(self._relay, request, credential)
            call = await rpc.read_call(request) if request.method == "POST" else None
        except Refusal as error:
            await rpc.refusal(error)(scope, receive, send)
        else:
            await self._server.respond(request, call, send)
