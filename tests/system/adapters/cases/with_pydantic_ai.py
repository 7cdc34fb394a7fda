import asyncio
import json
import threading
from pathlib import Path

import pytest
from contract import *  # noqa: F403
from contract import examples, question, refund
from person import ran, record
from pydantic_ai import (
    Agent,
    CallDeferred,
    DeferredToolRequests,
    FunctionToolset,
    ModelMessagesTypeAdapter,
    ModelRequest,
    ModelResponse,
    ModelRetry,
    RunContext,
    TextPart,
    Tool,
    ToolCallPart,
    ToolReturn,
    UsageLimitExceeded,
    UsageLimits,
)
from pydantic_ai.capabilities import Capability
from pydantic_ai.models.function import DeltaToolCall, FunctionModel

from sayso import Client, Refused, SaysoError
from sayso.adapters.pydantic_ai import Sayso, ask_human
from sayso.client.testing import FakePerson


def refund_tool(context: RunContext, order: str, euros: int) -> str:
    if euros < 0:
        raise ModelRetry("No negative refunds")
    if euros == 0:
        raise ValueError("Nothing to refund")
    record(order, euros)
    return f"Refunded {euros}"


def look_up() -> str:
    record("looked up")
    return "Found"


def scripted(*turns):
    def reply(messages, info):
        done = sum(message.kind == "response" for message in messages)
        if done < len(turns):
            return ModelResponse([ToolCallPart(name, json.dumps(args), id) for id, name, args in turns[done]])
        results = [part for message in messages for part in message.parts if part.part_kind == "tool-return"]
        return ModelResponse([TextPart("\n".join(f"{part.outcome}: {part.content}" for part in results))])

    async def stream(messages, info):
        for index, part in enumerate(reply(messages, info).parts):
            if isinstance(part, TextPart):
                yield part.content
            else:
                yield {index: DeltaToolCall(part.tool_name, part.args, tool_call_id=part.tool_call_id)}

    return FunctionModel(reply, stream_function=stream)


def an_agent(model, function=refund_tool, more=(), **options):
    tools = [Tool(function, name="refund", requires_approval=True), look_up, ask_human, *more]
    return Agent(model, tools=tools, retries=0, **options)


class App:
    def __init__(self, *turns, **settings):
        self._sayso = Sayso(**settings)
        self._agent = an_agent(scripted(*turns), capabilities=[self._sayso])

    def run(self, prompt="Go."):
        return self._sayso.run_sync(self._agent, prompt, state="run.json").output

    async def arun(self):
        return (await self._sayso.run(self._agent, "Go.", state="run.json")).output

    def resume(self):
        return self.run(None)


@pytest.fixture
def app():
    return App


def test_the_capability_answers_within_a_run(person):
    turn = [refund(1), refund(2, id="call_2"), refund(3, id="call_3"), refund(4, id="call_4"), question()]
    running = person.meanwhile(an_agent(scripted(turn), capabilities=[Sayso()]).run_sync, "Go.")
    edit, invalid, retried, reply, asked = person.sees(5)
    person.answers(edit, "approve", values={"euros": 10}, note="less")
    person.answers(invalid, "approve", values={"euros": 0.5})
    person.answers(retried, "approve", values={"euros": -1})
    person.answers(reply, text="yes")
    person.answers(asked, text="green")
    said = running.result().output
    assert (ran(), said.count("less"), said.count("failed:"), said.count("denied:")) == (
        [("A-1", 10)],
        1,
        2,
        1,
    )
    assert "No negative refunds" in said
    assert "replied: green" in said


def test_the_capability_answers_within_a_stream():
    async def stream():
        async with an_agent(scripted([refund()]), capabilities=[Sayso()]).run_stream("Go.") as result:
            return await result.get_output()

    with FakePerson().edits({"euros": 10}):
        assert "Refunded 10" in asyncio.run(stream())


def test_a_script_that_repeats_one_response_gets_no_earlier_yes(person):
    same = ModelResponse([ToolCallPart("refund", {"order": "A-1", "euros": 1}, "call_1")])
    model = FunctionModel(
        lambda messages, info: same if len(messages) < 5 else ModelResponse([TextPart("Done")])
    )
    for options in (["approve", "reject"], ["reject", "reject"]):
        running = person.meanwhile(an_agent(model, capabilities=[Sayso()]).run_sync, "Go.")
        for option in options:
            person.answers(*person.sees(), option)
        running.result()
    assert ran() == [("A-1", 1)]


def test_without_a_saved_run_the_model_is_told_that_sayso_failed():
    agent = an_agent(scripted([refund()]))
    said = Sayso(Client(token="not-a-token")).run_sync(agent, "Go.").output
    assert (ran(), "no approval could be had" in said) == ([], True)


def test_a_history_that_the_application_stored_picks_up_the_same_wake(person):
    agent = an_agent(scripted([refund()]), output_type=[str, DeferredToolRequests])
    stored = agent.run_sync("Go.").all_messages_json()

    def resume():
        history = ModelMessagesTypeAdapter.validate_json(stored)
        return agent.run_sync(message_history=history, capabilities=[Sayso()]).output

    running = person.meanwhile(resume)
    person.answers(*person.sees(), "reject", note="ask Olive")
    assert running.result() == resume()


@pytest.mark.parametrize("result", [{"refunded": 1}, ToolReturn({"refunded": 1})])
def test_a_note_goes_beside_a_result_that_is_not_text(result):
    agent = an_agent(scripted([refund()]), lambda order, euros: result, capabilities=[Sayso()])
    with FakePerson().approves("just this once"):
        assert "just this once', {'refunded': 1}" in agent.run_sync("Go.").output


