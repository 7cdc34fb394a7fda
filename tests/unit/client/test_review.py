import pytest

from sayso import Client
from sayso.client.review import Review, as_tool, review
from sayso.client.testing import FakePerson
from tests.support.steps import PLANTED

CALL = {"order": "A-1042", "euros": 250, "token": PLANTED}


def reviewed(person, tool):
    with person:
        return review(Client().ask("Refund?", tool=tool), tool)


def test_a_plain_approval_runs_the_call_and_tells_the_model_nothing():
    assert reviewed(FakePerson().approves(), as_tool("refund", CALL)) == Review(CALL, "")


def test_an_approvals_note_reaches_the_model():
    found = reviewed(FakePerson().approves("just this once"), as_tool("refund", CALL))
    assert found.arguments == CALL
    assert found.message.endswith("just this once")


def test_an_edit_is_merged_into_the_unscrubbed_arguments():
    found = reviewed(FakePerson().edits({"euros": 100}, "half"), as_tool("refund", CALL))
    assert found.arguments == CALL | {"euros": 100}
    assert '{"euros": 100}' in found.message
    assert found.message.endswith("half")


@pytest.mark.parametrize(
    ("person", "told"),
    [
        (FakePerson().rejects("too much"), "too much"),
        (FakePerson().types("yes"), "Reply: yes"),
        (FakePerson().stays_silent(), "Nobody answered"),
        (FakePerson().dismisses(), "cancelled"),
    ],
)
def test_any_other_outcome_runs_nothing_and_tells_the_model_why(person, told):
    found = reviewed(person, as_tool("refund", CALL))
    assert found.arguments is None
    assert told in found.message


def test_a_call_with_more_arguments_than_a_form_has_fields_can_still_be_asked_about():
    arguments = {f"column{number}": number for number in range(30)}
    assert reviewed(FakePerson().approves(), as_tool("insert", arguments)).arguments == arguments
