"""Translating between Slack's ids and the relay's senders and addresses."""

import asyncio
from contextlib import suppress

from sayso.channels.slack.api import Api
from sayso.channels.slack.send import Chat
from sayso.relay.channel import ChannelError, Incoming, Sender


class Directory:
    """An address is a channel's id, or a member's id for direct messages with that member."""

    def __init__(self, api: Api, incoming: Incoming) -> None:
        self._api, self._incoming = api, incoming
        self._direct: dict[str, str] = {}
        self._names: dict[str, str] = {}

    async def chat(self, address: str) -> Chat:
        if not address.startswith(("U", "W")):
            return Chat(self._api, address)
        if address not in self._direct:
            channel = (await self._api.call("conversations.open", users=address))["channel"]["id"]
            # Stored, because another replica may receive the answer.
            await self._incoming.remember(f"direct:{address}", channel)
            self._direct[address] = channel
        return Chat(self._api, self._direct[address])

    async def sender(self, user: str, channel: str, name: str | None = None) -> Sender:
        private = channel.startswith("D")
        by_member = private and await self._incoming.recall(f"direct:{user}") == channel
        if name:
            self._names[user] = name
        return Sender(user, await self._name(user), user if by_member else channel, private)

    async def _name(self, user: str) -> str:
        """A message carries no name. Without `users:read`, or a tap to learn it from, the id is used."""
        if user not in self._names:
            name = user
            with suppress(ChannelError, TimeoutError):
                async with asyncio.timeout(1):
                    name = (await self._api.call("users.info", user=user))["user"].get("name", user)
            self._names.setdefault(user, name)
        return self._names[user]
