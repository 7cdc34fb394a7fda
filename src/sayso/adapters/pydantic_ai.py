"""Pydantic AI: `Sayso` is a capability that answers deferred tool calls."""

import copy
import json
from collections.abc import Sequence
from contextvars import ContextVar
from dataclasses import replace
from typing import Any, Self, get_args

from pydantic import TypeAdapter, ValidationError

from sayso.adapters import calls, names, needs
from sayso.adapters.asking import Adapter
from sayso.adapters.blocking import run_blocking
from sayso.adapters.calls import ASK_HUMAN, ASK_HUMAN_DESCRIPTION, Approval, Pending, merged
from sayso.adapters.saved_run import SavedRun, StatePath
from sayso.core.data import same
from sayso.core.report import Report
from sayso.core.validation import explain

with needs("pydantic-ai"):
    from pydantic_ai import (
        AgentRunResult,
        CallDeferred,
        DeferredToolRequests,
        DeferredToolResults,
        ModelMessage,
        ModelMessagesTypeAdapter,
        ModelResponse,
        ModelRetry,
        RunContext,
        Tool,
        ToolApproved,
        ToolCallPart,
        ToolDenied,
        ToolReturn,
        UserContent,
    )
    from pydantic_ai.agent import AbstractAgent
    from pydantic_ai.capabilities import AbstractCapability, WrapToolExecuteHandler
    from pydantic_ai.exceptions import ToolFailed, ToolFailedError, ToolRetriesExceeded, ToolRetryError

__all__ = ["Sayso", "ask_human"]

_MESSAGE = "sayso"  # in an approved call's metadata: what the model is told beside its result
_EDITED = "sayso_edited"
_WAKE = "sayso_wake"  # the id of the yes that is to be used when the tool starts
_GATED = "pydantic_ai.gated_invocation"  # in the metadata of a call that the framework lets nobody edit
_FIRST_RUN_ONLY = ("conversation", "message_history", "deferred_tool_results", "run_id")
_REQUESTS = TypeAdapter(DeferredToolRequests)
_running = ContextVar[str | None]("running", default=None)  # the id of the yes whose tool is running

Prompt = str | Sequence[UserContent] | None


async def _defer(question: str, choices: list[str] | None = None) -> str:
    raise CallDeferred({ASK_HUMAN: True}, kind="question")


ask_human: Tool[Any] = Tool(_defer, name=ASK_HUMAN, description=ASK_HUMAN_DESCRIPTION)


