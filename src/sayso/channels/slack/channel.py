"""The Slack channel."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import structlog
from starlette.routing import Route

from sayso.channels.base import overflow, wording
from sayso.channels.base.http import ApiError, SignatureHealth
from sayso.channels.base.mentions import Mentions
from sayso.channels.base.tasks import Tasks
from sayso.channels.slack import render, webhook
from sayso.channels.slack.api import Api
from sayso.channels.slack.directory import Directory
from sayso.channels.slack.receive import Receiver
from sayso.channels.slack.settings import SlackSettings, read_address
from sayso.channels.slack.socket import Socket
from sayso.core.bundle import Bundle
from sayso.core.card import Card
from sayso.relay.channel import CARD, Channel, Incoming, Outgoing, Ring

log = structlog.get_logger()

_USER_ID = "[UW][A-Z0-9_]{1,30}"
_HISTORY_SCOPES = {"C": "channels:history", "G": "groups:history"}  # by the first letter of a channel's id


class Slack(Channel):
    has_accounts = True
    has_forms = True
    needs_a_mention = True
    can_recover = True
    read_address = staticmethod(read_address)

    def __init__(self, settings: SlackSettings, incoming: Incoming) -> None:
        self.address, self.allowed_users = settings.channel_id, settings.allowed_users
        self._settings, self._incoming = settings, incoming
        self._api = Api(settings.bot_token.get_secret_value(), settings.api_url)
        self._catching_up = Tasks()
        self._mentions = Mentions(self, incoming, _USER_ID)
        self._directory = Directory(self._api, incoming)
        self._receiver = Receiver(self._api, incoming, self._directory)
        self._socket = None
        if token := settings.app_token:
            app_api = Api(token.get_secret_value(), settings.api_url, "SLACK_APP_TOKEN")
            self._socket = Socket(app_api, self._receiver.receive, self._connected)

    async def post(self, outgoing: Outgoing) -> None:
        card, chat = outgoing.card, replace(await self._directory.chat(outgoing.address), key=outgoing.id)
        pings = await self._mentions.on_card(outgoing)

        async def send_card() -> str:
            return await chat.send(render.card(card, text_shown=outgoing.text_shown, pings=pings), CARD)

        await overflow.post_with_thread(outgoing, render.body(card), chat, send_card)

    async def refresh(self, outgoing: Outgoing) -> None:
        """If the card cannot be edited, its outcome goes in the thread."""
        card, chat = outgoing.card, await self._directory.chat(outgoing.address)
        edited = await chat.edit(outgoing.messages[CARD], render.card(card, text_shown=outgoing.text_shown))
        if card.outcome and not edited:
            await chat.under(outgoing.messages[CARD]).send(render.remark(card.outcome))

    async def recover(self, outgoing: Outgoing, look_from: float) -> list[tuple[str, str]]:
        chat = replace(await self._directory.chat(outgoing.address), key=outgoing.id)
        found = await chat.parts_sent(look_from)
        if CARD in outgoing.messages:
            with suppress(ApiError):  # the card may have been deleted
                found += await chat.under(outgoing.messages[CARD]).parts_sent(look_from)
        return [(part, sent) for part, sent in found if sent not in outgoing.messages.values()]

    async def remind(self, batch: Sequence[Outgoing], ring: Ring) -> str:
        """One wake's reminder goes in its thread as well as the channel, so that a tap leads to the card."""
        chat = await self._directory.chat(batch[0].address)
        pings = await self._mentions.at(batch[0].address, batch[0].workspace_id)
        message = render.remark(wording.reminder([outgoing.card for outgoing in batch]), pings)
        if len(batch) > 1:
            return await chat.ring(message, ring)
        return await chat.under(batch[0].messages[CARD]).ring(message | {"reply_broadcast": True}, ring)

    async def post_bundle(self, address: str, bundle: Bundle, ring: Ring) -> str:
        chat = await self._directory.chat(address)
        return await chat.ring(render.bundle(bundle, await self._mentions.on_bundle(address, bundle)), ring)

    async def edit_bundle(self, address: str, message_id: str, bundle: Bundle) -> None:
        await (await self._directory.chat(address)).edit(message_id, render.bundle(bundle))

    async def say(self, address: str, text: str) -> None:
        await (await self._directory.chat(address)).send(render.plain(text))

    async def check(self) -> str:
        """The bot's name, and the permissions that would let it do more."""
        identity = await self._api.call("auth.test")
        name = f"@{identity['user'] or identity['user_id']}"
        if "x-oauth-scopes" not in identity.headers:
            return name
        granted = identity.headers["x-oauth-scopes"].replace(",", " ").split()
        history = _HISTORY_SCOPES.get(self._settings.channel_id[0], "im:history")
        uses = {"files:write": "pictures and files", history: "replies typed in a thread"}
        missing = [f"{scope} for {use}" for scope, use in uses.items() if scope not in granted]
        return f"{name} (add {' and '.join(missing)})" if missing else name

    def is_shared(self, address: str) -> bool:
        return address.startswith(("C", "G"))

    def can_be_silent(self, address: str) -> bool:
        return self.is_shared(address)  # a direct message always notifies

    def text_parts(self, card: Card) -> list[str]:
        return overflow.text_parts(render.body(card))

    async def catch_up(self) -> None:
        await self._receiver.catch_up()

    async def listen(self) -> None:
        log.info("signed in", channel="slack", bot=await self.check())
        try:
            if self._socket:
                await self._socket.listen()
            await self._connected()
            await asyncio.Event().wait()
        finally:
            await self._catching_up.stop()

    def routes(self) -> list[Route]:
        if not (secret := self._settings.signing_secret):
            return []
        signatures = SignatureHealth(self._incoming, "SLACK_SIGNING_SECRET")
        return [webhook.route(secret.get_secret_value(), self._receiver.receive, signatures)]

    async def close(self) -> None:
        await self._receiver.close()
        await self._api.aclose()
        if self._socket:
            await self._socket.aclose()

    async def _connected(self, problem: str | None = None) -> None:
        await self._incoming.health(problem)
        await self._catching_up.stop()
        self._catching_up.start(self._receiver.catch_up())
