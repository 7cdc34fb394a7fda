import asyncio
import inspect
import pickle
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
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
    assert (asked.tool.name, asked.tool.arguments) == ("refund", {"order": "A-1", "euros": 10})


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
    assert person.asked[0].tool.arguments == {"order": "A-1"}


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
    shown = {"order": "A-1", "card": "<hidden>", "context": "late", "pin": "<hidden>", "why": "damaged"}
    assert person.asked[0].tool.arguments == shown


def test_what_a_framework_injects_is_a_parameter_and_no_keyword_of_the_same_name(person):
    person.approves().approves()
    require_approval(lambda self, /, **more: None)("Elm Street", self="everyone")
    assert person.asked[0].tool.arguments == {"self": "everyone"}

    @require_approval
    def refund(order, **state: State):
        pass

    refund("A-1", address="Elm Street")
    assert person.asked[1].tool.arguments == {"order": "A-1"}


@pytest.mark.parametrize(("question", "hide"), [(None, ["crad"]), ("Charge {card}?", "card")])
def test_a_hidden_argument_that_would_still_be_shown_is_an_error(question, hide):
    with pytest.raises(TypeError, match="hid"):
        require_approval(question, hide=hide)(lambda card: None)


def test_an_object_shows_no_more_than_its_repr(person):
    @dataclass
    class Account:
        name: str
        iban: str = field(repr=False)

    person.approves()
    require_approval(editable="given")(lambda given: None)(
        [Account("Shop", "DE02"), float("nan"), 2**64, {1: b"x"}]
    )
    *account, nan, large, mapping = person.asked[0].tool.arguments["given"]
    assert ("Shop" in account[0], "DE02" in account[0]) == (True, False)
    assert (nan, large, mapping) == ("nan", "18446744073709551616", "{1: b'x'}")
    assert person.asked[0].tool.editable is None


@require_approval(editable=["euros", "on", "memo"])
def pay(order, /, euros: int, token=None, on=date(2030, 1, 1), **more):
    return order, euros, token, on, more


def test_the_function_runs_with_the_edited_values_and_its_own_secrets(person):
    person.edits({"euros": 100, "on": "2030-02-03", "memo": "half"})
    ran = pay("A-1", 250, github_token(), memo="all")
    assert ran == ("A-1", 100, github_token(), date(2030, 2, 3), {"memo": "half"})
    assert person.asked[0].tool.editable == ("euros", "on", "memo")


def test_an_async_function_runs_with_an_edit_in_its_own_type(person):
    @require_approval(editable="price")
    async def sell(price: "Decimal"):
        return price

    person.edits({"price": "0.10"})
    assert asyncio.run(sell(Decimal("9.99"))) == Decimal("0.10")


def test_an_edit_that_the_function_cannot_take_runs_nothing(person):
    person.edits({"euros": 99.5})
    with pytest.raises(NotApproved, match=r'not run: a person changed it to \{"euros": 99.5}, but euros'):
        pay("A-1", 250)


def test_an_edit_is_no_yes_to_whoever_takes_only_approve(person):
    person.edits({"euros": 100})
    call = {"name": "refund", "arguments": {"euros": 250}, "editable": ["euros"]}
    assert Client().confirm("Refund?", tool=call) is False


@pytest.mark.parametrize("options", [{"editable": "crad"}, {"editable": "card", "hide": "card"}])
def test_only_an_argument_that_is_shown_can_be_editable(options):
    with pytest.raises(TypeError, match="editable names"):
        require_approval(**options)(lambda card: None)


def test_the_fake_person_fills_in_forms_by_the_real_rules_and_is_told_notices(person):
    form = {"type": "object", "properties": {"count": {"type": "integer", "maximum": 5}}}
    person.fills_in({"count": 3}, note="no more").fills_in({"count": 6})
    Client().notify(f"Done with {github_token()}", severity="low")
    wake = Client().ask("How many?", form=form)
    assert (wake.decision, wake.values, wake.note, wake.approved) == (
        "submit",
        {"count": 3},
        "no more",
        False,
    )
    assert [told.question for told in person.told] == ["Done with [redacted:github-token]"]
    with pytest.raises(AssertionError, match=r"cannot send values\.count: must be at most 5"):
        Client().ask("How many?", form=form)
