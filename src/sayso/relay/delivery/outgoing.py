"""A delivery as its channel sees it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from sayso.core.delivery import Delivery, SendTask
from sayso.core.picture import Picture
from sayso.core.pixels import opaque
from sayso.core.wake import Wake
from sayso.relay.channel import CARD
from sayso.relay.delivery import text_shown
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.store.queries import deliveries, pictures, wakes
from sayso.store.sql import Transaction

_DUPLICATE = "twin "  # starts the stored part name of a duplicate card
_FINISH_TIMEOUT = 30  # seconds


class StoredOutgoing:
    """Implements `channel.Outgoing`."""

    def __init__(self, ctx: Context, delivery: Delivery, wake: Wake, messages: dict[str, str]) -> None:
        config = ctx.config
        self._ctx, self.delivery, self.wake, self.messages = ctx, delivery, wake, messages
        self.id, self.workspace_id = delivery.id, wake.workspace_id
        self.address = ctx.plain_address(delivery.channel, delivery.address)
        self.card = ctx.card(wake)
        self.link = ctx.vault.link(delivery.id)
        self.link_url = config.link_url(self.link) if config.phones_can_open or config.url_is_stated else None
        self.missing: list[str] = []
        self.began_at: float | None = None  # what this attempt stored as `unsure_since`

    @property
    def text_shown(self) -> bool:
        return text_shown.is_shown(self._ctx.channels[self.delivery.channel], self.card, self.messages)

    async def picture(self) -> Picture | None:
        if not self.card.has_picture:
            return None
        stored = await self._ctx.store.scan(lambda tx: pictures.get(tx, self.wake.id))
        return await asyncio.to_thread(opaque, stored) if stored else None

    async def send_once(self, part: str, send: Callable[[], Awaitable[str]]) -> str:
        if part in self.messages:
            return self.messages[part]
        await self._note_the_attempt()
        return await _finish_before_cancelling(self._send_and_keep(part, send))

    async def _note_the_attempt(self) -> None:
        ctx, delivery = self._ctx, self.delivery
        is_noted = self.began_at or delivery.unsure_since
        if is_noted or delivery.task is SendTask.REFRESH or not ctx.channels[delivery.channel].can_recover:
            return
        self.began_at = now = time.time()

        def noted(stored: Delivery) -> Delivery:
            return replace(stored, unsure_since=stored.unsure_since or now)

        await ctx.store.write(lambda tx: save.edit_delivery(ctx, tx, delivery, noted))

    async def _send_and_keep(self, part: str, send: Callable[[], Awaitable[str]]) -> str:
        started = time.time()  # real time, as it is compared with the platform's dates
        message_id = self.messages[part] = await send()
        sent_at = max(started, time.time() - 1)

        def keep(tx: Transaction) -> None:
            if part == CARD:
                save.edit_delivery(self._ctx, tx, self.delivery, partial(self.marked_sent, sent_at=sent_at))
            _keep_part(tx, self.id, part, message_id)

        await self._ctx.record(keep)
        return message_id

    def keep_found(self, tx: Transaction, part: str, message_id: str) -> None:
        """Record a message whose send was not. A card may show any earlier state, so it is to be edited."""

        def with_the_card(delivery: Delivery) -> Delivery:
            if delivery.state != "sent":
                sent_at = delivery.unsure_since or time.time()
                delivery = replace(delivery, state="sent", error=None, sent_at=sent_at)
            return replace(delivery, revision=-1)

        if part == CARD:
            save.edit_delivery(self._ctx, tx, self.delivery, with_the_card)
        _keep_part(tx, self.id, part, message_id)

    async def keep_duplicate(self, message_id: str) -> None:
        await self._ctx.store.write(partial(self.keep_found, part=CARD, message_id=message_id))

    def duplicates(self) -> list["StoredOutgoing"]:
        """Extra cards: one that was found too late, or that a replica sent as it lost the channel."""
        cards = [{CARD: sent} for part, sent in self.messages.items() if part.startswith(_DUPLICATE)]
        return [StoredOutgoing(self._ctx, self.delivery, self.wake, self.messages | card) for card in cards]

    def missed_a_duplicate(self, tx: Transaction) -> bool:
        """Whether a duplicate was recorded after this was loaded. Call it under the wake's lock."""
        new_parts = deliveries.parts(tx, self.id).keys() - self.messages
        return any(part.startswith(_DUPLICATE) for part in new_parts)

    def marked_sent(self, delivery: Delivery, sent_at: float) -> Delivery:
        error = delivery.error if self.was_rescheduled(delivery) else None
        return replace(delivery, state="sent", error=error, revision=self.wake.revision, sent_at=sent_at)

    def was_rescheduled(self, delivery: Delivery) -> bool:
        """Whether the post was queued again meanwhile: a part bounced, or the chat moved or reopened."""
        return delivery.is_posting and delivery.due_at != self.delivery.due_at

    def report_missing(self, what: str) -> None:
        if what not in self.missing:
            self.missing.append(what)


def _keep_part(tx: Transaction, delivery_id: str, part: str, message_id: str) -> None:
    """For a card, call it under the wake's lock."""
    is_duplicate = part == CARD and deliveries.parts(tx, delivery_id).get(CARD, message_id) != message_id
    deliveries.add_part(tx, delivery_id, _DUPLICATE + message_id if is_duplicate else part, message_id)


def made_sure(since: float | None, delivery: Delivery) -> Delivery:
    """The result of the send that began then is known. Another replica's send stays in doubt."""
    return replace(delivery, unsure_since=None) if delivery.unsure_since == since else delivery


async def _finish_before_cancelling(sending: Awaitable[str]) -> str:
    """Finish a send before cancelling: without its message id we could never edit it."""
    task = asyncio.ensure_future(sending)
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        await asyncio.wait([asyncio.gather(task, return_exceptions=True)], timeout=_FINISH_TIMEOUT)
        raise


def load(ctx: Context, tx: Transaction, found: list[Delivery]) -> list[StoredOutgoing]:
    pairs = [(delivery, wakes.get(tx, delivery.wake_id)) for delivery in found]
    return [StoredOutgoing(ctx, each, wake, deliveries.parts(tx, each.id)) for each, wake in pairs if wake]
