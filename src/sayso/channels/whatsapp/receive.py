"""Passing messages and delivery reports to the relay, and replying to a message's sender."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from sayso.channels.base import wording
from sayso.channels.whatsapp import render
from sayso.channels.whatsapp.chat import Chat
from sayso.channels.whatsapp.errors import MetaError, WindowClosed
from sayso.channels.whatsapp.events import Batch, Contact, Message, StatusUpdate
from sayso.relay.channel import ChannelError, Feedback, Incoming, Sender

Deferred = Callable[[], Awaitable[None]]  # work to do after Meta has its response

_MEDIA = ("image", "document", "audio", "video", "sticker", "location", "contacts")
_NOT_ERASED = "⚠️ This chat keeps your message, and I cannot delete it. Please delete it yourself."
_NOTHING_WAITS = "That question has ended, and no other is waiting for you."


class Receiver:
    def __init__(self, incoming: Incoming, chat: Callable[[str], Chat], configured: str) -> None:
        self._incoming, self._chat, self._configured = incoming, chat, configured
        self._lock = asyncio.Lock()

    async def receive(self, batch: Batch) -> list[Deferred]:
        deferred: list[Deferred] = []
        async with self._lock:
            for status in batch.statuses:
                if not await self._status(status, batch.contacts):
                    deferred.append(partial(self._status_once_known, status))
            for message in sorted(batch.messages, key=lambda each: each.timestamp):
                author = message.author(batch.contacts)
                if author.ids and not message.group_id and (reply := await self._message(message, author)):
                    deferred.append(reply)
        return deferred

    async def _status(self, status: StatusUpdate, contacts: list[Contact]) -> bool:
        """Returns False if the status is a failure of a message whose id we have not stored."""
        recipient = Contact(wa_id=status.recipient_id, user_id=status.recipient_user_id).completed(contacts)
        address = await self._incoming.address_of(status.id)
        if known_as := address or await self._address_of(recipient):
            await self._chat(known_as).remember_ids(recipient)
        if status.status in ("delivered", "read"):
            await self._incoming.arrived(status.id)
        if status.status != "failed":
            return True
        error = (status.errors or [MetaError()])[0].as_channel_error()
        if address is None:  # as for a test message, or a reminder of several wakes
            if known_as and isinstance(error, WindowClosed):
                await self._chat(known_as).close_window(as_of=status.timestamp)
            return False
        if isinstance(error, WindowClosed):
            await self._chat(address).close_window()
            error = ChannelError(str(error), retry_after=0)  # the next try sends the template
        await self._incoming.bounced(address, status.id, error)
        return True

    async def _status_once_known(self, status: StatusUpdate) -> None:
        """A failure can arrive before the response that gives us the message's id."""
        for _ in range(10):
            await asyncio.sleep(0.25)
            if await self._status(status, []):
                return

    async def _message(self, message: Message, author: Contact) -> Deferred | None:
        address = await self._address_of(author)
        if address is None:
            # Anyone can write to a business number and each reply is billed, so a refusal gets no reply.
            feedback = await self._pass_to_relay(author.ids[0], author, message)
            return self._reply(author.ids[0], feedback) if feedback and feedback.accepted else None
        chat = self._chat(address)
        if await chat.was_handled(message.id):
            return None
        await chat.remember_ids(author)
        feedback = await self._pass_to_relay(address, author, message)
        was_closed = await chat.window_is_closed()
        await chat.open_window()
        if was_closed or message.taps_template_button:
            await self._incoming.post_again(address)
        await chat.remember_handled(message.id)
        return self._reply(address, feedback) if feedback else None

    async def _address_of(self, contact: Contact) -> str | None:
        """This person's address, whichever of their ids Meta gave this time. None for a stranger."""
        if self._configured in contact.ids:
            return self._configured
        for known_as in contact.ids:
            if address := await self._incoming.recall(f"address:{known_as}"):
                return address
        return None

    async def _pass_to_relay(self, address: str, author: Contact, message: Message) -> Feedback | None:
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
        if message.taps_template_button:
            waiting = any(outgoing.address == address for outgoing in await self._incoming.open_deliveries())
            return None if waiting else Feedback(_NOTHING_WAITS, accepted=False)
        return await self._incoming.tap(sender, message.tapped, message.timestamp or None)

    def _reply(self, address: str, feedback: Feedback) -> Deferred | None:
        ended = feedback.accepted and feedback.card and not feedback.card.is_open
        lines = [] if ended else [feedback.text]  # the outcome is sent as a follow-up to the card
        if feedback.erase:
            lines.append(_NOT_ERASED)
        return partial(self._send_feedback, address, "\n".join(lines), feedback) if lines else None

    async def _send_feedback(self, address: str, words: str, feedback: Feedback) -> None:
        sent = await self._chat(address).send(render.text(words))
        if feedback.card:
            await self._incoming.track(address, feedback.card.wake_id, sent, feedback.prompt)
