"""The Discord channel."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from discord.utils import time_snowflake

from sayso.channels.base import overflow, wording
from sayso.channels.base.http import Json
from sayso.channels.base.mentions import Mentions
from sayso.channels.base.tasks import Tasks
from sayso.channels.discord import render
from sayso.channels.discord.api import Api
from sayso.channels.discord.directory import Directory
from sayso.channels.discord.gateway import Gateway
from sayso.channels.discord.receive import Receiver
from sayso.channels.discord.settings import DiscordSettings, read_address
from sayso.core.bundle import Bundle
from sayso.core.card import Card
from sayso.relay.channel import CARD, Channel, Incoming, Outgoing, Ring

_USER_ID = "[1-8]?[0-9]{1,18}"  # fits in 63 bits


class Discord(Channel):
    has_accounts = True
    has_forms = True
    needs_a_mention = True
    can_recover = True
    read_address = staticmethod(read_address)

    def __init__(self, settings: DiscordSettings, incoming: Incoming) -> None:
        self.address, self.allowed_users = settings.channel_id, settings.allowed_users
        self.api = Api(settings.bot_token.get_secret_value(), settings.api_url)
        self._settings, self._incoming, self._tasks = settings, incoming, Tasks()
        self._mentions = Mentions(self, incoming, _USER_ID)
        self._directory = Directory(self.api, incoming)
        self._receiver = Receiver(self.api, incoming, self._directory)

    async def post(self, outgoing: Outgoing) -> None:
        card, pings = outgoing.card, await self._mentions.on_card(outgoing)
        chat = await self._directory.chat(outgoing.address)
        chat = replace(chat, key=outgoing.id, silent=card.is_silent)

        async def send_card() -> str:
            return await chat.send(render.card(card, text_shown=outgoing.text_shown, pings=pings), CARD)

        await overflow.post_with_thread(outgoing, render.body(card), chat, send_card)

    async def refresh(self, outgoing: Outgoing) -> None:
        chat = await self._directory.chat(outgoing.address)
        await chat.edit(outgoing.messages[CARD], render.card(outgoing.card, text_shown=outgoing.text_shown))

    async def recover(self, outgoing: Outgoing, look_from: float) -> list[tuple[str, str]]:
        """A card is known by its buttons. For any other message there is only the nonce."""
        chat = await self._directory.chat(outgoing.address)
        after = time_snowflake(datetime.fromtimestamp(look_from, UTC))
        return [
            (CARD, message["id"])
            async for page in chat.pages_after(str(after))
            for message in page
            if message["author"]["id"] == self.api.user["id"]
            and _has_buttons_of(outgoing.card, message)
            and await self._incoming.address_of(message["id"]) is None
        ]

    async def remind(self, batch: Sequence[Outgoing], ring: Ring) -> str:
        chat = replace(await self._directory.chat(batch[0].address), key=ring.key)
        pings = await self._mentions.at(batch[0].address, batch[0].workspace_id)
        if len(batch) == 1:
            chat = chat.under(batch[0].messages[CARD])
        words = wording.reminder([outgoing.card for outgoing in batch])
        return await chat.send(render.remark(words, pings), "reminder")

    async def post_bundle(self, address: str, bundle: Bundle, ring: Ring) -> str:
        chat = replace(await self._directory.chat(address), key=ring.key, silent=bundle.is_silent)
        pings = await self._mentions.on_bundle(address, bundle)
        return await chat.send(render.bundle(bundle, pings), "bundle")

    async def edit_bundle(self, address: str, message_id: str, bundle: Bundle) -> None:
        await (await self._directory.chat(address)).edit(message_id, render.bundle(bundle))

    async def say(self, address: str, text: str) -> None:
        await (await self._directory.chat(address)).send(render.remark(text))

    async def check(self) -> str:
        return await self.api.bot_name()

    def can_be_silent(self, address: str) -> bool:
        return True

    def is_shared(self, address: str) -> bool:
        return not self._directory.is_known_private(address)

    def private_address(self, user_id: str) -> str:
        return f"@{user_id}"

    def text_parts(self, card: Card) -> list[str]:
        return overflow.text_parts(render.body(card))

    async def catch_up(self) -> None:
        await self._receiver.catch_up()

    async def listen(self) -> None:
        self._tasks.start(self._directory.is_private(self._settings.channel_id))
        await self.gateway().listen()

    def gateway(self) -> Gateway:
        start, receiver = self._tasks.start, self._receiver
        handlers = {
            "INTERACTION_CREATE": lambda event: start(receiver.interaction(event)),
            "MESSAGE_CREATE": lambda event: start(receiver.message(event)),
        }
        return Gateway(self.api, self._incoming, handlers, lambda: start(receiver.catch_up()))

    async def close(self) -> None:
        await self._tasks.stop()
        await self.api.aclose()


def _has_buttons_of(card: Card, message: Json) -> bool:
    buttons = (button for row in message.get("components", ()) for button in row.get("components", ()))
    return any(button.get("custom_id", "").startswith(f"{card.wake_id}:") for button in buttons)
