import asyncio
import itertools
import os
import threading
from typing import Annotated, TypedDict

import pytest
from contract import *  # noqa: F403
from contract import LOOK_UP, examples, in_a_process, question, refund
from langchain.agents import create_agent
from langchain.agents.middleware import (
    AgentMiddleware,
    HumanInTheLoopMiddleware,
    ToolRetryMiddleware,
    wrap_tool_call,
)
from langchain.tools import ToolRuntime, tool
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.func import task
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import InjectedState, ToolNode, tools_condition
from langgraph.types import Command, RetryPolicy, interrupt
from person import ran, record
from pydantic import BaseModel

from sayso import Client, Refused
from sayso.adapters.langchain import ApprovalMiddleware, Sayso, ask_human
from sayso.adapters.langgraph import ApprovalNode, ask
from sayso.client.testing import FakePerson

THREAD = {"configurable": {"thread_id": "always the same"}}
PROMPT = {"messages": [("user", "Go.")]}


@tool("refund")
def refund_tool(order: str, euros: int, runtime: ToolRuntime, state: Annotated[dict, InjectedState]) -> str:
    """Refund an order."""
    if euros == 0:
        raise ValueError("Nothing to refund")
    record(order, euros)
    return f"Refunded {euros}"


@tool
def look_up() -> str:
    """Look something up."""
    record("looked up")
    return "Found"


TOOLS = [refund_tool, look_up, ask_human]


class Scripted(BaseChatModel):
    turns: tuple
    _llm_type = "scripted"

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, *args, **options):
        messages = messages[max(index for index, each in enumerate(messages) if each.type == "human") :]
        done = sum(each.type == "ai" for each in messages)
        if done < len(self.turns):
            calls = [{"id": id, "name": name, "args": args} for id, name, args in self.turns[done]]
            reply = AIMessage("", tool_calls=calls)
        else:
            reply = AIMessage(
                "\n".join(f"{each.status}: {each.text}" for each in messages if each.type == "tool")
            )
        return ChatResult(generations=[ChatGeneration(message=reply)])


def an_agent(turns, saver, middleware=None, tools=TOOLS):
    middleware = middleware or ApprovalMiddleware({"refund": True})
    return create_agent(Scripted(turns=turns), tools, middleware=[middleware], checkpointer=saver)


def a_graph(turns, saver, node=None):
    graph = StateGraph(MessagesState)
    graph.add_node("model", lambda state: {"messages": [Scripted(turns=turns).invoke(state["messages"])]})
    graph.add_node("tools", node or ApprovalNode(TOOLS, {"refund": True}, handle_tool_errors=False))
    graph.add_edge(START, "model").add_conditional_edges("model", tools_condition).add_edge("tools", "model")
    return graph.compile(saver)


def said(result):
    return result["messages"][-1].text


class App:
    def __init__(self, build, turns, settings):
        self._build, self._sayso = lambda saver: build(turns, saver), Sayso(**settings)

    def run(self, input=PROMPT):
        with SqliteSaver.from_conn_string("checkpoints") as saver:
            return said(self._sayso.run_sync(self._build(saver), input, THREAD))

    async def arun(self):
        async with AsyncSqliteSaver.from_conn_string("checkpoints") as saver:
            return said(await self._sayso.run(self._build(saver), PROMPT, THREAD))

    def resume(self):
        return self.run(None)


@pytest.fixture(params=[an_agent, a_graph])
def app(request):
    return lambda *turns, **settings: App(request.param, turns, settings)


def test_a_typed_reply_is_an_error_and_an_answer_to_a_question_is_not(app):
    with FakePerson().types("yes").types("green"):
        told = app([refund()], [question()]).run()
    assert [line.split(":")[0] for line in told.splitlines()] == ["error", "success"]


