"""Inside a graph: interrupting for decisions on tool calls, and carrying one out.

Both have the form that HumanInTheLoopMiddleware gives them, but any decision may carry a `message`.
"""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from langchain_core.messages import ToolMessage
from langchain_core.tools import ToolException
from langgraph.errors import GraphBubbleUp
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Command, interrupt

from sayso.adapters.calls import refused

OF_A_CALL = ["approve", "edit", "reject"]
OF_A_QUESTION = ["respond"]

_RESULT = "result"  # in a decision, once its call has been started
_STARTED = "The call was approved and started, but its result is not known. It may have taken effect."

Decision = dict[str, Any]
Result = ToolMessage | Command[Any]
Handler = Callable[[ToolCallRequest], Result]
AsyncHandler = Callable[[ToolCallRequest], Awaitable[Result]]


def interrupt_for(actions: Sequence[tuple[Mapping[str, Any], Sequence[str]]]) -> list[Decision]:
    """Each action comes with the decisions that are allowed for it."""
    configs = [{"action_name": each["name"], "allowed_decisions": allowed} for each, allowed in actions]
    request = {"action_requests": [each for each, _ in actions], "review_configs": configs}
    return list(interrupt(request)["decisions"])


def carry_out(decision: Decision | None, request: ToolCallRequest, handler: Handler) -> Result:
    """`decision` is None for a call that needs none."""
    if decision is None:
        return handler(request)
    if approved := _approved(decision, request):
        with _running_once(decision, request):
            decision[_RESULT] = _with_message(handler(approved), decision, request)
    return decision.get(_RESULT) or _instead(decision.get("message"), decision, request)


async def acarry_out(decision: Decision | None, request: ToolCallRequest, handler: AsyncHandler) -> Result:
    """See `carry_out`."""
    if decision is None:
        return await handler(request)
    if approved := _approved(decision, request):
        with _running_once(decision, request):
            decision[_RESULT] = _with_message(await handler(approved), decision, request)
    return decision.get(_RESULT) or _instead(decision.get("message"), decision, request)


@contextmanager
def _running_once(decision: Decision, request: ToolCallRequest) -> Iterator[None]:
    """A node that fails or interrupts runs again with its decisions, which are saved as it left them."""
    decision[_RESULT] = _instead(_STARTED, decision, request)
    try:
        yield
    except GraphBubbleUp:  # the tool itself interrupts, and is to go on afterwards
        del decision[_RESULT]
        raise
    except _refusals(decision) as error:
        decision[_RESULT] = _instead(refused(decision.get("message", ""), error), decision, request)


def _refusals(decision: Decision) -> tuple[type[Exception], ...]:
    """How a tool refuses its arguments. After a person's edit, that must not end the run."""
    return (ToolException, ValueError) if decision["type"] == "edit" else ()


def _approved(decision: Decision, request: ToolCallRequest) -> ToolCallRequest | None:
    if _RESULT in decision:
        return None
    if decision["type"] == "edit":
        return request.override(tool_call={**request.tool_call, "args": decision["edited_action"]["args"]})
    return request if decision["type"] == "approve" else None


def _instead(message: str | None, decision: Decision, request: ToolCallRequest) -> ToolMessage:
    """What the model gets in place of the tool's result."""
    return ToolMessage(
        message or "The call was not run.",
        name=request.tool_call["name"],
        tool_call_id=request.tool_call["id"],
        status="success" if decision["type"] == "respond" else "error",
    )


def _with_message(result: Result, decision: Decision, request: ToolCallRequest) -> Result:
    """The tool's message may lie inside a command, and a tool may return several of those."""

    def told(part: Any) -> Any:
        match part:
            case ToolMessage(content=content) if part.tool_call_id == request.tool_call["id"]:
                if isinstance(content, str):
                    return part.model_copy(update={"content": lead + content})
                return part.model_copy(update={"content": [{"type": "text", "text": lead}, *content]})
            case Command():
                return replace(part, update=told(part.update))
            case dict() if type(part) is dict:
                return {name: told(value) for name, value in part.items()}
            case list() if type(part) is list:
                return [told(each) for each in part]
        return part

    if not decision.get("message"):
        return result
    lead = f"{decision['message']}\n\n"
    return told(result)  # type: ignore[no-any-return]
