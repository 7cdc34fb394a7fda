"""Slack as a channel."""

import asyncio
from collections.abc import Sequence
from contextlib import aclosing

import structlog
from starlette.routing import Route

from sayso.channels.base import forms, overflow
from sayso.channels.base.tasks import Jobs
from sayso.channels.base.webhook import Signatures
from sayso.channels.slack import discover, render, send, settings, webhook
from sayso.channels.slack.api import Api, Json
from sayso.channels.slack.directory import Directory
from sayso.channels.slack.interactions import Interactions
from sayso.channels.slack.messages import Messages
from sayso.channels.slack.socket import Socket
from sayso.core.card import Card
from sayso.core.errors import Malformed
from sayso.relay.channel import Channel, Incoming, Outgoing

log = structlog.get_logger()


class Slack(Channel):
    has_forms = True

    def __init__(self, given: settings.SlackSettings, incoming: Incoming) -> None:
        self.address, self.allowed_users = given.channel_id, given.allowed_users
        self._settings, self._incoming = given, incoming
        self._api = Api(given.bot_token.get_secret_value(), given.api_url)
        self._jobs, self._catching_up = Jobs(), Jobs()
        self._directory = Directory(self._api, incoming)
        self._interactions = Interactions(self._api, incoming, self._directory, self._jobs)
        self._messages = Messages(self._api, incoming, self._directory, self._jobs)

    async def post(self, outgoing: Outgoing) -> None:
        pings = self._pings(outgoing.address) if forms.is_urgent(outgoing.card) else ()
        await send.post(await self._directory.conversation(outgoing.address), outgoing, pings)

    async def refresh(self, outgoing: Outgoing) -> None:
        await send.refresh(await self._directory.conversation(outgoing.address), outgoing)

    async def remind(self, batch: Sequence[Outgoing]) -> str:
        address = batch[0].address
        return await send.remind(await self._directory.conversation(address), batch, self._pings(address))

    async def say(self, address: str, text: str) -> None:
        await (await self._directory.conversation(address)).send(render.remark(text))

    async def check(self) -> str:
        identity = await self._api.call("auth.test")
        return discover.describe(identity, self._settings.channel_id)

    def read_address(self, text: str) -> str:
        return settings.address(text)

    def is_shared(self, address: str) -> bool:
        return address.startswith(("C", "G"))

    def text_parts(self, card: Card) -> list[str]:
        return overflow.text_parts(render.body(card))

    async def catch_up(self) -> None:
        await self._messages.catch_up()

    async def listen(self) -> None:
        log.info("signed in", channel="slack", bot=await self.check())
        try:
            if token := self._settings.app_token:
                api = Api(token.get_secret_value(), self._settings.api_url, "SLACK_APP_TOKEN")
                async with aclosing(api):
                    await Socket(api, self._receive, self._connected).listen()
            await self._connected()
            await asyncio.Event().wait()
        finally:
            await self._catching_up.stop()

    def routes(self) -> list[Route]:
        secret, signatures = self._settings.signing_secret, Signatures(self._incoming, "SLACK_SIGNING_SECRET")
        return [webhook.route(secret.get_secret_value(), self._receive, signatures)] if secret else []

    async def close(self) -> None:
        await self._jobs.stop()
        await self._api.aclose()

    async def _connected(self, problem: str | None = None) -> None:
        await self._incoming.health(problem)
        await self._catching_up.stop()
        self._catching_up.start(self._messages.catch_up())

    async def _receive(self, payload: Json) -> Json | None:
        """Take an event by either way in, and return what its acknowledgement is to carry."""
        try:
            if payload.get("type") in ("block_actions", "view_submission"):
                return await self._interactions.receive(payload)
            event = payload.get("event", {})
            if event.get("type") in ("message", "app_mention"):
                await self._messages.receive(event["channel"], event)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise Malformed("The event lacks a field that Slack always sends.") from error
        return None

    def _pings(self, address: str) -> Sequence[str]:
        return forms.pings(self.allowed_users) if address == self.address and self.is_shared(address) else ()
