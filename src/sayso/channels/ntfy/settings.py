"""ntfy's settings."""

import re
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import BeforeValidator, Field, SecretStr

from sayso.channels.base.settings import ChannelSettings, matching

TOPIC = re.compile(r"[-_A-Za-z0-9]{1,64}")
_TOPIC_URL = re.compile(rf"https?://[^\s/?#]+(/[^\s/?#]+)*/{TOPIC.pattern}", re.IGNORECASE)


def with_scheme(url: str) -> str:
    """The ntfy apps show a topic as `ntfy.sh/name`, and people copy it without a scheme."""
    url = url.strip().rstrip("/")
    return url if "://" in url else f"https://{url}"


def _topic_url(text: str) -> str:
    url = with_scheme(text)
    if "@" in url:
        raise ValueError("must hold no user or password, which buttons would show; use NTFY_TOKEN")
    with suppress(ValueError):  # from a port that is not a number
        if _TOPIC_URL.fullmatch(url) and urlsplit(url).hostname and urlsplit(url).port != 0:
            return url
    raise ValueError("must be a server and a topic, as in https://ntfy.sh/a-long-random-name")


_token = matching("[!-~]+", "must be an access token, which starts with tk_", prefix="Bearer ")


class NtfySettings(ChannelSettings):
    prefix = "NTFY_"
    address_field = "url"

    url: Annotated[SecretStr, BeforeValidator(_topic_url)] = Field(
        description="A topic's URL as your phone reaches it. Whoever can read the topic can answer, "
        "so on a public server its name must be unguessable."
    )
    token: Annotated[SecretStr, BeforeValidator(_token)] | None = Field(
        None, description="An access token, for a server that needs a login."
    )
