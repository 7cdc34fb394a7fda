"""The node that runs a hand-built graph's tools."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import ensure_config, patch_config
from langchain_core.tools import BaseTool
from langgraph.prebuilt import ToolNode
from langgraph.prebuilt.tool_node import ToolCallRequest

from sayso.adapters.calls import ASK_HUMAN
from sayso.adapters.langgraph import decisions
from sayso.adapters.langgraph.questions import ask_human

_HELD = "sayso_held"
_UNDER_WAY = "The call was approved and started, but its result is not known. Do not repeat it."


@dataclass(frozen=True, slots=True)
class _Held:
    decision: decisions.Decision
    index: int
    results: dict[int, decisions.Result]  # of this turn's held calls, by index


class ApprovalNode(ToolNode):
    """A ToolNode that interrupts once, for all of a turn's approvals and questions, before any tool runs."""

    def __init__(
        self,
        tools: Sequence[BaseTool | Callable[..., Any]],
        interrupt_on: Mapping[str, bool],
        **options: Any,
    ) -> None:
        super().__init__(tools, wrap_tool_call=self._carry_out, awrap_tool_call=self._acarry_out, **options)
        if not (
            isinstance(interrupt_on, Mapping) and all(type(each) is bool for each in interrupt_on.values())
        ):
            raise TypeError('interrupt_on takes True or False for a tool, as in {"refund": True}')
        if unknown := sorted(set(interrupt_on) - self.tools_by_name.keys()):
            raise ValueError(f"interrupt_on names {unknown[0]!r}, which is not one of the tools")
        self._allowed = {name: decisions.OF_A_CALL for name, asks in interrupt_on.items() if asks}
        if self.tools_by_name.get(ASK_HUMAN) is ask_human:
            self._allowed[ASK_HUMAN] = decisions.OF_A_QUESTION
        self._turns: dict[str, dict[int, decisions.Result]] = {}  # of each unfinished task

    def invoke(self, input: Any, config: RunnableConfig | None = None, **kwargs: Any) -> Any:
        with self._deciding(input, config) as decided:
            return super().invoke(input, decided, **kwargs)

    async def ainvoke(self, input: Any, config: RunnableConfig | None = None, **kwargs: Any) -> Any:
        with self._deciding(input, config) as decided:
            return await super().ainvoke(input, decided, **kwargs)

    @contextmanager
    def _deciding(self, input: Any, config: RunnableConfig | None) -> Iterator[RunnableConfig]:
        """If one tool fails or interrupts, the node runs again. An approved call must not."""
        held = [call for call in self._parse_input(input)[0] if call["name"] in self._allowed]
        actions = [
            ({"name": each["name"], "args": each["args"]}, self._allowed[each["name"]]) for each in held
        ]
        made = decisions.interrupt_for(actions) if held else []
        task = ensure_config(config)["configurable"].get("checkpoint_ns", "")
        results = self._turns.setdefault(task, {})
        # By identity, as a model may give two calls the same id.
        by_call = {id(call): _Held(made[index], index, results) for index, call in enumerate(held)}
        yield patch_config(config, configurable={_HELD: by_call})
        self._turns.pop(task, None)

    def _held(self, request: ToolCallRequest) -> _Held | None:
        by_call: dict[int, _Held] = request.runtime.config["configurable"][_HELD]
        return by_call[id(request.tool_call)] if request.tool_call["name"] in self._allowed else None

    def _carry_out(self, request: ToolCallRequest, handler: decisions.Handler) -> decisions.Result:
        if not (held := self._held(request)):
            return handler(request)
        if held.index not in held.results:
            held.results[held.index] = decisions.carry_out(held.decision, request, handler)
        return held.results[held.index]

    async def _acarry_out(
        self, request: ToolCallRequest, handler: decisions.AsyncHandler
    ) -> decisions.Result:
        if not (held := self._held(request)):
            return await handler(request)
        if held.index not in held.results:
            # ToolNode does not wait for this call once another has raised, so it may still be running then.
            held.results[held.index] = decisions.instead({"type": "reject", "message": _UNDER_WAY}, request)
            try:
                held.results[held.index] = await decisions.acarry_out(held.decision, request, handler)
            except Exception:
                del held.results[held.index]
                raise
        return held.results[held.index]
