"""The tools over the official SDK's Streamable HTTP."""

from typing import Any

from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.types import CallToolResult
from starlette.requests import Request
from starlette.types import Send

from sayso.core import limits
from sayso.doors import sdks
from sayso.doors.mcp.wakes import RelayWakes
from sayso.http.body import with_json
from sayso.mcp import server
from sayso.mcp.tools import Arguments, Tools
from sayso.relay import Relay

# The door has enforced the limit already. Re-encoding a UTF-16 body as UTF-8 can make it half as large again.
_CLEANED_BODY_BYTES = 2 * limits.BODY_BYTES
_STREAM = "text/event-stream"


class Server:
    def __init__(self, relay: Relay) -> None:
        sdks.configure()
        self._relay = relay
        self._running: dict[RelayWakes, tuple[str | None, object]] = {}  # the token's id, and the request's
        self._sdk = server.build(self._run_tool)

    async def respond(self, request: Request, call: Any, send: Send) -> None:
        """The request's `state.agent` must be set. A caller that does not accept a stream gets JSON."""
        match call:
            case {"method": "notifications/cancelled", "params": {"requestId": request_id}}:
                self._give_up(request.state.agent.token_id, request_id)
        manager = StreamableHTTPSessionManager(  # one a request, so that nothing outlives its connection
            self._sdk,
            stateless=True,
            json_response=_STREAM not in request.headers.get("accept", "").lower(),
            max_request_body_size=_CLEANED_BODY_BYTES,
        )
        request = with_json(request, call, {"accept": f"application/json, {_STREAM}"})
        async with manager.run():
            await manager.handle_request(request.scope, request.receive, send)

    async def _run_tool(self, context: server.Context, tool: str, arguments: Arguments) -> CallToolResult:
        assert context.request
        call = RelayWakes(self._relay, context.request, context.session)
        self._running[call] = (context.request.state.agent.token_id, context.request_id)
        try:
            return await Tools(call).run(tool, arguments)
        finally:
            del self._running[call]

    def _give_up(self, token_id: str | None, request_id: object) -> None:
        """A client of a 2025 revision keeps the connection after a timeout, and must not collect the answer.

        Clients that share a token number their requests alike, so act only if exactly one call matches.
        """
        match [call for call, ids in self._running.items() if ids == (token_id, request_id)]:
            case [call]:
                call.given_up.set()
