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
    "Slack counts another connection to this app, which gets some of the taps. One that is left from before "
    "a restart goes by itself. Otherwise give each installation its own app, or replace SLACK_APP_TOKEN."
)
_CUT_OFF = (
    "Slack still counts a connection that was cut off, as by this machine's sleep, and may send some taps "
    "there. Tap again if one fails. If this lasts, replace SLACK_APP_TOKEN."
)
_RECOUNT = "recount"  # our own reason for closing a connection


@dataclass(eq=False, slots=True)
class _Connection:
    websocket: aiohttp.ClientWebSocketResponse
    ours: int  # how many of the app's connections were Sayso's when this one opened, including it
    is_a_recount: bool
    got_hello: bool = False
    reason: str = ""  # why it is being closed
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
        self._open: set[_Connection] = set()
        self._cut_off = 0  # our connections that ended unannounced, which Slack may go on counting
        self._others = 0  # the connections that we cannot account for

    async def listen(self) -> None:
        """Slack recycles a connection every few hours. The next is opened before it closes."""
        reason = ""
        try:
            while True:
                connection = await self._connect(is_a_recount=reason == _RECOUNT)
                self._tasks.start(self._read(connection))
                await asyncio.sleep(_SHORTEST_LIFE)
                await connection.closing.wait()
                reason = connection.reason
                if reason == "link_disabled":
                    raise ChannelError(_TURNED_OFF, permanent=True)
                if reason == "too_many_websockets":
                    raise ChannelError(_CUT_OFF if self._cut_off > self._others else _SHARED, permanent=True)
                if not connection.got_hello:
                    raise ChannelError("Slack closed the connection at once.")
        finally:
            await self._tasks.stop()

    async def aclose(self) -> None:
        await self._api.aclose()

    async def _connect(self, *, is_a_recount: bool) -> _Connection:
        ours, timeout = len(self._open) + 1, aiohttp.ClientWSTimeout(ws_close=1)
        url = (await self._api.call("apps.connections.open"))["url"]
        with network_errors("Slack", *NETWORK_ERRORS):
            websocket = await self._api.session.ws_connect(url, heartbeat=_PING, timeout=timeout)
        return _Connection(websocket, ours, is_a_recount)

    async def _read(self, connection: _Connection) -> None:
        self._open.add(connection)
        reading = asyncio.create_task(self._read_frames(connection))
        reading.add_done_callback(lambda _: connection.closing.set())
        try:
            await connection.closing.wait()
            with suppress(TimeoutError):
                await asyncio.wait_for(reading, _OVERLAP)
        finally:
            reading.cancel()
            await connection.websocket.close()
            self._open.discard(connection)

    async def _read_frames(self, connection: _Connection) -> None:
        async for frame in connection.websocket:
            envelope = frame.json() if frame.type is aiohttp.WSMsgType.TEXT else {}
            if "envelope_id" in envelope:
                self._tasks.start(self._acknowledge(connection, envelope))
            elif envelope.get("type") == "hello":
                connection.got_hello = True
                self._account_for(max(envelope.get("num_connections", 1) - connection.ours, 0))
                self._tasks.start(self._report(connection))
            elif envelope.get("type") == "disconnect":
                connection.reason = envelope.get("reason", "")
                connection.closing.set()
        self._open.discard(connection)
        if connection.got_hello and not connection.reason:
            self._cut_off += 1

    def _account_for(self, extra: int) -> None:
        """Slack counts `extra` connections beside our open ones. Those that were cut off explain a rise."""
        self._cut_off = min(self._cut_off, max(extra - self._others, 0))
        self._others = extra - self._cut_off

    async def _report(self, connection: _Connection) -> None:
        """A connection that was cut off is a problem only if Slack has not dropped it by the next count."""
        lingers = self._cut_off and connection.is_a_recount
        await self._connected(_SHARED if self._others else _CUT_OFF if lingers else None)
        if self._others or self._cut_off:
            await asyncio.sleep(_RECOUNT_INTERVAL)
            connection.reason = connection.reason or _RECOUNT
            connection.closing.set()

    async def _acknowledge(self, connection: _Connection, envelope: Json) -> None:
        """An event that could not be saved is not acknowledged, so Slack sends it again."""
        acknowledgement = {"envelope_id": envelope["envelope_id"]}
        reply = await self._receive(envelope.get("payload", {}))
        with network_errors("Slack", *NETWORK_ERRORS):
            await connection.websocket.send_json(acknowledgement | ({"payload": reply} if reply else {}))
