"""The gateway: Discord's events over a connection that we open. The library speaks its protocol.

`discord.gateway`, `Client.ws` and `Client._connection` are not part of the library's public API.
"""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

import discord
import yarl
from discord.gateway import DiscordWebSocket, ReconnectWebSocket

from sayso.channels.base.http import Json
from sayso.channels.base.tasks import keep_trying
from sayso.channels.discord import logins
from sayso.channels.discord.api import BAD_TOKEN, Api, discord_errors
from sayso.core.limits import MINUTE
from sayso.relay.channel import ChannelError, Incoming

_SPARE_LOGINS = 20  # the part of Discord's daily allowance that we never use
_MOST_DROPS = 4  # after this many dropped connections in quick succession, the relay backs off
_ENDPOINT = "Discord sends taps elsewhere: clear the Interactions Endpoint URL in the developer portal."


class Gateway(discord.Client):
    """A gateway connection with no privileged intent. `handlers` get events as Discord sent them."""

    def __init__(
        self,
        api: Api,
        incoming: Incoming,
        handlers: Mapping[str, Callable[[Json], None]],
        on_new_session: Callable[[], None],
    ) -> None:
        intents = discord.Intents(guild_messages=True, dm_messages=True)
        super().__init__(intents=intents, max_messages=None, guild_ready_timeout=0, **api.client_options())
        self._api, self._incoming, self._on_new_session = api, incoming, on_new_session
        # The library's models need a cache of servers and members, for which we have no use.
        parsers = self._connection.parsers
        for event in parsers.keys() - {"READY", "RESUMED"}:
            del parsers[event]
        parsers.update(handlers)
        # The library calls this with each new socket, so `close` also finds one that is still logging in.
        self._connection._update_references = partial(setattr, self, "ws")  # type: ignore[method-assign]

    async def listen(self) -> None:
        try:
            async with discord_errors():
                await self.login(self._api.token)
            async with discord_errors(timeout_seconds=None):
                await self._stay_connected()
        except discord.ConnectionClosed as closed:
            refusal = BAD_TOKEN if closed.code == 4004 else f"Discord closed the connection ({closed.code})."
            raise ChannelError(refusal, permanent=True) from None
        finally:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.close(), 1)
            await self.http.close()

    async def on_connect(self) -> None:
        self._on_new_session()
        await self.on_resumed()

    async def on_resumed(self) -> None:
        misdirected = self.application and self.application.interactions_endpoint_url
        await keep_trying(lambda: self._incoming.health(_ENDPOINT if misdirected else None))

    async def _stay_connected(self) -> None:
        """The library's own loop reconnects at once, however often, and tells nobody."""
        drops = 0
        while drops < _MOST_DROPS:
            session, began = self._resumable() or await self._new_session(), time.monotonic()
            with suppress(ReconnectWebSocket):
                async with asyncio.timeout(MINUTE):
                    self.ws = await DiscordWebSocket.from_client(self, initial=True, **session)
                while True:
                    await self.ws.poll_event()
            drops = drops + 1 if time.monotonic() - began < MINUTE else 0
        raise ChannelError("Discord keeps closing the connection.")

    def _resumable(self) -> Json | None:
        if not (ws := self.ws) or not ws.session_id:
            return None
        return {"resume": True, "gateway": ws.gateway, "session": ws.session_id, "sequence": ws.sequence}

    async def _new_session(self) -> Json:
        await logins.wait_if_too_frequent(self._incoming)
        gateway = await self._api.call("GET", "/gateway/bot")
        allowance = gateway.get("session_start_limit", {})
        if allowance.get("remaining", _SPARE_LOGINS) < _SPARE_LOGINS:
            wait = allowance["reset_after"] / 1000
            raise ChannelError("The bot's gateway logins for today are nearly used up.", retry_after=wait)
        return {"gateway": yarl.URL(gateway["url"])}

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await logins.count(self._incoming)
