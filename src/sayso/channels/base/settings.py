"""What each channel's settings have in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Self

from pydantic import BaseModel, ConfigDict

from sayso.core import environment
from sayso.relay.channel import Channel, Incoming


class ChannelSettings(BaseModel, ABC):
    """A field `bot_token` is read from `<prefix>BOT_TOKEN`, and its description goes in the manual.

    A check across fields raises a `ValueError` that names the variable to set.
    """

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    prefix: ClassVar[str]

    @classmethod
    def read(cls, given: Mapping[str, str]) -> Self | None:
        """None if the channel is not set up at all. Half set up, it raises `CannotStart`."""
        names = environment.variables(cls, cls.prefix).keys() - {f"{cls.prefix}API_URL"}
        return environment.read(cls, cls.prefix, given) if names & given.keys() else None

    @abstractmethod
    def open(self, incoming: Incoming) -> Channel:
        """Import the channel here, so that its libraries load only when it is set up."""
