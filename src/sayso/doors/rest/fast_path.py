"""The three busy endpoints, served ahead of FastAPI's middleware, routing and injection.

The caller is checked before the body is read, and a long wait holds very little memory.
What it earns is in docs/performance.md#shortcuts.
"""

import asyncio
import re
from functools import lru_cache, partial
from urllib.parse import parse_qsl

from fastapi import FastAPI
from starlette.requests import Request
from starlette.types import Receive, Scope, Send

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
_HEADERS = ((b"cache-control", b"no-store"), (b"content-type", b"application/json"))

# Giving way lets requests that came together take a stage in a row, while its code is in the CPU's cache.
_next_stage = partial(asyncio.sleep, 0)


class FastPath:
    def __init__(self, app: FastAPI, relay: Relay) -> None:
        self._app, self._relay = app, relay

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = scope["type"] == "http" and _BUSY.fullmatch(f"{scope['method']} {scope['path']}")
        if not route:
            return await self._app(scope, receive, send)
        scope["app"] = self._app
        request, relay = _Request(scope, receive), self._relay
        try:
            if wake_id := route["wait"]:
                caller = await anyone_or_nobody(request, relay)
                wake = await wakes.wait(request, relay, caller, wake_id, _query(scope["query_string"]))
            elif wake_id := route["answer"]:
                person = await a_person(request, relay)
                wake = await wakes.answer(relay, person, wake_id, await _body(request, Answer))
            else:
                agent, key = await an_agent(request, relay), request.headers.get("idempotency-key")
                wake = await wakes.ask(request, relay, agent, await _body(request, Ask), key)
            body = Report.__pydantic_serializer__.to_json(wake)
        except Refusal as error:
            return await (await errors.refused(request, error))(scope, receive, send)
        except Exception as error:
            await (await errors.crashed(request, error))(scope, receive, send)
            raise
        await _next_stage()
        headers = (*_HEADERS, (b"content-length", b"%d" % len(body)))
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        return await send({"type": "http.response.body", "body": body})


class _Request(Request):
    headers: dict[str, str] = {}  # type: ignore[assignment]  # noqa: RUF012

    def __init__(self, scope: Scope, receive: Receive) -> None:
        """Starlette searches a list for each header, and raises an exception for each that is absent."""
        super().__init__(scope, receive)
        self.headers = {name.decode(): value.decode("latin-1") for name, value in reversed(scope["headers"])}


@lru_cache(16)
def _query(raw: bytes) -> wakes.WaitQuery:
    return parse(wakes.WaitQuery, dict(parse_qsl(raw.decode("latin-1"))))


async def _body(request: Request, model: type[Model]) -> Model:
    await _next_stage()
    given = parse(model, read_json(await read_body(request)))
    await _next_stage()
    return given
