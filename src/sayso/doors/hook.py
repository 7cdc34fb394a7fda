"""`POST /api/hook/{token}`: the guard, for a coding agent whose hook is only `curl`.

An agent runs the command after any reply but a denial in its own dialect, so every failure is a denial.
"""

import asyncio
import time
from dataclasses import replace

import structlog
from pydantic import field_validator
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route
from starlette.types import Message

from sayso.agents.base import Dialect
from sayso.agents.calls import McpCall, ShellCall, ToolCall, read_call
from sayso.agents.options import DEFAULT_WAIT
from sayso.agents.payload import Unreadable, decode
from sayso.agents.senders import HOOKS, dialect_of, likely_dialect
from sayso.core import limits
from sayso.core.ask import Ask
from sayso.core.errors import Refusal, TooLarge, Unauthorized
from sayso.core.ids import fingerprint
from sayso.core.validation import Duration, Input, parse
from sayso.guard.finding import Finding
from sayso.guard.tool_arguments import may_run_commands
from sayso.hook.question import ask_about, could_not_ask, verdict_on
from sayso.http import origin, values
from sayso.http.body import read_body
from sayso.http.connection import has_hung_up
from sayso.relay import Asker, Relay, access

log = structlog.get_logger(__name__)

_WAIT = 50  # seconds; under the idle timeout of common proxies, and a one-minute timeout for hooks


class _Query(Input):
    wait: Duration | None = None
    agent: str | None = None

    @field_validator("agent")
    @classmethod
    def _known(cls, agent: str) -> str:
        if agent not in HOOKS:
            raise ValueError(f"must be one of {', '.join(HOOKS)}")
        return agent

    def seconds(self, dialect: Dialect) -> float:
        if self.wait is not None:
            return self.wait
        return _WAIT if HOOKS[dialect.agent].honours_long_timeout else DEFAULT_WAIT


def routes(relay: Relay) -> list[BaseRoute]:
    async def hook(request: Request) -> Response:
        reply = await _Run(relay, request).reply()
        return Response(reply, media_type="application/json" if reply else None)

    return [Route(path, hook, methods=["POST"]) for path in ("/api/hook", "/api/hook/{token:path}")]


class _Run:
    def __init__(self, relay: Relay, request: Request) -> None:
        self._relay = relay
        self._request = request
        self._token = request.path_params.get("token", "").strip().removesuffix("/")
        self._started = time.monotonic()
        self._raw = b""

    async def reply(self) -> str:
        try:
            return await self._verdict()
        except Unreadable as error:
            reason = error.denial
        except Refusal as error:
            reason = f"Sayso cannot check this call, so it is blocked. Tell the user: {error.message}"
        except Exception:
            log.exception("The hook failed")
            reason = "Sayso's server failed while checking this call, so it is blocked. Tell the user."
        dialect = await asyncio.to_thread(likely_dialect, self._raw, self._request.query_params.get("agent"))
        return dialect.denied(reason)

    async def _verdict(self) -> str:
        await self._read()
        if not self._token:  # even if anonymous asks are allowed: the caller's variable is probably unset
            raise Unauthorized("The hook's address has no token. It must end in /api/hook/TOKEN.")
        agent = await access.agent(self._relay, self._token, origin.address(self._request))
        query = parse(_Query, dict(self._request.query_params))
        dialect, call, finding = await asyncio.to_thread(_judge, self._raw, query.agent)
        if not (call and finding):
            return dialect.no_opinion
        try:
            details = await asyncio.to_thread(ask_about, call, finding, dialect, self._token, local=False)
            left = max(0, self._started + query.seconds(dialect) - time.monotonic())
            asker = Asker(gone=lambda: has_hung_up(self._request), stays=left)
            if call.id:
                asker = replace(asker, id=fingerprint(call.id))
            wake = await self._relay.ask(agent, parse(Ask, {"question": call.question, **details}), asker)
            if wake.is_open:
                wake = await self._relay.wait(agent, wake.wake_id, left, asker)
        except Refusal as error:
            return dialect.denied(could_not_ask(finding, error.message))
        return verdict_on(wake, dialect)

    async def _read(self) -> None:
        """If the body is refused, keep its first chunk, which is enough to choose the dialect."""

        async def receive() -> Message:
            message = await self._request.receive()
            self._raw = self._raw or message.get("body", b"")
            return message

        request = Request(self._request.scope, receive)
        sender = f"hook {origin.address(request)}"  # a call that waits keeps its body, and so its share
        try:
            self._raw = await read_body(request, count=values.in_json_and_its_strings, sender=sender)
        except TooLarge:
            if not self._raw:  # refused for its declared length alone
                await receive()
            raise


def _judge(raw: bytes, agent: str | None) -> tuple[Dialect, ToolCall | None, Finding | None]:
    payload = decode(raw)
    call = read_call(payload)
    if call and _runs_commands(call) and len(call.text()) > limits.COMMAND:
        # No card could hold it, and reading it takes up to 300 bytes of memory for each character.
        raise TooLarge(f"The command is over the limit of {limits.COMMAND:,} characters.")
    return (
        dialect_of(payload, agent),
        call,
        call.judge(local=False).finding_without_snapshot if call else None,
    )


def _runs_commands(call: ToolCall) -> bool:
    if isinstance(call, McpCall) and not call.is_saysos_own:
        return any(may_run_commands(*names, call.arguments) for names in call.candidates)
    return isinstance(call, ShellCall)
