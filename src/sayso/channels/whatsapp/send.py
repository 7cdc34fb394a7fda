"""Posting, following up and reminding, inside the 24-hour window or with a template outside it."""

import re
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from sayso.channels.base import ahead, layout, wording
from sayso.channels.base.layout import Part
from sayso.channels.base.lengths import split
from sayso.channels.base.pictures import fit
from sayso.channels.whatsapp import render
from sayso.channels.whatsapp.api import Api
from sayso.channels.whatsapp.chats import Chats
from sayso.channels.whatsapp.errors import WindowClosed
from sayso.channels.whatsapp.render import Content
from sayso.core.ids import fingerprint
from sayso.relay.channel import CARD, Copy

_TEMPLATE = "template"
_PICTURE_BYTES = 5_000_000
_NOT_NEWS = re.compile(r"🔒|👀|🗳 \d+ people must agree$")  # notices not worth a message of their own

Result = TypeVar("Result")


def _news_part(copy: Copy, news: Sequence[str]) -> str:
    """The latest follow-up's name if it said the same, or else a new one."""
    digest = fingerprint(str(news))[:12]
    latest = max((part for part in copy.messages if part.startswith("news.")), default="")
    return latest if latest.endswith(digest) else f"news.{time.time_ns()}.{digest}"


class Messenger:
    def __init__(self, api: Api, chats: Chats, template: str | None) -> None:
        self._api, self._chats, self._template = api, chats, template

    async def post(self, copy: Copy) -> None:
        """A template only calls the person. Their next message opens the window, and the card follows."""
        words = f"{copy.card.heading}: {copy.card.question}"

        async def call() -> None:
            if CARD not in copy.messages:
                await copy.send_once(_TEMPLATE, partial(self._send_template, copy.address, words))

        await self._either(copy.address, partial(self._post, copy), call)

    async def follow_up(self, copy: Copy) -> None:
        """Nothing can be edited, so news is a reply to the card. It is not worth a template."""
        card = copy.card
        news = [
            line for line in wording.standing(card) if line != card.deadline and not _NOT_NEWS.match(line)
        ]
        if news and await self._chats.is_open(copy.address) is not False:
            rang = copy.messages.get(CARD) or copy.messages.get(_TEMPLATE)
            content = render.quoting(rang, render.text("\n".join([*news, card.gist])))
            with suppress(WindowClosed):
                await copy.send_once(_news_part(copy, news), partial(self.send, copy.address, content))

    async def remind(self, copies: Sequence[Copy]) -> str:
        address, cards = copies[0].address, [copy.card for copy in copies]
        card_id = copies[0].messages.get(CARD) if len(copies) == 1 else None
        freely = partial(self.send, address, render.quoting(card_id, render.reminder(cards)))
        return await self._either(
            address, freely, partial(self._send_template, address, wording.reminder(cards))
        )

    async def say(self, address: str, text: str) -> None:
        for piece in filter(str.strip, split(text, render.MOST_TEXT)):
            freely = partial(self.send, address, render.text(piece))
            await self._either(address, freely, partial(self._send_template, address, piece))

    async def send(self, address: str, content: Content) -> str:
        sent = await self._api.send(address, content)
        for contact in sent.contacts:
            await self._chats.learn(address, contact)
        return sent.messages[0].id

    async def _either(
        self,
        address: str,
        freely: Callable[[], Awaitable[Result]],
        by_template: Callable[[], Awaitable[Result]],
    ) -> Result:
        if await self._chats.is_open(address) is not False:
            try:
                return await freely()
            except WindowClosed:
                await self._chats.close(address)
        return await by_template()

    async def _post(self, copy: Copy) -> None:
        card, address = copy.card, copy.address
        parts = layout.parts(render.body(card))
        send_part, send_picture = partial(self._send_part, address), partial(self._send_picture, copy)
        unfinished = await ahead.send_ahead(copy, parts, send_part, send_picture)
        if details := render.details(card, ahead.gaps(copy, parts)):
            await copy.send_once(render.DETAILS, partial(self.send, address, details))
        gaps = ahead.gaps(copy, parts)
        await copy.send_once(CARD, partial(self.send, address, render.card_message(card, gaps)))
        if unfinished:
            raise unfinished

    async def _send_template(self, address: str, words: str) -> str:
        if self._template is None:
            raise WindowClosed
        return await self.send(address, render.template(self._template, words))

    async def _send_part(self, address: str, part: Part) -> str:
        if part.filename is None:
            return await self.send(address, render.part_message(part))
        media = await self._api.upload(part.filename, part.text.encode(), "text/plain")
        return await self.send(
            address, {"type": "document", "document": {"id": media, "filename": part.filename}}
        )

    async def _send_picture(self, copy: Copy) -> str:
        picture = await fit(
            await ahead.picture(copy), most_bytes=_PICTURE_BYTES, types=("image/jpeg", "image/png")
        )
        media = await self._api.upload(picture.filename, picture.data, picture.media_type)
        return await self.send(copy.address, {"type": "image", "image": {"id": media}})
