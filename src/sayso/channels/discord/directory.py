"""Translating between Discord's ids and the relay's senders and addresses."""

from sayso.channels.base.http import ApiError, Json
from sayso.channels.discord.api import Api
from sayso.channels.discord.send import Chat
from sayso.relay.channel import Incoming, Sender

DIRECT = 1  # the type of a channel between the bot and one person


class Directory:
    """An address is a channel's id, or `@` and a user's id for direct messages with that user."""

    def __init__(self, api: Api, incoming: Incoming) -> None:
        self._api, self._incoming = api, incoming
        self._direct: dict[str, str] = {}
        self._types: dict[str, int | None] = {}

    async def chat(self, address: str) -> Chat:
        if not address.startswith("@"):
            return Chat(self._api, address)
        if address not in self._direct:
            opened = await self._api.call("POST", "/users/@me/channels", {"recipient_id": address[1:]})
            channel = opened["id"]
            await self._incoming.remember(f"direct:{address}", channel)  # for an answer after a restart
            self._direct[address] = channel
        return Chat(self._api, self._direct[address])

    async def sender(self, user: Json, channel: str, *, private: bool) -> Sender:
        direct = f"@{user['id']}"
        by_user = private and await self._incoming.recall(f"direct:{direct}") == channel
        name = user.get("global_name") or user.get("username") or user["id"]
        return Sender(user["id"], name, direct if by_user else channel, private)

    def is_known_private(self, address: str) -> bool:
        return address.startswith("@") or self._types.get(address) == DIRECT

    async def is_private(self, address: str) -> bool:
        """Ask Discord once, as an id does not show this. If Discord refuses, the channel counts as shared."""
        if not address.startswith("@") and address not in self._types:
            try:
                channel = await self._api.call("GET", "/channels/{channel_id}", channel_id=address)
            except ApiError:
                return False
            self._types[address] = channel.get("type")
        return self.is_known_private(address)
