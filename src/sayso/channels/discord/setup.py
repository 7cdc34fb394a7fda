"""Setting up Discord: a bot's token, an invitation to a server, then a channel or a direct message."""

import asyncio
from contextlib import aclosing

import discord

from sayso.channels.base.dialogue import Dialogue, call_once
from sayso.channels.discord.api import Api
from sayso.channels.discord.settings import API_URL, read_address, read_bot_token

_GUIDE = (
    "Make an application at https://discord.com/developers/applications\n"
    "On its Bot page, reset the token and copy it."
)
_WHICH = "Which channel? For anyone's direct messages, give @ and their user id."
_TEXT_CHANNELS = (0, 5)  # channel types
_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, attach_files=True, read_message_history=True
)


def prepare(dialogue: Dialogue) -> None:
    url = dialogue.variables.get("DISCORD_API_URL", API_URL).rstrip("/")
    token, _ = dialogue.bot_token(
        "DISCORD_BOT_TOKEN",
        read=read_bot_token,
        name_of=lambda token: call_once(Api(token, url), Api.bot_name),
        guide=_GUIDE,
    )
    application = call_once(Api(token, url), lambda api: api.call("GET", "/oauth2/applications/@me"))
    if not (channels := call_once(Api(token, url), _channels)):
        invitation = discord.utils.oauth_url(application["id"], permissions=_PERMISSIONS, scopes=["bot"])
        dialogue.say(f"Add the bot to your server:\n  {invitation}")
        channels = dialogue.wait("the bot to join", _wait_for_channels(Api(token, url)))
    if not application.get("team"):  # a team's bot has no single owner
        owner = application["owner"]
        channels = {f"@{owner['id']}": f"@{owner['username']} by direct message"} | channels
    chosen = dialogue.choose("--to", _WHICH, channels, variable="DISCORD_CHANNEL_ID", other=read_address)
    dialogue.to_save["DISCORD_CHANNEL_ID"] = chosen
    if not chosen.startswith("@"):
        dialogue.shared_chat()


async def _channels(api: Api) -> dict[str, str]:
    """The name of each text channel in the bot's servers, by id."""
    return {
        channel["id"]: f"#{channel['name']} in {guild['name']}"
        for guild in await api.call("GET", "/users/@me/guilds")
        for channel in await api.call("GET", "/guilds/{guild_id}/channels", guild_id=guild["id"])
        if channel["type"] in _TEXT_CHANNELS
    }


async def _wait_for_channels(api: Api) -> dict[str, str]:
    async with aclosing(api):
        while not (channels := await _channels(api)):  # noqa: ASYNC110
            await asyncio.sleep(2)
    return channels
