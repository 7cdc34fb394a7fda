"""HTTP calls with retries. An operation is a generator of steps, which `run` or `run_async` carries out."""

import functools
import logging
import random
import re
import ssl
import time
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from typing import Any, TypeVar

import httpx

from sayso.client.config import Connection
from sayso.client.errors import Refused, Unreachable

log = logging.getLogger("sayso.client")

# In seconds.
_REPLY_TIMEOUT = 30  # on top of a call's `poll_seconds`
_DEADLINE_GRACE = 2  # past a deadline, for a reply that is on its way
_UNREACHABLE_TIMEOUT = 3  # for retrying an address where nothing has answered yet
_FAILING_TIMEOUT = 90  # for retrying a server that answers, but is busy or failing
_LONGEST_PAUSE = 2

transport: httpx.MockTransport | None = None  # `sayso.client.testing` puts its stand-in here


@dataclass(frozen=True, slots=True)
class Call:
    method: str
    path: str
    json: dict[str, Any] | None = None
    headers: dict[str, str] = field(default_factory=dict)
    poll_seconds: float = 0  # how long the server may keep the request open
    retry: "Call | None" = None  # what to send in its place after a failure


Result = TypeVar("Result")
Step = tuple[Call, float] | float  # a call and its timeout, or a pause
Steps = Generator[Step, Any, Result]


def fetch(
    connection: Connection, call: Call, *, deadline: float = inf, retry_timeout: float | None = None
) -> Steps[dict[str, Any]]:
    """The reply to a call that is safe to repeat. It is retried until `deadline`, or for `retry_timeout`.

    Pass `retry_timeout` only if Sayso is known to run at this address. A reply from another program, such as
    a proxy, then counts as an outage and is retried.
    """
    pause, failing_since, default_timeout = 0.1, None, _UNREACHABLE_TIMEOUT
    while True:
        left = max(deadline - time.monotonic(), 0)
        reply = yield call, min(call.poll_seconds + _REPLY_TIMEOUT, left + _DEADLINE_GRACE)
        try:
            return read(connection.url, reply)
        except Refused as refusal:
            is_outage = not refusal.code and retry_timeout is not None
            if not (is_outage or refusal.status in (408, 429) or refusal.status >= 500):
                raise
            failure: Exception = refusal if refusal.code else Unreachable(str(refusal))
        except Unreachable as error:
            failure = error
        if failing_since is None:
            failing_since = time.monotonic()
            log.info("%s Trying again.", failure)
        if not isinstance(reply, httpx.ConnectError | httpx.ConnectTimeout):
            default_timeout = _FAILING_TIMEOUT
        timeout = default_timeout if retry_timeout is None else retry_timeout
        jitter = random.SystemRandom().uniform(0.5, 1)  # leaves a program's seeded `random` alone
        delay = max(_retry_after(reply), pause * jitter)
        if time.monotonic() + delay > min(deadline, failing_since + timeout):
            raise failure
        yield delay
        call = call.retry or call
        pause = min(pause * 2, _LONGEST_PAUSE)


def once(connection: Connection, call: Call) -> dict[str, Any]:
    """The reply to a single, short try."""
    deadline = time.monotonic() + _UNREACHABLE_TIMEOUT
    return run(connection, fetch(connection, call, deadline=deadline, retry_timeout=0))


def read(url: str, reply: httpx.Response | httpx.RequestError) -> dict[str, Any]:
    """The JSON of a successful reply. Any other reply raises `Refused` or `Unreachable`."""
    if isinstance(reply, httpx.RequestError):
        raise unreachable(url, reply)
    with suppress(ValueError):
        match reply.json():
            case dict() as body if reply.is_success:
                return body
            case {"error": {"code": str(code), "message": str(message)}}:
                raise Refused(message, code, reply.status_code)
    raise Refused(f"{url} did not reply as Sayso does (HTTP {reply.status_code}).", "", reply.status_code)


def unreachable(url: str, error: httpx.RequestError) -> Unreachable:
    cause = "it did not reply in time" if isinstance(error, httpx.TimeoutException) else str(error)
    if isinstance(error, httpx.ConnectError) and re.search("refused|attempts failed", cause):
        cause = "nothing answers there"
    return Unreachable(f"Cannot reach Sayso at {url}: {cause.rstrip('.') or 'the connection broke'}.")


def _retry_after(reply: object) -> float:
    value = reply.headers.get("Retry-After", "") if isinstance(reply, httpx.Response) else ""
    return float(value) if value.isdecimal() else 0


def run(connection: Connection, steps: Steps[Result]) -> Result:
    with httpx.Client(**_settings(connection)) as http:
        reply: object = None
        while True:
            try:
                step, reply = steps.send(reply), None
                if isinstance(step, tuple):
                    reply = http.send(_request(http, *step))
                else:
                    time.sleep(step)
            except httpx.RequestError as error:
                reply = error
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]


async def run_async(connection: Connection, steps: Steps[Result]) -> Result:
    import asyncio  # slow to import, and the commands and the hook do without

    async with httpx.AsyncClient(**_settings(connection)) as http:
        reply: object = None
        while True:
            try:
                step, reply = steps.send(reply), None
                if isinstance(step, tuple):
                    reply = await http.send(_request(http, *step))
                else:
                    await asyncio.sleep(step)
            except httpx.RequestError as error:
                reply = error
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]


def _request(http: httpx.Client | httpx.AsyncClient, call: Call, timeout: float) -> httpx.Request:
    limits = httpx.Timeout(timeout, connect=min(timeout, 5))
    return http.build_request(call.method, call.path, json=call.json, headers=call.headers, timeout=limits)


def _settings(connection: Connection) -> dict[str, Any]:
    # Reading the certificates is slow. Plain HTTP needs none, so its context trusts nobody.
    is_plain = connection.url.startswith("http://")
    return {
        "base_url": connection.url,
        "headers": connection.headers,
        "trust_env": not connection.is_local,  # a proxy would connect to its own machine
        "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if is_plain else _certificates(),
        "transport": transport,
    }


@functools.cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()
