"""Posting and editing in Discord."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from sayso.channels.base import overflow, wording
from sayso.channels.base.layout import Part
from sayso.channels.base.lengths import units
from sayso.channels.discord import render
from sayso.channels.discord.api import MESSAGE_GONE, Api, Json, Refused
from sayso.core.card import Card
from sayso.relay.channel import CARD, Outgoing

MESSAGES = "/channels/{channel_id}/messages"
MESSAGE = MESSAGES + "/{message_id}"
_FILE_BYTES = 10 * 2**20
_CANNOT_REPLY = 160002  # without Read Message History


@dataclass(frozen=True, slots=True)
class Chat:
    """A channel, or the replies to one message in it."""

    api: Api
    channel: str
    replying_to: str | None = None
    copy_id: str | None = None
    room = render.PAGE

    def under(self, message: str) -> "Chat":
        return replace(self, replying_to=message)

    async def send(self, message: Json, part: str = "", file: tuple[str, bytes] | None = None) -> str:
        """A copy's part has a nonce of its own, so Discord drops a repeat of one whose reply was lost."""
        extra: Json = {}
        if part:
            nonce = hashlib.sha256(f"{self.copy_id}:{part}".encode()).hexdigest()[:25]
            extra |= {"nonce": nonce, "enforce_nonce": True}
        if self.replying_to:
            extra["message_reference"] = {"message_id": self.replying_to, "fail_if_not_exists": False}
        needs = "Attach Files" if file else "Send Messages"
        try:
            sent = await self.api.call(
                "POST", MESSAGES, message | extra, channel_id=self.channel, file=file, needs=needs
            )
        except Refused as refusal:
            if refusal.code != _CANNOT_REPLY or not self.replying_to:
                raise
            return await replace(self, replying_to=None).send(message, part, file)
        return str(sent["id"])

    async def show(self, message: str, card: Card, *, whole: bool) -> None:
        edit = render.card(card, whole=whole)
        try:
            await self.api.call("PATCH", MESSAGE, edit, channel_id=self.channel, message_id=message)
        except Refused as refusal:
            if refusal.code != MESSAGE_GONE:
                raise

    def cost(self, text: str, *, code: bool) -> int:
        return units(render.passage(text, code=code))

    async def page(self, part: Part) -> str:
        return await self.send(render.page(part), part.name)

    async def file(self, part: str, filename: str, data: bytes) -> str:
        return await self.send(render.notice(part.capitalize()), filename, (filename, data))


async def post(chat: Chat, outgoing: Outgoing, pings: Sequence[str]) -> None:
    chat, body = replace(chat, copy_id=outgoing.id), render.body(outgoing.card)
    await overflow.send_before(outgoing, body, chat)
    message = render.card(outgoing.card, whole=outgoing.text_shown, pings=pings)
    card = await outgoing.send_once(CARD, partial(chat.send, message, CARD))
    await overflow.send_after(outgoing, body, chat.under(card), _FILE_BYTES)


async def refresh(chat: Chat, outgoing: Outgoing) -> None:
    await chat.show(outgoing.messages[CARD], outgoing.card, whole=outgoing.text_shown)


async def remind(chat: Chat, batch: Sequence[Outgoing], pings: Sequence[str]) -> str:
    message = render.notice(wording.reminder([outgoing.card for outgoing in batch]), pings)
    return await (chat.under(batch[0].messages[CARD]) if len(batch) == 1 else chat).send(message)