@pytest.mark.parametrize("state", [None, "run.json"])
def test_a_call_through_a_gate_tool_runs_on_its_yes(state):
    def reply(messages, info):
        if results := [part for each in messages for part in each.parts if part.part_kind == "tool-return"]:
            return ModelResponse([TextPart(str(results[0].content))])
        [gate] = info.function_tools
        call = {"tool_name": "refund", "args_json": json.dumps(refund()[2])}
        return ModelResponse([ToolCallPart(gate.name, call)])

    tools = Capability(id="billing", tools=[Tool(refund_tool, name="refund", requires_approval=True)])
    agent = Agent(FunctionModel(reply), capabilities=[tools.with_authority("none")])
    with FakePerson().approves("just this once") as fake:
        said = Sayso().run_sync(agent, "Go.", state=state).output
    assert (ran(), said.count("just this once"), fake.asked[0].tool.name) == ([("A-1", 250)], 1, "refund")


def test_other_deferred_calls_are_left_to_the_application():
    def external() -> str:
        raise CallDeferred

    agent = an_agent(scripted([refund(), ("call_e", "external", {})]), more=[external])
    with FakePerson().approves():
        requests = Sayso().run_sync(agent, "Go.", state="run.json").output
    assert (ran(), [call.tool_name for call in requests.calls]) == ([("A-1", 250)], ["external"])


def test_a_usage_limit_counts_across_pauses():
    agent = an_agent(scripted([refund()], [refund()], [refund()]))
    with FakePerson().rejects().rejects(), pytest.raises(UsageLimitExceeded):
        Sayso().run_sync(agent, "Go.", state="run.json", usage_limits=UsageLimits(request_limit=2))


def test_a_run_neither_replaces_nor_removes_anothers_file(person):
    running = person.meanwhile(App([refund()], [refund(id="call_2")]).run)
    [wake] = person.sees()
    Path("run.json").write_text("another run")
    person.answers(wake, "reject")
    with pytest.raises(SaysoError, match="taken over"):
        running.result()
    assert Path("run.json").read_text() == "another run"


@pytest.mark.parametrize("prompt", [str, lambda text: [text]])
def test_a_resume_needs_the_same_prompt_and_its_deps(prompt):
    agent = an_agent(scripted([refund()]))
    with pytest.raises(Refused):
        Sayso(Client(token="not-a-token")).run_sync(agent, prompt("Go."), state="run.json", deps=1)
    with pytest.raises(ValueError, match="another prompt"):
        Sayso().run_sync(agent, prompt("Something else."), state="run.json", deps=1)
    with pytest.raises(ValueError, match="deps"):
        Sayso().run_sync(agent, prompt("Go."), state="run.json")
    with FakePerson().approves():
        Sayso().run_sync(agent, prompt("Go."), state="run.json", deps=1)
    assert (ran(), Path("run.json").exists()) == ([("A-1", 250)], False)


def test_a_toolset_that_fails_to_reconnect_loses_neither_the_run_nor_the_yes(person):
    failures = iter([False, True])

    class Flaky(FunctionToolset):
        async def __aenter__(self):
            if next(failures, False):
                raise ConnectionError
            return self

    agent = an_agent(scripted([refund()]), toolsets=[Flaky()])
    running = person.meanwhile(Sayso().run_sync, agent, "Go.", state="run.json")
    person.answers(*person.sees(), "approve")
    with pytest.raises(ConnectionError):
        running.result()
    assert "Refunded 250" in Sayso().run_sync(agent, None, state="run.json").output


@pytest.mark.parametrize(
    "run",
    [
        lambda agent, sayso: sayso.run_sync(agent, "Go.", state="run.json"),
        lambda agent, sayso: agent.run_sync("Go.", capabilities=[sayso]),
    ],
)
def test_a_run_keeps_the_settings_of_the_agents_own_capability(run):
    agent = an_agent(scripted([refund()]), capabilities=[Sayso(hide=["order"], editable=[], severity="low")])
    with FakePerson().approves() as fake:
        run(agent, Sayso(severity="high"))
    [asked] = fake.asked
    assert (asked.tool.arguments["order"], asked.tool.editable, asked.severity) == ("<hidden>", None, "high")


def test_new_messages_start_at_the_prompt():
    history = [ModelRequest.user_text_prompt("Hello."), ModelResponse([TextPart("Hello.")])]
    agent = an_agent(scripted([], [refund()], [refund(id="call_2")]))
    with FakePerson().approves().approves():
        result = Sayso().run_sync(agent, "Go.", state="run.json", message_history=history)
    assert (len(result.new_messages()), history + result.new_messages()) == (6, result.all_messages())


def test_run_sync_closes_a_finished_threads_loop_and_names_run_inside_a_loop():
    loops = []

    async def reply(messages, info):
        loops.append(asyncio.get_running_loop())
        with pytest.raises(RuntimeError, match="await `run`"):
            Sayso().run_sync(Agent(scripted()), "Go.")
        return ModelResponse([TextPart("Done")])

    thread = threading.Thread(
        target=lambda: record(Sayso().run_sync(Agent(FunctionModel(reply)), "Go.").output)
    )
    thread.start()
    thread.join()
    assert (ran(), loops[0].is_closed()) == ([("Done",)], True)


def test_the_examples_on_the_page_run(person, capsys):
    names = {"model": scripted([refund()])}
    for code in examples("pydantic_ai"):
        running = person.meanwhile(exec, code, names)
        person.answers(*person.sees(), "approve")
        running.result()
    assert capsys.readouterr().out.count("Refunded 250") == 2
