"""Our handler on the official SDK's dispatcher."""

from typing import Any

from a2a.server.context import ServerCallContext
from a2a.server.request_handlers.response_helpers import agent_card_to_dict, build_error_response
from a2a.server.routes.common import DefaultServerCallContextBuilder
from a2a.server.routes.jsonrpc_dispatcher import JsonRpcDispatcher
from a2a.utils.errors import A2AError
from sse_starlette import EventSourceResponse
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from sayso.doors import sdks
from sayso.doors.a2a import envelope
from sayso.doors.a2a.card import card
from sayso.doors.a2a.handler import Handler
from sayso.http.body import with_json
from sayso.relay import Relay

_PING_EVERY = 2  # seconds. The Python clients give up after five of silence.


class _ContextBuilder(DefaultServerCallContextBuilder):
    def build(self, request: Request) -> ServerCallContext:
        context = super().build(request)
        context.state["request"] = request
        return context


class Server:
    def __init__(self, relay: Relay) -> None:
        sdks.configure()
        self._relay = relay
        self._dispatcher = JsonRpcDispatcher(Handler(relay), _ContextBuilder(), enable_v0_3_compat=True)

    def card(self, url: str) -> dict[str, Any]:
        """One document that clients of both versions accept."""
        return agent_card_to_dict(card(url, needs_a_token=not self._relay.config.allow_anonymous))

    async def respond(self, request: Request, body: Any) -> Response:
        """Answer a call. The request's `state.agent` must be set."""
        try:
            call, version = envelope.checked(body, request.headers.get("a2a-version"))
        except A2AError as error:
            return JSONResponse(build_error_response(envelope.call_id(body), error))
        request = with_json(request, call, {"a2a-version": version.number})
        response = await self._dispatcher.handle_requests(request)
        if isinstance(response, EventSourceResponse):
            response.ping_interval = _PING_EVERY
        return response
