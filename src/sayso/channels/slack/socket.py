"""Socket Mode: Slack's events over a connection that we open, so that no public address is needed.

The SDK's own client retries a failed connection for ever and says nothing, so health would not show it.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

import aiohttp

from sayso.channels.base.http import Json, network_errors
from sayso.channels.base.tasks import Tasks
from sayso.channels.slack.api import NETWORK_ERRORS, Api
from sayso.relay.channel import ChannelError

_PING = 20  # seconds between checks that a quiet connection is alive
_OVERLAP = 15  # seconds for which a connection is still read while its replacement opens
_SHORTEST_LIFE = 1  # second; connections are never opened faster than this
_RECOUNT_INTERVAL = 300  # seconds; Slack says how many connections an app has only when one opens
_TURNED_OFF = "Socket Mode is off: turn it on in the app's settings."
_SHARED = (
    "Something else is connected to this Slack app, and gets some of the taps. "
    "Give each installation its own app, or replace SLACK_APP_TOKEN."
)


@dataclass(eq=False, slots=True)
class _Connection:
    websocket: aiohttp.ClientWebSocketResponse
    ours: int  # how many of the app's connections were Sayso's when this one opened, including it
    got_hello: bool = False
    reason: str = ""  # why Slack is closing it
    closing: asyncio.Event = field(default_factory=asyncio.Event)


class Socket:
    def __init__(
        self,
        api: Api,
        receive: Callable[[Json], Awaitable[Json | None]],
        connected: Callable[[str | None], Awaitable[None]],
    ) -> None:
        """`connected` is called for each new connection, with its problem or None."""
        self._api, self._receive, self._connected = api, receive, connected
        self._tasks = Tasks()
        self._open = 0

    async def listen(self) -> None:
        """Slack recycles a connection every few hours. The next is opened before it closes."""
        try:
            while True:
                connection = await self._connect()
                self._tasks.start(self._read(connection))
                await asyncio.sleep(_SHORTEST_LIFE)
                await connection.closing.wait()
                if connection.reason == "link_disabled":
                    raise ChannelError(_TURNED_OFF, permanent=True)
                if connection.reason == "too_many_websockets":
                    raise ChannelError(_SHARED, permanent=True)
                if not connection.got_hello:
                    raise ChannelError("Slack closed the connection at once.")
        finally:
            await self._tasks.stop()

    async def _connect(self) -> _Connection:
        ours, timeout = self._open + 1, aiohttp.ClientWSTimeout(ws_close=1)
        url = (await self._api.call("apps.connections.open"))["url"]
        with network_errors("Slack", *NETWORK_ERRORS):
            websocket = await self._api.session.ws_connect(url, heartbeat=_PING, timeout=timeout)
        return _Connection(websocket, ours)

    async def _read(self, connection: _Connection) -> None:
        self._open += 1
        reading = asyncio.create_task(self._read_frames(connection))
        reading.add_done_callback(lambda _: connection.closing.set())
        try:
            await connection.closing.wait()
            with suppress(TimeoutError):
                await asyncio.wait_for(reading, _OVERLAP)
        finally:
            reading.cancel()
            await connection.websocket.close()
            self._open -= 1

    async def _read_frames(self, connection: _Connection) -> None:
        async for frame in connection.websocket:
            envelope = frame.json() if frame.type is aiohttp.WSMsgType.TEXT else {}
            if "envelope_id" in envelope:
                self._tasks.start(self._acknowledge(connection, envelope))
            elif envelope.get("type") == "hello":
                connection.got_hello = True
                shared = envelope.get("num_connections", 1) > connection.ours
                self._tasks.start(self._report(connection, shared=shared))
            elif envelope.get("type") == "disconnect":
                connection.reason = envelope.get("reason", "")
                connection.closing.set()

    async def _report(self, connection: _Connection, *, shared: bool) -> None:
        await self._connected(_SHARED if shared else None)
        if shared:
            await asyncio.sleep(_RECOUNT_INTERVAL)
            connection.closing.set()

    async def _acknowledge(self, connection: _Connection, envelope: Json) -> None:
        """An event that could not be saved is not acknowledged, so Slack sends it again."""
        acknowledgement = {"envelope_id": envelope["envelope_id"]}
        reply = await self._receive(envelope.get("payload", {}))
        with network_errors("Slack", *NETWORK_ERRORS):
            await connection.websocket.send_json(acknowledgement | ({"payload": reply} if reply else {}))
