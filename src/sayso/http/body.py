"""Reading an HTTP request's body. Anyone can post one, so its size is bounded first."""

from starlette.requests import ClientDisconnect, Request

from sayso.core import limits
from sayso.core.errors import Malformed, TooLarge


async def read_body(request: Request, most: int = limits.BODY_BYTES) -> bytes:
    """Unlike `Request.body`, this keeps no copy, so a large body does not stay in memory during a wait."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most:
        raise _too_large(most)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise _too_large(most)
    except ClientDisconnect:
        raise Malformed("The body was cut off.") from None
    return bytes(body)


def _too_large(most: int) -> TooLarge:
    return TooLarge(f"The body is over the limit of {most // 2**20} MB.")
