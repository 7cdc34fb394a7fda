"""Telegram's settings."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr

from sayso.channels.base.settings import ChannelSettings
from sayso.core.environment import Listed, Url
from sayso.relay.channel import Channel, Incoming

API_URL = "https://api.telegram.org"


def read_chat_id(text: str) -> str:
    typed = re.sub(r"\s", "", text).replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    if not re.fullmatch(r"-?[0-9]{1,20}", typed):
        raise ValueError("must be a chat's number, such as 123456789 or -1001234567890, and not its @name")
    return str(int(typed))


def read_token(text: str) -> str:
    """A token copied out of an API address still has `bot` in front."""
    token = re.sub(r"^bot(?=\d+:)", "", text.strip())
    if not re.fullmatch(r"[\w:.-]+", token, re.ASCII):
        raise ValueError("must be the token from @BotFather: digits, a colon, then letters and digits")
    return token


def _user_ids(users: tuple[str, ...]) -> tuple[str, ...]:
    if not all(re.fullmatch(r"[0-9]+|\*", user) for user in users):
        raise ValueError("must be user numbers or *, and not @names; a refused tap shows a person's number")
    return users


class TelegramSettings(ChannelSettings):
    prefix = "TELEGRAM_"

    bot_token: Annotated[SecretStr, BeforeValidator(read_token)] = Field(
        description="The bot's token, from @BotFather."
    )
    chat_id: Annotated[str, AfterValidator(read_chat_id)] | None = Field(
        None, description="The chat to ring. Without it, chats are added by pairing."
    )
    allowed_users: Annotated[Listed, AfterValidator(_user_ids)] = Field(
        (), description="Who may answer in a group: user ids, comma-separated, or `*`."
    )
    api_url: Url = Field(API_URL, description="What precedes `/bot<token>/…`.")

    def open(self, incoming: Incoming) -> Channel:
        from sayso.channels.telegram.channel import Telegram

        return Telegram(self, incoming)
