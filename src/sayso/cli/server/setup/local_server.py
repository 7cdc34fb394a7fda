"""This machine's server, as set-up needs it: whether it runs, what it holds, and running one briefly."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress

from sayso.cli.server.service import installed
from sayso.client import wire
from sayso.client.config import Connection
from sayso.client.errors import SaysoError
from sayso.core.errors import CannotStart
from sayso.server import maintenance, settings, storage
from sayso.server.service import Service
from sayso.store import offline
from sayso.store.queries import wakes


def running_channels(variables: Mapping[str, str]) -> list[str] | None:
    """The channels of the server that has these settings, else of the service. None if neither runs."""
    local = settings.load(variables)
    urls = [storage.last_address(local) or local.local_url()]
    if manager := installed.find():  # it reads what set-up saves, even if it has an --env-file of its own
        with suppress(CannotStart), installed.its_settings(manager) as its:
            urls.extend(filter(None, [storage.last_address(its)]))
    for url in urls:
        with suppress(SaysoError):
            return list(wire.once(Connection(url), wire.Call("GET", "/healthz")).get("channels", ()))
    return None


def stop_it_first() -> str:
    manager = installed.find()
    return f"Stop it first with `{manager.stop_command}`" if manager else "Stop it first"


def has_open_wakes() -> bool:
    with suppress(CannotStart), maintenance.reading(settings.load()) as store:
        return wakes.count_all_open(offline.transaction(store)) > 0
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
