"""Sending and editing messages in one Discord chat."""

import hashlib
from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from typing import ClassVar

from sayso.channels.base.http import ApiError, Json
from sayso.channels.base.layout import Part
from sayso.channels.base.lengths import units
from sayso.channels.base.styled import Runs
from sayso.channels.discord import markup, render
from sayso.channels.discord.api import Api

MESSAGES_PATH = "/channels/{channel_id}/messages"
MESSAGE_PATH = MESSAGES_PATH + "/{message_id}"
_PAGE = 100
_CANNOT_EDIT = (10008, 50005)  # the message is gone, or another bot sent it
_CANNOT_REPLY = 160002  # without Read Message History


@dataclass(frozen=True, slots=True)
class Chat:
    """A channel, or the replies to one message in it."""

    api: Api
    channel: str
    replying_to: str | None = None
    key: str | None = None  # of the delivery, the reminder or the bundle that is being sent
    silent: bool = False
    room: ClassVar[int] = render.PAGE
    picture_bytes: ClassVar[int] = 10 * 2**20

    def under(self, message_id: str) -> "Chat":
        return replace(self, replying_to=message_id)

    async def send(self, message: Json, part: str = "", file: tuple[str, bytes] | None = None) -> str:
        """Each part has its own nonce, so for a few minutes Discord drops a resend."""
        message = render.silent(message) if self.silent else message
        extra: Json = {}
        if part:
            nonce = hashlib.sha256(f"{self.key}:{part}".encode()).hexdigest()[:25]
            extra |= {"nonce": nonce, "enforce_nonce": True}
        if self.replying_to:
            extra["message_reference"] = {"message_id": self.replying_to, "fail_if_not_exists": False}
        needs = "Attach Files" if file else "Send Messages"
        try:
            sent = await self.api.call(
                "POST", MESSAGES_PATH, message | extra, channel_id=self.channel, file=file, needs=needs
            )
        except ApiError as error:
            if error.code != _CANNOT_REPLY or not self.replying_to:
                raise
            return await replace(self, replying_to=None).send(message, part, file)
        return str(sent["id"])

    async def edit(self, message_id: str, message: Json) -> None:
        try:
            await self.api.call(
                "PATCH", MESSAGE_PATH, message, channel_id=self.channel, message_id=message_id
            )
        except ApiError as error:
            if error.code not in _CANNOT_EDIT:
                raise

    async def pages_after(self, message_id: str) -> AsyncIterator[list[Json]]:
        """The later messages, oldest first. Without Read Message History, Discord gives none."""
        while True:
            query = {"after": message_id, "limit": _PAGE}
            page = await self.api.call(
                "GET", MESSAGES_PATH, channel_id=self.channel, query=query, needs="Read Message History"
            )
            yield (page := sorted(page, key=lambda each: int(each["id"])))
            if len(page) < _PAGE:
                return
            message_id = page[-1]["id"]

    def escaped_length(self, runs: Runs) -> int:
        return units(markup.styled(runs))

    async def send_page(self, part: Part) -> str:
        return await self.send(render.page(part), part.name)

    async def send_file(self, part: str, filename: str, data: bytes) -> str:
        return await self.send(render.remark(part.capitalize()), filename, (filename, data))
