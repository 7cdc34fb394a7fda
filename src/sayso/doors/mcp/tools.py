"""What each tool does."""

import asyncio
import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Any

from mcp.server.session import ServerSession
from mcp.types import CallToolResult, TextContent
from starlette.requests import Request

from sayso.core import limits
from sayso.core.ask import Ask, Notice, WaitSeconds
from sayso.core.errors import Refusal
from sayso.core.report import Report
from sayso.core.validation import Input, parse
from sayso.doors import plain, rpc
from sayso.doors.mcp.arguments import tidy
from sayso.http import auth
from sayso.relay import Asker, Relay, reports
from sayso.relay.access import Agent

_PROGRESS_EVERY = 5  # seconds. Some hosts start their own timeout afresh at each report.

Arguments = dict[str, Any]


class _OneWake(Input):
    wake_id: str


class _Wait(_OneWake):
    wait_seconds: WaitSeconds = limits.DEFAULT_WAIT


class _Task(Input):
    task: str


class ToolCall:
    """One call of a tool. Each tool in the catalogue is the method of its name."""

    def __init__(self, relay: Relay, request: Request, session: ServerSession) -> None:
        self._relay, self._request, self._session = relay, request, session
        self._agent: Agent = request.state.agent
        self._key = request.headers.get("idempotency-key")
        self.given_up = False  # the caller cancelled the call, but kept the connection

    async def run(self, tool: str, arguments: Arguments) -> CallToolResult:
        """A refusal is a tool's error and not the protocol's, so that the model gets to read it."""
        try:
            running = getattr(self, tool)(tidy(arguments))
            result: CallToolResult = await rpc.while_connected(self._request, running)
        except reports.TooLate as late:
            return _result(late.report, late.message, failed=True)
        except Refusal as error:
            return CallToolResult(content=[TextContent(text=f"{error.code}: {error.message}")], is_error=True)
        return result

    async def wake_human(self, arguments: Arguments) -> CallToolResult:
        ask = parse(Ask, arguments)
        waits = ask.wait_seconds > 0
        report = await self._relay.ask(self._agent, ask, self._asker, waits=waits, key=self._key)
        if report.is_open and waits:
            report = await self._wait(report.wake_id, ask.wait_seconds)
        return _result(report)

    async def notify_human(self, arguments: Arguments) -> CallToolResult:
        notice = parse(Notice, arguments).as_ask()
        return _result(await self._relay.ask(self._agent, notice, self._asker, key=self._key))

    async def wait_for_wake(self, arguments: Arguments) -> CallToolResult:
        wait = parse(_Wait, arguments)
        await self._relay.peek(self._agent, wait.wake_id)  # check access before reporting any progress
        return _result(await self._wait(wait.wake_id, wait.wait_seconds))

    async def check_wake_status(self, arguments: Arguments) -> CallToolResult:
        return _result(await self._relay.get(self._agent, parse(_OneWake, arguments).wake_id, self._asker))

    async def cancel_wake(self, arguments: Arguments) -> CallToolResult:
        return _result(await self._relay.cancel(self._agent, parse(_OneWake, arguments).wake_id, self._asker))

    async def ask_human(self, arguments: Arguments) -> CallToolResult:
        image, question = plain.split(parse(_Task, arguments).task)
        fields = {name: value for name, value in arguments.items() if name != "task"}
        ask = parse(Ask, fields | {"question": question, "image": image or fields.get("image")})
        report = await self._relay.ask(self._agent, ask, self._asker, waits=True, key=self._key)
        with self._reporting_progress(report.wake_id):
            report = await plain.until_ended(self._relay, self._agent, report, self._asker)
        if report.is_open:
            return _result(report, f"The server is restarting. {report.next}", failed=True)
        return _result(report, plain.outcome(report), failed=report.answer is None)

    async def _wait(self, wake_id: str, seconds: float) -> Report:
        with self._reporting_progress(wake_id):
            return await self._relay.wait(self._agent, wake_id, seconds, self._asker)

    @cached_property
    def _asker(self) -> Asker:
        return replace(auth.asker(self._request), gone=self._gone)

    async def _gone(self) -> bool:
        return self.given_up or await self._request.is_disconnected()

    @contextmanager
    def _reporting_progress(self, wake_id: str) -> Iterator[None]:
        """The SDK sends the reports only to a caller who asked for them."""
        message = f"Waiting for a person to answer: {self._relay.config.room_url(wake_id)}"

        async def report() -> None:
            for waited in itertools.count(0, _PROGRESS_EVERY):
                await self._session.report_progress(waited, message=message)
                await asyncio.sleep(_PROGRESS_EVERY)

        reporting = asyncio.create_task(report())
        try:
            yield
        finally:
            reporting.cancel()


def _result(report: Report, first: str | None = None, *, failed: bool = False) -> CallToolResult:
    texts = [report.model_dump_json()] if first is None else [first, report.model_dump_json()]
    return CallToolResult(
        content=[TextContent(text=text) for text in texts],
        structured_content=report.model_dump(mode="json"),
        is_error=failed,
    )
