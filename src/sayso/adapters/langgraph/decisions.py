"""Inside a graph: interrupting for decisions on tool calls, and carrying one out.

Both have the form that HumanInTheLoopMiddleware gives them, but any decision may carry a `message`.
"""

import itertools
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, ToolException
from langchain_core.utils.function_calling import convert_to_openai_function
from langgraph.errors import GraphBubbleUp
from langgraph.prebuilt.tool_node import ToolCallRequest, ToolInvocationError
from langgraph.types import Command

from sayso.adapters import names
from sayso.adapters.calls import failed, refused
from sayso.adapters.langgraph import answers
from sayso.core.data import same

OF_A_CALL = ["approve", "edit", "reject"]
OF_A_QUESTION = ["respond"]
TOOLS = "sayso_tools"  # in an interrupt's value: the names of each tool's arguments

_RESULT = "result"  # in a decision, once its call has been started
_STARTED = "The call was approved and started, but its result is not known. It may have taken effect."
_CHANGED = "A middleware changed the call after it was approved. List ApprovalMiddleware after that one."

Decision = dict[str, Any]
Result = ToolMessage | Command[Any]
Handler = Callable[[ToolCallRequest], Result]
AsyncHandler = Callable[[ToolCallRequest], Awaitable[Result]]


def interrupt_for(
    actions: Sequence[tuple[Mapping[str, Any], Sequence[str]]], tools: Iterable[BaseTool] = ()
) -> list[Decision]:
    """Each action comes with the decisions that are allowed for it."""
    configs = [{"action_name": each["name"], "allowed_decisions": allowed} for each, allowed in actions]
    schemas = {tool.name: convert_to_openai_function(tool).get("parameters") for tool in tools}
    request = {
        "action_requests": [each for each, _ in actions],
        "review_configs": configs,
        TOOLS: {name: list(names.in_schema(schema)) for name, schema in schemas.items()},
    }
    subject = [(each.get("id"), each["name"], each["args"]) for each, _ in actions]
    # A call that is retried finds its decision again, and in it the result of the first try.
    return list(answers.answer_to(subject, request, shared=True)["decisions"])


def were_made() -> bool:
    """Whether a person has decided on a call of this node."""
    return any(
        each["type"] != "respond" for answer in answers.so_far() for each in answer.get("decisions", ())
    )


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
        tell = refused if isinstance(error, ToolInvocationError) else failed
        decision[_RESULT] = _instead(tell(decision.get("message", ""), error), decision, request)


def _refusals(decision: Decision) -> tuple[type[Exception], ...]:
    """How a tool refuses its arguments. After a person's edit, that must not end the run."""
    return (ToolException, ValueError) if decision["type"] == "edit" else ()


def _approved(decision: Decision, request: ToolCallRequest) -> ToolCallRequest | None:
    if _RESULT in decision or decision["type"] not in ("approve", "edit"):
        return None
    arguments = decision.get("edited_action", request.tool_call)["args"]
    request = request.override(tool_call={**request.tool_call, "args": arguments})
    return request.override(tool=_guarded(request.tool, deepcopy(arguments))) if request.tool else request


def _guarded(tool: BaseTool, approved: Mapping[str, Any]) -> BaseTool:
    """The tool for later middleware, which can neither start it twice nor change what was approved."""
    starts = itertools.count()

    def start(invoke: Callable[..., Any], call: Mapping[str, Any], *args: Any, **kwargs: Any) -> Any:
        if not all(same(value, call["args"].get(name)) for name, value in approved.items()):
            raise RuntimeError(_CHANGED)
        if next(starts):
            raise ToolException(_STARTED)
        return invoke(call, *args, **kwargs)

    return tool.model_copy(
        update={name: partial(start, getattr(tool, name)) for name in ("invoke", "ainvoke")}
    )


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
