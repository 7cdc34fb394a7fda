"""Reading a request's body. Anyone can send one, so the memory that it can take is limited."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Callable
from urllib.parse import unquote_to_bytes

from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request
from starlette.types import Message

from sayso.core import limits
from sayso.core.errors import Malformed, TooLarge
from sayso.http import origin, values

_SMALL_BYTES = 64 * 1024  # the HTTP server buffers as much for any connection
_VALUE_BYTES = 80  # what a parsed value takes, apart from its text
_SILENCE_TIMEOUT = 60  # seconds. A sender that has vanished must not keep its share.
_SHARE = "sayso.share"
_UP_TO_AN_ESCAPE = re.compile(rb".{1,10000}[^%]*", re.DOTALL)


async def read_body(
    request: Request,
    most: int = limits.BODY_BYTES,
    *,
    count: Callable[[bytes], int] = values.in_json,
    sender: str | None = None,
) -> bytes:
    """Unlike `Request.body`, this keeps no copy, so a large body does not stay in memory during a wait.

    A large body takes a share of its sender's allowance, until the request ends or calls `let_go`.
    The sender is the caller's address, unless another is named.
    """
    declared = request.headers.get("content-length", "")
    longest = int(declared) if declared.isdecimal() else most
    if longest > most:
        raise _too_large(most)
    body, chunks = bytearray(), request.stream()
    try:
        async for chunk in chunks:
            body += chunk
            if len(body) > _SMALL_BYTES:
                break
        else:
            return bytes(body)
        at_worst = longest + _VALUE_BYTES * min(longest // 2, values.MOST)
        share = await request.app.state.allowances.take(sender or origin.address(request), at_worst)
        request.scope[_SHARE] = share
        await _read_the_rest(chunks, body, most)
    except (ClientDisconnect, TimeoutError):
        raise Malformed("The body was cut off.") from None
    whole = bytes(body)
    if (found := count(whole)) > values.MOST:
        raise TooLarge(f"The body is over the limit of {values.MOST:,} values.")
    share.shrink_to(len(whole) + _VALUE_BYTES * found)
    return whole


async def read_form(request: Request, most: int) -> QueryParams:
    body = await read_body(request, most, count=values.in_form)
    fields = (field.partition(b"=") for field in body.split(b"&") if field)
    return QueryParams([(_unquoted(name), _unquoted(value)) for name, _, value in fields])


def let_go(request: Request) -> None:
    """Say that nothing of the body is held any more, although the request goes on."""
    if share := request.scope.get(_SHARE):
        share.shrink_to(0)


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


async def _read_the_rest(chunks: AsyncIterator[bytes], body: bytearray, most: int) -> None:
    while len(body) <= most:
        async with asyncio.timeout(_SILENCE_TIMEOUT):
            chunk = await anext(chunks, None)
        if chunk is None:
            return
        body += chunk
    raise _too_large(most)


def _unquoted(text: bytes) -> str:
    """In pieces, as Python 3.11 takes over 200 bytes for each escape that it is given."""
    pieces = _UP_TO_AN_ESCAPE.findall(text.replace(b"+", b" "))
    return b"".join(map(unquote_to_bytes, pieces)).decode(errors="replace")


def _too_large(most: int) -> TooLarge:
    return TooLarge(f"The body is over the limit of {most // 2**20} MB.")
