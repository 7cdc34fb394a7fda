"""This machine's server, as set-up needs it: whether it runs, what it holds, and running one briefly."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress

from sayso.client import wire
from sayso.client.config import Connection
from sayso.client.errors import SaysoError
from sayso.core.errors import CannotStart
from sayso.server import maintenance, settings, storage
from sayso.server.service import Service
from sayso.store import offline
from sayso.store.queries import workspaces


def running_channels(variables: Mapping[str, str]) -> list[str] | None:
    """The channels of the server that has these settings, or None if it is not running."""
    local = settings.load(variables)
    server = Connection(storage.last_address(local) or local.local_url())
    try:
        return list(wire.once(server, wire.Call("GET", "/healthz")).get("channels", ()))
    except SaysoError:
        return None


def has_open_wakes() -> bool:
    with suppress(CannotStart), maintenance.reading(settings.load()) as store:
        return workspaces.all_open(offline.transaction(store)) > 0
    return False


@asynccontextmanager
async def serving(service: Service) -> AsyncIterator[str | None]:
    """Run a server for the length of the block. Yields the agent token that a first start makes."""
    ready: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()

    async def on_ready(token: str | None) -> None:
        ready.set_result(token)

    running = asyncio.create_task(service.run(on_ready))
    running.add_done_callback(lambda _: ready.cancel())  # awaiting `running` then tells why it did not start
    try:
        yield await ready
    finally:
        service.stop()
        await running
