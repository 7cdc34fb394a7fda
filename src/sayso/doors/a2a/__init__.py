"""The A2A door: JSON-RPC in versions 1.0 and 0.3 at one address. A task is a wake."""

import asyncio
import hashlib
import os
from email.utils import formatdate
from functools import partial
from typing import TYPE_CHECKING

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from sayso.core.errors import Malformed, Refusal
from sayso.core.report import Report
from sayso.core.wake import Wake
from sayso.doors import rpc
from sayso.doors.a2a.versions import Version
from sayso.http import auth, public_url
from sayso.relay import Relay

if TYPE_CHECKING:
    from sayso.doors.a2a.server import Server


def routes(relay: Relay) -> list[BaseRoute]:
    """This also registers A2A's callback styles: push notifications may be queued from before a restart."""
    os.environ.setdefault("OTEL_INSTRUMENTATION_A2A_SDK_ENABLED", "false")  # deprecated, and read on import
    for version in Version:
        relay.callback_styles[version] = partial(_notification, version)
    sdk = _OnFirstUse(relay)
    started = formatdate(usegmt=True)  # only the settings and the version change the card

    async def card(request: Request) -> Response:
        shown = JSONResponse((await sdk.get()).card(public_url.for_caller(relay, request)))
        tag = f'"{hashlib.sha256(shown.body).hexdigest()[:32]}"'
        response = Response(status_code=304) if tag in request.headers.get("if-none-match", "") else shown
        response.headers.update({"cache-control": "max-age=300", "etag": tag, "last-modified": started})
        return response

    async def call(request: Request) -> Response:
        try:
            request.state.agent = await rpc.authenticate(relay, request, auth.credential(request))
            body = await rpc.read_call(request)
        except Refusal as error:
            # A2A clients read a JSON-RPC error only from a 200.
            return rpc.refusal(error, 200 if isinstance(error, Malformed) else None)
        return await (await sdk.get()).respond(request, body)

    return [
        Route("/", call, methods=["POST"]),
        Route("/.well-known/agent-card.json", card),
        Route("/.well-known/agent.json", card),
    ]


class _OnFirstUse:
    """The SDK takes a second and 20 MB to import, and most servers never need it."""

    def __init__(self, relay: Relay) -> None:
        self._relay, self._lock = relay, asyncio.Lock()
        self._server: Server | None = None

    async def get(self) -> "Server":
        async with self._lock:
            if self._server is None:
                self._server = await asyncio.to_thread(self._load)
            return self._server

    def _load(self) -> "Server":
        from sayso.doors.a2a.server import Server

        return Server(self._relay)


def _notification(version: Version, wake: Wake, report: Report) -> str:
    from sayso.doors.a2a import push

    return push.body(version, wake, report)
