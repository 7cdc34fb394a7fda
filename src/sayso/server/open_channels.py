"""The channels that a server has open, with their webhooks, and changing them while it runs."""

import asyncio
import contextlib
from collections.abc import Collection, Mapping
from functools import partial

import structlog
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from sayso import channels
from sayso.channels.base.settings import ChannelSettings
from sayso.relay.channel import Channel
from sayso.relay.chat.incoming import RelayIncoming
from sayso.relay.wakes.operations import Relay
from sayso.relay.workers import Workers
from sayso.relay.workspace import bootstrap

log = structlog.get_logger()

_GRACE = 3  # seconds for a channel's webhook calls under way, and again for its connections to close


def configured(variables: Mapping[str, str]) -> dict[str, ChannelSettings]:
    """The settings of each channel that is set up. A missing or bad variable raises `CannotStart`."""
    given = {name: spec.settings.read(variables) for name, spec in channels.specs().items()}
    return {name: each for name, each in given.items() if each}


class OpenChannels:
    def __init__(
        self, relay: Relay, workers: Workers, router: Router, settings: Mapping[str, ChannelSettings]
    ) -> None:
        self._relay, self._workers, self._router, self._settings = relay, workers, router, settings
        self._webhooks: dict[str, _Webhooks] = {}
        self._add(self._make(settings))

    async def change_to(self, settings: Mapping[str, ChannelSettings]) -> None:
        """Open, reopen and close the channels whose settings differ. If one cannot be made, none changes."""
        before, relay = self._settings, self._relay
        names = {name for name in {*before, *settings} if before.get(name) != settings.get(name)}
        if not names:
            return
        # On a thread, as importing a platform's library can take a second.
        new = await asyncio.to_thread(self._make, {name: settings[name] for name in names & settings.keys()})
        async with self._workers.paused(names):
            await asyncio.gather(*(self._remove_webhooks(name) for name in names & before.keys()))
            old = [relay.channels[name] for name in names & before.keys()]
            self._settings = settings
            self._add(new, without=names - new.keys())
            await asyncio.gather(*map(_close, old))
            await bootstrap.follow_channels(relay, reopened=new.keys())
        for name in sorted(names):
            log.info("channel opened" if name in new else "channel closed", channel=name)

    def _make(self, settings: Mapping[str, ChannelSettings]) -> dict[str, Channel]:
        specs = channels.specs()
        return {name: specs[name].open(settings[name], RelayIncoming(self._relay, name)) for name in settings}

    def _add(self, new: Mapping[str, Channel], without: Collection[str] = ()) -> None:
        """The relay gets a new dictionary, as a request or a database thread may be going through the old."""
        kept = {name: channel for name, channel in self._relay.channels.items() if name not in without}
        self._relay.channels = {**kept, **new}
        for name, channel in new.items():
            self._webhooks[name] = _Webhooks(channel.routes())
            self._router.routes = [*self._router.routes, *self._webhooks[name].routes]

    async def _remove_webhooks(self, name: str) -> None:
        webhooks = self._webhooks.pop(name)
        self._router.routes = [route for route in self._router.routes if route not in webhooks.routes]
        await webhooks.finish()


async def _close(channel: Channel) -> None:
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(channel.close(), _GRACE)


class _Webhooks:
    """One channel's routes and their calls under way, which must end before the channel goes."""

    def __init__(self, routes: list[Route]) -> None:
        self.routes = routes
        self._calls: set[asyncio.Task[object]] = set()
        for route in routes:
            route.app = partial(self._call, route.app)

    async def _call(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        call = asyncio.current_task()
        assert call
        self._calls.add(call)
        try:
            await app(scope, receive, send)
        finally:
            self._calls.remove(call)

    async def finish(self) -> None:
        """A call that is cut off gets no 200, so its platform sends it again."""
        if self._calls:
            await asyncio.wait(set(self._calls), timeout=_GRACE)
        for call in self._calls:
            call.cancel()
