"""A refusal as an HTTP response."""

import math

from starlette.responses import JSONResponse

from sayso.core.errors import Refusal, TooMany, Unauthorized, Unavailable
from sayso.relay import reports


def refusal(error: Refusal) -> JSONResponse:
    wake = error.report.model_dump(mode="json") if isinstance(error, reports.TooLate) else {}
    body = wake | {"error": {"code": error.code, "message": error.message}}
    return JSONResponse(body, error.status, headers_for(error))


def headers_for(error: Refusal) -> dict[str, str]:
    if isinstance(error, TooMany):
        return {"retry-after": str(math.ceil(error.retry_after))}
    if isinstance(error, Unavailable):
        return {"retry-after": "1"}
    return {"www-authenticate": "Bearer"} if isinstance(error, Unauthorized) else {}
