"""The polling loop, and its offset in the stream of updates."""

import asyncio
import time

import structlog

from sayso.channels.telegram.api import Api, PollingConflict
from sayso.channels.telegram.receive import Receiver
from sayso.channels.telegram.updates import Update, poll
from sayso.core import limits
from sayso.core.errors import Unavailable
from sayso.relay.channel import Incoming

_LONG_POLL = 25  # seconds
_POLL_AFTER_CONFLICT = 3  # a poll must last this long to show that the other poller has gone
_PAUSE = 0.1  # prevents a busy loop behind a proxy that answers at once
# Telegram keeps an update for a day, and after an idle week it restarts their numbers, perhaps lower.
_OFFSET_LIFE = 2 * limits.DAY

log = structlog.get_logger()


class Poller:
    def __init__(self, api: Api, incoming: Incoming, receiver: Receiver, bot: str) -> None:
        self._api, self._incoming, self._receiver, self._key = api, incoming, receiver, f"offset:{bot}"
        self._first_poll = 0
        self._catching_up, self._caught_up = asyncio.Event(), asyncio.Event()

    async def catch_up(self) -> None:
        """Only one poll may run, so the loop abandons its long poll and polls until nothing is left."""
        self._caught_up.clear()
        self._catching_up.set()
        await self._caught_up.wait()

    async def run(self) -> None:
        """An update is confirmed only after it is handled, so a crash repeats it and never loses it."""
        offset, stored_at = map(int, (await self._incoming.recall(self._key) or "0 0").split())
        seconds = self._first_poll
        while True:
            start = offset if time.time() - stored_at < _OFFSET_LIFE else None
            catching_up = self._catching_up.is_set()
            updates = await (self._poll(start, 0) if catching_up else self._long_poll(start, seconds))
            if updates is None:
                continue
            if catching_up and not updates:
                self._catching_up.clear()
                self._caught_up.set()
            for update in updates:
                await self._handle(update)
                offset, stored_at = update.update_id + 1, int(time.time())
                await self._incoming.remember(self._key, f"{offset} {stored_at}")
            await self._incoming.health(None)
            if seconds and not updates:
                await asyncio.sleep(_PAUSE)
            seconds = _LONG_POLL

    async def _long_poll(self, offset: int | None, seconds: int) -> list[Update] | None:
        """Returns None if `catch_up` interrupts the poll."""
        polling = asyncio.create_task(self._poll(offset, seconds))
        catching_up = asyncio.create_task(self._catching_up.wait())
        try:
            done, _ = await asyncio.wait([polling, catching_up], return_when=asyncio.FIRST_COMPLETED)
        finally:
            polling.cancel()
            catching_up.cancel()
            await asyncio.gather(polling, catching_up, return_exceptions=True)
        return polling.result() if polling in done else None

    async def _poll(self, offset: int | None, seconds: int) -> list[Update]:
        try:
            return await poll(self._api, offset, seconds)
        except PollingConflict:
            self._first_poll = _POLL_AFTER_CONFLICT
            raise

    async def _handle(self, update: Update) -> None:
        try:
            await self._receiver.receive(update)
        except Unavailable:
            raise
        except Exception:  # an update that always fails must not block the updates after it
            log.exception("Skipping a Telegram update that could not be handled", update_id=update.update_id)
