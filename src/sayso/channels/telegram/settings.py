"""Telegram's settings."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr

from sayso.channels.base.settings import ChannelSettings, user_ids
from sayso.channels.telegram.address import read_address
from sayso.core.environment import Listed, Url

API_URL = "https://api.telegram.org"


def read_token(text: str) -> str:
    """A token copied out of an API URL still has `bot` in front."""
    token = re.sub(r"^bot(?=\d+:)", "", text.strip())
    if not re.fullmatch(r"[\w:.-]+", token, re.ASCII):
        raise ValueError("must be the token from @BotFather: digits, a colon, then letters and digits")
    return token


def bot_id(token: str) -> str:
    """The part before the colon names the bot, and stays the same when its token is replaced."""
    return token.partition(":")[0]


_USER_IDS = user_ids(
    "[0-9]+", "must be user numbers or *, and not @names; a refused tap shows a person's number"
)


class TelegramSettings(ChannelSettings):
    prefix = "TELEGRAM_"

    bot_token: Annotated[SecretStr, BeforeValidator(read_token)] = Field(
        description="The bot's token, from @BotFather."
    )
    chat_id: Annotated[str, AfterValidator(read_address)] | None = Field(
        None,
        description="The chat to ring: your user id, a group's id, which starts with `-`, "
        "or `GROUP:TOPIC`. Without it, chats are added with `sayso pair`.",
    )
    allowed_users: Annotated[Listed, _USER_IDS] = Field(
        (), description="Who may answer in a group: user ids, comma-separated, or `*`."
    )
    api_url: Url = Field(API_URL, description="What precedes `/bot<token>/…`.")
