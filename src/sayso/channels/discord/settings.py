"""Discord's settings."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr

from sayso.channels.base.settings import ChannelSettings
from sayso.core.environment import Listed, Url
from sayso.relay.channel import Channel, Incoming

API_URL = "https://discord.com/api/v10"


def address(text: str) -> str:
    """A channel's id, from the id itself, a mention or a copied link; or `@` and a user's id."""
    link = r"https://\S+/channels/(?:[0-9]+|@me)/"
    found = re.fullmatch(rf"(?:{link}|<?#|<)?(@?[0-9]{{1,20}})(?:>|/[0-9]*)?", text.strip())
    if not found:
        raise ValueError("must be a channel's number, not its name: use Copy Channel ID, or Copy Link")
    return found[1]


def bot_token(text: str) -> str:
    """A token copied out of a request's header still has `Bot` in front."""
    token = text.strip().removeprefix("Bot ").strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise ValueError("must be the token from the Bot page of the developer portal")
    return token


def _user_ids(users: tuple[str, ...]) -> tuple[str, ...]:
    ids = tuple(user.strip("<@!>") for user in users)
    if not all(re.fullmatch(r"[0-9]{1,20}|\*", user) for user in ids):
        raise ValueError("must be user ids or *, and not names; a refused tap shows a person's id")
    return ids


_BotToken = Annotated[SecretStr, BeforeValidator(bot_token)]


class DiscordSettings(ChannelSettings):
    prefix = "DISCORD_"

    bot_token: _BotToken = Field(description="The bot's token, from the developer portal.")
    channel_id: Annotated[str, AfterValidator(address)] = Field(
        description="The channel to ring, or `@` and a user's id for direct messages."
    )
    allowed_users: Annotated[Listed, AfterValidator(_user_ids)] = Field(
        (), description="Who may answer in a server's channel: user ids, comma-separated, or `*`."
    )
    api_url: Url = Field(API_URL, description="What precedes `/channels/…`. It also names the gateway.")

    def open(self, incoming: Incoming) -> Channel:
        from sayso.channels.discord.channel import Discord

        return Discord(self, incoming)
