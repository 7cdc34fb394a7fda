"""Our tools on the official SDK."""

import logging
from collections.abc import Awaitable, Callable
from importlib.metadata import version
from typing import Any, TypeVar

from mcp import MCPError, types
from mcp.server import lowlevel
from mcp.server.context import ServerRequestContext
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.requests import Request
from starlette.types import Send

from sayso.core import limits
from sayso.doors import sdks
from sayso.doors.mcp.catalogue import INSTRUCTIONS, TOOLS
from sayso.doors.mcp.tools import ToolCall
from sayso.http.body import with_json
from sayso.relay import Relay

_log = logging.getLogger(__name__)

# The door has enforced the limit already. Re-encoding a UTF-16 body as UTF-8 can make it half as large again.
_CLEANED_BODY_BYTES = 2 * limits.BODY_BYTES
_STREAM = "text/event-stream"

Result = TypeVar("Result")


class Server:
    def __init__(self, relay: Relay) -> None:
        sdks.configure()
        self._relay = relay
        self._running: dict[ToolCall, tuple[str | None, object]] = {}  # the token's id, and the request's
        self._sdk: lowlevel.Server[Any] = lowlevel.Server(
            "sayso",
            title="Sayso",
            version=version("sayso"),
            instructions=INSTRUCTIONS,
            get_tool_input_schema=lambda name: TOOLS[name].input_schema if name in TOOLS else None,
            on_list_tools=_always(types.ListToolsResult(tools=list(TOOLS.values()))),
            on_call_tool=self._call_tool,
            # MCP's conformance suite asks for these whatever a server says that it has.
            on_list_prompts=_always(types.ListPromptsResult(prompts=[])),
            on_list_resources=_always(types.ListResourcesResult(resources=[])),
            on_list_resource_templates=_always(types.ListResourceTemplatesResult(resource_templates=[])),
        )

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

    async def _call_tool(
        self, context: ServerRequestContext[Any, Request], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if params.name not in TOOLS:
            raise MCPError(types.INVALID_PARAMS, f"Unknown tool. The tools are {', '.join(TOOLS)}.")
        assert context.request
        call = ToolCall(self._relay, context.request, context.session)
        self._running[call] = (context.request.state.agent.token_id, context.request_id)
        try:
            return await call.run(params.name, params.arguments or {})
        except Exception:  # the SDK would send its text
            _log.exception("An MCP call failed")
            raise MCPError(types.INTERNAL_ERROR, "Sayso failed. Its log says why.") from None
        finally:
            del self._running[call]

    def _give_up(self, token_id: str | None, request_id: object) -> None:
        """A client of a 2025 revision keeps the connection after a timeout, and must not collect the answer.

        Clients that share a token number their requests alike, so act only if exactly one call matches.
        """
        match [call for call, ids in self._running.items() if ids == (token_id, request_id)]:
            case [call]:
                call.given_up = True


def _always(result: Result) -> Callable[..., Awaitable[Result]]:
    async def handler(*_: object) -> Result:
        return result

    return handler