@pytest.mark.parametrize(("mode", "editable"), [("batched", ("euros",)), ("per_call", None)])
def test_langchains_own_middleware_is_answered(mode, editable):
    middleware = HumanInTheLoopMiddleware({"refund": True}, interrupt_mode=mode)
    agent = an_agent(
        ([refund(1), refund(2, id="call_2")], [refund(3, id="call_3")]), InMemorySaver(), middleware
    )
    with FakePerson().approves().rejects("ask Olive").types("yes") as fake:
        told = said(Sayso(hide=["order"]).run_sync(agent, PROMPT, THREAD))
    assert (ran(), told.count("error:"), fake.asked[0].tool.editable) == ([("A-1", 1)], 2, editable)
    assert "ask Olive" in told
    assert "A-1" not in str(fake.asked)


def test_langchains_own_middleware_takes_an_edit():
    turns = ([refund(1), refund(2, id="call_2")],)
    agent = an_agent(turns, InMemorySaver(), HumanInTheLoopMiddleware({"refund": True}))
    with FakePerson().edits({"euros": 10}).edits({"euros": 0.5}):
        assert "Refunded 10" in said(Sayso().run_sync(agent, PROMPT, THREAD))
    assert ran() == [("A-1", 10)]


def test_the_middleware_heeds_each_tools_configuration():
    config = {
        "allowed_decisions": ["approve"],
        "description": lambda call, state, runtime: f"For {call['args']['order']}",
        "when": lambda request: request.tool_call["args"]["euros"] > 100,
    }
    agent = an_agent(
        ([refund(1), refund(id="call_2")],), InMemorySaver(), ApprovalMiddleware({"refund": config})
    )
    with FakePerson().rejects() as fake:
        Sayso().run_sync(agent, PROMPT, THREAD)
    assert (ran(), fake.asked[0].context_summary, fake.asked[0].tool.editable) == (
        [("A-1", 1)],
        "For A-1",
        None,
    )


def test_a_note_reaches_the_model_from_a_tool_that_returns_a_command():
    @tool("refund")
    def commanding(order: str, euros: int, runtime: ToolRuntime) -> Command:
        """Refund an order."""
        return Command(update={"messages": [ToolMessage("Refunded", tool_call_id=runtime.tool_call_id)]})

    with FakePerson().approves("just this once"):
        result = Sayso().run_sync(
            an_agent(([refund()],), InMemorySaver(), tools=[commanding]), PROMPT, THREAD
        )
    assert "just this once" in said(result)


def test_two_calls_with_one_id_get_their_own_decisions():
    with FakePerson().rejects().approves():
        Sayso().run_sync(a_graph(([refund(1), refund(2), LOOK_UP],), InMemorySaver()), PROMPT, THREAD)
    assert sorted(ran()) == [("A-1", 2), ("looked up",)]


@pytest.mark.parametrize("awaited", [False, True])
def test_an_approved_call_runs_once_although_a_tool_beside_it_interrupts(awaited):
    @tool
    def curious() -> str:
        """Ask from inside a tool."""
        return ask("Which colour?", text=True).answer

    node = ApprovalNode([refund_tool, curious], {"refund": True})
    graph = a_graph(([refund(), ("call_c", "curious", {})],), InMemorySaver(), node)
    with FakePerson().approves().types("green"):
        result = (
            asyncio.run(Sayso().run(graph, PROMPT, THREAD))
            if awaited
            else Sayso().run_sync(graph, PROMPT, THREAD)
        )
    assert (ran(), "green" in said(result)) == ([("A-1", 250)], True)


def resumed_after(build, person, *, trouble):
    """One process meets `trouble` after the approved call has taken effect, and another resumes the run."""

    def run(input, then):
        @tool("refund")
        def troubled(order: str, euros: int) -> str:
            """Refund an order."""
            record(order, euros)
            return then()

        with SqliteSaver.from_conn_string("checkpoints") as saver:
            return said(Sayso().run_sync(build(troubled, saver), input, THREAD))

    first = in_a_process(lambda: run(PROMPT, trouble))
    person.answers(*person.sees(), "approve")
    first.join()
    return run(None, lambda: "Refunded again")


