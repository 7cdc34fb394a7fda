"""Telling an open page that it is out of date. The event has no data: the page reloads what changed."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable

from starlette.responses import JSONResponse, Response, StreamingResponse

from sayso.core.errors import Refusal
from sayso.relay import signals
from sayso.relay.access import PersonCaller
from sayso.web.request import PageRequest

_HEARTBEAT = 20  # seconds; keeps a proxy from closing a quiet stream
_GATHER = 0.5  # seconds; changes within this time become one event
_CHANGED = "retry: 2000\ndata: changed\n\n"


async def of_inbox(request: PageRequest) -> Response:
    caller = await request.signed_in()
    return _stream(request, request.signed_in, signals.of_inbox(caller.workspace_id))


async def of_wake(request: PageRequest) -> Response:
    reader, wake_id = await request.reader()
    await request.relay.peek(reader, wake_id)
    for_the_count = [signals.of_inbox(reader.workspace_id)] if isinstance(reader, PersonCaller) else []
    return _stream(request, request.reader, wake_id, *for_the_count)


async def count(request: PageRequest) -> Response:
    """For the tab's title, on a page that has nothing else to keep up to date."""
    await request.signed_in()
    return JSONResponse(await request.open_wakes())


def _stream(request: PageRequest, check_access: Callable[[], Awaitable[object]], *topics: str) -> Response:
    relay = request.relay

    async def events() -> AsyncIterator[str]:
        with relay.signals.listen(*topics) as changed:
            yield _CHANGED  # something may have changed since the page was rendered
            while not relay.closing and request.http.method == "GET":
                has_changed = await changed.wait(_HEARTBEAT)
                if relay.closing:
                    return
                yield _CHANGED if has_changed else ":\n\n"
                try:
                    await check_access()
                except Refusal:
                    return
                await asyncio.sleep(_GATHER)

    return StreamingResponse(events(), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})
