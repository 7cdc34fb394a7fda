"""The Telegram channel."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from sayso.channels.base import layout
from sayso.channels.telegram import render, send
from sayso.channels.telegram.api import Api, ChatMoved, WebhookSet
from sayso.channels.telegram.listen import Poller
from sayso.channels.telegram.receive import Receiver
from sayso.channels.telegram.settings import TelegramSettings, bot_id, read_chat_id
from sayso.core.card import Card
from sayso.core.ids import fingerprint
from sayso.relay.channel import Channel, Incoming, Outgoing


class Telegram(Channel):
    read_address = staticmethod(read_chat_id)

    def __init__(self, settings: TelegramSettings, incoming: Incoming) -> None:
        self.address, self.allowed_users = settings.chat_id, settings.allowed_users
        token = settings.bot_token.get_secret_value()
        self._incoming = incoming
        self._api = Api(settings.api_url, token)
        self._receiver = Receiver(self._api, incoming)
        self._poller = Poller(self._api, incoming, self._receiver, fingerprint(bot_id(token))[:16])

    async def post(self, outgoing: Outgoing) -> None:
        async with self._following_moves(outgoing.address):
            await send.post(self._api, outgoing)

    async def refresh(self, outgoing: Outgoing) -> None:
        with suppress(ChatMoved):  # the old group's messages can no longer be edited
            async with self._following_moves(outgoing.address):
                await send.refresh(self._api, outgoing)

    async def remind(self, batch: Sequence[Outgoing]) -> str:
        async with self._following_moves(batch[0].address):
            return await send.remind(self._api, batch)

    async def say(self, address: str, text: str) -> None:
        try:
            async with self._following_moves(address):
                await send.say(self._api, address, text)
        except ChatMoved as moved:
            await send.say(self._api, moved.address, text)

    async def check(self) -> str:
        username = await self._api.username(fresh=True)
        if (await self._api.webhook_info()).host:
            raise WebhookSet
        return f"@{username}"

    def is_shared(self, address: str) -> bool:
        return address.startswith("-")

    def text_parts(self, card: Card) -> list[str]:
        return [part.name for part in layout.parts(render.body(card))]

    async def catch_up(self) -> None:
        await self._poller.catch_up()

    async def listen(self) -> None:
        await self._poller.run()

    async def deep_link(self, code: str) -> str:
        return f"https://t.me/{await self._api.username()}?start={code}"

    async def close(self) -> None:
        await self._receiver.close()
        await self._api.aclose()

    @asynccontextmanager
    async def _following_moves(self, address: str) -> AsyncIterator[None]:
        """If the group has moved, tell the relay, so that the next try goes to its new address."""
        try:
            yield
        except ChatMoved as moved:
            await self._incoming.moved(address, moved.address)
            raise
