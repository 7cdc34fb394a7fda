"""The desk that each channel is given. See `channel.Desk` for what its methods promise."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from sayso.core.card import Prompt
from sayso.core.delivery import Delivery, SendTask
from sayso.core.errors import NotFound
from sayso.core.ids import is_wake_id
from sayso.core.limits import DAY
from sayso.core.text import storable
from sayso.relay import access
from sayso.relay.channel import ChannelError, Feedback, Outgoing, Sender
from sayso.relay.chat import commands, links, messages
from sayso.relay.chat.messages import Visit, or_refusal
from sayso.relay.delivery import health, outgoing, send, text_shown
from sayso.relay.wakes import save
from sayso.relay.wakes.operations import Relay
from sayso.store.queries import deliveries, destinations, key_values, wakes
from sayso.store.sql import Transaction

Said = TypeVar("Said", Feedback, Feedback | None)

_MESSAGES_REMEMBERED = 45 * DAY  # longer than a paused wake lives, whose thread may be read again


class RelayIncoming:
    def __init__(self, relay: Relay, channel: str) -> None:
        self._relay, self._store, self._channel = relay, relay.store, channel

    async def tap(self, sender: Sender, data: str, sent_at: float | None = None) -> Feedback:
        wake_id, _, action = data.partition(":")
        await self._let_arrive(wake_id, sender.address)
        return await self._visit(
            sender, sent_at, lambda visit: or_refusal(lambda: visit.tap(wake_id, action))
        )

    async def form(self, sender: Sender, data: str, text: str) -> Feedback:
        wake_id, _, action = data.partition(":")
        return await self._visit(
            sender, None, lambda visit: or_refusal(lambda: visit.form(wake_id, action, text))
        )

    async def text(
        self, sender: Sender, text: str, *, message_id: str, replying_to: str | None, sent_at: float
    ) -> Feedback | None:
        is_command, address = commands.is_command(text), storable(sender.address)
        if not (is_command or sender.private or replying_to):
            return None
        replied_to = None if is_command else await self._replied_to(address, replying_to)
        if not (is_command or sender.private or replied_to):
            return None

        seen = storable(f"seen {self._channel} {address} {message_id}")

        def handle(visit: Visit) -> Feedback | None:
            if not key_values.first_time(visit.tx, seen, self._relay.clock.now() + _MESSAGES_REMEMBERED):
                was_secret = (
                    key_values.get(visit.tx, seen) == "secret"
                )  # and a crash may have left it in the chat
                return Feedback("That was already handled.", False, erase=True) if was_secret else None
            if is_command:
                return visit.command(text)
            if commands.looks_like_a_command(text):
                feedback = visit.unknown_command(*filter(None, [replied_to]))
            elif replied_to and replying_to:
                feedback = visit.reply(text, replied_to, replying_to)
            else:
                feedback = visit.loose(text, sent_at, is_reply=bool(replying_to))
            if feedback.erase:
                key_values.put(visit.tx, seen, "secret")
            return feedback

        return await self._visit(sender, sent_at, handle)

    async def tap_link(self, link: str, data: str, sent_at: float | None = None) -> Feedback:
        relay = self._relay
        try:
            _, wake = await access.behind_link(relay, link)
            await self._let_arrive(wake.id)
            given_at = messages.by_our_clock(relay, sent_at)
            return await self._store.write(lambda tx: links.tap(relay, tx, link, data, given_at))
        except NotFound as unknown:
            return Feedback(unknown.message, accepted=False)

    async def _visit(self, sender: Sender, sent_at: float | None, handle: Callable[[Visit], Said]) -> Said:
        sender = Sender(
            storable(sender.user_id), storable(sender.name), storable(sender.address), sender.private
        )
        given_at = messages.by_our_clock(self._relay, sent_at)
        return await self._store.write(
            lambda tx: handle(Visit(self._relay, tx, self._channel, sender, given_at))
        )

    async def _let_arrive(self, wake_id: str, address: str | None = None) -> None:
        """Otherwise an agent could be told that the very card which was tapped was never sent."""

        def look(tx: Transaction) -> tuple[None, bool]:
            here = (copy for copy in deliveries.of_wake(tx, wake_id) if copy.channel == self._channel)
            return None, any(copy.state == "queued" and address in (None, copy.address) for copy in here)

        if is_wake_id(wake_id):
            await self._once_posted(look)

    async def _replied_to(self, address: str, message_id: str | None) -> Delivery | None:
        def look(tx: Transaction) -> tuple[Delivery | None, bool]:
            posting = deliveries.next_due(tx, self._channel, address, self._relay.clock.now(), retries=False)
            found = self._copy_of(tx, address, message_id) if message_id else None
            return found, any(copy.errand is SendTask.POST and copy.state != "sent" for copy in posting)

        return await self._once_posted(look)

    async def _once_posted(
        self, look: Callable[[Transaction], tuple[Delivery | None, bool]]
    ) -> Delivery | None:
        """An answer can overtake the platform's word that the card was posted, so give that a second."""
        for _ in range(20):
            found, posting = await self._store.read(look)
            if found or not posting:
                break
            await asyncio.sleep(0.05)
        return found

    def _copy_of(self, tx: Transaction, address: str, message_id: str) -> Delivery | None:
        found = deliveries.by_message(tx, self._channel, storable(message_id))
        return next((copy for copy in found if copy.address == address), None)

    async def track(self, address: str, wake_id: str, message_id: str, prompt: Prompt | None = None) -> None:
        def write(tx: Transaction) -> None:
            for copy in deliveries.of_wake(tx, wake_id):
                if (copy.channel, copy.address) == (self._channel, address):
                    deliveries.add_part(
                        tx, copy.id, messages.prompt_part(prompt or "reply", message_id), message_id
                    )

        await self._store.write(write)

    async def open_deliveries(self) -> Sequence[Outgoing]:
        relay = self._relay
        return await self._store.scan(
            lambda tx: outgoing.load(relay, tx, deliveries.latest_open(tx, self._channel))
        )

    async def address_of(self, message_id: str) -> str | None:
        found = await self._store.read(
            lambda tx: deliveries.by_message(tx, self._channel, storable(message_id))
        )
        return found[0].address if found else None

    async def arrived(self, message_id: str) -> None:
        await self._store.write(
            lambda tx: text_shown.note_arrival(self._relay, tx, self._channel, storable(message_id))
        )

    async def bounced(self, address: str, message_id: str, error: ChannelError) -> None:
        copy, now = await self._replied_to(address, message_id), self._relay.clock.now()

        def write(tx: Transaction, copy: Delivery) -> None:
            wakes.lock(tx, copy.wake_id)
            sent = deliveries.parts(tx, copy.id)
            parts = [part for part in sent if sent[part] == message_id]
            undone = partial(send.bounced, sent=sent, message_id=message_id, now=now, error=error)
            for part in parts:
                deliveries.forget_part(tx, copy.id, part)
            if parts:
                save.amend(self._relay, tx, copy, undone)

        if copy:
            await self._store.write(lambda tx: write(tx, copy))

    async def post_again(self, address: str) -> None:
        def write(tx: Transaction) -> None:
            for copy in deliveries.open_in_chat(tx, self._channel, address):
                save.amend(self._relay, tx, copy, lambda each: replace(each, whole=False, errand=None))

        await self._store.write(write)

    async def moved(self, address: str, new_address: str) -> None:
        """Messages stay behind in the old chat, so open wakes are posted anew."""

        def afresh(copy: Delivery) -> Delivery:
            return replace(copy, address=new_address, state="queued", whole=False, errand=None, sent_at=None)

        def write(tx: Transaction) -> None:
            destinations.move(tx, self._channel, address, new_address)
            for copy in deliveries.open_in_chat(tx, self._channel, address):
                save.amend(self._relay, tx, copy, afresh)
                for part in deliveries.parts(tx, copy.id):
                    deliveries.forget_part(tx, copy.id, part)

        await self._store.write(write)

    async def recall(self, key: str) -> str | None:
        return await self._store.read(
            lambda tx: key_values.get(tx, storable(f"channel {self._channel} {key}"))
        )

    async def remember(self, key: str, value: str) -> None:
        await self._store.write(
            lambda tx: key_values.put(tx, storable(f"channel {self._channel} {key}"), storable(value))
        )

    async def health(self, problem: str | None) -> None:
        await health.note(self._relay, self._channel, "listening", problem and storable(problem))
