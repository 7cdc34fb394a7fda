"""A delivery as its channel sees it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace

from sayso.core.delivery import Delivery, SendTask
from sayso.core.picture import Picture
from sayso.core.wake import Wake
from sayso.relay.channel import CARD
from sayso.relay.delivery import text_shown
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.store.queries import deliveries, pictures, wakes
from sayso.store.sql import Transaction

_TWIN = "twin "
_SEEN_THROUGH = 30  # seconds


class StoredOutgoing:
    """See `channel.Copy`."""

    def __init__(self, ctx: Context, delivery: Delivery, wake: Wake, messages: dict[str, str]) -> None:
        config = ctx.config
        self._ctx, self.delivery, self.wake, self.messages = ctx, delivery, wake, messages
        self.id = delivery.id
        self.address = ctx.plain_address(delivery.channel, delivery.address)
        self.card = ctx.card(wake)
        self.link = ctx.vault.link(delivery.id)
        self.link_url = config.link_url(self.link) if config.phones_can_open or config.url_is_stated else None
        self.lacking: list[str] = []

    @property
    def text_shown(self) -> bool:
        return text_shown.is_shown(self._ctx.channels[self.delivery.channel], self.card, self.messages)

    async def picture(self) -> Picture | None:
        if not self.card.has_picture:
            return None
        return await self._ctx.store.scan(lambda tx: pictures.get(tx, self.wake.id))

    async def send_once(self, part: str, send: Callable[[], Awaitable[str]]) -> str:
        if part in self.messages:
            return self.messages[part]
        return await _see_through(self._send_and_keep(part, send))

    async def _send_and_keep(self, part: str, send: Callable[[], Awaitable[str]]) -> str:
        started = time.time()  # not our clock: it is compared with the platform's
        message_id = self.messages[part] = await send()
        sent_at = max(started, time.time() - 1)

        def keep(tx: Transaction) -> None:
            is_a_twin = False
            if part == CARD:
                save.amend(self._ctx, tx, self.delivery, lambda copy: self.arrived(copy, sent_at))
                is_a_twin = deliveries.parts(tx, self.id).get(CARD, message_id) != message_id
            deliveries.add_part(tx, self.id, _TWIN + message_id if is_a_twin else part, message_id)

        await self._ctx.record(keep)
        return message_id

    def twins(self) -> list["StoredOutgoing"]:
        """Further cards for this delivery. Two replicas can each post one while its channel changes hands."""
        cards = [message_id for part, message_id in self.messages.items() if part.startswith(_TWIN)]
        return [
            StoredOutgoing(self._ctx, self.delivery, self.wake, self.messages | {CARD: each})
            for each in cards
        ]

    def missed_a_twin(self, tx: Transaction) -> bool:
        """Whether one has turned up since this was loaded. Ask under the wake's lock."""
        return any(part.startswith(_TWIN) for part in deliveries.parts(tx, self.id).keys() - self.messages)

    def arrived(self, delivery: Delivery, sent_at: float) -> Delivery:
        error = delivery.error if self.is_owed_anew(delivery) else None
        return replace(delivery, state="sent", error=error, revision=self.wake.revision, sent_at=sent_at)

    def is_owed_anew(self, delivery: Delivery) -> bool:
        """Whether, while this was being posted, a part bounced, its chat moved or more became possible."""
        return delivery.errand is SendTask.POST and delivery.due_at != self.delivery.due_at

    def report_missing(self, what: str) -> None:
        if what not in self.lacking:
            self.lacking.append(what)


async def _see_through(sending: Awaitable[str]) -> str:
    """A stop or a lost turn waits for a message under way, as one whose id is not kept is never closed."""
    task = asyncio.ensure_future(sending)
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        await asyncio.wait([asyncio.gather(task, return_exceptions=True)], timeout=_SEEN_THROUGH)
        raise


def load(ctx: Context, tx: Transaction, found: list[Delivery]) -> list[StoredOutgoing]:
    pairs = [(delivery, wakes.get(tx, delivery.wake_id)) for delivery in found]
    return [StoredOutgoing(ctx, each, wake, deliveries.parts(tx, each.id)) for each, wake in pairs if wake]
