"""The WhatsApp channel. It sends messages inside the 24-hour window, and a template outside it."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from starlette.routing import Route

from sayso.channels.base import overflow, wording
from sayso.channels.base.http import SignatureHealth
from sayso.channels.base.lengths import split
from sayso.channels.whatsapp import render, webhook
from sayso.channels.whatsapp.api import Api
from sayso.channels.whatsapp.chat import Chat
from sayso.channels.whatsapp.errors import WindowClosed
from sayso.channels.whatsapp.receive import Receiver
from sayso.channels.whatsapp.settings import WhatsAppSettings, read_address
from sayso.core.card import Card
from sayso.core.ids import fingerprint
from sayso.relay.channel import CARD, Channel, Incoming, Outgoing

_TEMPLATE = "template"
_NOT_NEWS = re.compile(r"🔒|👀|🗳 \d+ people must agree$")  # status lines not worth a message of their own

Result = TypeVar("Result")


class WhatsApp(Channel):
    reports_arrival = True
    read_address = staticmethod(read_address)

    def __init__(self, settings: WhatsAppSettings, incoming: Incoming) -> None:
        self.address, self._template = settings.to, settings.template
        self._api = Api(settings)
        self._chat = partial(Chat, self._api, incoming)
        receiver = Receiver(incoming, self._chat, settings.to)
        self._routes = webhook.routes(settings, receiver, SignatureHealth(incoming, "WHATSAPP_APP_SECRET"))

    async def post(self, outgoing: Outgoing) -> None:
        """A template only alerts the person. Their next message opens the window, and the card follows."""
        card, chat = outgoing.card, self._chat(outgoing.address)
        body = render.body(card)

        async def send_card() -> str:
            if details := render.details(card, overflow.missing(outgoing, body)):
                await outgoing.send_once(render.DETAILS, partial(chat.send, details))
            content = render.card_message(card, overflow.missing(outgoing, body), outgoing.link_url)
            return await outgoing.send_once(CARD, partial(chat.send, content))

        async def alert() -> None:
            if CARD not in outgoing.messages:
                words = f"{card.heading}: {card.question}"
                await outgoing.send_once(_TEMPLATE, partial(self._send_template, chat, words))

        send_all = partial(
            overflow.post_card_last, outgoing, body, chat.send_part, chat.send_picture, send_card
        )
        await _in_window_or(chat, send_all, alert)

    async def refresh(self, outgoing: Outgoing) -> None:
        """A message cannot be edited, so news is a reply to the card. Outside the window it is dropped."""
        card, chat = outgoing.card, self._chat(outgoing.address)
        lines = wording.status_lines(card)
        news = [line for line in lines if line != card.deadline and not _NOT_NEWS.match(line)]
        if news and not await chat.window_is_closed():
            quoted = outgoing.messages.get(CARD) or outgoing.messages.get(_TEMPLATE)
            content = render.quoting(quoted, render.text("\n".join([*news, card.gist])))
            with suppress(WindowClosed):
                await outgoing.send_once(_news_part(outgoing, news), partial(chat.send, content))

    async def remind(self, batch: Sequence[Outgoing]) -> str:
        chat, cards = self._chat(batch[0].address), [outgoing.card for outgoing in batch]
        card_id = batch[0].messages.get(CARD) if len(batch) == 1 else None
        send = partial(chat.send, render.quoting(card_id, render.reminder(cards)))
        return await _in_window_or(chat, send, partial(self._send_template, chat, wording.reminder(cards)))

    async def say(self, address: str, text: str) -> None:
        chat = self._chat(address)
        for piece in filter(str.strip, split(text, render.MOST_TEXT)):
            send = partial(chat.send, render.text(piece))
            await _in_window_or(chat, send, partial(self._send_template, chat, piece))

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

    async def _send_template(self, chat: Chat, words: str) -> str:
        if self._template is None:
            raise WindowClosed
        return await chat.send(render.template(self._template, words))


async def _in_window_or(
    chat: Chat, send: Callable[[], Awaitable[Result]], send_template: Callable[[], Awaitable[Result]]
) -> Result:
    if not await chat.window_is_closed():
        try:
            return await send()
        except WindowClosed:
            await chat.close_window()
    return await send_template()


def _news_part(outgoing: Outgoing, news: Sequence[str]) -> str:
    """The part name for a follow-up. The same news as last time gets the same name, so it is not resent."""
    digest = fingerprint(str(news))[:12]
    latest = max((part for part in outgoing.messages if part.startswith("news.")), default="")
    return latest if latest.endswith(digest) else f"news.{time.time_ns()}.{digest}"
