"""What each channel's settings have in common."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import ClassVar, Self

from pydantic import AfterValidator, BaseModel, ConfigDict

from sayso.core import environment


class ChannelSettings(BaseModel):
    """A field `bot_token` is read from `<prefix>BOT_TOKEN`, and its description goes in the manual.

    A field of type `SecretStr` is kept out of the log.
    A check across fields raises a `ValueError` that names the variable to set.
    """

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    prefix: ClassVar[str]
    address_field: ClassVar[str | None] = None  # the field that names a destination

    @classmethod
    def read(cls, variables: Mapping[str, str]) -> Self | None:
        """None if no variable of the channel is set. A missing or bad variable raises `CannotStart`."""
        names = environment.variables(cls, cls.prefix).keys() - {f"{cls.prefix}API_URL"}
        return environment.read(cls, cls.prefix, variables) if names & variables.keys() else None

    @classmethod
    def naming_the_address(cls, variables: Collection[str]) -> tuple[list[str], bool]:
        """Which of these variables must go to remove that destination, and whether the channel goes too."""
        is_required = bool(cls.address_field and cls.model_fields[cls.address_field].is_required())
        fields = environment.variables(cls, cls.prefix)
        others = [name for name in fields if is_required and fields[name] != "api_url"]
        own = [name for name in fields if fields[name] == cls.address_field]
        return [name for name in dict.fromkeys(own + others) if name in variables], is_required


def matching(pattern: str, error: str, *, prefix: str = "") -> Callable[[str], str]:
    """A reader for text that must match `pattern`, once any padding and pasted `prefix` are removed."""

    def read(text: str) -> str:
        value = text.strip().removeprefix(prefix).strip()
        if not re.fullmatch(pattern, value, re.ASCII):
            raise ValueError(error)
        return value

    return read


def user_ids(pattern: str, error: str, *, strip: str = "") -> AfterValidator:
    """Checks that each allowed user is `*` or matches `pattern`. `strip` unwraps a pasted mention."""

    def check(users: tuple[str, ...]) -> tuple[str, ...]:
        ids = tuple(user.strip(strip) for user in users)
        if not all(user == "*" or re.fullmatch(pattern, user) for user in ids):
            raise ValueError(error)
        return ids

    return AfterValidator(check)
