"""Posting, following up and reminding, inside the 24-hour window or with a template outside it."""

import re
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from sayso.channels.base import layout, overflow, wording
from sayso.channels.base.layout import Part
from sayso.channels.base.lengths import split
from sayso.channels.base.pictures import fit
from sayso.channels.whatsapp import render
from sayso.channels.whatsapp.api import Api
from sayso.channels.whatsapp.chats import Chats
from sayso.channels.whatsapp.errors import WindowClosed
from sayso.channels.whatsapp.render import Content
from sayso.core.ids import fingerprint
from sayso.core.picture import Picture
from sayso.relay.channel import CARD, Outgoing

_TEMPLATE = "template"
_PICTURE_BYTES = 5_000_000
_NOT_NEWS = re.compile(r"🔒|👀|🗳 \d+ people must agree$")  # status lines not worth a message of their own

Result = TypeVar("Result")


def _news_part(outgoing: Outgoing, news: Sequence[str]) -> str:
    """The part name for a follow-up. The same news as last time gets the same name, so it is not resent."""
    digest = fingerprint(str(news))[:12]
    latest = max((part for part in outgoing.messages if part.startswith("news.")), default="")
    return latest if latest.endswith(digest) else f"news.{time.time_ns()}.{digest}"


class Messenger:
    def __init__(self, api: Api, chats: Chats, template: str | None) -> None:
        self._api, self._chats, self._template = api, chats, template

    async def post(self, outgoing: Outgoing) -> None:
        """A template only alerts the person. Their next message opens the window, and the card follows."""
        words = f"{outgoing.card.heading}: {outgoing.card.question}"

        async def alert() -> None:
            if CARD not in outgoing.messages:
                await outgoing.send_once(_TEMPLATE, partial(self._send_template, outgoing.address, words))

        await self._send_or_use_template(outgoing.address, partial(self._post, outgoing), alert)

    async def follow_up(self, outgoing: Outgoing) -> None:
        """A message cannot be edited, so news is a reply to the card. Outside the window it is dropped."""
        card = outgoing.card
        news = [
            line for line in wording.status_lines(card) if line != card.deadline and not _NOT_NEWS.match(line)
        ]
        if news and await self._chats.window_is_open(outgoing.address) is not False:
            quoted = outgoing.messages.get(CARD) or outgoing.messages.get(_TEMPLATE)
            content = render.quoting(quoted, render.text("\n".join([*news, card.gist])))
            with suppress(WindowClosed):
                await outgoing.send_once(
                    _news_part(outgoing, news), partial(self.send, outgoing.address, content)
                )

    async def remind(self, batch: Sequence[Outgoing]) -> str:
        address, cards = batch[0].address, [outgoing.card for outgoing in batch]
        card_id = batch[0].messages.get(CARD) if len(batch) == 1 else None
        in_window = partial(self.send, address, render.quoting(card_id, render.reminder(cards)))
        return await self._send_or_use_template(
            address, in_window, partial(self._send_template, address, wording.reminder(cards))
        )

    async def say(self, address: str, text: str) -> None:
        for piece in filter(str.strip, split(text, render.MOST_TEXT)):
            in_window = partial(self.send, address, render.text(piece))
            await self._send_or_use_template(address, in_window, partial(self._send_template, address, piece))

    async def send(self, address: str, content: Content) -> str:
        sent = await self._api.send(address, content)
        for contact in sent.contacts:
            await self._chats.remember_ids(address, contact)
        return sent.messages[0].id

    async def _send_or_use_template(
        self,
        address: str,
        in_window: Callable[[], Awaitable[Result]],
        by_template: Callable[[], Awaitable[Result]],
    ) -> Result:
        if await self._chats.window_is_open(address) is not False:
            try:
                return await in_window()
            except WindowClosed:
                await self._chats.close_window(address)
        return await by_template()

    async def _post(self, outgoing: Outgoing) -> None:
        card, address = outgoing.card, outgoing.address
        parts = layout.parts(render.body(card))

        async def send_card() -> str:
            if details := render.details(card, overflow.missing(outgoing, parts)):
                await outgoing.send_once(render.DETAILS, partial(self.send, address, details))
            content = render.card_message(card, overflow.missing(outgoing, parts))
            return await outgoing.send_once(CARD, partial(self.send, address, content))

        await overflow.post_card_last(
            outgoing,
            parts,
            partial(self._send_part, address),
            partial(self._send_picture, address),
            send_card,
        )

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

    async def _send_picture(self, address: str, original: Picture) -> str:
        picture = await fit(original, most_bytes=_PICTURE_BYTES, types=("image/jpeg", "image/png"))
        media = await self._api.upload(picture.filename, picture.data, picture.media_type)
        return await self.send(address, {"type": "image", "image": {"id": media}})
