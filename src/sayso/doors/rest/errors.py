"""Every error in one form: `{"error": {"code": "…", "message": "…"}}`."""

from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from sayso.core.errors import Invalid, Refusal
from sayso.core.validation import explain_fault
from sayso.http import errors

_OF_ROUTING = {
    404: ("not_found", "There is no such route. /openapi.json lists them."),
    405: ("method_not_allowed", "This route does not take that method."),
}


class Problem(BaseModel):
    code: str
    message: str


class Failure(BaseModel):
    error: Problem


async def refused(request: Request, error: Refusal) -> Response:
    request.app.state.relay.metrics.refusals.labels(error.code).inc()
    return errors.refusal(error)


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    fault = error.errors()[0]
    return await refused(request, Invalid(explain_fault({**fault, "loc": fault["loc"][1:]})))


async def _not_routed(_: Request, error: HTTPException) -> Response:
    code, message = _OF_ROUTING.get(error.status_code, ("malformed", "The request cannot be read."))
    return JSONResponse({"error": {"code": code, "message": message}}, error.status_code, error.headers)


async def crashed(_: Request, __: Exception) -> Response:
    return JSONResponse({"error": {"code": "internal", "message": "Sayso failed. Its log says why."}}, 500)


HANDLERS: dict[Any, Any] = {
    Refusal: refused,
    RequestValidationError: _invalid,
    HTTPException: _not_routed,
    Exception: crashed,
}
