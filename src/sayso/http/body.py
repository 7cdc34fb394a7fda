"""Reading a request's body. Anyone can send one, so its size is limited."""

import json

from starlette.requests import ClientDisconnect, Request
from starlette.types import Message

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


def with_json(request: Request, value: object, headers: dict[str, str] | None = None) -> Request:
    """A copy of a request that was read, with a new body. `headers` replace those of the same names."""
    body = json.dumps(value, ensure_ascii=False).encode(errors="surrogatepass")
    unread: list[Message] = [{"type": "http.request", "body": body}]
    fresh = {"content-length": str(len(body)), "content-type": "application/json", **(headers or {})}
    kept = [(name, value) for name, value in request.headers.raw if name.decode("latin-1") not in fresh]

    async def receive() -> Message:
        return unread.pop() if unread else await request.receive()

    raw = kept + [(name.encode(), value.encode()) for name, value in fresh.items()]
    return Request({**request.scope, "headers": raw}, receive)


def _too_large(most: int) -> TooLarge:
    return TooLarge(f"The body is over the limit of {most // 2**20} MB.")
