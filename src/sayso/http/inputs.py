"""What the REST API and the settings pages both take."""

from pydantic import Field

from sayso.core.ask import Tag
from sayso.core.request import Severity
from sayso.core.validation import Input, Name


class Named(Input):
    name: Name


class Account(Input):
    channel: Name
    user_id: Name


class WantedToken(Named):
    severity_floor: Severity | None = Field(None, description="Its wakes are raised to at least this.")


class DestinationOwner(Input):
    person_id: Name | None = Field(None, description="The person it belongs to, with whom it is removed.")


class WantedDestination(DestinationOwner):
    name: Name
    channel: Name
    address: Tag = Field(description="A chat or channel id, a phone number, a topic or a URL.")
