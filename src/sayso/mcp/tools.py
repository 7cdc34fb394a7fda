"""What each tool does, over HTTP and over stdio alike."""

from math import inf
from typing import Any, Protocol

from mcp.types import CallToolResult, TextContent

from sayso.core import limits, plain
from sayso.core.ask import Ask, Notice, WaitSeconds
from sayso.core.errors import Refusal
from sayso.core.report import Report, TooLate
from sayso.core.validation import Input, parse
from sayso.mcp.arguments import tidy

Arguments = dict[str, Any]


class Wakes(Protocol):
    """How one call reaches the wakes. Each method returns when its wake ends, or after `seconds`."""

    async def ask(self, ask: Ask, seconds: float) -> Report:
        """With infinite `seconds`, the wake comes back open only when the server is stopping."""

    async def wait(self, wake_id: str, seconds: float) -> Report: ...

    async def cancel(self, wake_id: str) -> Report:
        """Raises `TooLate` if the wake had ended."""


class ToolError(Exception):
    """A failure other than a `Refusal` of this process, for the model to read in the same form."""

    def __init__(self, code: str, message: str) -> None:
        self.code, self.message = code, message


class _OneWake(Input):
    wake_id: str


class _Wait(_OneWake):
    wait_seconds: WaitSeconds = limits.DEFAULT_WAIT


class _Task(Input):
    task: str


class Tools:
    """Each tool in the catalogue is the method of its name."""

    def __init__(self, wakes: Wakes) -> None:
        self._wakes = wakes

    async def run(self, tool: str, arguments: Arguments) -> CallToolResult:
        """A refusal is a tool's error and not the protocol's, so that the model gets to read it."""
        try:
            result: CallToolResult = await getattr(self, tool)(tidy(arguments))
        except TooLate as late:
            return _result(late.report, late.message, failed=True)
        except (Refusal, ToolError) as error:
            return CallToolResult(content=[TextContent(text=f"{error.code}: {error.message}")], is_error=True)
        return result

    async def wake_human(self, arguments: Arguments) -> CallToolResult:
        ask = parse(Ask, arguments)
        return _result(await self._wakes.ask(ask, ask.wait_seconds))

    async def notify_human(self, arguments: Arguments) -> CallToolResult:
        return _result(await self._wakes.ask(parse(Notice, arguments).as_ask(), 0))

    async def wait_for_wake(self, arguments: Arguments) -> CallToolResult:
        wait = parse(_Wait, arguments)
        return _result(await self._wakes.wait(wait.wake_id, wait.wait_seconds))

    async def check_wake_status(self, arguments: Arguments) -> CallToolResult:
        return _result(await self._wakes.wait(parse(_OneWake, arguments).wake_id, 0))

    async def cancel_wake(self, arguments: Arguments) -> CallToolResult:
        return _result(await self._wakes.cancel(parse(_OneWake, arguments).wake_id))

    async def ask_human(self, arguments: Arguments) -> CallToolResult:
        image, question = plain.split(parse(_Task, arguments).task)
        fields = {name: value for name, value in arguments.items() if name != "task"}
        ask = parse(Ask, fields | {"question": question, "image": image or fields.get("image")})
        report = await self._wakes.ask(ask, inf)
        if report.is_open:
            return _result(report, f"The server is restarting. {report.next}", failed=True)
        return _result(report, plain.outcome(report), failed=report.answer is None)


def _result(report: Report, first: str | None = None, *, failed: bool = False) -> CallToolResult:
    texts = [report.model_dump_json()] if first is None else [first, report.model_dump_json()]
    return CallToolResult(
        content=[TextContent(text=text) for text in texts],
        structured_content=report.model_dump(mode="json"),
        is_error=failed,
    )
