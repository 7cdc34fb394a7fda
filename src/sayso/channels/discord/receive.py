"""Passing taps, forms and typed messages to the relay, and replying to their sender.

Without the privileged intent, Discord gives us only the text of direct messages and of mentions of the bot.
"""

import asyncio
import re
from functools import partial

import structlog
from discord.utils import snowflake_time

from sayso.channels.base import forms, sheets
from sayso.channels.base.http import ApiError, Json
from sayso.channels.base.tasks import keep_trying
from sayso.channels.discord import fields, render
from sayso.channels.discord.api import Api
from sayso.channels.discord.directory import DIRECT, Directory
from sayso.channels.discord.send import MESSAGE_PATH, Chat
from sayso.relay.channel import CARD, ChannelError, Feedback, Incoming

log = structlog.get_logger()

_TAP, _FORM = 3, 5  # interaction types
_SAY, _SAY_LATER, _OPEN_FORM = 4, 5, 9  # response types
_BY_A_PERSON = (0, 19)  # message types: an ordinary message, and a reply
_TOO_SLOW = "The form did not open in time: press the button again."
_UNREADABLE = "Sayso cannot read that. Press Reply on the question, or reply again with the ping left on."


class Receiver:
    def __init__(self, api: Api, incoming: Incoming, directory: Directory) -> None:
        self._api, self._incoming, self._directory = api, incoming, directory

    # Taps and forms. A button's id holds all that is needed, so it still works after a restart.

    async def interaction(self, interaction: Json) -> None:
        if interaction["type"] not in (_TAP, _FORM):
            return
        channel = interaction.get("channel_id") or interaction["channel"]["id"]
        saving = asyncio.create_task(forms.or_try_again(self._pass_interaction(interaction, channel)))
        try:
            await self._respond(interaction, saving)
        finally:
            card = (await saving).card
        message = interaction.get("message")
        if (
            card
            and not card.is_open
            and message
            and not sheets.is_on_a_sheet(interaction["data"]["custom_id"])
        ):
            await Chat(self._api, channel).edit(message["id"], render.card(card, text_shown=True))

    async def _pass_interaction(self, interaction: Json, channel: str) -> Feedback:
        in_a_server = "guild_id" in interaction or "member" in interaction
        private = not in_a_server and interaction.get("channel", {}).get("type", DIRECT) == DIRECT
        user = interaction.get("member", interaction)["user"]
        sender, data = await self._directory.sender(user, channel, private=private), interaction["data"]
        if interaction["type"] == _TAP:
            return await self._incoming.tap(sender, data["custom_id"], _sent_at(interaction))
        inputs = [wrapper.get("component") or wrapper["components"][0] for wrapper in data["components"]]
        if entries := fields.entries(inputs):
            return await self._incoming.fill(sender, data["custom_id"], entries)
        return await self._incoming.form(sender, data["custom_id"], inputs[0].get("value") or "")

    async def _respond(self, interaction: Json, saving: asyncio.Task[Feedback]) -> None:
        """Say what was saved. If saving takes too long for Discord, defer the response and edit it later."""
        await asyncio.wait([saving], timeout=forms.ACKNOWLEDGE_WITHIN)
        if saving.done():
            if form := _form(interaction, saving.result()):
                await self._callback(interaction, _OPEN_FORM, form)
            else:
                await self._callback(interaction, _SAY, render.ephemeral(_message(saving.result())))
            return
        await self._callback(interaction, _SAY_LATER, {"flags": render.EPHEMERAL})
        feedback = await saving
        await self._api.call(
            "PATCH",
            "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
            render.remark(_TOO_SLOW) if _form(interaction, feedback) else _message(feedback),
            webhook_id=interaction["application_id"],
            webhook_token=interaction["token"],
        )

    async def _callback(self, interaction: Json, kind: int, data: Json) -> None:
        await self._api.call(
            "POST",
            "/interactions/{webhook_id}/{webhook_token}/callback",
            {"type": kind, "data": data},
            webhook_id=interaction["id"],
            webhook_token=interaction["token"],
        )

    # Typed messages

    async def message(self, message: Json) -> None:
        if not _is_by_a_person(message):
            return
        replied_to = (message.get("referenced_message") or {}).get("author", {}).get("id")
        if _is_readable(message):
            await self._pass_message(message, private="guild_id" not in message)
        elif replied_to == self._api.user["id"]:
            await Chat(self._api, message["channel_id"], message["id"]).send(render.remark(_UNREADABLE))

    async def catch_up(self) -> None:
        """Read what is new since each channel's oldest open card: a new gateway session replays nothing."""
        batch = await keep_trying(self._incoming.open_deliveries)
        for address, oldest in {outgoing.address: outgoing.messages[CARD] for outgoing in batch}.items():
            try:
                await keep_trying(partial(self._read_since, address, oldest))
            except ApiError as error:
                log.warning("cannot catch up", channel="discord", address=address, error=str(error))

    async def _read_since(self, address: str, after: str) -> None:
        chat, private = await self._directory.chat(address), await self._directory.is_private(address)
        bookmark = f"read:{address}"
        last_read = await self._incoming.recall(bookmark)
        async for page in chat.pages_after(max(after, last_read or after, key=int)):
            for message in page:
                if _is_by_a_person(message) and _is_readable(message) and (private or _parent(message)):
                    await self._pass_message(message, private=private)
            if page:
                await self._incoming.remember(bookmark, page[-1]["id"])

    async def _pass_message(self, message: Json, *, private: bool) -> None:
        text = re.sub(f"^<@!?{self._api.user['id']}>", "", message.get("content", "")).strip()
        channel, message_id = message["channel_id"], message["id"]

        async def save() -> Feedback | None:
            sender = await self._directory.sender(message["author"], channel, private=private)
            return await self._incoming.text(
                sender, text, message_id=message_id, replying_to=_parent(message), sent_at=_sent_at(message)
            )

        if feedback := await keep_trying(save):
            kept = feedback.erase and not await self._erase(channel, message_id)
            remark = render.remark(forms.told(feedback, secret_stays=kept))
            replying_to = None if feedback.erase else message_id  # a reply would quote the secret
            await keep_trying(partial(Chat(self._api, channel, replying_to).send, remark))

    async def _erase(self, channel: str, message_id: str) -> bool:
        """A bot can delete a person's message only in a server, with Manage Messages."""
        try:
            await self._api.call("DELETE", MESSAGE_PATH, channel_id=channel, message_id=message_id)
        except ChannelError:
            return False
        return True


def _form(interaction: Json, feedback: Feedback) -> Json | None:
    """The form that is to open. Discord opens one after a tap, but not after another form."""
    data = interaction["data"]["custom_id"]
    if feedback.sheet and interaction["type"] == _TAP:
        return fields.modal(feedback.sheet, data)
    return render.modal(feedback, data) if feedback.prompt else None


def _message(feedback: Feedback) -> Json:
    if feedback.sheet:
        return render.with_buttons(
            *sheets.progress(feedback.sheet, feedback.text, render.PAGE, fields.LONGEST_INPUT)
        )
    return render.remark(forms.told(feedback))


def _sent_at(event: Json) -> float:
    return snowflake_time(int(event["id"])).timestamp()


def _is_by_a_person(message: Json) -> bool:
    is_automatic = message["author"].get("bot") or message.get("webhook_id")
    return not is_automatic and message.get("type", 0) in _BY_A_PERSON


def _is_readable(message: Json) -> bool:
    """Discord withholds a message's files along with its text."""
    return bool(message.get("content") or message.get("attachments"))


def _parent(message: Json) -> str | None:
    return (message.get("message_reference") or {}).get("message_id")
