"""Typed messages: as they come, and from the history after a gap.

Without the privileged intent, Discord gives us the text of direct messages and of those that ping the bot.
"""

import re
from functools import partial

import structlog
from discord.utils import snowflake_time

from sayso.channels.base import forms
from sayso.channels.base.tasks import patiently
from sayso.channels.discord import render
from sayso.channels.discord.api import Api, Json, Refused
from sayso.channels.discord.directory import Directory
from sayso.channels.discord.send import MESSAGE, MESSAGES, Chat
from sayso.relay.channel import CARD, ChannelError, Feedback, Incoming

log = structlog.get_logger()

_BY_A_PERSON = (0, 19)  # an ordinary message, and a reply
_PAGE = 100
_UNREAD = "Sayso cannot read that. Press Reply on the question, or reply again with the ping left on."


class Messages:
    def __init__(self, api: Api, incoming: Incoming, directory: Directory) -> None:
        self._api, self._incoming, self._directory = api, incoming, directory

    async def receive(self, message: Json) -> None:
        if not _is_by_a_person(message):
            return
        answered = (message.get("referenced_message") or {}).get("author", {}).get("id")
        if _is_readable(message):
            await self._hand_in(message, private="guild_id" not in message)
        elif answered == self._api.user["id"]:
            await Chat(self._api, message["channel_id"], message["id"]).send(render.notice(_UNREAD))

    async def catch_up(self) -> None:
        """Read what is new since each channel's oldest open card, as a new session starts with no backlog."""
        batch = await patiently(self._incoming.open_deliveries)
        for address, oldest in {outgoing.address: outgoing.messages[CARD] for outgoing in batch}.items():
            try:
                await self._read_since(address, oldest)
            except Refused as refusal:
                log.warning("cannot catch up", channel="discord", address=address, error=str(refusal))

    async def _read_since(self, address: str, after: str) -> None:
        chat = await patiently(partial(self._directory.chat, address))
        private = await patiently(partial(self._directory.is_private, address))
        read = partial(self._api.call, "GET", MESSAGES, channel_id=chat.channel, needs="Read Message History")
        bookmark = f"read:{address}"
        last_read = await patiently(partial(self._incoming.recall, bookmark))
        after = max(after, last_read or after, key=int)
        while True:
            page = await patiently(partial(read, query={"after": after, "limit": _PAGE}))
            for message in sorted(page, key=lambda each: int(each["id"])):
                after = message["id"]
                if _is_by_a_person(message) and _is_readable(message) and (private or _parent(message)):
                    await self._hand_in(message, private=private)
            if page:
                await patiently(partial(self._incoming.remember, bookmark, after))
            if len(page) < _PAGE:
                return

    async def _hand_in(self, message: Json, *, private: bool) -> None:
        text = re.sub(f"^<@!?{self._api.user['id']}>", "", message.get("content", "")).strip()
        channel, number = message["channel_id"], message["id"]

        async def hand_in() -> Feedback | None:
            sender = await self._directory.sender(message["author"], channel, private=private)
            sent_at = snowflake_time(int(number)).timestamp()
            return await self._incoming.text(
                sender, text, message_id=number, replying_to=_parent(message), sent_at=sent_at
            )

        if feedback := await patiently(hand_in):
            kept = feedback.erase and not await self._erase(channel, number)
            notice = render.notice(f"{feedback.text} {forms.KEPT}" if kept else feedback.text)
            # A reply quotes what it answers, and a secret is not to be shown again.
            await patiently(
                partial(Chat(self._api, channel, None if feedback.erase else number).send, notice)
            )

    async def _erase(self, channel: str, number: str) -> bool:
        """It works only in a server, with Manage Messages."""
        try:
            await self._api.call("DELETE", MESSAGE, channel_id=channel, message_id=number)
        except ChannelError:
            return False
        return True


def _is_by_a_person(message: Json) -> bool:
    is_automatic = message["author"].get("bot") or message.get("webhook_id")
    return not is_automatic and message.get("type", 0) in _BY_A_PERSON


def _is_readable(message: Json) -> bool:
    """Discord withholds a message's files along with its text."""
    return bool(message.get("content") or message.get("attachments"))


def _parent(message: Json) -> str | None:
    return (message.get("message_reference") or {}).get("message_id")
