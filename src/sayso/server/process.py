"""Running the server as the process's only job: signals, limits and the event loop."""

import asyncio
import contextlib
import gc
import signal
import sys
from collections.abc import Awaitable, Callable

import uvicorn

from sayso.server.service import Service
from sayso.server.settings import Settings

_OPEN_FILES = (2**20, 2**16, 10_240)  # macOS refuses a high limit although it states none


def run(service: Service, on_ready: Callable[[str | None], Awaitable[None]]) -> None:
    _allow_many_connections()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: service.stop())
    # A full garbage collection pauses the server, for longer with more objects, and every wait adds some.
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)
    with runner(service.settings) as loop:
        loop.run(service.run(on_ready))


def runner(settings: Settings) -> asyncio.Runner:
    """The loop that Windows has by default cannot watch PostgreSQL's sockets."""
    if sys.platform == "win32" and settings.sqlite_path is None:
        return asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    return asyncio.Runner(loop_factory=uvicorn.Config("", log_config=None).get_loop_factory())


def _allow_many_connections() -> None:
    """Raise the limit on open files, usually 1,024: each waiting agent holds a connection."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _OPEN_FILES if hard == resource.RLIM_INFINITY else (hard,):
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(wanted, soft), hard))
            return
