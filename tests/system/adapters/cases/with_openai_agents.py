import asyncio
import threading
from pathlib import Path

import pytest
from agents import (
    Agent,
    ModelResponse,
    RunContextWrapper,
    RunHooks,
    Runner,
    ShellTool,
    SQLiteSession,
    ToolGuardrailFunctionOutput,
    Usage,
    UserError,
    function_tool,
    tool_input_guardrail,
)
from agents.testing import ScriptedModel, assistant_message, function_call
from contract import *  # noqa: F403
from contract import examples, question, refund
from openai.types.responses import ResponseFunctionShellToolCall
from person import ran, record

from sayso import Client, Refused
from sayso.adapters.openai_agents import Sayso, ask_human
from sayso.client.testing import FakePerson


class Account:
    password = "the context's secret"


def refund_tool(context: RunContextWrapper, order: str, euros: int) -> str:
    assert isinstance(context.context, Account)
    if euros == 0:
        raise ValueError("Nothing to refund")
    record(order, euros)
    return f"Refunded {euros}"


@function_tool
def look_up() -> str:
    record("looked up")
    return "Found"


def calls(turn):
    return [function_call(name, args, call_id=id) for id, name, args in turn]


class Scripted(ScriptedModel):
    """It goes by its input alone, and so can carry on in another process."""

    def __init__(self, *turns):
        super().__init__()
        self._turns = turns

    async def get_response(self, system_instructions, input, *args, **options):
        made = sum(item.get("type") == "function_call" for item in input)
        for turn in self._turns:
            if made == 0:
                return ModelResponse(calls(turn), Usage(), "always the same")
            made -= len(turn)
        told = [str(item.get("output") or item.get("content") or "") for item in input]
        return ModelResponse([assistant_message("\n".join(told))], Usage(), "always the same")


def an_agent(model, name="support", **options):
    tool = function_tool(refund_tool, name_override="refund", needs_approval=True, **options)
    return Agent(name, model=model, tools=[tool, look_up, ask_human])


def run(agent, **options):
    return Sayso().run_sync(agent, "Go.", context=Account(), **options)


class App:
    def __init__(self, *turns, **settings):
        self._agent, self._sayso = an_agent(Scripted(*turns)), Sayso(**settings)

    def run(self, prompt="Go."):
        return self._sayso.run_sync(self._agent, prompt, state="run.json", context=Account()).final_output

    async def arun(self):
        return (await self._sayso.run(self._agent, "Go.", state="run.json", context=Account())).final_output

    def resume(self):
        return self.run(None)


@pytest.fixture
def app():
    return App


def test_a_later_turn_gets_no_earlier_yes():
    """In place of the contract's: the SDK takes a repeated id and arguments for the call that it has made."""
    turns = [calls([refund()]), calls([refund()]), calls([refund(id="call_2")]), [assistant_message("Done")]]
    with FakePerson().approves().rejects():
        run(an_agent(ScriptedModel(turns)))
    assert ran() == [("A-1", 250)]


def test_an_edit_passes_the_tools_guardrails_and_hooks():
    @tool_input_guardrail
    def no_negatives(data):
        if "-1}" in data.context.tool_arguments:
            return ToolGuardrailFunctionOutput.reject_content("No negative refunds")
        return ToolGuardrailFunctionOutput.allow()

    class Hooks(RunHooks):
        async def on_tool_end(self, context, agent, tool, result):
            record("hook", result)

        async def on_agent_end(self, context, agent, output):
            record("ended")

    model = Scripted([refund(1), refund(2, id="call_2"), refund(3, id="call_3")])
    agent = an_agent(model, tool_input_guardrails=[no_negatives], failure_error_function=None)
    with FakePerson().edits({"euros": -1}).edits({"euros": 0.5}).edits({"euros": 30}):
        said = run(agent, hooks=Hooks()).final_output
    assert ran() == [("A-1", 30), ("hook", "Refunded 30"), ("ended",)]
    assert "No negative refunds" in said
    assert "The tool refused" in said


def test_an_agent_behind_a_handoff_is_answered_and_the_session_keeps_each_result_once():
    inner, session = (
        an_agent(Scripted([("call_h", "unused", {})], [refund(1), refund(2, id="call_2")])),
        SQLiteSession("s"),
    )
    outer = Agent("triage", model=Scripted([("call_h", "transfer_to_support", {})]), handoffs=[inner])
    with FakePerson().edits({"euros": 10}).approves("just this once"):
        run(outer, session=session, state="run.json")
    kept = str(asyncio.run(session.get_items())[:-1])
    assert (ran(), kept.count("Refunded 10"), kept.count("just this once")) == (
        [("A-1", 10), ("A-1", 2)],
        1,
        1,
    )


def test_an_agent_that_is_a_tool_is_answered():
    inner = an_agent(Scripted([refund(1), refund(2, id="call_2"), question()]))
    tool = inner.as_tool("support", "Support.", needs_approval=True)
    outer = Agent("triage", model=Scripted([("call_s", "support", {"input": "Go."})]), tools=[tool])
    for first in ({"input": "Go."}, {"input": "Go on."}):
        Path("ran").write_text("")
        with FakePerson().edits(first).edits({"euros": 10}).approves("just this once").types("green"):
            said = run(outer, state="run.json").final_output
        assert ran() == [("A-1", 10), ("A-1", 2)]
        assert [words for words in ("Refunded 10", "just this once", "green") if words not in said] == []


