"""Two patches to libraries, which save a server on a thread 0.3 s. A server process runs without them."""

import asyncio
import contextlib
import types
from contextvars import ContextVar

import uvicorn.server
from fastapi import FastAPI

_stopping = ContextVar("stopping", default=None)
_included = {}  # by a router's id: the route that FastAPI made for it, which also keeps the router alive
_include_router = FastAPI.include_router


def stop_event():
    """Call this in the task that will run uvicorn, and set the event after telling uvicorn to stop."""
    _stopping.set(event := asyncio.Event())
    return event


async def _sleep_unless_stopping(seconds):
    """Uvicorn sleeps 0.1 s between looks at its stop flag, and again while its connections close."""
    if stopping := _stopping.get():
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await stopping.wait()
        seconds = 0.001
    await asyncio.sleep(seconds)


def _include_router_once(app, router):
    """FastAPI would analyse every endpoint again for each application. Ours differ only in their `state`."""
    if id(router) in _included:
        app.router.routes.append(_included[id(router)])
    else:
        _include_router(app, router)
        _included[id(router)] = app.router.routes[-1]


uvicorn.server.asyncio = types.SimpleNamespace(**vars(asyncio) | {"sleep": _sleep_unless_stopping})
FastAPI.include_router = _include_router_once
