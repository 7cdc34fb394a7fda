"""Outside a graph: turning its interrupts into asks, and their outcomes into the command that resumes it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.pregel import Pregel
from langgraph.types import Command, Interrupt, StateSnapshot

from sayso.adapters import calls
from sayso.adapters.asking import Adapter
from sayso.adapters.calls import ASK_HUMAN, Approval, Outcome, Pending
from sayso.adapters.langgraph import decisions
from sayso.adapters.langgraph.answers import DIGEST
from sayso.client.errors import SaysoError
from sayso.core.data import same

Graph = Pregel[Any, Any, Any, Any]


@dataclass(frozen=True, slots=True)
class _Paused:
    """An interrupt that is Sayso's to answer."""

    interrupt: Interrupt
    pending: list[Pending]
    resume: Callable[[list[Outcome]], dict[str, Any]]  # from their outcomes to what `interrupt` returns


class Sayso(Adapter):
    async def run(self, graph: Graph, input: Any, config: RunnableConfig, **options: Any) -> Any:
        """`graph.ainvoke`, until no person is needed. An `input` of None resumes the thread."""
        latest = _latest(graph, config)
        if _resumes(input, config):
            input = await self.answer(await graph.aget_state(latest))
        result = await graph.ainvoke(input, config, **options)
        while command := await self.answer(await graph.aget_state(latest)):
            result = await graph.ainvoke(command, latest, **options)
        return result

    def run_sync(self, graph: Graph, input: Any, config: RunnableConfig, **options: Any) -> Any:
        """See `run`."""
        latest = _latest(graph, config)
        if _resumes(input, config):
            input = self.answer_sync(graph.get_state(latest))
        result = graph.invoke(input, config, **options)
        while command := self.answer_sync(graph.get_state(latest)):
            result = graph.invoke(command, latest, **options)
        return result

    async def answer(self, state: StateSnapshot) -> Command[Any] | None:
        """The input that resumes a paused graph, or None if it waits for nothing of Sayso's."""
        paused = list(self._paused(state.interrupts))
        pending = [one for each in paused for one in each.pending]
        return _command(paused, await self.ask_all(pending, resumable=True))

    def answer_sync(self, state: StateSnapshot) -> Command[Any] | None:
        """See `answer`."""
        paused = list(self._paused(state.interrupts))
        pending = [one for each in paused for one in each.pending]
        return _command(paused, self.ask_all_sync(pending, resumable=True))

    def _paused(self, interrupts: Sequence[Interrupt]) -> Iterator[_Paused]:
        """An interrupt's id comes from its checkpoint, so no other turn or run has it.

        Any other interrupt is left alone: whatever we answered, its node might take for a yes.
        """
        for each in interrupts:
            match each.value:
                case {"sayso_ask": dict(fields)}:
                    fields = calls.details(self.settings_for(ASK_HUMAN)) | fields
                    yield _Paused(each, [Pending(each.id, fields)], _as_a_wake)
                case {"action_requests": list(actions), "review_configs": list(configs)}:
                    allowed = [config["allowed_decisions"] for config in configs]
                    if all(map(_can_be_answered, actions, allowed)):
                        yield self._of_calls(each, actions, allowed, lambda made: {"decisions": made})
                case {"type": "tool_approval"} as action:
                    # LangChain's `per_call` mode raises on an edit that the tool refuses, so none is offered.
                    offered = [name for name in ("approve", "reject") if _offers(each.response_schema, name)]
                    if _can_be_answered(action, offered):
                        yield self._of_calls(each, [action], [offered], lambda made: made[0])

    def _of_calls(
        self,
        interrupt: Interrupt,
        actions: Sequence[Mapping[str, Any]],
        allowed: Sequence[Sequence[str]],
        shape: Callable[[list[decisions.Decision]], dict[str, Any]],
    ) -> _Paused:
        pending = []
        for index, action in enumerate(actions):
            if not _is_a_question(action, allowed[index]):
                self.check_fit(action["name"], action["args"], interrupt.value.get(decisions.TOOLS, {}))
            pending.append(self._pending(f"{interrupt.id} {index}", action, allowed[index]))
        return _Paused(interrupt, pending, lambda outcomes: shape(list(map(_decide, pending, outcomes))))

    def _pending(self, key: str, action: Mapping[str, Any], allowed: Sequence[str]) -> Pending:
        name, arguments, settings = action["name"], action["args"], self.settings_for(action["name"])
        if _is_a_question(action, allowed):
            return calls.question(key, arguments, settings)
        if "edit" not in allowed:
            settings["editable"] = ()
        # A description may show a hidden value in any form. LangChain's own only repeats the arguments.
        description = same(calls.masked(arguments, settings), arguments) and action.get("description")
        if description and "\nArgs: {" not in description:
            settings["context_summary"] = description
        return calls.approval(key, name, arguments, settings)


def _latest(graph: Graph, config: RunnableConfig) -> RunnableConfig:
    """`config` without the earlier checkpoint that it may name."""
    if not graph.checkpointer:
        raise ValueError("A graph needs a checkpointer to wait for a person, such as InMemorySaver().")
    kept = {name: value for name, value in config.get("configurable", {}).items() if name != "checkpoint_id"}
    return {**config, "configurable": kept}


def _resumes(input: Any, config: RunnableConfig) -> bool:
    """Such a run takes its answers first: a node that restarted without them might not ask again."""
    return input is None and not config.get("configurable", {}).get("checkpoint_id")


def _is_a_question(action: Mapping[str, Any], allowed: Sequence[str]) -> bool:
    return action["name"] == ASK_HUMAN and list(allowed) == decisions.OF_A_QUESTION


def _can_be_answered(action: Mapping[str, Any], allowed: Sequence[str]) -> bool:
    return _is_a_question(action, allowed) or {"approve", "reject"} <= set(allowed)


def _offers(schema: Any, decision: str) -> bool:
    return decision in (schema or {}).get("discriminator", {}).get("mapping", ())


def _decide(pending: Pending, outcome: Outcome) -> decisions.Decision:
    if not isinstance(pending, Approval):
        return {"type": "respond", "message": calls.answer(outcome)}
    review = pending.review(outcome)
    if review.arguments is None:
        return {"type": "reject", "message": review.message}  # never `respond`, which reads as a success
    if same(review.arguments, pending.arguments):
        return {"type": "approve", "message": review.message}
    edited = {"name": pending.fields["tool"]["name"], "args": review.arguments}
    return {"type": "edit", "edited_action": edited, "message": review.message}


def _as_a_wake(outcomes: list[Outcome]) -> dict[str, Any]:
    [outcome] = outcomes
    if isinstance(outcome, SaysoError):  # the node's own mistake, with no model to tell
        raise outcome
    return {"wake": outcome.model_dump(mode="json")}


def _command(paused: Sequence[_Paused], outcomes: list[Outcome]) -> Command[Any] | None:
    left, resume = iter(outcomes), {}
    for each in paused:
        answer, asked = each.resume([next(left) for _ in each.pending]), each.interrupt.value
        resume[each.interrupt.id] = answer | {DIGEST: asked[DIGEST]} if DIGEST in asked else answer
    return Command(resume=resume) if resume else None
