"""One chat: sending to it, and keeping its person's ids, its 24-hour window and the messages handled."""

import math
import time
from dataclasses import dataclass

from sayso.channels.base.http import Json
from sayso.channels.base.layout import Part
from sayso.channels.base.pictures import fit
from sayso.channels.whatsapp import render
from sayso.channels.whatsapp.api import Api
from sayso.channels.whatsapp.events import Contact
from sayso.core import limits
from sayso.core.ids import fingerprint
from sayso.core.picture import Picture
from sayso.relay.channel import Incoming

_HANDLED = 200  # message ids kept for each chat
_PICTURE_BYTES = 5_000_000


@dataclass(frozen=True, slots=True)
class Chat:
    api: Api
    incoming: Incoming
    address: str

    async def send(self, content: Json) -> str:
        sent = await self.api.send(self.address, content)
        for contact in sent.contacts:
            await self.remember_ids(contact)
        return sent.messages[0].id

    async def send_part(self, part: Part) -> str:
        if part.filename is None:
            return await self.send(render.part_message(part))
        media = await self.api.upload(part.filename, part.text.encode(), "text/plain")
        return await self.send({"type": "document", "document": {"id": media, "filename": part.filename}})

    async def send_picture(self, original: Picture) -> str:
        picture = await fit(original, most_bytes=_PICTURE_BYTES, types=("image/jpeg", "image/png"))
        media = await self.api.upload(picture.filename, picture.data, picture.media_type)
        return await self.send({"type": "image", "image": {"id": media}})

    async def remember_ids(self, contact: Contact) -> None:
        """Meta says that these ids reach this chat. Even the number can differ, as in Brazil."""
        for known_as in contact.ids:
            if await self.incoming.recall(f"address:{known_as}") != self.address:
                await self.incoming.remember(f"address:{known_as}", self.address)

    async def window_is_closed(self) -> bool:
        """Whether only a template can be sent. False if we have not heard from the person or Meta."""
        heard_at = await self.incoming.recall(f"heard:{self.address}")
        return heard_at is not None and time.time() - float(heard_at) >= limits.DAY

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


def _short(message_id: str) -> str:
    return fingerprint(message_id)[:16]
