"""An approval is released to one asker, once. Any other asker needs one of its own."""

from functools import partial

import pytest

from sayso.core.limits import HOUR
from tests.support.steps import at_once, settle

GATES = {
    "a confirmation": {"confirm": True},
    "a command": {"command": {"text": "make deploy"}},
    "a yes or no": {"options": ["approve", "no"]},
    "in other words": {"options": ["Ship it", "Don’t ship"]},
}


def asked_twice(sayso):
    sayso.ask("Deploy?", confirm=True)
    return sayso.ask("Deploy?", confirm=True)


@pytest.mark.parametrize("fields", GATES.values(), ids=GATES)
def test_of_two_askers_between_polls_one_is_approved_and_the_other_is_asked_about_anew(start, chat, fields):
    sayso = start(chat)
    shared = sayso.ask("Deploy?", **fields)
    assert sayso.ask("Deploy?", **fields)["wake_id"] == shared["wake_id"]  # it could be a retry
    settle(sayso)
    assert len(chat.messages) == 1
    yes = shared["request"]["options"][0]
    sayso.answer(shared, yes["id"])
    sayso.restart()

    approved, again = sorted(at_once([partial(sayso.get, shared)] * 2), key=lambda wake: "replaces" in wake)
    assert (approved["wake_id"], approved["decision"]) == (shared["wake_id"], yes["id"])
    assert (again["status"], again["replaces"]) == ("pending", shared["wake_id"])
    assert again["request"] == shared["request"]

    # A client that knows nothing of `replaces` goes on with the id that it has.
    assert sayso.get(shared)["wake_id"] == again["wake_id"]
    settle(sayso)
    chat.tap(chat.message("Deploy?"), yes["label"])
    second = sayso.get(shared)
    assert (second["decision"], sayso.claims(second)["sub"]) == (yes["id"], again["wake_id"])
    assert len(sayso.listed()) == 2


def test_a_repeat_that_collects_leaves_nothing_for_the_first_asker(sayso):
    first = sayso.ask("Deploy?", confirm=True)
    sayso.answer(first, "approve")
    assert sayso.ask("Deploy?", confirm=True)["decision"] == "approve"
    assert sayso.get(first)["status"] == "pending"


@pytest.mark.parametrize("no", [{"option": "reject"}, {"text": "NO, do not"}])
def test_a_no_goes_to_every_asker(sayso, no):
    decision = sayso.answer(shared := asked_twice(sayso), **no)["decision"]
    assert [sayso.get(shared)["decision"] for _ in range(2)] == [decision] * 2


def test_a_wake_that_asks_again_follows_the_policy_as_it_is_now(sayso):
    sayso.get(sayso.answer(shared := asked_twice(sayso), "approve"))
    sayso.add_person("Sam")
    sayso.set_policy(quorum=2)
    assert sayso.get(shared)["quorum"] == 2


def test_a_look_at_an_old_spent_approval_rings_nobody(sayso):
    sayso.get(sayso.answer(shared := asked_twice(sayso), "approve"))
    sayso.advance(HOUR)
    late = sayso.get(shared)
    assert (late["decision"], late["receipt"], len(sayso.listed())) == (None, None, 1)


@pytest.mark.parametrize("engine", ["sqlite"])
@pytest.mark.parametrize(
    ("fields", "ignored"),
    [
        (lambda order: {"metadata": {"order": order}}, ["metadata"]),
        (lambda order: {"unknown": order}, ["unknown"]),
        (lambda order: {"options": [{"id": "go", "order": order}]}, ["options.0.order"]),
        (lambda order: {"command": {"text": "refund", "env": order}}, ["command.env"]),
        (lambda order: {"confirm": True, "options": [order], "text": True}, ["options", "text"]),
    ],
)
def test_a_field_that_has_no_effect_is_named_and_still_tells_asks_apart(sayso, fields, ignored):
    one, same, other = (sayso.ask("Refund 20 euros?", **fields(order)) for order in ("A", "A", "B"))
    assert one["wake_id"] == same["wake_id"] != other["wake_id"]
    assert one["ignored"] == ignored
