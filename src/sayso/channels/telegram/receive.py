"""Handing taps and messages to the desk, and telling the sender what came of them."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

import structlog

from sayso.channels.base import wording
from sayso.channels.base.lengths import clip
from sayso.channels.base.tasks import Jobs
from sayso.channels.telegram import render, send
from sayso.channels.telegram.api import Api
from sayso.channels.telegram.markup import Span, message
from sayso.channels.telegram.updates import Message, Tap, Update
from sayso.core.card import Card
from sayso.core.text import storable
from sayso.relay.channel import ChannelError, Feedback, Incoming, Sender

_TOAST = 200
_FEEDBACK = 3_900
_PATIENCE = 5  # seconds for a call that the next update waits for
_IN_TURN = 2  # seconds for which the next update waits for a reply to a person, which then goes on alone
_REPLY_LIFE = 30
_ADDRESSED = re.compile(r"(/\w+)@(\w+)(?=\s|$)")
_PLACEHOLDERS = {"note": "Your note", "reply": "Your answer"}
_ANONYMOUS = "I cannot tell who sent this, so it does not count. Tap a button, or write as yourself."
_ERASED = "Your message was deleted from this chat."
_NOT_ERASED = "⚠️ I could not delete your message. Please delete it yourself."

Result = TypeVar("Result")
log = structlog.get_logger()


class Receiver:
    def __init__(self, api: Api, incoming: Incoming) -> None:
        self._api, self._incoming = api, incoming
        self._replies = Jobs()

    async def receive(self, update: Update) -> None:
        if update.callback_query:
            await self._tap(update.callback_query)
        elif update.message:
            await self._message(update.message)

    async def close(self) -> None:
        await self._replies.stop()

    async def _tap(self, tap: Tap) -> None:
        feedback = await self._incoming.tap(tap.sender, storable(tap.data))
        await self._replies.run(self._acknowledge(tap, feedback), patience=_IN_TURN)

    async def _acknowledge(self, tap: Tap, feedback: Feedback) -> None:
        toast = {"text": clip(feedback.text, _TOAST), "show_alert": not feedback.accepted}
        await _courtesy(lambda: self._api.call("answerCallbackQuery", {"callback_query_id": tap.id, **toast}))
        if feedback.prompt:
            await self._tell(tap.sender, feedback, feedback.text, tap.message)
        elif tap.message and feedback.card and not feedback.card.is_open:
            await self._close_card(tap.message, feedback.card)

    async def _close_card(self, tapped: Message, card: Card) -> None:
        """A crash can leave a copy that the relay does not know. A tap's data may be another card's."""
        if tapped.reply_markup is None or card.wake_id in str(tapped.reply_markup):
            fields = render.card_message(card)
            await _courtesy(lambda: send.edit(self._api, str(tapped.chat.id), str(tapped.message_id), fields))

    async def _message(self, said: Message) -> None:
        if said.migrate_to_chat_id or said.migrate_from_chat_id:
            old, new = said.migrate_from_chat_id or said.chat.id, said.migrate_to_chat_id or said.chat.id
            await self._incoming.moved(str(old), str(new))
        elif said.sender_chat:
            await self._replies.run(self._decline(said, _ANONYMOUS), patience=_IN_TURN)
        elif said.has_media:
            await self._replies.run(self._decline(said, wording.ONLY_TEXT), patience=_IN_TURN)
        elif said.user and not said.user.is_bot and (text := await self._meant_for_us(said.text or "")):
            await self._text(said.user.within(said.chat), said, text)

    async def _text(self, sender: Sender, said: Message, text: str) -> None:
        feedback = await self._incoming.text(
            sender,
            storable(text),
            message_id=str(said.message_id),
            replying_to=said.replying_to,
            sent_at=said.date,
        )
        if feedback is None:
            return
        words, about = feedback.text, None if feedback.erase else said
        if feedback.erase:  # before the update is confirmed, so that a crash cannot leave the secret there
            delete = partial(send.delete, self._api, sender.address, str(said.message_id))
            words += f"\n{_ERASED if await _courtesy(delete, _PATIENCE) else _NOT_ERASED}"
        await self._replies.run(self._tell(sender, feedback, words, about), patience=_IN_TURN)

    async def _meant_for_us(self, text: str) -> str | None:
        """In a group a command names its bot, as in `/start@my_bot`."""
        if not (command := _ADDRESSED.match(text)):
            return text
        username = await _courtesy(self._api.username, _PATIENCE)
        if username and username.lower() != command[2].lower():
            return None
        return command[1] + text[command.end() :]

    async def _tell(self, sender: Sender, feedback: Feedback, text: str, about: Message | None) -> None:
        spans = [Span(clip(text, _FEEDBACK))]
        fields: dict[str, Any] = send.in_reply_to(str(about.message_id) if about else None)
        if feedback.prompt:
            box = {"force_reply": True, "input_field_placeholder": _PLACEHOLDERS[feedback.prompt]}
            fields["reply_markup"] = {**box, "selective": not sender.private}
            if not sender.private:  # the reply box then opens for this person alone
                user = {"id": int(sender.user_id), "is_bot": False, "first_name": sender.name}
                spans = [Span(clip(sender.name, 60), "text_mention", {"user": user}), Span(": "), *spans]
        sent = await _courtesy(lambda: send.send(self._api, sender.address, {**message(spans), **fields}))
        if sent and feedback.card:
            await self._incoming.track(sender.address, feedback.card.wake_id, sent, feedback.prompt)

    async def _decline(self, said: Message, why: str) -> None:
        """Say why a message does not count, unless it is a group's own talk."""
        quoted = said.reply_to_message
        to_a_bot = said.replying_to and quoted and quoted.user and quoted.user.is_bot
        if said.chat.type == "private" or to_a_bot:
            fields = {**message([Span(why)]), **send.in_reply_to(str(said.message_id))}
            await _courtesy(lambda: send.send(self._api, str(said.chat.id), fields))


async def _courtesy(call: Callable[[], Awaitable[Result]], patience: float = _REPLY_LIFE) -> Result | None:
    """A call whose failure changes nothing that was decided. It gets a second try, within a short time."""
    try:
        async with asyncio.timeout(patience):
            try:
                return await call()
            except ChannelError as error:
                if error.permanent or (error.retry_after or 0) >= patience:
                    raise
                await asyncio.sleep(error.retry_after or 0)
                return await call()
    except (ChannelError, TimeoutError) as error:
        log.warning("Telegram did not take a reply to a person", cause=str(error) or "timed out")
        return None
