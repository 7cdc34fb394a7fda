"""Turning a run's interruptions into asks, and their outcomes into the state that resumes it."""

import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from agents import (
    Agent,
    FunctionTool,
    Runner,
    RunResult,
    RunResultStreaming,
    RunState,
    ToolApprovalItem,
    TResponseInputItem,
    UserError,
    function_tool,
)
from pydantic import BaseModel

from sayso.adapters import calls, names
from sayso.adapters.asking import Adapter
from sayso.adapters.blocking import run_blocking
from sayso.adapters.calls import ASK_HUMAN, ASK_HUMAN_DESCRIPTION, Approval, Pending
from sayso.adapters.openai_agents.edited_call import run_edited
from sayso.adapters.saved_run import SavedRun, StatePath
from sayso.client.review import Review
from sayso.core.data import same
from sayso.core.report import Report

_BOOKKEEPING = ("id", "call_id", "status", "type")

Prompt = str | list[TResponseInputItem] | None


@function_tool(name_override=ASK_HUMAN, description_override=ASK_HUMAN_DESCRIPTION, needs_approval=True)
def ask_human(question: str, choices: list[str] | None = None) -> str:
    """The call only pauses the run. `Sayso` gives the answer in place of this result."""
    return "Nobody was asked, as this run does not go through Sayso."


@dataclass(frozen=True, slots=True)
class _Paused:
    state: RunState[Any]
    key: str  # random, as nothing in a RunState is unique to its run
    agent: str  # the name of the agent that paused; a call of any other is inside an agent that is a tool


def _pause(result: RunResult | RunResultStreaming) -> _Paused:
    return _Paused(result.to_state(), secrets.token_hex(16), result.last_agent.name)


class Sayso(Adapter):
    async def run(
        self, agent: Agent[Any], prompt: Prompt, *, state: StatePath | None = None, **options: Any
    ) -> RunResult:
        """`Runner.run`. While it waits, the run is in the file `state`, and the same call resumes it."""
        file = SavedRun(state, prompt, context=options.get("context"))
        if saved := file.load():
            restored = await RunState.from_json(
                agent, saved["state"], context_override=options.get("context")
            )
            decided = await self._decide(_Paused(restored, saved["key"], saved["agent"]), file, options)
            result = await Runner.run(agent, decided, **options)
        elif prompt is None:
            raise ValueError(f"There is no prompt, and no run to resume in {state}.")
        else:
            result = await Runner.run(agent, prompt, **options)
        while result.interruptions:
            paused = _pause(result)
            if file:
                as_json = _without_context(paused.state.to_json(context_serializer=lambda context: {}))
                file.save({"state": as_json, "key": paused.key, "agent": paused.agent})
            result = await Runner.run(agent, await self._decide(paused, file, options), **options)
        file.remove()
        return result

    def run_sync(
        self, agent: Agent[Any], prompt: Prompt, *, state: StatePath | None = None, **options: Any
    ) -> RunResult:
        """See `run`."""
        return run_blocking(self.run(agent, prompt, state=state, **options))

    async def answer(self, result: RunResult | RunResultStreaming, **options: Any) -> RunState[Any] | None:
        """The input that resumes a paused run, or None if it has ended. `options` are those of the run."""
        if not result.interruptions:
            return None
        return await self._decide(
            _pause(result), None, {"context": result.context_wrapper.context, **options}
        )

    async def _decide(self, paused: _Paused, file: SavedRun | None, options: dict[str, Any]) -> RunState[Any]:
        state, items = paused.state, paused.state.get_interruptions()
        pending = [self._pending(f"{paused.key} {index}", item) for index, item in enumerate(items)]
        outcomes = await self.ask_all(pending, resumable=bool(file), use=False)
        approved: list[tuple[bool, ToolApprovalItem, Review, str]] = []
        for item, each, outcome in zip(items, pending, outcomes, strict=True):
            # A rejection's message is all that the model sees of it, so it can carry any result.
            if not isinstance(each, Approval):
                state.reject(item, rejection_message=calls.answer(outcome))
            elif (review := each.review(outcome)).arguments is None:
                state.reject(item, rejection_message=review.message)
            else:
                assert isinstance(outcome, Report)
                # `add_input` reaches only the outermost agent.
                has_inner_note = (
                    review.message and item.agent.name != paused.agent and _is_a_function_call(item)
                )
                runs_apart = bool(has_inner_note) or not same(review.arguments, each.arguments)
                approved.append((runs_apart, item, review, outcome.wake_id))
        # Those that run apart come first, so that an error in one leaves the other approvals unused.
        for runs_apart, item, review, wake_id in sorted(approved, key=lambda each: not each[0]):
            if why_not := await self.use(wake_id, resumable=bool(file)):
                state.reject(item, rejection_message=why_not)
            elif runs_apart:
                told = await run_edited(item, review.arguments or {}, review.message, options, self.answer)
                state.reject(item, rejection_message=told)
            else:
                state.approve(item)
                if review.message:
                    with suppress(UserError):  # the tool's result may end the run, with no model left to tell
                        state.add_input(f"On your call {item.call_id} of {item.name}: {review.message}")
        return state

    def _pending(self, key: str, item: ToolApprovalItem) -> Pending:
        name = item.qualified_name or item.name or "a tool"
        settings, arguments = self.settings_for(item.name or name), _parsed(item.arguments)
        if arguments is None or not _is_a_function_call(item):  # a shell, a patch or a hosted tool
            settings["editable"] = ()
        elif name == ASK_HUMAN and any(tool is ask_human for tool in item.agent.tools):
            return calls.question(key, arguments, settings)
        if arguments is None:
            arguments = {
                each: value for each, value in _raw(item).items() if value and each not in _BOOKKEEPING
            }
            if settings["hide"]:  # nothing can be picked out of broken JSON
                settings["hide"] = [*settings["hide"], "arguments"]
        functions = [tool for tool in item.agent.tools if isinstance(tool, FunctionTool)]
        known = {tool.name: list(names.in_schema(tool.params_json_schema)) for tool in functions}
        self.check_fit(item.name or name, arguments, known)
        return calls.approval(key, name, arguments, settings)


def _without_context(saved: Any) -> Any:
    """The SDK saves a context that is a dict, whatever its serializer, and again for each inner agent."""
    if isinstance(saved, dict):
        emptied: dict[str, Any] = {"context": {}} if "context_meta" in saved and saved.get("context") else {}
        return {name: _without_context(each) for name, each in (saved | emptied).items()}
    return list(map(_without_context, saved)) if isinstance(saved, list) else saved


def _raw(item: ToolApprovalItem) -> Mapping[str, Any]:
    return item.raw_item.model_dump(mode="json") if isinstance(item.raw_item, BaseModel) else item.raw_item


def _is_a_function_call(item: ToolApprovalItem) -> bool:
    return _raw(item).get("type") == "function_call"


def _parsed(arguments: str | None) -> dict[str, Any] | None:
    with suppress(ValueError):
        if arguments is not None and isinstance(parsed := json.loads(arguments or "{}"), dict):
            return parsed
    return None
