"""The Telegram channel."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial

from sayso.channels.base import layout, overflow, wording
from sayso.channels.base.http import Json
from sayso.channels.telegram import render, steps
from sayso.channels.telegram.address import chat_of, is_a_group, topic_of
from sayso.channels.telegram.api import Api, ChatMoved, WebhookSet
from sayso.channels.telegram.listen import Poller
from sayso.channels.telegram.markup import Span, message
from sayso.channels.telegram.receive import Receiver
from sayso.channels.telegram.send import QUIETLY, Chat
from sayso.channels.telegram.settings import TelegramSettings, bot_id, join, read_address
from sayso.core.bundle import Bundle
from sayso.core.card import Card
from sayso.core.ids import fingerprint
from sayso.relay.channel import CARD, SHEET, Channel, Incoming, Outgoing, Ring


class Telegram(Channel):
    has_accounts = True
    read_address = staticmethod(read_address)
    chat_of = staticmethod(chat_of)
    is_shared = staticmethod(is_a_group)

    def __init__(self, settings: TelegramSettings, incoming: Incoming) -> None:
        self.address, self.allowed_users = settings.chat_id, settings.allowed_users
        token = settings.bot_token.get_secret_value()
        self._incoming = incoming
        self._api = Api(settings.api_url, token)
        self._receiver = Receiver(self._api, incoming, bot_id(token))
        self._poller = Poller(self._api, incoming, self._receiver, fingerprint(bot_id(token))[:16])

    async def post(self, outgoing: Outgoing) -> None:
        was_posted, body = CARD in outgoing.messages, render.body(outgoing.card)
        async with self._chat(outgoing.address) as chat:
            sound = QUIETLY if outgoing.card.is_silent else {}
            send_card = partial(outgoing.send_once, CARD, lambda: chat.send(_card(outgoing) | sound))
            await overflow.post_card_last(outgoing, body, chat.send_part, chat.send_picture, send_card)
            if was_posted:  # a retry may have sent what the card calls missing
                await chat.edit(outgoing.messages[CARD], _card(outgoing))

    async def refresh(self, outgoing: Outgoing) -> None:
        if CARD in outgoing.messages:
            with suppress(ChatMoved):  # the old group's messages can no longer be edited
                async with self._chat(outgoing.address) as chat:
                    await chat.edit(outgoing.messages[CARD], _card(outgoing))
                    for part, message_id in outgoing.messages.items():
                        if part.startswith(SHEET) and not outgoing.card.is_open:
                            await chat.edit(message_id, steps.closed(outgoing.card))

    async def remind(self, batch: Sequence[Outgoing], ring: Ring) -> str:
        reminder = message([Span(wording.reminder([outgoing.card for outgoing in batch]))])
        async with self._chat(batch[0].address) as chat:
            return await chat.send(reminder, batch[0].messages.get(CARD) if len(batch) == 1 else None)

    async def post_bundle(self, address: str, bundle: Bundle, ring: Ring) -> str:
        async with self._chat(address) as chat:
            return await chat.send(render.bundle_message(bundle) | (QUIETLY if bundle.is_silent else {}))

    async def edit_bundle(self, address: str, message_id: str, bundle: Bundle) -> None:
        with suppress(ChatMoved):
            async with self._chat(address) as chat:
                await chat.edit(message_id, render.bundle_message(bundle))

    async def say(self, address: str, text: str) -> None:
        try:
            async with self._chat(address) as chat:
                await chat.say(text)
        except ChatMoved as moved:
            await Chat(self._api, join(moved.chat, topic_of(address))).say(text)

    async def check(self) -> str:
        username = await self._api.username(fresh=True)
        if (await self._api.webhook_info()).host:
            raise WebhookSet
        return f"@{username}"

    def can_be_silent(self, address: str) -> bool:
        return True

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
    async def _chat(self, address: str) -> AsyncIterator[Chat]:
        """If the group has moved, tell the relay, so that the next try goes to its new address."""
        try:
            yield Chat(self._api, address)
        except ChatMoved as moved:
            await self._incoming.moved(address, join(moved.chat, topic_of(address)))
            raise


def _card(outgoing: Outgoing) -> Json:
    return render.card_message(outgoing.card, overflow.missing(outgoing, render.body(outgoing.card)))
