"""What we keep about each chat: its person's ids, its 24-hour window, and the messages already handled."""

import math
import time

from sayso.channels.whatsapp.events import Contact
from sayso.core import limits
from sayso.core.ids import fingerprint
from sayso.relay.channel import Incoming

_HANDLED = 200  # message ids kept for each chat


class Chats:
    def __init__(self, incoming: Incoming, configured: str) -> None:
        self._incoming, self._configured = incoming, configured

    async def address_of(self, contact: Contact) -> str | None:
        """This person's address, whichever of their ids Meta gave this time. None for a stranger."""
        if self._configured in contact.ids:
            return self._configured
        for known_as in contact.ids:
            if address := await self._incoming.recall(f"address:{known_as}"):
                return address
        return None

    async def remember_ids(self, address: str, contact: Contact) -> None:
        """Meta says that these ids reach this address. Even the number can differ, as in Brazil."""
        for known_as in contact.ids:
            if await self._incoming.recall(f"address:{known_as}") != address:
                await self._incoming.remember(f"address:{known_as}", address)

    async def window_is_open(self, address: str) -> bool | None:
        """Whether more than a template can be sent. None until the person writes or Meta refuses."""
        heard_at = await self._incoming.recall(f"heard:{address}")
        return None if heard_at is None else time.time() - float(heard_at) < limits.DAY

    async def open_window(self, address: str) -> None:
        await self._incoming.remember(f"heard:{address}", str(time.time()))

    async def close_window(self, address: str, *, as_of: float = math.inf) -> None:
        """Meta's report can be days old, so it is ignored if the person has written since `as_of`."""
        if int(float(await self._incoming.recall(f"heard:{address}") or 0)) <= as_of:
            await self._incoming.remember(f"heard:{address}", "0")

    async def was_handled(self, address: str, message_id: str) -> bool:
        """Meta delivers at least once, and a repeat of an old tap must not undo a newer vote."""
        return _short(message_id) in await self._handled(address)

    async def remember_handled(self, address: str, message_id: str) -> None:
        latest = [*await self._handled(address), _short(message_id)][-_HANDLED:]
        await self._incoming.remember(f"handled:{address}", " ".join(latest))

    async def _handled(self, address: str) -> list[str]:
        return (await self._incoming.recall(f"handled:{address}") or "").split()


def _short(message_id: str) -> str:
    return fingerprint(message_id)[:16]
