"""One server, from opening its store to a clean stop."""

import asyncio
import contextlib
import os
import socket
from collections.abc import Awaitable, Callable, Iterator, Mapping
from functools import partial

import uvicorn

from sayso import channels
from sayso.client.config import write_private
from sayso.core.errors import CannotStart
from sayso.core.policy import Terms
from sayso.relay import workers
from sayso.relay.chat.incoming import RelayIncoming
from sayso.relay.runtime.clock import Clock
from sayso.relay.runtime.config import Config
from sayso.relay.wakes.operations import Relay
from sayso.relay.workspace import bootstrap
from sayso.server import storage, unnamed_env
from sayso.server.app import application
from sayso.server.settings import Settings, load

_BACKLOG = 16_384  # after a restart every waiting agent comes back at once
_KEEP_ALIVE = 75  # seconds; longer than the 60 for which most proxies keep an idle connection
_GRACE = 2  # seconds for replies under way, and
_WIND_DOWN = 0.7  # for each later step, so that the whole stop takes under five


class Service:
    """Making one checks the settings and takes the port."""

    def __init__(self, variables: Mapping[str, str], clock: Clock | None = None) -> None:
        self.settings = load(variables)
        specs = channels.specs()
        configured = {name: spec.settings.read(variables) for name, spec in specs.items()}
        store, secret_key = storage.store(self.settings), storage.prepare(self.settings)
        self._socket = _listen(self.settings)
        self.local_url = self.settings.local_url(self._socket.getsockname()[1])
        self.relay = Relay(store, _config(self.settings, self.local_url, secret_key), clock or Clock())
        for name, given in configured.items():
            if given:
                self.relay.channels[name] = specs[name].open(given, RelayIncoming(self.relay, name))
        self._http = _Http(self.relay, variables.get("FORWARDED_ALLOW_IPS"))

    async def run(self, on_ready: Callable[[str | None], Awaitable[None]]) -> None:
        """Until `stop`. `on_ready` is given the agent token that a first start has made."""
        relay = self.relay
        async with contextlib.AsyncExitStack() as stack:
            stack.enter_context(self._socket)
            relay.store.announcements = bootstrap.announcements(relay)
            await relay.store.open(relay.signals.send)
            stack.push_async_callback(relay.store.close)
            if self.settings.api_key is None:
                await relay.store.read(unnamed_env.refuse_own_token)
            first_token = await relay.store.write(partial(bootstrap.prepare, relay))
            with contextlib.suppress(OSError):  # a replica may have no folder to write in
                write_private(storage.address_file(self.settings), self.local_url)
            await on_ready(first_token)
            stack.push_async_callback(self._wind_down, asyncio.create_task(workers.run(relay)))
            await self._http.serve([self._socket])

    def stop(self) -> None:
        """Safe to call from a signal handler or another thread."""
        self._http.should_exit = True

    async def _wind_down(self, workers_task: asyncio.Task[None]) -> None:
        workers_task.cancel()
        await asyncio.wait([workers_task], timeout=_WIND_DOWN)
        if closing := [asyncio.create_task(channel.close()) for channel in self.relay.channels.values()]:
            await asyncio.wait(closing, timeout=_WIND_DOWN)


class _Http(uvicorn.Server):
    def __init__(self, relay: Relay, proxies: str | None) -> None:
        super().__init__(
            uvicorn.Config(
                application(relay),
                log_config=None,
                access_log=False,  # paths hold tokens
                server_header=False,
                forwarded_allow_ips=proxies,  # uvicorn would not look in .env
                ws="none",
                backlog=_BACKLOG,
                timeout_keep_alive=_KEEP_ALIVE,
                timeout_graceful_shutdown=_GRACE,
            )
        )
        self._relay = relay

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._relay.release_waiters()
        await super().shutdown(sockets)

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Uvicorn would raise the signal again before the store is closed."""
        yield


def _listen(settings: Settings) -> socket.socket:
    try:
        found = socket.getaddrinfo(settings.host.strip("[]"), settings.port, socket.AF_UNSPEC)
        family, *_, address = found[0]
    except (OSError, UnicodeError):
        raise CannotStart("SAYSO_HOST: must be an address of this machine, with no port") from None
    try:
        listener = socket.create_server(address, family=family, backlog=_BACKLOG)
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise CannotStart(
            f"SAYSO_HOST, SAYSO_PORT: cannot listen on {settings.local_url()}: {reason}"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or, without uvloop, replies wait 40 ms
    return listener


def _config(settings: Settings, local_url: str, secret_key: str) -> Config:
    return Config(
        url=settings.public_url or local_url,
        secret_key=secret_key,
        url_is_stated=settings.public_url is not None,
        defaults=Terms(timeout_seconds=settings.timeout, remind_every_seconds=settings.reminder_interval),
        api_key=settings.api_key,
        owner_key=settings.owner_key,
        allow_anonymous=settings.allow_anonymous,
        pairing=settings.pairing,
        asks_per_minute=settings.asks_per_minute,
        callback_hosts=settings.callback_hosts,
        callback_secret=settings.callback_secret,
        channel_titles=channels.titles(),
    )