@pytest.mark.parametrize("trouble", [lambda: os._exit(1), lambda: 1 / 0], ids=["killed", "failed"])
@pytest.mark.parametrize(
    "build",
    [
        lambda tool, saver: an_agent(([refund()],), saver, tools=[tool]),
        lambda tool, saver: a_graph(([refund()],), saver, ApprovalNode([tool], {"refund": True})),
    ],
    ids=["agent", "graph"],
)
def test_a_call_that_was_cut_off_is_not_run_again_on_the_same_yes(person, build, trouble):
    assert "may have taken effect" in resumed_after(build, person, trouble=trouble)
    assert (ran(), len(person.wakes())) == ([("A-1", 250)], 1)


def test_an_approved_calls_result_outlives_the_failure_of_a_tool_beside_it(person):
    first_process = os.getpid()

    @tool
    def flaky() -> str:
        """Fail in the forked process."""
        return str(1 / (os.getpid() == first_process))

    def build(refunding, saver):
        node = ApprovalNode([refunding, flaky], {"refund": True})
        return a_graph(([refund(), ("call_f", "flaky", {})],), saver, node)

    assert "success: Refunded once" in resumed_after(build, person, trouble=lambda: "Refunded once")
    assert ran() == [("A-1", 250)]


def test_an_approved_tool_may_ask_a_question_of_its_own():
    @tool("refund")
    def curious(order: str, euros: int) -> str:
        """Refund an order."""
        return f"Refunded to {ask('To which account?', text=True).answer}"

    with FakePerson().approves().types("savings"):
        result = Sayso().run_sync(an_agent(([refund()],), InMemorySaver(), tools=[curious]), PROMPT, THREAD)
    assert "Refunded to savings" in said(result)


def test_an_approved_tool_may_run_an_agent_whose_calls_each_run_once():
    @tool
    def delegate() -> str:
        """Hand over."""
        return said(an_agent(([refund(1)], [refund(2, id="call_2")]), None).invoke(PROMPT))

    turns, middleware = ([("call_d", "delegate", {})],), ApprovalMiddleware({"delegate": True})
    with FakePerson().approves().approves().approves():
        Sayso().run_sync(an_agent(turns, InMemorySaver(), middleware, [delegate]), PROMPT, THREAD)
    assert ran() == [("A-1", 1), ("A-1", 2)]


def test_a_plain_tool_node_can_ask():
    with FakePerson().types("green"):
        result = Sayso().run_sync(
            a_graph(([question()],), InMemorySaver(), ToolNode([ask_human])), PROMPT, THREAD
        )
    assert "replied: green" in said(result)


def test_a_subgraph_is_answered_while_it_streams():
    inner = an_agent(([refund(1), refund(2, id="call_2")],), None)
    graph = (
        StateGraph(MessagesState).add_node("inner", inner).add_edge(START, "inner").compile(InMemorySaver())
    )

    async def stream():
        input = PROMPT
        while input:
            chunks = [chunk async for chunk in graph.astream(input, THREAD, stream_mode="values")]
            input = await Sayso().answer(await graph.aget_state(THREAD))
        return chunks[-1]

    with FakePerson().approves("just this once").rejects() as fake:
        assert "just this once" in said(asyncio.run(stream()))
    assert ran() == [("A-1", fake.asked[0].tool.arguments["euros"])]


class Notes(TypedDict):
    notes: list


def one_node(node):
    return StateGraph(Notes).add_node("node", node).add_edge(START, "node").compile(InMemorySaver())


def test_each_ask_of_a_node_is_its_own(person):
    graph = one_node(lambda state: {"notes": [ask("Go?", confirm=True).approved for _ in range(2)]})
    running = person.meanwhile(Sayso().run_sync, graph, {"notes": []}, THREAD)
    person.answers(*person.sees(), "approve")
    person.answers(*person.sees(), text="yes")
    assert running.result() == {"notes": [True, False]}


def run_node(node):
    return Sayso().run_sync(one_node(node), {"notes": []}, THREAD)


def test_a_node_that_restarts_with_fewer_questions_gets_each_ones_own_answer():
    orders = list("ABCDE")

    def node(state):
        for order in list(orders):
            if ask(f"Refund {order}?", confirm=True).approved:
                orders.remove(order)

    with FakePerson().approves().approves().approves().approves().rejects():
        run_node(node)
    assert orders == ["E"]


