"""One server, from opening its store to a clean stop."""

import asyncio
import contextlib
import os
import socket
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

import structlog
import uvicorn
from starlette.types import ASGIApp

from sayso import channels
from sayso.core.errors import CannotStart
from sayso.core.policy import Terms
from sayso.relay.runtime.clock import Clock
from sayso.relay.runtime.config import Config
from sayso.relay.wakes.operations import Relay
from sayso.relay.workers import Workers
from sayso.relay.workspace import bootstrap
from sayso.server import logs, open_channels, origins, storage, unnamed_env
from sayso.server.app import application
from sayso.server.open_channels import OpenChannels
from sayso.server.settings import PROXIES, Settings, load, needing_a_restart
from sayso.server.watch import Watch
from sayso.store.store import Problem

log = structlog.get_logger()

_BACKLOG = 16_384  # after a restart every waiting agent comes back at once
_KEEP_ALIVE = 75  # seconds; longer than the 60 for which most proxies keep an idle connection
_GRACE = 2  # seconds for replies under way, and
_WIND_DOWN = 0.7  # for each later step, so that the whole stop takes under five

_NAMED_FILE_CHANGED = Problem(
    "settings",
    "The file that --env-file names has changed since the start.",
    "Check it, and restart.",
    "warn",
)
_UNUSABLE = Problem(
    "settings",
    "The server's settings were changed and cannot be used, so it keeps the earlier ones.",
    "Correct them. The server's log says what is wrong.",
)


class Service:
    """Making one checks the settings and takes the port. With a `watch`, it follows their files."""

    def __init__(
        self, variables: Mapping[str, str], clock: Clock | None = None, watch: Watch | None = None
    ) -> None:
        self.settings, self._variables, self._watch = load(variables), variables, watch
        configured = open_channels.configured(variables)
        store, secret_key = storage.store(self.settings), storage.prepare(self.settings)
        self._socket = listen(self.settings)
        self.local_url = self.settings.local_url(self._socket.getsockname()[1])
        self.relay = Relay(store, _config(self.settings, self.local_url, secret_key), clock or Clock())
        self.relay.how_to_remove = origins.how_to_remove(watch.sources if watch else {None: variables})
        self._workers, (app, router) = Workers(self.relay), application(self.relay)
        self._channels = OpenChannels(self.relay, self._workers, router, configured)
        self._http = _Http(self.relay, app, variables.get(PROXIES))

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
                storage.note_running(self.settings, self.local_url)
            await on_ready(first_token)
            following = {"settings": partial(self._follow, self._watch)} if self._watch else {}
            stack.push_async_callback(self._wind_down, asyncio.create_task(self._workers.run(**following)))
            await self._http.serve([self._socket])

    def stop(self) -> None:
        """Safe to call from a signal handler or another thread."""
        self._http.should_exit = True

    async def _follow(self, watch: Watch) -> None:
        while True:
            try:
                await self._take_up(await watch.next_edit(self.relay.sleep))
                self.relay.how_to_remove = origins.how_to_remove(watch.sources)
                if watch.named_file_has_changed:
                    log.warning("the named file of settings has changed, and is read only at the next start")
                    self.relay.settings_problem = _NAMED_FILE_CHANGED
            except CannotStart as error:
                log.error("the changed settings cannot be used, so the earlier ones stay", cause=str(error))
                self.relay.settings_problem = _UNUSABLE

    async def _take_up(self, variables: Mapping[str, str]) -> None:
        relay = self.relay
        logs.hide_secrets(variables)
        public_url, configured = load(variables).public_url, open_channels.configured(variables)
        relay.config = replace(relay.config, url=public_url or self.local_url, url_is_stated=bool(public_url))
        await self._channels.change_to(configured)
        relay.settings_problem = None
        if names := ", ".join(needing_a_restart(self._variables, variables)):
            log.warning("these settings take effect only at the next start", names=names)
            detail = f"The server still runs with the earlier {names}."
            relay.settings_problem = Problem("settings", detail, "Restart it.", "warn")

    async def _wind_down(self, workers_task: asyncio.Task[None]) -> None:
        workers_task.cancel()
        await asyncio.wait([workers_task], timeout=_WIND_DOWN)
        if closing := [asyncio.create_task(channel.close()) for channel in self.relay.channels.values()]:
            await asyncio.wait(closing, timeout=_WIND_DOWN)


class _Http(uvicorn.Server):
    def __init__(self, relay: Relay, app: ASGIApp, proxies: str | None) -> None:
        super().__init__(
            uvicorn.Config(
                app,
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


def listen(settings: Settings) -> socket.socket:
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
