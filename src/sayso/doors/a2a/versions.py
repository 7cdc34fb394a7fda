"""The two versions of A2A."""

from enum import StrEnum


class Version(StrEnum):
    """The values are stored, as the names of callback styles."""

    CURRENT = "a2a 1.0"
    LEGACY = "a2a 0.3"

    @classmethod
    def of(cls, method: str) -> "Version":
        """A method's name tells its version: `message/send` became `SendMessage`, and so on."""
        return cls.LEGACY if "/" in method else cls.CURRENT

    @property
    def number(self) -> str:
        return self.removeprefix("a2a ")
