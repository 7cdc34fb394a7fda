"""LangChain: the middleware for `create_agent`. The agent is a graph, so LangGraph's `Sayso` runs it."""

from typing import Any

from sayso.adapters import needs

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

    def wrap_tool_call(self, request: ToolCallRequest, handler: decisions.Handler) -> decisions.Result:
        return decisions.carry_out(self._decision(request), request, handler)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: decisions.AsyncHandler
    ) -> decisions.Result:
        return await decisions.acarry_out(self._decision(request), request, handler)

    def _decision(self, request: ToolCallRequest) -> decisions.Decision | None:
        call = request.tool_call
        config = self.interrupt_on.get(call["name"])
        if config is None or ("when" in config and not config["when"](request)):
            return None
        description = config.get("description")
        if callable(description):
            description = description(call, request.state, get_runtime())
        action = {"name": call["name"], "args": call["args"], "description": description}
        allowed = sorted({*config["allowed_decisions"], "reject"})  # silence is always a no
        return decisions.interrupt_for([(action, allowed)])[0]
