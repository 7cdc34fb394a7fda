"""Handing messages and failed deliveries to the desk, and telling the sender what came of them."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import structlog

from sayso.channels.base import wording
from sayso.channels.whatsapp import render
from sayso.channels.whatsapp.chats import Chats
from sayso.channels.whatsapp.errors import Fault, WindowClosed
from sayso.channels.whatsapp.events import Batch, Contact, Message, Status
from sayso.channels.whatsapp.send import Messenger
from sayso.core.errors import Unavailable
from sayso.relay.channel import ChannelError, Feedback, Incoming, Sender

SendTask = Callable[[], Awaitable[None]]  # done after Meta has its reply

_PATIENCE = 3  # seconds for an errand, which shutdown waits for
_MEDIA = ("image", "document", "audio", "video", "sticker", "location", "contacts")
_KEPT = "⚠️ This chat keeps your message, and I cannot delete it. Please delete it yourself."
_NOTHING_WAITS = "That question has ended, and no other is waiting for you."

log = structlog.get_logger()


class Receiver:
    def __init__(self, incoming: Incoming, chats: Chats, messenger: Messenger) -> None:
        self._incoming, self._chats, self._messenger = incoming, chats, messenger
        self._one_at_a_time = asyncio.Lock()

    async def receive(self, batch: Batch) -> list[SendTask]:
        errands: list[SendTask] = []
        async with self._one_at_a_time:
            for status in batch.statuses:
                if not await self._status(status, batch.contacts):
                    errands.append(partial(self._status_once_known, status))
            for message in sorted(batch.messages, key=lambda each: each.timestamp):
                author = message.author(batch.contacts)
                if author.ids and not message.group_id and (errand := await self._message(message, author)):
                    errands.append(errand)
        return [partial(_in_good_time, errand) for errand in errands]

    async def _status(self, status: Status, contacts: list[Contact]) -> bool:
        """False for a failure of a message that we do not know, or not yet."""
        recipient = Contact(wa_id=status.recipient_id, user_id=status.recipient_user_id).completed(contacts)
        address = await self._incoming.address_of(status.id)
        if known_as := address or await self._chats.address_of(recipient):
            await self._chats.learn(known_as, recipient)
        if status.status in ("delivered", "read"):
            await self._incoming.arrived(status.id)
        if status.status != "failed":
            return True
        error = (status.errors or [Fault()])[0].as_error()
        if address is None:  # as for a test message, or a reminder of several wakes
            if known_as and isinstance(error, WindowClosed):
                await self._chats.close(known_as, as_of=status.timestamp)
            return False
        if isinstance(error, WindowClosed):
            await self._chats.close(address)
            error = ChannelError(str(error), retry_after=0)  # the next try sends the template
        await self._incoming.bounced(address, status.id, error)
        return True

    async def _status_once_known(self, status: Status) -> None:
        """A failure can overtake the reply that gives us the message's id."""
        for _ in range(10):
            await asyncio.sleep(0.25)
            if await self._status(status, []):
                return

    async def _message(self, message: Message, author: Contact) -> SendTask | None:
        address = await self._chats.address_of(author)
        if address is None:
            return await self._from_a_stranger(message, author)
        if await self._chats.was_handled(address, message.id):
            return None
        await self._chats.learn(address, author)
        feedback = await self._hand_in(address, author, message)
        was_closed = await self._chats.is_open(address) is False
        await self._chats.open(address)
        if was_closed or message.asks_to_be_shown:
            await self._incoming.post_again(address)
        await self._chats.mark_handled(address, message.id)
        return self._telling(address, feedback)

    async def _from_a_stranger(self, message: Message, author: Contact) -> SendTask | None:
        """Anyone can write to a business number and each reply is billed, so refusals are left unsaid."""
        feedback = await self._hand_in(author.ids[0], author, message)
        return self._telling(author.ids[0], feedback) if feedback and feedback.accepted else None

    async def _hand_in(self, address: str, author: Contact, message: Message) -> Feedback | None:
        sender = Sender(address, author.profile.name or address, address, private=True)
        if message.text:
            return await self._incoming.text(
                sender,
                message.text.body,
                message_id=message.id,
                replying_to=message.context.id,
                sent_at=message.timestamp,
            )
        if message.tapped is None:
            return Feedback(wording.ONLY_TEXT, accepted=False) if message.type in _MEDIA else None
        if message.asks_to_be_shown:
            waiting = any(outgoing.address == address for outgoing in await self._incoming.open_deliveries())
            return None if waiting else Feedback(_NOTHING_WAITS, accepted=False)
        return await self._incoming.tap(sender, message.tapped, message.timestamp or None)

    def _telling(self, address: str, feedback: Feedback | None) -> SendTask | None:
        if feedback is None:
            return None
        follow_up_says_it = feedback.accepted and feedback.card and not feedback.card.is_open
        lines = [feedback.text] * (not follow_up_says_it) + [_KEPT] * feedback.erase
        return partial(self._tell, address, "\n".join(lines), feedback) if lines else None

    async def _tell(self, address: str, words: str, feedback: Feedback) -> None:
        sent = await self._messenger.send(address, render.text(words))
        if feedback.card:
            await self._incoming.track(address, feedback.card.wake_id, sent, feedback.prompt)


async def _in_good_time(errand: SendTask) -> None:
    try:
        async with asyncio.timeout(_PATIENCE):
            await errand()
    except (ChannelError, Unavailable, TimeoutError) as error:
        log.warning("WhatsApp did not take a reply to a person", cause=str(error) or "timed out")
