"""Noticing that Meta's webhooks do not arrive. It reports on each message, so silence means lost taps."""

import asyncio
import time

from sayso.relay.channel import ChannelError, Incoming

_DUE_WITHIN = 60  # seconds
_TEST_DUE_WITHIN = 10
_KEY = "reported at"  # stored, as a webhook can reach any replica
_SILENT = (
    "Meta has not reported on the last message, so answers do not arrive either. "
    "Check the webhook's URL and its `messages` field, WHATSAPP_APP_SECRET, and that the app is Live. "
    "`sayso setup --channel whatsapp` subscribes the app to the business account."
)


class Reports:
    def __init__(self, incoming: Incoming) -> None:
        self._incoming = incoming
        self._sent, self._sent_at = asyncio.Event(), 0.0

    def expect(self, sent_at: float) -> None:
        """Meta has accepted a message whose send began at this time."""
        self._sent_at = sent_at
        self._sent.set()

    async def note_webhook(self) -> None:
        await self._incoming.remember(_KEY, str(time.time()))
        await self._incoming.health(None)

    async def watch(self) -> None:
        while True:
            await self._sent.wait()
            self._sent.clear()
            sent_at = self._sent_at
            await asyncio.sleep(_DUE_WITHIN)
            if not await self._came_since(sent_at):
                await self._incoming.health(_SILENT)

    async def wait_for_one(self) -> None:
        """Raise unless the last message is soon reported on."""
        sent_at = self._sent_at
        while not await self._came_since(sent_at):
            if time.time() - sent_at > _TEST_DUE_WITHIN:
                await self._incoming.health(_SILENT)
                raise ChannelError(_SILENT)
            await asyncio.sleep(0.1)

    async def _came_since(self, moment: float) -> bool:
        return float(await self._incoming.recall(_KEY) or 0) >= moment
