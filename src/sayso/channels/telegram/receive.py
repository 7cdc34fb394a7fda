"""Passing taps and messages to the relay, and replying to their sender."""

import asyncio
import re
from functools import partial
from weakref import WeakValueDictionary

from sayso.channels.base import sheets, wording
from sayso.channels.base.http import Json
from sayso.channels.base.lengths import clip
from sayso.channels.base.tasks import Tasks, best_effort
from sayso.channels.telegram import render, steps
from sayso.channels.telegram.address import chat_of
from sayso.channels.telegram.api import Api
from sayso.channels.telegram.markup import Span, message
from sayso.channels.telegram.send import QUIETLY, Chat
from sayso.channels.telegram.updates import Message, Quoted, Tap, Update, User
from sayso.core.card import Card
from sayso.core.ids import is_wake_id
from sayso.core.sheet import Sheet
from sayso.core.text import storable
from sayso.relay.channel import Feedback, Incoming, Sender

_TOAST_LENGTH = 200
_FEEDBACK_LENGTH = 3_900
_BLOCKING_TIMEOUT = 5  # seconds, for a call that must end before the next update is handled
_COMMAND_FOR_A_BOT = re.compile(r"(/\w+)@(\w+)(?=\s|$)")
_PLACEHOLDERS = {"note": "Your note", "reply": "Your answer"}
_ANONYMOUS = "I cannot tell who sent this, so it does not count. Tap a button, or write as yourself."
_ERASED = "Your message was deleted from this chat."
_NOT_ERASED = "⚠️ I could not delete your message. Please delete it yourself."


