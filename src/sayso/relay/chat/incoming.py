"""Implements `channel.Incoming`, through which a channel hands in what people do."""

import asyncio
import base64
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from functools import partial
from typing import TypeVar

from sayso.core.card import Prompt
from sayso.core.delivery import Delivery, SendTask
from sayso.core.entries import Entry
from sayso.core.errors import NotFound
from sayso.core.ids import is_wake_id
from sayso.core.limits import DAY, MINUTE
from sayso.core.text import storable
from sayso.relay.access import guest_and_wake
from sayso.relay.channel import SHEET, ChannelError, Feedback, Outgoing, Sender
from sayso.relay.chat import commands, links, messages, quieting, standing
from sayso.relay.chat.messages import ChatEvent, or_refusal
from sayso.relay.chat.quieting import Quieting
from sayso.relay.delivery import health, outgoing, resending, text_shown
from sayso.relay.wakes.operations import Relay
from sayso.store.queries import deliveries, destinations, key_values
from sayso.store.sql import Transaction
from sayso.store.store import Work

Result = TypeVar("Result")

_MESSAGES_REMEMBERED = 45 * DAY  # longer than a paused wake lives, as its thread may be read again


class RelayIncoming:
    def __init__(self, relay: Relay, channel: str) -> None:
        self._relay, self._store, self._channel = relay, relay.store, channel

    async def tap(self, sender: Sender, data: str, sent_at: float | None = None) -> Feedback:
        if quieting.is_a_button(data):
            return await self._quieten(sender, sent_at, lambda asked: asked.press(data))
        wake_id, _, action = data.partition(":")
        await self._wait_until_posted(wake_id, sender.address)
        return await self._handle(sender, sent_at, lambda event: or_refusal(event.tap, wake_id, action))

    async def form(self, sender: Sender, data: str, text: str) -> Feedback:
        wake_id, _, action = data.partition(":")
        return await self._handle(sender, None, lambda event: or_refusal(event.form, wake_id, action, text))

    async def fill(self, sender: Sender, data: str, entries: Mapping[int, Entry]) -> Feedback:
        wake_id = data.partition(":")[0]
        return await self._handle(sender, None, lambda event: or_refusal(event.fill, wake_id, entries))

    async def text(
        self, sender: Sender, text: str, *, message_id: str, replying_to: str | None, sent_at: float
    ) -> Feedback | None:
        address, asks_for_quiet = storable(sender.address), quieting.is_command(text)
        is_command = asks_for_quiet or commands.is_command(text)
        if not (is_command or sender.private or replying_to):
            return None
        replied_to = None if is_command else await self._replied_to(address, replying_to)
        if not (is_command or sender.private or replied_to):
            return None

        seen = storable(f"seen {self._channel} {address} {message_id}")
        is_new = partial(
            key_values.first_time, key=seen, expires_at=self._relay.clock.now() + _MESSAGES_REMEMBERED
        )
        if asks_for_quiet:
            if not await self._store.write(is_new):
                return None
            return await self._quieten(sender, sent_at, lambda asked: asked.command(text))

        def handle(event: ChatEvent) -> Feedback | None:
            if not is_new(event.tx):
                # A crash may have left a secret in the chat, so ask again for it to be erased.
                was_secret = key_values.get(event.tx, seen) == "secret"
                return Feedback("That was already handled.", False, erase=True) if was_secret else None
            if is_command:
                return commands.run(event, text)
            if commands.looks_like_a_command(text) and not event.is_for_a_field(replied_to, sent_at):
                feedback = event.unknown_command(replied_to)
            elif replied_to and replying_to:
                feedback = event.reply(text, replied_to, replying_to)
            else:
                feedback = event.unthreaded(text, sent_at, is_reply=bool(replying_to))
            if feedback.erase:
                key_values.put(event.tx, seen, "secret")
            return feedback

        return await self._handle(sender, sent_at, handle)

    async def tap_link(self, link: str, data: str, sent_at: float | None = None) -> Feedback:
        relay, given_at = self._relay, messages.to_relay_time(self._relay, sent_at)
        if quieting.is_a_button(data):
            find = partial(quieting.for_link, relay, self._channel, link, given_at or relay.clock.now())
            asked = await self._store.read(find)
            return await asked.press(data) if asked else Feedback("That message is out of date.", False)
        try:
            _, wake = await guest_and_wake(relay, link)
            await self._wait_until_posted(wake.id)
            return await self._store.write(lambda tx: links.tap(relay, tx, link, data, given_at))
        except NotFound as unknown:
            return Feedback(unknown.message, accepted=False)

    async def _quieten(
        self, sender: Sender, sent_at: float | None, act: Callable[[Quieting], Awaitable[Feedback]]
    ) -> Feedback:
        event, actors = await self._handle(sender, sent_at, lambda event: (event, event.actors()))
        if not actors:
            return event.may_not()
        given_at = event.given_at or self._relay.clock.now()
        return await act(Quieting(self._relay, self._channel, event.sender.address, actors, given_at))

    async def _handle(
        self, sender: Sender, sent_at: float | None, handle: Callable[[ChatEvent], Result]
    ) -> Result:
        user_id, name, address = map(storable, (sender.user_id, sender.name, sender.address))
        sender = Sender(user_id, name, address, sender.private)
        relay, channel = self._relay, self._channel
        given_at = messages.to_relay_time(relay, sent_at)
        return await self._store.write(lambda tx: handle(ChatEvent(relay, tx, channel, sender, given_at)))

    async def _wait_until_posted(self, wake_id: str, address: str | None = None) -> None:
        """Wait for the card to be recorded as sent, or the agent might be told that it never was."""

        def look(tx: Transaction) -> tuple[None, bool]:
            here = (each for each in deliveries.of_wake(tx, wake_id) if each.channel == self._channel)
            return None, any(each.state == "queued" and address in (None, each.address) for each in here)

        if is_wake_id(wake_id):
            await self._once_posted(look)

    async def _replied_to(self, address: str, message_id: str | None) -> Delivery | None:
        def look(tx: Transaction) -> tuple[Delivery | None, bool]:
            posting = deliveries.next_due(tx, self._channel, address, self._relay.clock.now(), retries=False)
            known = deliveries.by_message(tx, self._channel, storable(message_id)) if message_id else []
            found = next((each for each in known if each.address == address), None)
            if message_id and any(each.task is SendTask.REMIND for each in posting):
                return found, True
            return found, any(each.is_posting and each.state != "sent" for each in posting)

        return await self._once_posted(look)

    async def _once_posted(self, look: Work[tuple[Delivery | None, bool]]) -> Delivery | None:
        """Repeat `look` for up to a second while it says that a card or a reminder is being sent.

        An answer can arrive before the send of what it replies to has returned.
        """
        for _ in range(20):
            found, posting = await self._store.read(look)
            if found or not posting:
                break
            await asyncio.sleep(0.05)
        return found

    async def track(self, address: str, wake_id: str, message_id: str, prompt: Prompt | None = None) -> None:
        await self._keep_part(
            address, wake_id, messages.prompt_part(prompt or "reply", message_id), message_id
        )

    async def track_sheet(self, sender: Sender, wake_id: str, message_id: str) -> str | None:
        return await self._keep_part(sender.address, wake_id, SHEET + storable(sender.user_id), message_id)

    async def _keep_part(self, address: str, wake_id: str, part: str, message_id: str) -> str | None:
        def write(tx: Transaction) -> str | None:
            replaced = None
            for delivery in deliveries.of_wake(tx, wake_id):
                if (delivery.channel, delivery.address) == (self._channel, address):
                    replaced = deliveries.parts(tx, delivery.id).get(part)
                    deliveries.add_part(tx, delivery.id, part, message_id)
            return replaced

        return await self._store.write(write)

    async def answerers(self, workspace_id: str) -> Sequence[str]:
        return await self._store.read(
            lambda tx: standing.answerers(self._relay, tx, self._channel, workspace_id)
        )

    async def open_deliveries(self) -> Sequence[Outgoing]:
        relay, channel = self._relay, self._channel
        return await self._store.scan(
            lambda tx: outgoing.load(relay, tx, deliveries.latest_open(tx, channel))
        )

    async def address_of(self, message_id: str, chat: str | None = None) -> str | None:
        message_id, chat_of = storable(message_id), self._relay.channels[self._channel].chat_of
        found = await self._store.read(lambda tx: deliveries.by_message(tx, self._channel, message_id))
        return next((each.address for each in found if chat in (None, chat_of(each.address))), None)

    async def arrived(self, message_id: str) -> None:
        message_id, now = storable(message_id), self._relay.clock.now()
        await self._store.write(lambda tx: text_shown.note_arrival(tx, self._channel, message_id, now))

    async def bounced(self, address: str, message_id: str, error: ChannelError) -> None:
        await health.note_bounce(self._relay, self._channel, address, error)
        if delivery := await self._replied_to(address, message_id):
            await self._store.write(
                lambda tx: resending.bounced(self._relay, tx, delivery, message_id, error)
            )

    async def post_again(self, address: str) -> None:
        await self._store.write(lambda tx: resending.post_again(self._relay, tx, self._channel, address))

    async def moved(self, address: str, new_address: str) -> None:
        await self._store.write(
            lambda tx: resending.moved(self._relay, tx, self._channel, address, new_address)
        )

    async def recall(self, key: str) -> str | None:
        return await self._store.read(lambda tx: key_values.get(tx, self._key(key)))

    async def remember(self, key: str, value: str) -> None:
        await self._store.write(lambda tx: key_values.put(tx, self._key(key), storable(value)))

    def _key(self, key: str) -> str:
        return storable(f"channel {self._channel} {key}")

    def secret(self) -> bytes:
        """Derived from the digest key, which is stored sealed and outlasts a change of the secret key."""
        return base64.urlsafe_b64decode(self._relay.vault.digest("channel secret", self._channel) + "=")

    async def addresses(self, other_than: Collection[str]) -> set[str]:
        with self._relay.signals.listen(destinations.CHANGED) as changed:
            while True:
                stored = await self._store.read(lambda tx: destinations.addresses(tx, self._channel))
                found = {self._relay.plain_address(self._channel, address) for address in stored}
                if found != set(other_than):
                    return found
                await changed.wait(10 * MINUTE)

    async def health(self, problem: str | None, address: str | None = None) -> None:
        problem = problem and storable(problem)
        if address is None:
            await health.note(self._relay, self._channel, "listening", problem)
        else:
            await health.note_listening_at(self._relay, self._channel, address, problem)
