"""One chat: sending to it, and keeping its person's ids, its 24-hour window and the messages handled."""

import io
import json
import math
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from sayso.channels.base.http import Json
from sayso.channels.base.layout import Part
from sayso.channels.base.overflow import PICTURE
from sayso.channels.base.pictures import fit
from sayso.channels.whatsapp import render
from sayso.channels.whatsapp.api import Api
from sayso.channels.whatsapp.errors import WindowClosed
from sayso.channels.whatsapp.events import Contact
from sayso.channels.whatsapp.reports import Reports
from sayso.core import limits
from sayso.core.ids import fingerprint
from sayso.core.picture import Picture
from sayso.relay.channel import Incoming, Outgoing

_HANDLED = 200  # message ids kept for each chat
_UNRECORDED = 50  # ids kept of messages that arrived before their send was recorded
_PICTURE_BYTES = 5_000_000

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Chat:
    api: Api
    incoming: Incoming
    reports: Reports
    template: str | None
    address: str

    async def send(self, content: Json, mark: str = "") -> str:
        """Meta repeats `mark` in its reports on the message."""
        began = time.time()
        content = content | {"biz_opaque_callback_data": mark} if mark else content
        sent = await self.api.send(self.address, content)
        self.reports.expect(began)
        for contact in sent.contacts:
            await self.remember_ids(contact)
        return sent.messages[0].id

    async def send_template(self, words: str, mark: str = "") -> str:
        if self.template is None:
            raise WindowClosed
        return await self.send(render.template(self.template, words), mark)

    async def send_part(self, outgoing: Outgoing, part: Part) -> str:
        marked = mark(outgoing, part.name)
        if part.filename is None:
            return await self.send(render.part_message(outgoing.card, part), marked)
        media = await self.api.upload(part.filename, part.text.encode(), "text/plain")
        return await self.send(
            {"type": "document", "document": {"id": media, "filename": part.filename}}, marked
        )

    async def send_picture(self, outgoing: Outgoing, original: Picture) -> str:
        types = [original.media_type] if _is_8_bit_colour(original) else []
        picture = await fit(original, most_bytes=_PICTURE_BYTES, types=types)
        media = await self.api.upload(picture.filename, picture.data, picture.media_type)
        image = {"id": media, "caption": render.tag(outgoing.card)}
        return await self.send({"type": "image", "image": image}, mark(outgoing, PICTURE))

    async def note_unrecorded(self, mark: str, message_id: str) -> None:
        """Meta reports the arrival of a message whose id we lack, at least so far."""
        latest = [*(await self.unrecorded()).items(), (mark, message_id)][-_UNRECORDED:]
        await self.incoming.remember(f"unrecorded:{self.address}", json.dumps(dict(latest)))

    async def unrecorded(self) -> dict[str, str]:
        """The ids of such messages, by their marks."""
        return dict(json.loads(await self.incoming.recall(f"unrecorded:{self.address}") or "{}"))

    async def remember_ids(self, contact: Contact) -> None:
        """Meta says that these ids reach this chat. Even the number can differ, as in Brazil."""
        for known_as in contact.ids:
            if await self.incoming.recall(f"address:{known_as}") != self.address:
                await self.incoming.remember(f"address:{known_as}", self.address)

    async def in_window_or(
        self, send: Callable[[], Awaitable[Result]], send_template: Callable[[], Awaitable[Result]]
    ) -> Result:
        if not await self.window_is_closed():
            try:
                return await send()
            except WindowClosed:
                await self.close_window()
        return await send_template()

    async def window_is_closed(self) -> bool:
        """Whether only a template can be sent. False if we have not heard from the person or Meta."""
        heard_at = await self.incoming.recall(f"heard:{self.address}")
        return heard_at is not None and time.time() - float(heard_at) >= limits.DAY

    async def window_is_unknown(self) -> bool:
        return await self.incoming.recall(f"heard:{self.address}") is None

    async def open_window(self) -> None:
        await self.incoming.remember(f"heard:{self.address}", str(time.time()))

    async def close_window(self, *, as_of: float = math.inf) -> None:
        """Meta's report can be days old, so it is ignored if the person has written since `as_of`."""
        if int(float(await self.incoming.recall(f"heard:{self.address}") or 0)) <= as_of:
            await self.incoming.remember(f"heard:{self.address}", "0")

    async def was_handled(self, message_id: str) -> bool:
        """Meta delivers at least once, and a repeat of an old tap must not undo a newer vote."""
        return _short(message_id) in await self._handled()

    async def remember_handled(self, message_id: str) -> None:
        latest = [*await self._handled(), _short(message_id)][-_HANDLED:]
        await self.incoming.remember(f"handled:{self.address}", " ".join(latest))

    async def _handled(self) -> list[str]:
        return (await self.incoming.recall(f"handled:{self.address}") or "").split()


def mark(outgoing: Outgoing, part: str) -> str:
    return f"{outgoing.id}:{part}"


def _is_8_bit_colour(picture: Picture) -> bool:
    """Whether WhatsApp takes it as it is: a JPEG or a PNG, in 8-bit RGB or RGBA."""
    from PIL import Image  # slow to import, and most asks have no picture

    if picture.media_type == "image/png":  # Pillow does not tell 16 bits from 8
        return picture.data[24:26] in (b"\x08\x02", b"\x08\x06")  # the header's bit depth and colour type
    with Image.open(io.BytesIO(picture.data)) as image:
        return picture.media_type == "image/jpeg" and image.mode == "RGB"


def _short(message_id: str) -> str:
    return fingerprint(message_id)[:16]
