"""Telegram as the relay sees it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from sayso.channels.base import layout
from sayso.channels.telegram import render, send
from sayso.channels.telegram.api import Api, Moved, WebhookSet
from sayso.channels.telegram.listen import Listener
from sayso.channels.telegram.receive import Receiver
from sayso.channels.telegram.settings import TelegramSettings, read_chat_id
from sayso.core.card import Card
from sayso.core.ids import fingerprint
from sayso.relay.channel import Channel, Incoming, Outgoing


class Telegram(Channel):
    def __init__(self, settings: TelegramSettings, incoming: Incoming) -> None:
        self.address, self.allowed_users = settings.chat_id, settings.allowed_users
        token = settings.bot_token.get_secret_value()
        self._incoming = incoming
        self._api = Api(settings.api_url, token)
        self._receiver = Receiver(self._api, incoming)
        # The part before the colon names the bot, and stays the same when its token is replaced.
        bot = fingerprint(token.partition(":")[0])[:16]
        self._listener = Listener(self._api, incoming, self._receiver, bot)

    async def post(self, outgoing: Outgoing) -> None:
        async with self._following(outgoing.address):
            await send.post(self._api, outgoing)

    async def refresh(self, outgoing: Outgoing) -> None:
        with suppress(Moved):  # the old group's messages can no longer be edited
            async with self._following(outgoing.address):
                await send.refresh(self._api, outgoing)

    async def remind(self, batch: Sequence[Outgoing]) -> str:
        async with self._following(batch[0].address):
            return await send.remind(self._api, batch)

    async def say(self, address: str, text: str) -> None:
        try:
            async with self._following(address):
                await send.say(self._api, address, text)
        except Moved as moved:
            await send.say(self._api, moved.address, text)

    async def check(self) -> str:
        username = await self._api.username(afresh=True)
        if (await self._api.receiving()).webhook_host:
            raise WebhookSet
        return f"@{username}"

    def read_address(self, text: str) -> str:
        return read_chat_id(text)

    def is_shared(self, address: str) -> bool:
        return address.startswith("-")

    def text_parts(self, card: Card) -> list[str]:
        return [part.name for part in layout.parts(render.body(card))]

    async def catch_up(self) -> None:
        await self._listener.catch_up()

    async def listen(self) -> None:
        await self._listener.run()

    async def deep_link(self, code: str) -> str:
        return f"https://t.me/{await self._api.username()}?start={code}"

    async def close(self) -> None:
        await self._receiver.close()
        await self._api.aclose()

    @asynccontextmanager
    async def _following(self, address: str) -> AsyncIterator[None]:
        """If the group has moved, tell the desk, so that the next try goes to its new address."""
        try:
            yield
        except Moved as moved:
            await self._incoming.moved(address, moved.address)
            raise
