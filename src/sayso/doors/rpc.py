"""What the two JSON-RPC doors, MCP and A2A, share."""

import asyncio
import sys
from collections.abc import Awaitable
from typing import Any, TypeVar

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from sayso.core.errors import Malformed, Refusal, TooLarge, Unavailable
from sayso.core.limits import HOUR
from sayso.core.report import Report
from sayso.core.text import storable
from sayso.core.validation import read_json
from sayso.http import errors, origin, values
from sayso.http.body import read_body
from sayso.relay import Asker, Relay, access
from sayso.relay.access import Agent

PARSE_ERROR, INVALID_REQUEST, INTERNAL_ERROR = -32700, -32600, -32603

# The SDKs convert a call value by value, on the event loop. The largest ask has under a hundred.
_VALUES = 10_000
_DEPTH = 30

Result = TypeVar("Result")


async def authenticate(relay: Relay, request: Request, credential: str | None) -> Agent:
    origin.must_be_no_other_site(request, relay.config)
    return await access.agent(relay, credential, origin.address(request))


async def read_call(request: Request) -> Any:
    """The body's JSON, of a size and depth that an SDK can take, and with its text made storable.

    The request's `state.agent` must be set. An SDK holds the body for as long as the call waits, so it
    counts against its token, and keeps nobody else at that address waiting.
    """
    seen = 0

    def tidied(value: Any, depth: int) -> Any:
        nonlocal seen
        seen += 1
        if seen > _VALUES:
            raise TooLarge(f"The body is over the limit of {_VALUES:,} JSON values.")
        if depth > _DEPTH:
            raise Malformed(f"The body is nested too deeply: the limit is {_DEPTH} levels.")
        if isinstance(value, dict):
            return {storable(name): tidied(each, depth + 1) for name, each in value.items()}
        if isinstance(value, list):
            return [tidied(each, depth + 1) for each in value]
        if isinstance(value, int | float) and not abs(value) <= sys.float_info.max:  # NaN too
            raise Malformed("The body holds a number that is out of range.")
        return storable(value) if isinstance(value, str) else value

    agent: Agent = request.state.agent
    sender = agent.token_id or agent.workspace_id
    return tidied(read_json(await read_body(request, count=values.in_json_and_its_strings, sender=sender)), 0)


async def while_connected(request: Request, work: Awaitable[Result]) -> Result:
    """Run `work` until the caller disconnects, which the SDKs do not notice. The body must have been read."""
    working = asyncio.ensure_future(work)
    leaving = asyncio.ensure_future(request.receive())  # after the body, only the disconnect comes
    try:
        done, _ = await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
    finally:
        working.cancel()
        leaving.cancel()
    if working not in done:
        raise Unavailable("The caller hung up.")
    return working.result()


async def until_ended(relay: Relay, agent: Agent, report: Report, asker: Asker) -> Report:
    """Wait through a pause too. The wake comes back open only when the server is stopping."""
    while report.is_open and not relay.closing:
        report = await relay.wait(agent, report.wake_id, HOUR, asker)
    return report


def refusal(error: Refusal, status: int | None = None) -> Response:
    """A JSON-RPC error, with the HTTP status that REST would give unless another is stated."""
    code = INTERNAL_ERROR if error.status >= 500 else INVALID_REQUEST
    problem = {
        "code": PARSE_ERROR if isinstance(error, Malformed) else code,
        "message": error.message,
        "data": {"code": error.code},
    }
    body = {"jsonrpc": "2.0", "id": None, "error": problem}
    return JSONResponse(body, status or error.status, errors.headers_for(error))