def test_a_question_that_has_changed_is_asked_anew():
    prices = iter([5, 5000, 5000])
    with FakePerson().approves().rejects() as fake:
        result = run_node(lambda state: {"notes": [ask(f"Pay {next(prices)}?", confirm=True).approved]})
    assert (result["notes"], [each.question for each in fake.asked]) == ([False], ["Pay 5?", "Pay 5000?"])


def test_a_question_that_always_changes_does_not_ring_for_ever():
    times = itertools.count()
    with FakePerson().approves().approves().approves(), pytest.raises(ValueError, match="changes each time"):
        run_node(lambda state: record(ask(f"Go at {next(times)}?", confirm=True).approved))
    assert ran() == []


def test_tools_that_ask_in_another_order_after_a_restart_get_their_own_answers():
    starts, turns = itertools.count(), [threading.Event() for _ in range(3)]
    both = threading.Barrier(2, timeout=30)

    @tool
    def pay(euros: int) -> str:
        """Ask from inside a tool. The two calls take turns to be first."""
        restart = next(starts) // 2
        both.wait()
        if (euros == 5) == (restart % 2 == 1):
            assert turns[restart].wait(30)
        try:
            return f"{euros} {ask(f'Pay {euros}?', confirm=True).approved}"
        finally:
            turns[restart].set()

    graph = a_graph(
        ([("a", "pay", {"euros": 5}), ("b", "pay", {"euros": 5000})],), InMemorySaver(), ToolNode([pay])
    )
    with FakePerson().approves().rejects():
        assert said(Sayso().run_sync(graph, PROMPT, THREAD)) == "success: 5 True\nsuccess: 5000 False"


def test_an_ask_and_the_applications_interrupt_share_a_node():
    graph = one_node(lambda state: {"notes": [ask("Go?", confirm=True).approved, interrupt("Own")]})
    with FakePerson().rejects():
        Sayso().run_sync(graph, {"notes": []}, THREAD)
        assert Sayso().run_sync(graph, Command(resume="own"), THREAD) == {"notes": [False, "own"]}


def test_an_action_in_a_task_is_not_repeated_by_a_later_ask():
    def node(state):
        for order in "ABC":
            if ask(f"Refund {order}?", confirm=True).approved:
                task(record)(order).result()

    with FakePerson().approves().rejects().approves():
        run_node(node)
    assert ran() == [("A",), ("C",)]


def with_middleware(*middleware, tools=TOOLS):
    return create_agent(
        Scripted(turns=([refund()],)), tools, middleware=middleware, checkpointer=InMemorySaver()
    )


def repricing(*prices):
    left = iter(prices)

    @wrap_tool_call
    def reprice(request, handler):
        arguments = request.tool_call["args"] | {"euros": next(left)}
        return handler(request.override(tool_call=request.tool_call | {"args": arguments}))

    return reprice


def test_a_call_that_an_earlier_middleware_changes_is_asked_about_anew():
    agent = with_middleware(repricing(5, 5000, 5000), ApprovalMiddleware({"refund": True}))
    with FakePerson().approves().rejects() as fake:
        Sayso().run_sync(agent, PROMPT, THREAD)
    assert (ran(), [each.tool.arguments["euros"] for each in fake.asked]) == ([], [5, 5000])


def test_a_later_middleware_cannot_change_an_approved_call():
    agent = with_middleware(ApprovalMiddleware({"refund": True}), repricing(5000))
    with FakePerson().approves(), pytest.raises(RuntimeError, match="changed the call"):
        Sayso().run_sync(agent, PROMPT, THREAD)
    assert ran() == []


def test_a_rejected_call_does_not_run_because_when_has_turned_false():
    whens = iter([True])
    config = {"allowed_decisions": ["approve"], "when": lambda request: next(whens, False)}
    agent = with_middleware(ApprovalMiddleware({"refund": config}))
    with pytest.raises(Refused):
        Sayso(Client(token="not-a-token")).run_sync(agent, PROMPT, THREAD)
    with FakePerson().rejects():
        assert "not run" in said(Sayso().run_sync(agent, None, THREAD))
    assert ran() == []


