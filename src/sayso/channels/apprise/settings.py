"""Apprise's variables."""

from pydantic import Field, SecretStr, field_validator

from sayso.channels.base.settings import ChannelSettings
from sayso.relay.channel import Channel, Incoming


class AppriseSettings(ChannelSettings):
    prefix = "APPRISE_"

    urls: SecretStr = Field(
        description="Apprise URLs, separated by commas or spaces. Each gets a link that answers the wake, "
        "so name only places that strangers cannot read."
    )

    @field_validator("urls")
    @classmethod
    def _known_to_apprise(cls, given: SecretStr) -> SecretStr:
        from sayso.channels.apprise.targets import read_address

        return SecretStr(read_address(given.get_secret_value()))

    def open(self, incoming: Incoming) -> Channel:
        from sayso.channels.apprise.channel import Apprise

        return Apprise(self)