class Receiver:
    def __init__(self, api: Api, incoming: Incoming, bot_id: str) -> None:
        self._api, self._incoming, self._bot_id = api, incoming, bot_id
        self._replies = Tasks()
        self._in_order: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()  # by chat

    async def receive(self, update: Update) -> None:
        if update.callback_query:
            await self._tap(update.callback_query)
        elif update.message:
            await self._message(update.message)

    async def close(self) -> None:
        await self._replies.stop()

    async def _tap(self, tap: Tap) -> None:
        if tap.message:
            await self._keep_if_a_duplicate(tap.message, tap.message.address)
            sender = await self._sender(tap.user, tap.message, str(tap.message.message_id))
        else:  # it proves only who tapped, so it counts as made in their own chat
            sender = tap.user.as_sender(str(tap.user.id))
        feedback = await self._incoming.tap(sender, storable(tap.data))
        await self._replies.run(self._acknowledge(tap, sender, feedback))

    async def _keep_if_a_duplicate(self, shown: Message | Quoted, address: str) -> None:
        """Telegram has no history, so a card whose send was not recorded is first seen when it is used."""
        rows = (shown.reply_markup or {}).get("inline_keyboard", ())
        data = [button.get("callback_data", "") for row in rows for button in row]
        is_ours, message_id = shown.user and str(shown.user.id) == self._bot_id, str(shown.message_id)
        if not (is_ours and data and is_wake_id(wake_id := data[0].partition(":")[0])):
            return
        if any(map(sheets.is_on_a_sheet, data)):
            return
        if await self._incoming.address_of(message_id, chat=chat_of(address)) is None:
            for outgoing in await self._incoming.open_deliveries():
                if (outgoing.card.wake_id, outgoing.address) == (wake_id, address):
                    await outgoing.keep_duplicate(message_id)

    async def _sender(self, user: User, event: Message, about: str | None) -> Sender:
        """What is done `about` a message of ours counts in the topic that we sent it to.

        Telegram may not name that topic on a tap, and lets people reply from another.
        """
        sent_to = None
        if about and event.chat.type == "supergroup":
            sent_to = await self._incoming.address_of(about, chat=str(event.chat.id))
        return user.as_sender(sent_to or event.address)

    async def _acknowledge(self, tap: Tap, sender: Sender, feedback: Feedback) -> None:
        text = clip(feedback.text, _TOAST_LENGTH)
        toast = {"callback_query_id": tap.id, "text": text, "show_alert": not feedback.accepted}
        answer = partial(best_effort, partial(self._api.call, "answerCallbackQuery", toast))
        tapped = str(tap.message.message_id) if tap.message else None
        on_sheet = tapped if sheets.is_on_a_sheet(tap.data) else None
        if feedback.sheet and feedback.card:
            await asyncio.gather(answer(), self._show(sender, feedback.card, feedback.sheet, "", on_sheet))
            return
        too_late = not await answer()
        if feedback.prompt or (too_late and not feedback.card):  # a card would show what the tap did
            await self._send_reply(sender, feedback, feedback.text, sender.address, tapped)
        elif on_sheet and feedback.card:
            closed = steps.closed(feedback.card, feedback.text)
            await best_effort(partial(Chat(self._api, sender.address).edit, on_sheet, closed))
        elif tap.message and feedback.card and not feedback.card.is_open:
            await self._close_card(tap.message, feedback.card)

    async def _show(
        self, sender: Sender, card: Card, sheet: Sheet, remark: str, editing: str | None = None
    ) -> None:
        """A person has one message for a sheet: it is edited, or else replaced by one at the chat's end."""
        chat, shown = Chat(self._api, sender.address), steps.step(card, sheet, sender, remark)
        async with self._in_order.setdefault(sender.address, asyncio.Lock()):  # so the last tick is shown
            if editing:
                await best_effort(partial(chat.edit, editing, shown))
                return
            sent = await best_effort(partial(chat.send, shown | QUIETLY))
            if sent and (replaced := await self._incoming.track_sheet(sender, sheet.wake_id, sent)):
                await best_effort(partial(chat.delete, replaced))

    async def _close_card(self, tapped: Message, card: Card) -> None:
        """Close a card that the relay lost in a crash, unless the tap's data was another card's."""
        if tapped.reply_markup is None or card.wake_id in str(tapped.reply_markup):
            chat = Chat(self._api, tapped.address)
            await best_effort(partial(chat.edit, str(tapped.message_id), render.card_message(card)))

    async def _message(self, event: Message) -> None:
        if event.migrate_to_chat_id or event.migrate_from_chat_id:
            old = event.migrate_from_chat_id or event.chat.id
            await self._incoming.moved(str(old), str(event.migrate_to_chat_id or event.chat.id))
        elif event.sender_chat:
            await self._replies.run(self._decline(event, _ANONYMOUS))
        elif event.has_media:
            await self._replies.run(self._decline(event, wording.ONLY_TEXT))
        elif event.user and not event.user.is_bot and (text := await self._meant_for_us(event.text or "")):
            if event.reply_to_message:
                await self._keep_if_a_duplicate(event.reply_to_message, event.address)
            await self._text(await self._sender(event.user, event, event.replying_to), event, text)

    async def _text(self, sender: Sender, event: Message, text: str) -> None:
        feedback = await self._incoming.text(
            sender,
            storable(text),
            message_id=str(event.message_id),
            replying_to=event.replying_to,
            sent_at=event.date,
        )
        if feedback is None:
            return
        words = feedback.text
        about = None if feedback.erase else str(event.message_id)  # a reply would quote the secret
        if feedback.erase:  # before the update is confirmed, so that a crash cannot leave the secret there
            delete = partial(Chat(self._api, sender.address).delete, str(event.message_id))
            words += f"\n{_ERASED if await best_effort(delete, _BLOCKING_TIMEOUT) else _NOT_ERASED}"
        if feedback.sheet and feedback.card:
            await self._replies.run(self._show(sender, feedback.card, feedback.sheet, words))
        else:
            await self._replies.run(self._send_reply(sender, feedback, words, event.address, about))

    async def _meant_for_us(self, text: str) -> str | None:
        """The text without the bot's name that a group adds to a command. None if it names another bot."""
        if not (command := _COMMAND_FOR_A_BOT.match(text)):
            return text
        username = await best_effort(self._api.username, _BLOCKING_TIMEOUT)
        if username and username.lower() != command[2].lower():
            return None
        return command[1] + text[command.end() :]

    async def _send_reply(
        self, sender: Sender, feedback: Feedback, text: str, address: str, replying_to: str | None
    ) -> None:
        spans = [Span(clip(text, _FEEDBACK_LENGTH))]
        fields: Json = {}
        if feedback.prompt:
            box = {"force_reply": True, "input_field_placeholder": _PLACEHOLDERS[feedback.prompt]}
            fields["reply_markup"] = {**box, "selective": not sender.private}
            if not sender.private:  # the reply box then opens for this person alone
                user = {"id": int(sender.user_id), "is_bot": False, "first_name": sender.name}
                spans = [Span(clip(sender.name, 60), "text_mention", {"user": user}), Span(": "), *spans]
        sent = await best_effort(partial(Chat(self._api, address).send, message(spans) | fields, replying_to))
        if sent and feedback.card:
            await self._incoming.track(sender.address, feedback.card.wake_id, sent, feedback.prompt)

    async def _decline(self, event: Message, why: str) -> None:
        """Say why a message does not count, unless it is in a group and does not reply to a bot."""
        quoted = event.reply_to_message
        to_a_bot = event.replying_to and quoted and quoted.user and quoted.user.is_bot
        if event.chat.type == "private" or to_a_bot:
            chat = Chat(self._api, event.address)
            await best_effort(partial(chat.send, message([Span(why)]), str(event.message_id)))
