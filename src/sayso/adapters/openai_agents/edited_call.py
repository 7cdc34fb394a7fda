"""The SDK cannot edit a call. A short run of its own makes the edited one, with the tool's usual checks."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from agents import (
    Agent,
    Model,
    ModelBehaviorError,
    ModelResponse,
    RunConfig,
    RunContextWrapper,
    RunHooks,
    Runner,
    RunState,
    ToolApprovalItem,
    Usage,
    UserError,
)
from openai.types.responses import ResponseFunctionToolCall

from sayso.adapters.calls import failed, refused


class _MakesOneCall(Model):
    def __init__(self, call: ResponseFunctionToolCall) -> None:
        self._call = call

    async def get_response(self, *args: Any, **kwargs: Any) -> ModelResponse:
        return ModelResponse([self._call], Usage(), None)

    def stream_response(self, *args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError("The run of an edited call is never streamed.")


class _ToolHooks(RunHooks[Any]):
    """The application's hooks hear of the tool, and not of the run around it."""

    def __init__(self, agent: Agent[Any], hooks: RunHooks[Any] | None) -> None:
        self._agent, self._hooks = agent, [each for each in (hooks, agent.hooks) if each]

    async def on_tool_start(self, context: Any, agent: Any, tool: Any) -> None:
        for each in self._hooks:
            await each.on_tool_start(context, self._agent, tool)

    async def on_tool_end(self, context: Any, agent: Any, tool: Any, result: Any) -> None:
        for each in self._hooks:
            await each.on_tool_end(context, self._agent, tool, result)


async def run_edited(
    item: ToolApprovalItem,
    arguments: dict[str, Any],
    message: str,
    options: dict[str, Any],
    answer: Callable[..., Awaitable[RunState[Any] | None]],
) -> str:
    """What the model is told. `options` are the paused run's, and `answer` asks about any nested call."""
    call = ResponseFunctionToolCall.model_validate(item.raw_item)
    agent = item.agent.clone(
        model=_MakesOneCall(call.model_copy(update={"arguments": json.dumps(arguments)})),
        tool_use_behavior="stop_on_first_tool",
        output_type=None,
        input_guardrails=[],
        output_guardrails=[],
        hooks=None,
    )
    config, context = options.get("run_config") or RunConfig(), options.get("context")
    own: dict[str, Any] = {
        "context": context.context if isinstance(context, RunContextWrapper) else context,
        "hooks": _ToolHooks(item.agent, options.get("hooks")),
        "run_config": replace(
            RunConfig(**config) if isinstance(config, dict) else config,
            model=None,
            input_guardrails=None,
            output_guardrails=None,
            input_queue=None,
            call_model_input_filter=None,
            tracing_disabled=True,
        ),
    }
    try:
        result = await Runner.run(agent, message, **own)
        if edited := [each for each in result.interruptions if each.agent is agent]:
            paused = result.to_state()
            paused.approve(edited[0])
            result = await Runner.run(agent, paused, **own)
        while nested := await answer(result, **own):
            result = await Runner.run(agent, nested, **own)
    except ModelBehaviorError as error:  # how a tool with no `failure_error_function` refuses its arguments
        return refused(message, error)
    except UserError as error:  # around whatever such a tool raises
        if not isinstance(error.__cause__, ValueError):
            raise
        return failed(message, error.__cause__)
    return f"{message}\n\n{result.final_output}"
