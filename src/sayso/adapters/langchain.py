"""LangChain: the middleware for `create_agent`. The agent is a graph, so LangGraph's `Sayso` runs it."""

import warnings
from typing import Any

from sayso.adapters import names, needs

with needs("langchain"):
    from langchain.agents.middleware import HumanInTheLoopMiddleware, InterruptOnConfig
    from langgraph.prebuilt.tool_node import ToolCallRequest
    from langgraph.runtime import get_runtime

    from sayso.adapters.langgraph import Sayso, ask_human, decisions

__all__ = ["ApprovalMiddleware", "Sayso", "ask_human"]


class ApprovalMiddleware(HumanInTheLoopMiddleware[Any, Any, Any]):
    """A HumanInTheLoopMiddleware that also gives the model the note on an approval or an edit."""

    def __init__(self, interrupt_on: dict[str, bool | InterruptOnConfig]) -> None:
        super().__init__(interrupt_on, interrupt_mode="per_call")
        self._named = set(interrupt_on)

    def wrap_tool_call(self, request: ToolCallRequest, handler: decisions.Handler) -> decisions.Result:
        return decisions.carry_out(self._decision(request), request, handler)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: decisions.AsyncHandler
    ) -> decisions.Result:
        return await decisions.acarry_out(self._decision(request), request, handler)

    def _decision(self, request: ToolCallRequest) -> decisions.Decision | None:
        call = request.tool_call
        tools = [*request.runtime.tools, *filter(None, [request.tool])]
        self._check_names({call["name"], *(tool.name for tool in tools)})
        config = self.interrupt_on.get(call["name"])
        # Each call has a node to itself. Once it is decided, `when` has no more say.
        if config is None or ("when" in config and not decisions.were_made() and not config["when"](request)):
            return None
        description = config.get("description")
        if callable(description):
            description = description(call, request.state, get_runtime())
        action = {**call, "description": description}
        allowed = sorted({*config["allowed_decisions"], "reject"})  # silence is always a no
        return decisions.interrupt_for([(action, allowed)], tools)[0]

    def _check_names(self, known: set[str]) -> None:
        names.refuse_typos("interrupt_on", self._named, known, "list that tool too, with False")
        for name in self.interrupt_on.keys() - known:
            warnings.warn(f"interrupt_on names {name!r}, which the agent was not made with.", stacklevel=1)
