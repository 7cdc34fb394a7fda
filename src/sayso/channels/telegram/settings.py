"""Telegram's settings."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr

from sayso.channels.base.settings import ChannelSettings, user_ids
from sayso.core.environment import Listed, Url

API_URL = "https://api.telegram.org"

_GENERAL = 1  # Telegram refuses this topic's id: a message with no topic goes there
_NUMBER = "[0-9]{1,20}"
_TOPIC = "(?P<topic>[1-9][0-9]{0,9})"
_LINK = rf"(?:https?://)?(?:t|telegram)\.me/c/(?P<group>{_NUMBER})"
_FORMS = (
    rf"(?P<chat>-?{_NUMBER})",
    rf"(?:https://web\.telegram\.org/a/#)?(?P<chat>-{_NUMBER})(?:[:/_]{_TOPIC})?",
    rf"{_LINK}/{_NUMBER}\?(?:.*&)?(?:thread|topic)={_TOPIC}(?:&.*)?",
    rf"{_LINK}(?:/{_TOPIC}(?:/{_NUMBER})?)?/?(?:\?.*)?",
)


def read_token(text: str) -> str:
    """A token copied out of an API URL still has `bot` in front."""
    token = re.sub(r"^bot(?=\d+:)", "", text.strip())
    if not re.fullmatch(r"[\w:.-]+", token, re.ASCII):
        raise ValueError("must be the token from @BotFather: digits, a colon, then letters and digits")
    return token


def read_address(text: str) -> str:
    """From the address itself, or a copied link to a topic or to a message in it."""
    typed = re.sub(r"\s", "", text).replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    for form in _FORMS:
        if found := re.fullmatch(form, typed):
            parts = found.groupdict()
            return join(int(parts.get("chat") or f"-100{parts['group']}"), int(parts.get("topic") or 0))
    raise ValueError(
        "must be a chat's number, such as 123456789 or -1001234567890, and not its @name; "
        "for a group's topic, -1001234567890:42 or its t.me/c/… link. Send the bot /start there to see it"
    )


def join(chat: int, topic: int | None) -> str:
    return f"{chat}:{topic}" if topic and topic != _GENERAL else str(chat)


def bot_id(token: str) -> str:
    """The part before the colon names the bot, and stays the same when its token is replaced."""
    return token.partition(":")[0]


_USER_IDS = user_ids(
    "[0-9]+", "must be user numbers or *, and not @names; a refused tap shows a person's number"
)


class TelegramSettings(ChannelSettings):
    prefix = "TELEGRAM_"
    address_field = "chat_id"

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
