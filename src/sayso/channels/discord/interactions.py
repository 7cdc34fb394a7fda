"""Taps and forms. A button's id holds all that is needed, so it works after any restart."""

import asyncio

from discord.utils import snowflake_time

from sayso.channels.base import forms
from sayso.channels.discord import render
from sayso.channels.discord.api import Api, Json
from sayso.channels.discord.directory import DIRECT, Directory
from sayso.channels.discord.send import Chat
from sayso.relay.channel import Feedback, Incoming

_TAP, _FORM = 3, 5
_SAY, _SAY_LATER, _OPEN_FORM = 4, 5, 9


class Interactions:
    def __init__(self, api: Api, incoming: Incoming, directory: Directory) -> None:
        self._api, self._incoming, self._directory = api, incoming, directory

    async def receive(self, interaction: Json) -> None:
        if interaction["type"] not in (_TAP, _FORM):
            return
        channel = interaction.get("channel_id") or interaction["channel"]["id"]
        committed = asyncio.create_task(forms.or_sorry(self._hand_in(interaction, channel)))
        try:
            await self._respond(interaction, committed)
        finally:
            card = (await committed).card
        if card and not card.is_open and (message := interaction.get("message")):
            await Chat(self._api, channel).show(message["id"], card, whole=True)

    async def _hand_in(self, interaction: Json, channel: str) -> Feedback:
        in_a_server = "guild_id" in interaction or "member" in interaction
        private = not in_a_server and interaction.get("channel", {}).get("type", DIRECT) == DIRECT
        user = interaction.get("member", interaction)["user"]
        sender, data = await self._directory.sender(user, channel, private=private), interaction["data"]
        if interaction["type"] == _TAP:
            sent_at = snowflake_time(int(interaction["id"])).timestamp()
            return await self._incoming.tap(sender, data["custom_id"], sent_at)
        wrapper = data["components"][0]
        field = wrapper.get("component") or wrapper["components"][0]
        return await self._incoming.form(sender, data["custom_id"], field.get("value") or "")

    async def _respond(self, interaction: Json, committed: asyncio.Task[Feedback]) -> None:
        """Say what was committed. If that takes too long for Discord, promise an answer and give it later."""
        await asyncio.wait([committed], timeout=forms.ACKNOWLEDGE_WITHIN)
        if committed.done():
            feedback = committed.result()
            if feedback.prompt:
                form = render.modal(feedback, interaction["data"]["custom_id"])
                await self._callback(interaction, _OPEN_FORM, form)
            else:
                await self._callback(interaction, _SAY, render.whisper(feedback.text))
            return
        await self._callback(interaction, _SAY_LATER, {"flags": render.ONLY_YOU})
        feedback = await committed
        text = "The form did not open in time: press the button again." if feedback.prompt else feedback.text
        await self._api.call(
            "PATCH",
            "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
            render.notice(text),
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