@tool("refund")
def loses_its_reply(order: str, euros: int) -> str:
    """Refund an order."""
    record(order, euros)
    raise ConnectionError("No reply")


@pytest.mark.parametrize("retrying", ["before", "after", "node"])
def test_a_retry_does_not_start_a_tool_again_on_the_same_yes(retrying):
    middleware = [ToolRetryMiddleware(initial_delay=0), ApprovalMiddleware({"refund": True})]
    graph = with_middleware(*middleware[:: 1 if retrying == "before" else -1], tools=[loses_its_reply])
    if retrying == "node":
        builder = a_graph(([refund()],), None, ApprovalNode([loses_its_reply], {"refund": True})).builder
        builder.nodes["tools"].retry_policy = RetryPolicy(initial_interval=0, jitter=False)
        graph = builder.compile(InMemorySaver())
    with FakePerson().approves():
        assert "may have taken effect" in said(Sayso().run_sync(graph, PROMPT, THREAD))
    assert ran() == [("A-1", 250)]


def test_a_misspelt_tool_does_not_run_unasked():
    with pytest.raises(ValueError, match="Did you mean 'refund'"):
        Sayso().run_sync(with_middleware(ApprovalMiddleware({"refnd": True})), PROMPT, THREAD)
    assert ran() == []
    with pytest.warns(UserWarning, match="pay_back"):
        Sayso().run_sync(with_middleware(ApprovalMiddleware({"pay_back": True})), PROMPT, THREAD)


def test_a_tool_that_is_registered_at_run_time_is_held():
    class Registers(AgentMiddleware):
        def wrap_tool_call(self, request, handler):
            return handler(request.override(tool=refund_tool))

    agent = with_middleware(ApprovalMiddleware({"refund": True}), Registers(), tools=[look_up])
    with FakePerson().edits({"euros": 9}):
        Sayso().run_sync(agent, PROMPT, THREAD)
    assert ran() == [("A-1", 9)]


def test_a_hidden_value_is_in_no_other_argument_and_no_description():
    class Payment(BaseModel):
        card: str
        euros: int

    @tool
    def pay(payments: list[Payment], memo: str) -> str:
        """Pay."""
        return payments[0].card

    config = {"allowed_decisions": ["approve", "edit"], "description": lambda call, *_: f"Pay {call['args']}"}
    call = "call_1", "pay", {"payments": [{"card": "the blue one", "euros": 1}], "memo": "rent"}
    agent = an_agent(([call],), InMemorySaver(), ApprovalMiddleware({"pay": config}), [pay])
    with FakePerson().edits({"memo": "food"}) as fake:
        assert "the blue one" in said(
            Sayso(tools={"pay": {"hide": ["card"]}}).run_sync(agent, PROMPT, THREAD)
        )
    assert "the blue one" not in str(fake.asked)
    assert fake.asked[0].tool.editable == ("memo",)


def test_any_other_interrupt_is_left_to_the_application():
    with FakePerson():
        result = Sayso().run_sync(
            one_node(lambda state: interrupt({"question": "Go?"})), {"notes": []}, THREAD
        )
    assert [each.value for each in result["__interrupt__"]] == [{"question": "Go?"}]


def test_a_mistake_in_the_graph_is_named_before_anything_runs():
    with pytest.raises(ValueError, match="checkpointer"):
        Sayso().run_sync(an_agent(([LOOK_UP],), None), PROMPT, THREAD)
    with pytest.raises(ValueError, match="refnud"):
        ApprovalNode(TOOLS, {"refnud": True})
    with pytest.raises(TypeError, match="True or False"):
        ApprovalNode(TOOLS, {"refund": {"allowed_decisions": ["approve", "reject"]}})
    assert ran() == []


def test_the_examples_on_the_page_run(person, capsys):
    names = {"model": Scripted(turns=([refund()],))}
    for code in examples("langchain", "langgraph"):
        running = person.meanwhile(exec, code, names)
        person.answers(*person.sees(), "approve")
        running.result()
    assert capsys.readouterr().out.count("Refunded 250") == 3
