"""WhatsApp's settings."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr

from sayso.channels.base.settings import ChannelSettings, matching
from sayso.core.environment import Url

_SCOPED_ID = re.compile(r"[A-Z]{2}\.[A-Za-z0-9.]{1,140}")
# Includes the direction marks and hyphens that a phone's address book puts in, and the 0 of `+44 (0)20`.
_PUNCTUATION = re.compile(r"\(0\)|[\s()./+\-\u2010-\u2015\u200e\u200f\u202a-\u202e]")


def read_address(text: str) -> str:
    """A phone number as digits alone, or a scoped user id."""
    if _SCOPED_ID.fullmatch(text.strip()):
        return text.strip()
    number = _PUNCTUATION.sub("", text).removeprefix("00")
    if not re.fullmatch(r"[1-9][0-9]{5,14}", number):
        raise ValueError(
            "must be one phone number with its country code, such as +1 555 010 0199, or a user id"
        )
    return number


_token = matching("[!-~]+", "must be the token alone, on one line and without spaces", prefix="Bearer ")
_phone_number_id = matching(
    r"[\w-]+", "must be the Phone number ID from Meta's API Setup page, and not the number itself"
)
_template = matching(
    r"[\w-]+(:[\w-]+)?", "must be a template's name, or its name and language, as in sayso_question:de"
)


class WhatsAppSettings(ChannelSettings):
    prefix = "WHATSAPP_"
    address_field = "to"

    access_token: Annotated[SecretStr, BeforeValidator(_token)] = Field(
        description="A system user's token with `whatsapp_business_messaging`. Set-up and `doctor` also use "
        "`whatsapp_business_management`."
    )
    phone_number_id: Annotated[str, AfterValidator(_phone_number_id)] = Field(
        description="The id of the number that sends."
    )
    to: Annotated[str, AfterValidator(read_address)] = Field(
        description="Whom to ring: a phone number with its country code, or a scoped user id."
    )
    verify_token: SecretStr = Field(description="Any text. Give Meta the same when you add the webhook.")
    app_secret: SecretStr = Field(description="The app's secret, with which Meta signs each webhook.")
    template: Annotated[str, AfterValidator(_template)] | None = Field(
        None,
        description="An approved template for when the 24-hour window is closed: `NAME`, "
        "or `NAME:LANGUAGE` if it is not `en_US`.",
    )
    api_url: Url = Field(
        "https://graph.facebook.com/v26.0", description="What precedes `/<phone id>/messages`."
    )
