"""Socket Mode: Slack's events over a connection that we open, so that no public address is needed.

The SDK's own client retries a failed connection for ever and says nothing, which would hide it from health.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

import aiohttp

from sayso.channels.base.tasks import Jobs
from sayso.channels.slack.api import Api, Json, reaching
from sayso.relay.channel import ChannelError

_PING = 20  # seconds between proofs that a quiet connection is alive
_OVERLAP = 15  # seconds for which a retiring connection is still read
_SHORTEST_LIFE = 1  # second; connections are never opened faster than this
_RECOUNT = 300  # seconds; Slack says how many connections an app has only when one opens
_SHARED = (
    "Something else is connected to this Slack app, and gets some of the taps. "
    "Give each installation its own app, or replace SLACK_APP_TOKEN."
)


@dataclass(eq=False, slots=True)
class _Link:
    connection: aiohttp.ClientWebSocketResponse
    ours: int  # how many of the app's connections were Sayso's when it opened, itself among them
    greeted: bool = False
    reason: str = ""  # why Slack is closing it
    retiring: asyncio.Event = field(default_factory=asyncio.Event)


class Socket:
    def __init__(
        self,
        api: Api,
        receive: Callable[[Json], Awaitable[Json | None]],
        connected: Callable[[str | None], Awaitable[None]],
    ) -> None:
        """`connected` is told of each new connection, and of what is wrong with it."""
        self._api, self._receive, self._connected = api, receive, connected
        self._jobs = Jobs()
        self._open = 0

    async def listen(self) -> None:
        """Slack recycles a connection every few hours. The next is opened before it closes."""
        try:
            while True:
                link = await self._connect()
                self._jobs.start(self._read(link))
                await asyncio.sleep(_SHORTEST_LIFE)
                await link.retiring.wait()
                if link.reason == "link_disabled":
                    raise ChannelError(
                        "Socket Mode is off: turn it on in the app's settings.", permanent=True
                    )
                if link.reason == "too_many_websockets":
                    raise ChannelError(_SHARED, permanent=True)
                if not link.greeted:
                    raise ChannelError("Slack closed the connection at once.")
        finally:
            await self._jobs.stop()

    async def _connect(self) -> _Link:
        ours, timeout = self._open + 1, aiohttp.ClientWSTimeout(ws_close=1)
        url = (await self._api.call("apps.connections.open"))["url"]
        async with reaching():
            return _Link(await self._api.session.ws_connect(url, heartbeat=_PING, timeout=timeout), ours)

    async def _read(self, link: _Link) -> None:
        self._open += 1
        reading = asyncio.create_task(self._take_frames(link))
        reading.add_done_callback(lambda _: link.retiring.set())
        try:
            await link.retiring.wait()
            with suppress(TimeoutError):
                await asyncio.wait_for(reading, _OVERLAP)
        finally:
            reading.cancel()
            await link.connection.close()
            self._open -= 1

    async def _take_frames(self, link: _Link) -> None:
        async for frame in link.connection:
            envelope = frame.json() if frame.type is aiohttp.WSMsgType.TEXT else {}
            if "envelope_id" in envelope:
                self._jobs.start(self._acknowledge(link, envelope))
            elif envelope.get("type") == "hello":
                link.greeted = True
                self._jobs.start(self._report(link, shared=envelope.get("num_connections", 1) > link.ours))
            elif envelope.get("type") == "disconnect":
                link.reason = envelope.get("reason", "")
                link.retiring.set()

    async def _report(self, link: _Link, *, shared: bool) -> None:
        await self._connected(_SHARED if shared else None)
        if shared:
            await asyncio.sleep(_RECOUNT)
            link.retiring.set()

    async def _acknowledge(self, link: _Link, envelope: Json) -> None:
        """An event that could not be saved is not acknowledged, so Slack sends it again."""
        reply = await self._receive(envelope.get("payload", {}))
        async with reaching():
            await link.connection.send_json(
                {"envelope_id": envelope["envelope_id"]} | ({"payload": reply} if reply else {})
            )
