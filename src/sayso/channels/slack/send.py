"""Posting and editing in Slack."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sayso.channels.base import overflow, wording
from sayso.channels.base.layout import Part
from sayso.channels.base.lengths import units
from sayso.channels.slack import render
from sayso.channels.slack.api import Api, Json, Refused
from sayso.core import limits
from sayso.core.card import Card
from sayso.relay.channel import CARD, ChannelError, Outgoing

_CANNOT_EDIT = ("edit_window_closed", "cant_update_message")
_FILE_PAUSES = (0, 0.5, 1, 1.5, 2, 3)  # seconds before each look for a file that was uploaded


@dataclass(frozen=True, slots=True)
class Conversation:
    """A channel, or one thread in it."""

    api: Api
    channel: str
    thread: str | None = None
    room = render.ROOM

    def under(self, message: str | None) -> "Conversation":
        return Conversation(self.api, self.channel, message)

    async def send(self, message: Json) -> str:
        sent = await self.api.call(
            "chat.postMessage",
            channel=self.channel,
            thread_ts=self.thread,
            unfurl_links=False,
            unfurl_media=False,
            **{"mrkdwn": False} | message,
        )
        return str(sent["ts"])

    async def show(self, message: str, card: Card, *, whole: bool) -> bool:
        """Edit a card. False if the workspace forbids that."""
        try:
            await self.api.call(
                "chat.update", channel=self.channel, ts=message, **render.card(card, whole=whole)
            )
        except Refused as refusal:
            if refusal.code not in (*_CANNOT_EDIT, "message_not_found"):
                raise
            return refusal.code not in _CANNOT_EDIT
        return True

    def cost(self, text: str, *, code: bool) -> int:
        return units(text)

    async def page(self, part: Part) -> str:
        return await self.send(render.page(part))

    async def file(self, part: str, filename: str, data: bytes) -> str:
        file = await self.api.upload(self.channel, self.thread, filename, data)
        if self.thread is None:
            await self._once_shared(file)
        return file

    async def _once_shared(self, file: str) -> None:
        """Slack posts a file some time after it takes it, and a card must not get ahead of its text."""
        for pause in _FILE_PAUSES:
            await asyncio.sleep(pause)
            latest = await self.api.call("conversations.history", channel=self.channel, limit=50)
            if any(each.get("id") == file for said in latest["messages"] for each in said.get("files", ())):
                return
        raise ChannelError("Slack took the file, but did not post it in time.", permanent=True)


async def post(conversation: Conversation, outgoing: Outgoing, pings: Sequence[str]) -> None:
    body = render.body(outgoing.card)
    await overflow.send_before(outgoing, body, conversation)
    message = render.card(outgoing.card, whole=outgoing.text_shown, pings=pings)
    card = await outgoing.send_once(CARD, partial(conversation.send, message))
    await overflow.send_after(outgoing, body, conversation.under(card), limits.PICTURE_BYTES)


async def refresh(conversation: Conversation, outgoing: Outgoing) -> None:
    """Where a card cannot be edited, its outcome goes in the thread."""
    card, message = outgoing.card, outgoing.messages[CARD]
    edited = await conversation.show(message, card, whole=outgoing.text_shown)
    if card.outcome and not edited:
        await conversation.under(message).send(render.notice(card.outcome))


async def remind(conversation: Conversation, batch: Sequence[Outgoing], pings: Sequence[str]) -> str:
    """One wake's reminder goes in its thread as well as the channel, so that a tap leads to the card."""
    message = render.notice(wording.reminder([outgoing.card for outgoing in batch]), pings)
    if len(batch) > 1:
        return await conversation.send(message)
    return await conversation.under(batch[0].messages[CARD]).send(message | {"reply_broadcast": True})
