"""The three busy endpoints, called without FastAPI's routing and injection, which would double their cost.

The caller is checked before the body is read, and a long wait holds very little memory.
"""

import re

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from sayso.core.answer import Answer
from sayso.core.ask import Ask
from sayso.core.errors import Refusal
from sayso.core.report import Report
from sayso.core.validation import Model, parse, read_json
from sayso.doors.rest import errors, wakes
from sayso.doors.rest.dependencies import a_person, an_agent, anyone_or_nobody
from sayso.http.body import read_body
from sayso.relay import Relay

_BUSY = re.compile(r"POST /api/wake|GET /api/wakes/(?P<wait>\w+)/wait|POST /api/wakes/(?P<answer>\w+)/answer")


class FastPath:
    def __init__(self, app: ASGIApp, relay: Relay) -> None:
        self._app, self._relay = app, relay

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = scope["type"] == "http" and _BUSY.fullmatch(f"{scope['method']} {scope['path']}")
        if not route:
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        try:
            if wake_id := route["wait"]:
                wake = await self._wait(request, wake_id)
            elif wake_id := route["answer"]:
                wake = await self._answer(request, wake_id)
            else:
                wake = await self._ask(request)
            reply = Response(wake.model_dump_json(), 200, {"cache-control": "no-store"}, "application/json")
        except Refusal as error:
            reply = await errors.refused(request, error)
        return await reply(scope, receive, send)

    async def _ask(self, request: Request) -> Report:
        agent, key = await an_agent(request), request.headers.get("idempotency-key")
        return await wakes.ask(request, self._relay, agent, await _body(request, Ask), key)

    async def _wait(self, request: Request, wake_id: str) -> Report:
        caller = await anyone_or_nobody(request)
        query = parse(wakes.WaitQuery, {"timeoutSec": request.query_params.get("timeoutSec") or None})
        return await wakes.wait(request, self._relay, caller, wake_id, query)

    async def _answer(self, request: Request, wake_id: str) -> Report:
        return await wakes.answer(self._relay, await a_person(request), wake_id, await _body(request, Answer))


async def _body(request: Request, model: type[Model]) -> Model:
    return parse(model, read_json(await read_body(request)))
