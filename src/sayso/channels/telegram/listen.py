"""The polling loop, and its place in the stream of updates."""

import asyncio
import time

import structlog

from sayso.channels.telegram.api import Api, Conflict
from sayso.channels.telegram.receive import Receiver
from sayso.channels.telegram.updates import Update, poll
from sayso.core import limits
from sayso.core.errors import Unavailable
from sayso.relay.channel import Incoming

_LONG_POLL = 25
_AFTER_A_CONFLICT = 3  # a poll must last this long to show that the other poller has gone
_BREATH = 0.1  # keeps a proxy that answers at once from making a busy loop
# Telegram keeps an update for a day, and after an idle week it numbers them afresh, perhaps lower.
_OFFSET_LIFE = 2 * limits.DAY

log = structlog.get_logger()


class Listener:
    def __init__(self, api: Api, incoming: Incoming, receiver: Receiver, bot: str) -> None:
        self._api, self._incoming, self._receiver, self._key = api, incoming, receiver, f"offset:{bot}"
        self._first_poll = 0
        self._behind, self._caught_up = asyncio.Event(), asyncio.Event()

    async def catch_up(self) -> None:
        """Only one poll may run, so the loop gives up its long one and polls until nothing is left."""
        self._caught_up.clear()
        self._behind.set()
        await self._caught_up.wait()

    async def run(self) -> None:
        """An update is confirmed only after it is handled, so a crash repeats it and never loses it."""
        offset, stored_at = map(int, (await self._incoming.recall(self._key) or "0 0").split())
        seconds = self._first_poll
        while True:
            start = offset if time.time() - stored_at < _OFFSET_LIFE else None
            behind = self._behind.is_set()
            updates = await (self._poll(start, 0) if behind else self._unless_behind(start, seconds))
            if updates is None:
                continue
            if behind and not updates:
                self._behind.clear()
                self._caught_up.set()
            for update in updates:
                await self._handle(update)
                offset, stored_at = update.update_id + 1, int(time.time())
                await self._incoming.remember(self._key, f"{offset} {stored_at}")
            await self._incoming.health(None)
            if seconds and not updates:
                await asyncio.sleep(_BREATH)
            seconds = _LONG_POLL

    async def _unless_behind(self, offset: int | None, seconds: int) -> list[Update] | None:
        polling = asyncio.create_task(self._poll(offset, seconds))
        behind = asyncio.create_task(self._behind.wait())
        try:
            done, _ = await asyncio.wait([polling, behind], return_when=asyncio.FIRST_COMPLETED)
        finally:
            polling.cancel()
            behind.cancel()
            await asyncio.gather(polling, behind, return_exceptions=True)
        return polling.result() if polling in done else None

    async def _poll(self, offset: int | None, seconds: int) -> list[Update]:
        try:
            return await poll(self._api, offset, seconds)
        except Conflict:
            self._first_poll = _AFTER_A_CONFLICT
            raise

    async def _handle(self, update: Update) -> None:
        try:
            await self._receiver.receive(update)
        except Unavailable:
            raise
        except Exception:  # one update that always fails must not leave the bot deaf to all after it
            log.exception("Skipping a Telegram update that could not be handled", update_id=update.update_id)
