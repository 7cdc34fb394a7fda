"""Passing messages and delivery reports to the relay, and replying to a message's sender."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from sayso.channels.base import wording
from sayso.channels.whatsapp import bundles, render
from sayso.channels.whatsapp.chat import Chat
from sayso.channels.whatsapp.errors import WindowClosed
from sayso.channels.whatsapp.events import Batch, Contact, Message, StatusUpdate, System
from sayso.channels.whatsapp.reports import Reports
from sayso.relay.channel import ChannelError, Feedback, Incoming, Sender

Deferred = Callable[[], Awaitable[None]]  # work to do after Meta has its response

_MEDIA = ("image", "document", "audio", "video", "sticker", "location", "contacts")
_NOT_ERASED = "⚠️ This chat keeps your message, and I cannot delete it. Please delete it yourself."
_NOTHING_WAITS = "That question has ended, and no other is waiting for you."


class Receiver:
    def __init__(
        self, incoming: Incoming, chat: Callable[[str], Chat], reports: Reports, configured: str
    ) -> None:
        self._incoming, self._chat, self._reports, self._configured = incoming, chat, reports, configured
        self._lock = asyncio.Lock()

    async def receive(self, batch: Batch) -> list[Deferred]:
        deferred: list[Deferred] = []
        async with self._lock:
            for status in batch.statuses:
                deferred += await self._status(status, batch.contacts)
            for message in sorted(batch.messages, key=lambda each: each.timestamp):
                author = message.author(batch.contacts)
                if author.ids and not message.group_id:
                    deferred += await self._message(message, author)
        if batch.statuses or batch.messages:
            await self._reports.note_webhook()
        return deferred

    async def _status(self, status: StatusUpdate, contacts: list[Contact]) -> list[Deferred]:
        recipient = Contact(wa_id=status.recipient_id, user_id=status.recipient_user_id).completed(contacts)
        sent_to = await self._incoming.address_of(status.id)
        if address := sent_to or await self._address_of(recipient):
            await self._chat(address).remember_ids(recipient)
        if status.status in ("delivered", "read"):
            await self._incoming.arrived(status.id)
            if address and status.mark and not sent_to:
                await self._chat(address).note_unrecorded(status.mark, status.id)
        if status.status != "failed":
            return []
        if sent_to:
            await self._bounced(sent_to, status)
            return []
        if address:  # as for a test message, a bundle, or a reminder of several wakes
            chat, error = self._chat(address), status.error
            if isinstance(error, WindowClosed):
                await chat.close_window(as_of=status.timestamp)
            if not (isinstance(error, WindowClosed) and chat.template):
                await self._incoming.bounced(address, status.id, error)
        return [partial(self._bounced_once_known, address, status)]

    async def _bounced(self, address: str, status: StatusUpdate) -> None:
        error = status.error
        if isinstance(error, WindowClosed):
            await self._chat(address).close_window()
            error = ChannelError(str(error), retry_after=0)  # the next try sends the template
        await self._incoming.bounced(address, status.id, error)

    async def _bounced_once_known(self, address: str | None, status: StatusUpdate) -> None:
        """A failure can arrive before the response that gives us the message's id."""
        for _ in range(10):
            if sent_to := await self._incoming.address_of(status.id):
                await self._bounced(sent_to, status)
                return
            window_closed = isinstance(status.error, WindowClosed)
            if address and window_closed and await bundles.bounced(self._chat(address), status.id):
                return
            await asyncio.sleep(0.25)

    async def _message(self, message: Message, author: Contact) -> list[Deferred]:
        address = await self._address_of(author)
        if message.system:
            await self._changed(self._chat(address or author.ids[0]), message.id, author, message.system)
            return []
        if address is None:
            # Anyone can write to a business number and each reply is billed, so a refusal gets no reply.
            feedback = await self._pass_to_relay(author.ids[0], author, message)
            return self._reply(author.ids[0], feedback) if feedback and feedback.accepted else []
        chat = self._chat(address)
        if await chat.was_handled(message.id):
            return []
        await chat.remember_ids(author)
        feedback = await self._pass_to_relay(address, author, message)
        was_closed = await chat.window_is_closed()
        await chat.open_window()
        if was_closed or message.taps_template_button:
            await self._incoming.post_again(address)
        await chat.remember_handled(message.id)
        return [*(self._reply(address, feedback) if feedback else []), partial(bundles.show, chat)]

    async def _changed(self, chat: Chat, message_id: str, before: Contact, change: System) -> None:
        """Follow a person to their new number or id. Their old number may be given to a stranger."""
        now = Contact(wa_id=change.wa_id, user_id=change.user_id)
        if not now.ids or await chat.was_handled(message_id):
            return
        if not chat.address.isdigit():
            address = now.user_id or now.ids[0]
        else:  # a number that Meta does not repeat is no longer theirs
            address = chat.address if now.wa_id and now.wa_id == before.wa_id else now.ids[0]
        await self._chat(address).remember_ids(now)
        if address != chat.address:
            await self._incoming.moved(chat.address, address)
        await chat.remember_handled(message_id)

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
            waiting = waiting or await bundles.is_waiting(self._chat(address))
            return None if waiting else Feedback(_NOTHING_WAITS, accepted=False)
        return await self._incoming.tap(sender, message.tapped, message.timestamp or None)

    def _reply(self, address: str, feedback: Feedback) -> list[Deferred]:
        ended = feedback.accepted and feedback.card and not feedback.card.is_open
        lines = [] if ended else [feedback.text]  # the outcome is sent as a follow-up to the card
        if feedback.erase:
            lines.append(_NOT_ERASED)
        return [partial(self._send_feedback, address, "\n".join(lines), feedback)] if lines else []

    async def _send_feedback(self, address: str, words: str, feedback: Feedback) -> None:
        sent = await self._chat(address).send(render.text(words))
        if feedback.card:
            await self._incoming.track(address, feedback.card.wake_id, sent, feedback.prompt)
