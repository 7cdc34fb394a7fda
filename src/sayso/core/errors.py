"""The errors with which Sayso refuses a request. A message names the cause, never the caller's value."""

from typing import ClassVar, Self


class Refusal(Exception):
    """A request that was not carried out. `code` is stable; `status` is the matching HTTP status.

    `fields` says what is wrong with each field at fault, so that a form can show it there.
    """

    code: ClassVar[str]
    status: ClassVar[int]

    def __init__(self, message: object = "", *, field: str = "") -> None:
        super().__init__(message)
        self.fields = {field: self.message} if field else {}

    @property
    def message(self) -> str:
        return str(self)


class Malformed(Refusal):
    code, status = "malformed", 400


class Unauthorized(Refusal):
    code, status = "unauthorized", 401


class Forbidden(Refusal):
    code, status = "forbidden", 403


class NotFound(Refusal):
    code, status = "not_found", 404


class Conflict(Refusal):
    code, status = "conflict", 409


class AlreadyEnded(Conflict):
    code = "already_ended"


class Overdue(Conflict):
    """An answer came too late to count, and the wake is about to time out."""


class TooLarge(Refusal):
    code, status = "too_large", 413


class Invalid(Refusal):
    code, status = "invalid", 422

    @classmethod
    def at(cls, fields: dict[str, str]) -> Self:
        """As in `Invalid.at({"name": "is required"})`. The message names the first field."""
        refusal = cls(": ".join(filter(None, next(iter(fields.items())))))
        refusal.fields = fields
        return refusal


class TooMany(Refusal):
    code, status = "too_many", 429

    def __init__(self, message: str, retry_after: float = 60) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Unavailable(Refusal):
    """The database is unreachable or full. Trying again is safe."""

    code, status = "unavailable", 503


class CannotStart(Exception):
    """A setting or the store stops start-up. The message is one line that says what to change."""
