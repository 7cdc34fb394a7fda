"""What the doors share: finding the credential and the asker, and saying no."""

import math
import re
from dataclasses import replace

from starlette.requests import Request
from starlette.responses import JSONResponse

from sayso.core.errors import Invalid, Refusal, TooMany, Unauthorized, Unavailable
from sayso.core.ids import fingerprint
from sayso.relay.reports import TooLate
from sayso.relay.waiters import Asker


def credential(request: Request) -> str | None:
    """A header of another scheme is returned whole, so that it is refused rather than ignored."""
    given = request.headers.get("authorization", "").strip()
    scheme, _, token = given.partition(" ")
    if scheme.lower() == "bearer" and token:
        return token.strip()
    return request.headers.get("x-api-key", "").strip() or given or None


def asker(request: Request) -> Asker:
    """Named by `Sayso-Asker` or else by its idempotency key. `Sayso-Wait` says how long it will stay."""
    headers = request.headers
    name, stays = headers.get("sayso-asker") or headers.get("idempotency-key"), headers.get("sayso-wait")
    if stays is not None and not re.fullmatch(r"inf|[0-9]{1,10}(\.[0-9]+)?", stays):
        raise Invalid("Sayso-Wait: must be a number of seconds, or inf")
    unnamed = Asker(gone=request.is_disconnected, stays=None if stays is None else float(stays))
    return replace(unnamed, id=fingerprint(name)[:24]) if name else unnamed


def refusal(error: Refusal) -> JSONResponse:
    standing = error.report.model_dump(mode="json") if isinstance(error, TooLate) else {}
    body = standing | {"error": {"code": error.code, "message": error.message}}
    return JSONResponse(body, error.status, advice(error))


def advice(error: Refusal) -> dict[str, str]:
    if isinstance(error, TooMany):
        return {"retry-after": str(math.ceil(error.retry_after))}
    if isinstance(error, Unavailable):
        return {"retry-after": "1"}
    return {"www-authenticate": "Bearer"} if isinstance(error, Unauthorized) else {}