def test_a_note_reaches_a_model_whose_other_tools_could_end_the_run():
    agent = an_agent(Scripted([refund()]))
    agent.tool_use_behavior = {"stop_at_tool_names": ["look_up"]}
    with FakePerson().approves("just this once"):
        assert "just this once" in run(agent).final_output


def test_a_note_does_not_break_a_run_that_the_tool_ends():
    agent = an_agent(Scripted([refund()]))
    agent.tool_use_behavior = "stop_on_first_tool"
    with FakePerson().approves("just this once"):
        assert run(agent).final_output == "Refunded 250"


def test_a_shell_call_is_shown_whole_and_cannot_be_edited():
    call = ResponseFunctionShellToolCall(
        id="sh_1", call_id="call_1", type="shell_call", status="completed", action={"commands": ["ls build"]}
    )
    shell = ShellTool(executor=lambda request: record("shell") or "", needs_approval=True)
    agent = Agent("coder", model=ScriptedModel([[call], [assistant_message("Done")]]), tools=[shell])
    with FakePerson().rejects() as fake:
        run(agent)
    assert (ran(), fake.asked[0].tool.editable) == ([], None)
    assert "ls build" in str(fake.asked[0].tool.arguments)


def test_a_streamed_run_is_answered():
    agent = an_agent(model := ScriptedModel([calls([refund()]), [assistant_message("Done")]]))

    async def stream():
        input = "Go."
        while input:
            result = Runner.run_streamed(agent, input, context=Account())
            [event async for event in result.stream_events()]
            input = await Sayso().answer(result)
        return result.final_output

    with FakePerson().edits({"euros": 10}):
        assert asyncio.run(stream()) == "Done"
    assert ran() == [("A-1", 10)]
    assert "Refunded 10" in str(model.last_call.input)


def test_without_a_saved_run_the_model_is_told_that_sayso_failed():
    said = Sayso(Client(token="not-a-token")).run_sync(an_agent(Scripted([refund()])), "Go.").final_output
    assert (ran(), "no approval could be had" in said) == ([], True)


@pytest.mark.parametrize("inside_a_tool", [False, True])
@pytest.mark.parametrize("context", [Account(), {"password": Account.password, "lock": threading.Lock()}])
def test_the_saved_run_is_private_and_a_resume_must_bring_the_context(context, inside_a_tool):
    @function_tool(name_override="refund", needs_approval=True)
    def checks(wrapper: RunContextWrapper, order: str, euros: int) -> None:
        record(wrapper.context is context)

    agent = Agent("support", model=Scripted([refund()]), tools=[checks])
    if inside_a_tool:
        model = Scripted([("call_s", "support", {"input": "Go."})])
        agent = Agent("triage", model=model, tools=[agent.as_tool("support", "Support.")])
    with pytest.raises(Refused):
        Sayso(Client(token="not-a-token")).run_sync(agent, "Go.", state="run.json", context=context)
    assert Path("run.json").stat().st_mode & 0o077 == 0
    assert Account.password not in Path("run.json").read_text()
    with pytest.raises(ValueError, match="context"):
        Sayso().run_sync(agent, None, state="run.json")
    with FakePerson().approves():
        Sayso().run_sync(agent, None, state="run.json", context=context)
    assert ran() == [(True,)]


def test_an_edit_that_the_tool_raises_on_does_not_end_the_run():
    agent = an_agent(Scripted([refund(1), refund(2, id="call_2")]), failure_error_function=None)
    with FakePerson().approves().edits({"euros": 0}):
        assert "may have taken effect before that: Nothing to refund" in run(agent).final_output
    assert ran() == [("A-1", 1)]


def test_an_edited_call_that_ends_the_run_leaves_the_yes_beside_it_for_a_resume(person):
    @function_tool(name_override="refund", needs_approval=True, failure_error_function=None)
    def flaky(order: str, euros: int) -> None:
        record(euros)
        if euros == 20:
            raise ConnectionError

    agent = Agent("support", model=Scripted([refund(1), refund(2, id="call_2")]), tools=[flaky])
    running = person.meanwhile(run, agent, state="run.json")
    first, second = person.sees(2)
    person.answers(first, "approve")
    person.answers(second, "approve", values={"euros": 20})
    with pytest.raises(UserError):
        running.result()
    assert "may have taken effect" in run(agent, state="run.json").final_output
    assert ran() == [(20,), (1,)]


def test_broken_json_does_not_show_a_hidden_value():
    call = function_call("refund", {}, call_id="call_1").model_copy(update={"arguments": '{"order": "A-1", '})
    with FakePerson().rejects() as fake:
        Sayso(hide=["order"]).run_sync(an_agent(ScriptedModel([[call], [assistant_message("Done")]])), "Go.")
    assert fake.asked[0].tool.arguments["arguments"] == "<hidden>"


def test_the_examples_on_the_page_run(person, capsys):
    names = {"model": ScriptedModel([calls([refund()]), [assistant_message("Done")]] * 2)}
    for code in examples("openai_agents"):
        running = person.meanwhile(exec, code, names)
        person.answers(*person.sees(), "approve")
        running.result()
        assert "Refunded 250" in str(names["model"].last_call.input)
    assert capsys.readouterr().out.count("Done") == 2
