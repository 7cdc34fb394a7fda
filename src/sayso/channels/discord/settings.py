"""Discord's settings."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr

from sayso.channels.base.settings import ChannelSettings, matching, user_ids
from sayso.core.environment import Listed, Url

API_URL = "https://discord.com/api/v10"


def read_address(text: str) -> str:
    """A channel's id, from the id itself, a mention or a copied link; or `@` and a user's id."""
    link = r"https://\S+/channels/(?:[0-9]+|@me)/"
    found = re.fullmatch(rf"(?:{link}|<?#|<)?(@?[0-9]{{1,20}})(?:>|/[0-9]*)?", text.strip())
    if not found:
        raise ValueError("must be a channel's number, not its name: use Copy Channel ID, or Copy Link")
    return found[1]


read_bot_token = matching(
    "[!-~]+", "must be the token from the Bot page of the developer portal", prefix="Bot "
)
_BotToken = Annotated[SecretStr, BeforeValidator(read_bot_token)]
_USER_IDS = user_ids(
    "[0-9]{1,20}", "must be user ids or *, and not names; a refused tap shows a person's id", strip="<@!>"
)


class DiscordSettings(ChannelSettings):
    prefix = "DISCORD_"
    address_field = "channel_id"

    bot_token: _BotToken = Field(description="The bot's token, from the developer portal.")
    channel_id: Annotated[str, AfterValidator(read_address)] = Field(
        description="The channel to ring, or `@` and a user's id for direct messages."
    )
    allowed_users: Annotated[Listed, _USER_IDS] = Field(
        (), description="Who may answer in a server's channel: user ids, comma-separated, or `*`."
    )
    api_url: Url = Field(API_URL, description="What precedes `/channels/…`. It also names the gateway.")
