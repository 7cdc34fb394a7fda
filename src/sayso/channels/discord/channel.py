"""Discord as a channel."""

from collections.abc import Sequence

from sayso.channels.base import forms, overflow
from sayso.channels.base.tasks import Jobs
from sayso.channels.discord import discover, render, send, settings
from sayso.channels.discord.api import Api
from sayso.channels.discord.directory import Directory
from sayso.channels.discord.gateway import Gateway
from sayso.channels.discord.interactions import Interactions
from sayso.channels.discord.messages import Messages
from sayso.core.card import Card
from sayso.relay.channel import Channel, Incoming, Outgoing


class Discord(Channel):
    has_forms = True

    def __init__(self, given: settings.DiscordSettings, incoming: Incoming) -> None:
        self.address, self.allowed_users = given.channel_id, given.allowed_users
        self.api = Api(given.bot_token.get_secret_value(), given.api_url)
        self._settings, self._incoming, self._jobs = given, incoming, Jobs()
        self._directory = Directory(self.api, incoming)
        self._interactions = Interactions(self.api, incoming, self._directory)
        self._messages = Messages(self.api, incoming, self._directory)

    async def post(self, outgoing: Outgoing) -> None:
        pings = self._pings(outgoing.address) if forms.is_urgent(outgoing.card) else ()
        await send.post(await self._directory.chat(outgoing.address), outgoing, pings)

    async def refresh(self, outgoing: Outgoing) -> None:
        await send.refresh(await self._directory.chat(outgoing.address), outgoing)

    async def remind(self, batch: Sequence[Outgoing]) -> str:
        address = batch[0].address
        return await send.remind(await self._directory.chat(address), batch, self._pings(address))

    async def say(self, address: str, text: str) -> None:
        await (await self._directory.chat(address)).send(render.notice(text))

    async def check(self) -> str:
        return await discover.whose(self.api)

    def read_address(self, text: str) -> str:
        return settings.address(text)

    def is_shared(self, address: str) -> bool:
        return not self._directory.is_known_private(address)

    def private_address(self, user_id: str) -> str:
        return f"@{user_id}"

    def text_parts(self, card: Card) -> list[str]:
        return overflow.text_parts(render.body(card))

    async def catch_up(self) -> None:
        await self._messages.catch_up()

    async def listen(self) -> None:
        self._jobs.start(self._directory.is_private(self._settings.channel_id))
        await self.gateway().listen()

    def gateway(self) -> Gateway:
        handlers = {
            "INTERACTION_CREATE": lambda event: self._jobs.start(self._interactions.receive(event)),
            "MESSAGE_CREATE": lambda event: self._jobs.start(self._messages.receive(event)),
        }
        return Gateway(
            self.api, self._incoming, handlers, lambda: self._jobs.start(self._messages.catch_up())
        )

    async def close(self) -> None:
        await self._jobs.stop()
        await self.api.aclose()

    def _pings(self, address: str) -> Sequence[str]:
        return forms.pings(self.allowed_users) if address == self.address and self.is_shared(address) else ()
