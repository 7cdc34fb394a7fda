"""Reading a request's credential, and which asker sent it."""

import re
from functools import partial

from starlette.requests import Request

from sayso.core.errors import Invalid
from sayso.core.ids import fingerprint
from sayso.http.connection import has_hung_up
from sayso.relay import Asker


def credential(request: Request) -> str | None:
    """The token or key. A header of another scheme is returned whole, so that it is refused, not ignored."""
    given = request.headers.get("authorization", "").strip()
    scheme, _, token = given.partition(" ")
    if scheme.lower() == "bearer" and token:
        return token.strip()
    return request.headers.get("x-api-key", "").strip() or given or None


def asker(request: Request) -> Asker:
    """The asker that `Sayso-Asker` or the idempotency key names. `Sayso-Wait` says how long it will stay."""
    headers = request.headers
    name, stays = headers.get("sayso-asker") or headers.get("idempotency-key"), headers.get("sayso-wait")
    if stays is not None and not re.fullmatch(r"inf|[0-9]{1,10}(\.[0-9]+)?", stays):
        raise Invalid("Sayso-Wait: must be a number of seconds, or inf")
    gone, seconds = partial(has_hung_up, request), None if stays is None else float(stays)
    return Asker(fingerprint(name)[:24], gone, seconds) if name else Asker(gone=gone, stays=seconds)
