"""Telling a host that a call still waits for a person."""

import asyncio
import itertools
from collections.abc import Iterator
from contextlib import contextmanager

from mcp.server.session import ServerSession

_EVERY = 5  # seconds. Some hosts start their own timeout afresh at each report.


@contextmanager
def reporting(session: ServerSession, room_url: str) -> Iterator[None]:
    """The SDK sends the reports only to a caller who asked for them."""

    async def report() -> None:
        for waited in itertools.count(0, _EVERY):
            await session.report_progress(waited, message=f"Waiting for a person to answer: {room_url}")
            await asyncio.sleep(_EVERY)

    task = asyncio.create_task(report())
    try:
        yield
    finally:
        task.cancel()
