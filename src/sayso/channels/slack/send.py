"""Sending and editing messages in one Slack chat."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar

from sayso.channels.base import overflow, styled
from sayso.channels.base.http import ApiError, Json
from sayso.channels.base.layout import Part
from sayso.channels.base.styled import Runs
from sayso.channels.slack import render
from sayso.channels.slack.api import Api
from sayso.core import limits
from sayso.relay.channel import ChannelError, Ring

_CANNOT_EDIT = ("edit_window_closed", "cant_update_message")
_FILE_PAUSES = (0, 0.5, 1, 1.5, 2, 3)  # seconds before each look for a file that was uploaded


@dataclass(frozen=True, slots=True)
class Chat:
    """A channel, or one thread in it."""

    api: Api
    channel: str
    thread: str | None = None
    key: str = ""  # of the delivery, the reminder or the bundle that is being sent
    room: ClassVar[int] = render.ROOM
    picture_bytes: ClassVar[int] = limits.PICTURE_BYTES

    def under(self, message_id: str) -> "Chat":
        return replace(self, thread=message_id)

    async def send(self, message: Json, part: str = "") -> str:
        """A part is marked in its first block's id, which nobody sees and the history gives back.

        Slack's message metadata would do the same, but asks more of the app's manifest.
        """
        if part:
            first, *rest = message["blocks"]
            message = message | {"blocks": [first | {"block_id": f"{self.key}:{part}"}, *rest]}
        sent = await self.api.call(
            "chat.postMessage",
            channel=self.channel,
            thread_ts=self.thread,
            unfurl_links=False,
            unfurl_media=False,
            **{"mrkdwn": False} | message,
        )
        return str(sent["ts"])

    async def ring(self, message: Json, ring: Ring) -> str:
        """Send a reminder or a bundle, unless an earlier try did. Both show in the channel itself."""
        chat = replace(self, key=ring.key)
        if ring.look_from:
            with suppress(ChannelError):  # better twice than never
                for _, message_id in await replace(chat, thread=None).parts_sent(ring.look_from):
                    return message_id
        return await chat.send(message, "ring")

    async def parts_sent(self, since: float) -> list[tuple[str, str]]:
        """Each part that the bot has sent here under this key, with its message's id, oldest first."""
        where = {"channel": self.channel, "ts": self.thread, "oldest": f"{since:.6f}"}
        found = []
        for message in await self.api.all_pages(self._reading_method, "messages", **where):
            key, _, part = (message.get("blocks") or [{}])[0].get("block_id", "").partition(":")
            if key == self.key and message.get("user") == await self.api.bot_id():
                found.append((part, message["ts"]))
        return sorted(found, key=lambda each: each[1])

    async def edit(self, message_id: str, message: Json) -> bool:
        """Returns False if the Slack workspace forbids edits."""
        try:
            await self.api.call("chat.update", channel=self.channel, ts=message_id, **message)
        except ApiError as error:
            if error.code not in (*_CANNOT_EDIT, "message_not_found"):
                raise
            return error.code not in _CANNOT_EDIT
        return True

    def escaped_length(self, runs: Runs) -> int:
        return styled.size(runs)

    async def send_page(self, part: Part) -> str:
        return await self.send(render.page(part), part.name)

    async def send_file(self, part: str, filename: str, data: bytes) -> str:
        file = await self.api.upload(self.channel, self.thread, filename, data)
        if part != overflow.PICTURE:  # nothing could take its place, so waiting would only delay other cards
            await self._wait_until_posted(file)
        return file

    async def _wait_until_posted(self, file: str) -> None:
        """Slack posts a file some time after it takes it, or never. A card must not get ahead of its text."""
        for pause in _FILE_PAUSES:
            await asyncio.sleep(pause)
            try:
                if file in await self._latest_files():
                    return
            except ChannelError as error:
                if self.thread:  # we cannot look, and no Approve depends on it
                    return
                if error.permanent or error.retry_after:
                    raise
        raise ChannelError("Slack took the file, but did not show it in time.", permanent=True)

    async def _latest_files(self) -> list[str]:
        latest = await self.api.call(self._reading_method, channel=self.channel, ts=self.thread, limit=50)
        return [each.get("id") for sent in latest["messages"] for each in sent.get("files", ())]

    @property
    def _reading_method(self) -> str:
        return "conversations.replies" if self.thread else "conversations.history"