class Sayso(Adapter, AbstractCapability[Any]):
    """In an agent's `capabilities` it answers within any kind of run. With `run`, the run can be resumed."""

    id = "sayso"  # so that the one that `run` adds takes the place of the agent's own
    _pauses = False

    async def run(
        self,
        agent: AbstractAgent[Any, Any],
        prompt: Prompt,
        *,
        state: StatePath | None = None,
        **options: Any,
    ) -> AgentRunResult[Any]:
        """`agent.run`. While it waits, the run is in the file `state`, and the same call resumes it."""
        others = options.get("capabilities") or ()
        capability = self._on_top_of(agent.root_capability, *others)
        capability._pauses = state is not None
        options["capabilities"] = [*(each for each in others if not isinstance(each, Sayso)), capability]
        if state is None:
            return await agent.run(prompt, **options)
        if not _has_requests(output_type := options.get("output_type") or agent.output_type):
            options["output_type"] = [output_type, DeferredToolRequests]
        later = {name: value for name, value in options.items() if name not in _FIRST_RUN_ONLY}
        file = SavedRun(state, prompt, deps=options.get("deps"))
        if saved := file.load():
            result = await capability._resume(agent, saved, later)
        elif prompt is None and options.keys().isdisjoint(_FIRST_RUN_ONLY):
            raise ValueError(f"There is no prompt, and no run to resume in {state}.")
        else:
            result = await agent.run(prompt, **options)
        while isinstance(result.output, DeferredToolRequests) and _all_ours(result.output):
            saved = {
                "messages": result.all_messages_json().decode(),
                "requests": _REQUESTS.dump_json(result.output, fallback=repr).decode(),
                "new": [each.run_id for each in result.new_messages()],
            }
            file.save(saved)
            result = await capability._resume(agent, saved, later | {"usage": result.usage})
        file.remove()
        return result

    def run_sync(
        self,
        agent: AbstractAgent[Any, Any],
        prompt: Prompt,
        *,
        state: StatePath | None = None,
        **options: Any,
    ) -> AgentRunResult[Any]:
        """See `run`."""
        return run_blocking(self.run(agent, prompt, state=state, **options))

    async def for_run(self, ctx: RunContext[Any]) -> Self:
        return self._on_top_of(ctx.agent.root_capability) if ctx.agent else self

    def _on_top_of(self, *capabilities: object) -> Self:
        """A copy with the settings of those whose place it takes, where it has none of its own."""
        found: list[AbstractCapability[Any]] = []
        for each in capabilities:
            if isinstance(each, AbstractCapability):
                each.apply(found.append)
        layers, top = [each for each in (*found, self) if isinstance(each, Sayso)], copy.copy(self)
        top._client = next((each._client for each in reversed(layers) if each._client), None)
        top._settings = merged(*(each._settings for each in layers))
        tools = {name for each in layers for name in each._tools}
        top._tools = {name: merged(*(each._tools.get(name, {}) for each in layers)) for name in tools}
        return top

    async def _resume(
        self, agent: AbstractAgent[Any, Any], saved: dict[str, Any], options: dict[str, Any]
    ) -> AgentRunResult[Any]:
        messages = ModelMessagesTypeAdapter.validate_json(saved["messages"])
        results = await self._answer(messages, _REQUESTS.validate_json(saved["requests"]), resumable=True)
        result = await agent.run(message_history=messages, deferred_tool_results=results, **options)
        # To the framework each pause ends a run. To the application, `new_messages` starts at its prompt.
        earlier = [index for index, each in enumerate(result.all_messages()) if each.run_id in saved["new"]]
        result._new_message_index = min([result._new_message_index, *earlier])
        return result

    async def _answer(
        self, messages: Sequence[ModelMessage], requests: DeferredToolRequests, *, resumable: bool
    ) -> DeferredToolResults:
        turn = _turn(messages)
        ours = [*requests.approvals, *(call for call in requests.calls if _is_a_question(call, requests))]
        pending = [self._pending(f"{turn} {call.tool_call_id}", call, requests) for call in ours]
        outcomes = await self.ask_all(pending, resumable=resumable, use=False)
        approvals: dict[str, ToolApproved | ToolDenied] = {}
        answers: dict[str, Any] = {}
        metadata = {}
        for call, each, outcome in zip(ours, pending, outcomes, strict=True):
            if not isinstance(each, Approval):
                answers[call.tool_call_id] = calls.answer(outcome)
            elif (review := each.review(outcome)).arguments is None:
                approvals[call.tool_call_id] = ToolDenied(review.message)
            else:
                assert isinstance(outcome, Report)
                edited = None if same(review.arguments, each.arguments) else review.arguments
                approvals[call.tool_call_id] = ToolApproved(override_args=edited)
                metadata[call.tool_call_id] = {
                    _MESSAGE: review.message,
                    _EDITED: edited is not None,
                    _WAKE: outcome.wake_id,
                }
        return requests.build_results(approvals=approvals, calls=answers, metadata=metadata)

    def _pending(self, key: str, call: ToolCallPart, requests: DeferredToolRequests) -> Pending:
        settings = self.settings_for(call.tool_name)
        if _is_a_question(call, requests):
            return calls.question(key, call.args_as_dict(), settings)
        if _GATED in requests.metadata.get(call.tool_call_id, {}):
            settings["editable"] = ()
        return calls.approval(key, call.tool_name, call.args_as_dict(), settings)

    async def handle_deferred_tool_calls(
        self, ctx: RunContext[Any], *, requests: DeferredToolRequests
    ) -> DeferredToolResults | None:
        known = {name: list(names.in_schema(tool.parameters_json_schema)) for name, tool in ctx.tools.items()}
        for call in requests.approvals:
            self.check_fit(call.tool_name, call.args_as_dict(), known)
        if self._pauses and _all_ours(requests):
            return None
        results = await self._answer(ctx.messages, requests, resumable=False)
        return results if results.approvals or results.calls else None

    async def on_tool_validate_error(
        self, ctx: RunContext[Any], *, error: ValidationError | ModelRetry, **_: Any
    ) -> dict[str, Any]:
        """A person's edit is no fault of the model's, so it must not use up the retries and end the run."""
        if message := _noted(ctx, _MESSAGE):
            why = explain(error) if isinstance(error, ValidationError) else error
            raise ToolFailed(calls.refused(message, why)) from error
        raise error

    async def wrap_tool_execute(
        self, ctx: RunContext[Any], *, args: dict[str, Any], handler: WrapToolExecuteHandler, **_: Any
    ) -> Any:
        wake_id = _noted(ctx, _WAKE)
        if wake_id is None or wake_id == _running.get():  # a gated call comes by twice, one inside the other
            return await handler(args)
        if why_not := await self.use(wake_id, resumable=self._pauses):
            raise ToolFailed(why_not)
        token = _running.set(wake_id)
        try:
            return await _run_approved(ctx, args, handler)
        finally:
            _running.reset(token)


async def _run_approved(ctx: RunContext[Any], args: dict[str, Any], handler: WrapToolExecuteHandler) -> Any:
    if not (message := _noted(ctx, _MESSAGE)):
        return await handler(args)
    try:
        result = await handler(args)
    except (ToolRetryError, ToolRetriesExceeded, ToolFailedError) as error:
        raise ToolFailed(calls.failed(message, error.__cause__ or error)) from error
    except ValueError as error:
        if not ctx.tool_call_metadata[_EDITED]:
            raise
        raise ToolFailed(calls.failed(message, error)) from error
    if isinstance(result, ToolReturn):
        return replace(result, return_value=_with_message(result.return_value, message))
    return _with_message(result, message)


def _noted(ctx: RunContext[Any], name: str) -> str | None:
    metadata = ctx.tool_call_metadata
    return metadata.get(name) if isinstance(metadata, dict) else None


def _with_message(value: Any, message: str) -> Any:
    if isinstance(value, str):
        return f"{message}\n\n{value}"
    return [message, *value] if isinstance(value, list) else [message, value]


def _turn(messages: Sequence[ModelMessage]) -> str:
    """Names the model's latest turn. The request is part of it, as a script may give one response twice."""
    responses = [index for index, message in enumerate(messages) if isinstance(message, ModelResponse)]
    exchange = messages[max(responses[-1] - 1, 0) : responses[-1] + 1]
    stamps = [(each.run_id, each.timestamp and each.timestamp.timestamp()) for each in exchange]
    return json.dumps([len(responses), stamps])


def _is_a_question(call: ToolCallPart, requests: DeferredToolRequests) -> bool:
    return ASK_HUMAN in requests.metadata.get(call.tool_call_id, {})


def _all_ours(requests: DeferredToolRequests) -> bool:
    return all(_is_a_question(call, requests) for call in requests.calls)


def _has_requests(output_type: object) -> bool:
    parts = output_type if isinstance(output_type, list | tuple) else get_args(output_type)
    return output_type is DeferredToolRequests or any(map(_has_requests, parts))
