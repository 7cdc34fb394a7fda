"""Telling an open page that it is out of date. The stream carries no more: the page reloads its parts."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable

from starlette.responses import Response, StreamingResponse

from sayso.core.errors import Refusal
from sayso.relay.runtime import signals
from sayso.web.visit import Visit

_HEARTBEAT = 20  # seconds; keeps a proxy from closing a quiet stream
_GATHER = 0.5  # seconds in which further changes become one
_CHANGED = "retry: 2000\ndata: changed\n\n"


async def of_inbox(visit: Visit) -> Response:
    human = await visit.signed_in()
    return _stream(visit, signals.of_inbox(human.workspace_id), visit.signed_in)


async def of_wake(visit: Visit) -> Response:
    reader, wake_id = await visit.reader()
    await visit.relay.peek(reader, wake_id)
    return _stream(visit, wake_id, visit.reader)


def _stream(visit: Visit, topic: str, admit: Callable[[], Awaitable[object]]) -> Response:
    relay = visit.relay

    async def news() -> AsyncIterator[str]:
        with relay.signals.listen(topic) as changed:
            yield _CHANGED  # perhaps, between the page and this stream
            while not relay.closing and visit.request.method == "GET":
                rang = await changed.wait(_HEARTBEAT)
                if relay.closing:
                    return
                yield _CHANGED if rang else ":\n\n"
                try:
                    await admit()
                except Refusal:
                    return
                await asyncio.sleep(_GATHER)

    return StreamingResponse(news(), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})
