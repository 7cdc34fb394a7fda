"""ntfy's variables."""

import re
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, field_validator

from sayso.channels.base.settings import ChannelSettings
from sayso.relay.channel import Channel, Incoming

TOPIC = re.compile(r"[-_A-Za-z0-9]{1,64}")
_TOPIC_URL = re.compile(rf"https?://[^\s/?#]+(/[^\s/?#]+)*/{TOPIC.pattern}", re.IGNORECASE)


class NtfySettings(ChannelSettings):
    prefix = "NTFY_"

    url: SecretStr = Field(
        description="A topic's URL as your phone reaches it. Whoever can read the topic can answer, "
        "so on a public server its name must be unguessable."
    )
    token: SecretStr | None = Field(None, description="An access token, for a server that needs a login.")

    @field_validator("url")
    @classmethod
    def _names_a_topic(cls, given: SecretStr) -> SecretStr:
        url = with_scheme(given.get_secret_value())
        if "@" in url:
            raise ValueError("must hold no user or password, which buttons would show; use NTFY_TOKEN")
        try:
            whole = _TOPIC_URL.fullmatch(url) and urlsplit(url).hostname and urlsplit(url).port != 0
        except ValueError:
            whole = False
        if not whole:
            raise ValueError("must be a server and a topic, as in https://ntfy.sh/a-long-random-name")
        return SecretStr(url)

    @field_validator("token")
    @classmethod
    def _fits_a_header(cls, given: SecretStr) -> SecretStr:
        token = given.get_secret_value().strip().removeprefix("Bearer ")
        if not re.fullmatch(r"[!-~]+", token):
            raise ValueError("must be an access token, which starts with tk_")
        return SecretStr(token)

    def open(self, incoming: Incoming) -> Channel:
        from sayso.channels.ntfy.channel import Ntfy

        return Ntfy(self, incoming)


def with_scheme(url: str) -> str:
    """The ntfy apps show a topic as `ntfy.sh/name`, and people copy it so."""
    url = url.strip().rstrip("/")
    return url if "://" in url else f"https://{url}"
