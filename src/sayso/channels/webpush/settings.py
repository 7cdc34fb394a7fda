"""Web Push's settings. It needs none, so the channel is always there."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import AfterValidator, Field

from sayso.channels.base.settings import ChannelSettings, matching
from sayso.core import environment
from sayso.core.environment import Listed

_read_host = matching(r"[a-z0-9.-]+(:[0-9]{1,5})?", "must be `host` or `host:port`, as in push.example.com")


def _hosts(given: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(_read_host(host.lower()).removesuffix(":443") for host in given)


class WebPushSettings(ChannelSettings):
    prefix = "WEBPUSH_"

    hosts: Annotated[Listed, AfterValidator(_hosts)] = Field(
        (), description="Push services besides the browsers' own: `host` or `host:port`, comma-separated."
    )

    @classmethod
    def read(cls, variables: Mapping[str, str]) -> Self:
        return environment.read(cls, cls.prefix, variables)
