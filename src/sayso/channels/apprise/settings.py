"""Apprise's settings."""

from pydantic import Field, SecretStr, field_validator

from sayso.channels.base.settings import ChannelSettings


class AppriseSettings(ChannelSettings):
    prefix = "APPRISE_"
    address_field = "urls"

    urls: SecretStr = Field(
        description="Apprise URLs, separated by commas or spaces. Each gets a link that answers the wake, "
        "so name only destinations that strangers cannot read."
    )

    @field_validator("urls")
    @classmethod
    def _known_to_apprise(cls, given: SecretStr) -> SecretStr:
        from sayso.channels.apprise.api import read_address  # here, as Apprise is slow to import

        return SecretStr(read_address(given.get_secret_value()))
