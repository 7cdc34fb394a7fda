import asyncio
import json
from pathlib import Path

import pytest
from contract import *  # noqa: F403
from contract import examples, question, refund
from person import ran, record
from pydantic_ai import (
    Agent,
    CallDeferred,
    DeferredToolRequests,
    ModelMessagesTypeAdapter,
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
from pydantic_ai.models.function import DeltaToolCall, FunctionModel

from sayso import Client, SaysoError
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


def test_of_two_runs_that_share_a_file_only_one_goes_on(person):
    running = person.meanwhile(App([refund()]).run)
    [wake] = person.sees()
    with pytest.raises(ValueError, match="another prompt"):
        App([refund()]).run("Something else.")
    Path("run.json").unlink()  # as the other process does when it has the answer
    person.answers(wake, "approve")
    with pytest.raises(SaysoError, match="taken over"):
        running.result()
    assert ran() == []


def test_the_examples_on_the_page_run(person, capsys):
    names = {"model": scripted([refund()])}
    for code in examples("pydantic_ai"):
        running = person.meanwhile(exec, code, names)
        person.answers(*person.sees(), "approve")
        running.result()
    assert capsys.readouterr().out.count("Refunded 250") == 2
