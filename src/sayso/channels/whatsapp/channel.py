"""The WhatsApp channel."""

import asyncio
from collections.abc import Sequence

from starlette.routing import Route

from sayso.channels.base.http import SignatureHealth
from sayso.channels.whatsapp import render, webhook
from sayso.channels.whatsapp.api import Api
from sayso.channels.whatsapp.chats import Chats
from sayso.channels.whatsapp.receive import Receiver
from sayso.channels.whatsapp.send import Messenger
from sayso.channels.whatsapp.settings import WhatsAppSettings, read_address
from sayso.core.card import Card
from sayso.relay.channel import Channel, Incoming, Outgoing


class WhatsApp(Channel):
    reports_arrival = True
    read_address = staticmethod(read_address)

    def __init__(self, settings: WhatsAppSettings, incoming: Incoming) -> None:
        self.address = settings.to
        chats = Chats(incoming, settings.to)
        self._api = Api(settings)
        self._messenger = Messenger(self._api, chats, settings.template)
        receiver = Receiver(incoming, chats, self._messenger)
        self._routes = webhook.routes(settings, receiver, SignatureHealth(incoming, "WHATSAPP_APP_SECRET"))

    async def post(self, outgoing: Outgoing) -> None:
        await self._messenger.post(outgoing)

    async def refresh(self, outgoing: Outgoing) -> None:
        await self._messenger.follow_up(outgoing)

    async def remind(self, batch: Sequence[Outgoing]) -> str:
        return await self._messenger.remind(batch)

    async def say(self, address: str, text: str) -> None:
        await self._messenger.say(address, text)

    async def check(self) -> str:
        return await self._api.number()

    def is_shared(self, address: str) -> bool:
        return False

    def text_parts(self, card: Card) -> list[str]:
        return render.text_parts(card)

    async def catch_up(self) -> None:
        """Never returns, so a deadline waits as long as the relay allows: Meta resends when it chooses."""
        await asyncio.Event().wait()

    def routes(self) -> list[Route]:
        return self._routes

    async def close(self) -> None:
        await self._api.aclose()
