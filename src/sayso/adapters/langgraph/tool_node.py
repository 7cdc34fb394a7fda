"""The node that runs a hand-built graph's tools."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import patch_config
from langchain_core.tools import BaseTool
from langgraph.prebuilt import ToolNode
from langgraph.prebuilt.tool_node import ToolCallRequest

from sayso.adapters.calls import ASK_HUMAN
from sayso.adapters.langgraph import decisions
from sayso.adapters.langgraph.questions import ask_human

_DECISIONS = "sayso_decisions"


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

    def invoke(self, input: Any, config: RunnableConfig | None = None, **kwargs: Any) -> Any:
        return super().invoke(input, self._with_decisions(input, config), **kwargs)

    async def ainvoke(self, input: Any, config: RunnableConfig | None = None, **kwargs: Any) -> Any:
        return await super().ainvoke(input, self._with_decisions(input, config), **kwargs)

    def _with_decisions(self, input: Any, config: RunnableConfig | None) -> RunnableConfig:
        held = [call for call in self._parse_input(input)[0] if call["name"] in self._allowed]
        actions = [(each, self._allowed[each["name"]]) for each in held]
        made = decisions.interrupt_for(actions, self.tools_by_name.values()) if held else []
        # By identity, as a model may give two calls the same id.
        return patch_config(config, configurable={_DECISIONS: dict(zip(map(id, held), made, strict=True))})

    def _decision(self, request: ToolCallRequest) -> decisions.Decision | None:
        by_call: dict[int, decisions.Decision] = request.runtime.config["configurable"][_DECISIONS]
        return by_call[id(request.tool_call)] if request.tool_call["name"] in self._allowed else None

    def _carry_out(self, request: ToolCallRequest, handler: decisions.Handler) -> decisions.Result:
        return decisions.carry_out(self._decision(request), request, handler)

    async def _acarry_out(
        self, request: ToolCallRequest, handler: decisions.AsyncHandler
    ) -> decisions.Result:
        return await decisions.acarry_out(self._decision(request), request, handler)
