"""The kinds of wake, and what follows from each. Other modules ask a kind, and read no flag of a request."""

from enum import StrEnum


class Kind(StrEnum):
    CHOICE = "choice"
    TEXT = "text"
    SECRET = "secret"
    CONFIRMATION = "confirmation"
    SECRET_CONFIRMATION = "secret_confirmation"  # a reply that is typed instead of a tap is kept secret
    TOOL = "tool"
    FORM = "form"
    NOTICE = "notice"

    @property
    def is_a_confirmation(self) -> bool:
        """Its options are Approve and Reject, and nobody may approve where a part of its text is missing."""
        return self in (Kind.CONFIRMATION, Kind.SECRET_CONFIRMATION, Kind.TOOL)

    @property
    def is_secret(self) -> bool:
        return self in (Kind.SECRET, Kind.SECRET_CONFIRMATION)

    @property
    def is_answered_by_typing(self) -> bool:
        return self is Kind.TEXT or self.is_secret

    @property
    def needs_a_person(self) -> bool:
        """No threshold or recommendation may stand in for an answer."""
        return self not in (Kind.CHOICE, Kind.TEXT)
