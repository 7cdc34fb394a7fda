import asyncio
import inspect
import pickle
from typing import Annotated, TypedDict

import pytest

from sayso import AsyncClient, Client, NotApproved, require_approval
from tests.support.commands import github_token


@require_approval("Refund {euros} euros?", severity="high")
def refund(order, euros=10):
    """Refund an order."""
    return f"refunded {order}"


@require_approval
async def restart():
    return "restarted"


def test_an_approved_call_runs_and_the_person_saw_every_argument(person):
    person.approves()
    assert refund("A-1") == "refunded A-1"
    (asked,) = person.asked
    assert (asked.question, asked.severity, asked.confirm) == ("Refund 10 euros?", "high", True)
    assert asked.context_summary == "refund(\n    order='A-1',\n    euros=10,\n)"


@pytest.mark.parametrize(
    ("script", "told"),
    [
        (lambda person: person.rejects("too much"), "Note: too much"),
        (lambda person: person.types("approve"), "Reply: approve"),
        (lambda person: person.dismisses(), "cancelled"),
        (lambda person: person.stays_silent(), "Nobody answered"),
    ],
)
def test_anything_but_an_approval_stops_the_call_and_says_why(person, script, told):
    ran = []
    script(person)
    with pytest.raises(NotApproved, match=told) as raised:
        require_approval(lambda: ran.append(True))()
    assert not ran
    assert told in str(pickle.loads(pickle.dumps(raised.value)))


def test_an_async_function_is_gated_too(person):
    person.approves().rejects()
    assert asyncio.run(restart()) == "restarted"
    with pytest.raises(NotApproved):
        asyncio.run(restart())
    assert person.asked[0].question == "Run restart?"


@pytest.mark.parametrize("kind", [Client, AsyncClient])
def test_either_kind_of_client_serves_either_kind_of_function(person, kind):
    person.approves().approves()
    gate = require_approval(client=kind(agent_name="billing"))
    gate(refund.__wrapped__)("A-1")
    asyncio.run(gate(restart.__wrapped__)())
    assert [asked.agent_name for asked in person.asked] == ["billing", "billing"]


def test_a_framework_still_sees_the_function_itself():
    assert (refund.__name__, refund.__doc__) == ("refund", "Refund an order.")
    assert str(inspect.signature(refund)) == "(order, euros=10)"
    assert inspect.iscoroutinefunction(restart)


def test_the_function_gets_a_secret_argument_and_the_person_does_not(person):
    person.approves()
    assert github_token() in refund(github_token())
    assert github_token() not in repr(person.asked)


def test_a_mistake_is_found_before_anyone_is_asked(person):
    with pytest.raises(TypeError, match=r"names \{amount}"):
        require_approval("Refund {amount}?")(refund)
    with pytest.raises(TypeError, match="'sevrity'"):
        require_approval(sevrity="high")
    with pytest.raises(TypeError, match="order"):
        refund()
    assert not person.asked


class RunContext:
    """As Pydantic AI names it."""

    def __repr__(self):
        return "RunContext(prompt='a customer at 12 Elm Street')"


class RunnableConfig(TypedDict):
    """As LangChain names it. At run time it is a plain dictionary."""


class InjectedState:
    """As LangGraph names it. It marks a parameter, as a class or as an instance."""


State = Annotated[dict, InjectedState]


def test_an_argument_that_a_framework_injects_is_known_by_its_annotation(person):
    @require_approval
    def refund(order, a: State, b: "State | None", c: Annotated[list, InjectedState()], d: "ToolRuntime"):  # noqa: F821
        pass

    person.approves()
    refund("A-1", *["Elm Street"] * 4)
    assert person.asked[0].context_summary == "refund(\n    order='A-1',\n)"


class Shop:
    def __repr__(self):
        return "Shop(address='12 Elm Street')"

    @require_approval(hide=["card", "pin"])
    def refund(
        self, ctx, order, card, config: RunnableConfig, context: "Annotated[str, 'no RunContext']", **more
    ):
        return card, more["pin"]


def test_a_frameworks_context_self_and_what_is_hidden_are_never_shown(person):
    person.approves()
    ran = Shop().refund(
        RunContext(), "A-1", "4111", {"user": "Elm"}, "late", pin=1234, why="damaged", run=RunContext()
    )
    assert ran == ("4111", 1234)
    shown = ["order='A-1'", "card=<hidden>", "context='late'", "pin=<hidden>", "why='damaged'"]
    assert person.asked[0].context_summary == "refund(\n" + "".join(f"    {each},\n" for each in shown) + ")"


@pytest.mark.parametrize(("question", "hide"), [(None, ["crad"]), ("Charge {card}?", "card")])
def test_a_hidden_argument_that_would_still_be_shown_is_an_error(question, hide):
    with pytest.raises(TypeError, match="hid"):
        require_approval(question, hide=hide)(lambda card: None)
