"""Everything that the client raises. None of it is an approval, and no message holds a token."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sayso.core.report import Report


class SaysoError(Exception):
    """The base of the client's errors."""


class BadConfig(SaysoError):
    """The address or the token cannot be read, or cannot be saved."""


class BadAsk(SaysoError, ValueError):
    """The question breaks a rule or a limit. Nobody was asked."""


class Unreachable(SaysoError):
    """The server did not answer for as long as it was worth trying. An accepted wake stays open."""


class Refused(SaysoError):
    """The server said no to the call. `code` is its stable error code, and `status` the HTTP status."""

    def __init__(self, message: str, code: str = "", status: int = 0) -> None:
        super().__init__(message)
        self.code = code
        self.status = status


class ServerTooOld(Refused):
    """The server does not know a field or a call, so nobody was asked."""


class Unverified(SaysoError):
    """An outcome arrived that its receipt does not prove."""


class NotApproved(SaysoError):
    """A gated function was not run. `wake` tells why, and so does the message, in words meant for a model."""

    def __init__(self, wake: "Report", why: str | None = None) -> None:
        super().__init__(wake, why)
        self.wake, self._why = wake, why

    def __str__(self) -> str:
        wake = self.wake
        typed = f" Reply: {wake.answer}" if wake.decision == "reply" else ""
        return (self._why or wake.next) + typed + (f" Note: {wake.note}" if wake.note else "")
