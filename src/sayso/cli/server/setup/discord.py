"""Discord: a bot's token, an invitation to a server, then one of its channels or a direct message."""

import asyncio
from functools import partial

from sayso.channels.discord import discover, settings
from sayso.cli.server.setup.dialogue import Dialogue
from sayso.cli.terminal import say

_GUIDE = (
    "Make an application at https://discord.com/developers/applications\n"
    "On its Bot page, reset the token and copy it."
)


def prepare(talk: Dialogue) -> None:
    api_url = talk.variables.get("DISCORD_API_URL", settings.API_URL).rstrip("/")
    name_of = partial(discover.bot_name, api_url=api_url)
    token, _ = talk.bot("DISCORD_BOT_TOKEN", read=settings.bot_token, name_of=name_of, guide=_GUIDE)
    if not (places := asyncio.run(discover.places(token, api_url))):
        say(f"Add the bot to your server:\n  {asyncio.run(discover.invite_link(token, api_url))}")
        places = talk.wait("the bot to join", _once_invited(token, api_url))
    if maker := asyncio.run(discover.owner(token, api_url)):
        places = {f"@{maker[0]}": f"@{maker[1]} by direct message"} | places
    question = "Which channel? For anyone's direct messages, give @ and their user id."
    chosen = talk.choose("--to", question, places, variable="DISCORD_CHANNEL_ID", other=settings.address)
    talk.found["DISCORD_CHANNEL_ID"] = chosen
    if not chosen.startswith("@"):
        talk.shared_chat("discord")


async def _once_invited(token: str, api_url: str) -> dict[str, str]:
    while not (places := await discover.places(token, api_url)):  # noqa: ASYNC110
        await asyncio.sleep(2)
    return places
