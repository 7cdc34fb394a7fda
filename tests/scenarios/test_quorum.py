"""Wakes that need two people."""

import pytest

from sayso.core.answer import Answer
from sayso.core.errors import Forbidden
from sayso.relay import access
from tests.support.harness import ok
from tests.support.steps import OPTIONS, claims, new_person, path, set_policy, settle
from tests.support.waiting import eventually


@pytest.fixture
def sayso(start, telegram):
    return start(telegram)


@pytest.fixture
def second(sayso):
    person = new_person(sayso, "Second")
    set_policy(sayso, quorum=2)
    return person


def vote(person, wake, option=None, **fields):
    return ok(person.post(path(wake, "answer"), json={"option_id": option, **fields}))


def test_two_people_must_agree_and_the_receipt_names_both(sayso, second, telegram):
    wake = sayso.ask("Deploy?", confirm=True)
    vote(second, wake, "approve", note="after the backup")
    assert vote(second, wake, "approve", note="after the backup")["status"] == "pending"
    settle(sayso)
    assert "Second" in telegram.card("Deploy?").text
    sayso.restart()
    ended = vote(sayso.owner, wake, "approve")
    assert (ended["decision"], ended["note"]) == ("approve", "Second: after the backup")
    approvers = claims(sayso, ended)["approvers"]
    assert len({each["id"] for each in approvers}) == 2 and approvers[0]["name"] == "Second"


@pytest.mark.parametrize("fields", [{"confirm": True}, {"options": ["Approve", "Reject"]}])
def test_one_rejection_ends_it(sayso, second, fields):
    wake = sayso.ask("Deploy?", **fields)
    yes, no = (option["id"] for option in wake["request"]["options"])
    vote(sayso.owner, wake, yes)
    ended = vote(second, wake, no)
    assert (ended["decision"], claims(sayso, ended)["approvers"]) == (no, [])
    assert "do not go ahead" in ended["next"]


def test_a_split_stays_open_until_someone_changes_their_vote(sayso, second):
    wake = sayso.ask("Which?", options=OPTIONS)
    vote(sayso.owner, wake, "flag")
    assert vote(second, wake, "ship")["status"] == "pending"
    assert vote(second, wake, text="flag")["status"] == "pending"
    assert vote(sayso.owner, wake, "ship")["decision"] == "ship"


def test_one_person_on_two_channels_counts_once(sayso, second, telegram):
    person = next(each for each in ok(sayso.owner.get("/api/people"))["people"] if each["name"] == "Second")
    telegram.type(ok(sayso.owner.post(f"/api/people/{person['id']}/code"))["code"])
    telegram.told("Second")
    wake = sayso.ask("Deploy?", confirm=True)
    vote(second, wake, "approve")
    told = len(telegram.feedback)
    telegram.tap(telegram.card("Deploy?"), "Approve")
    eventually(lambda: len(telegram.feedback) > told)
    assert (sayso.get(wake)["status"], len(sayso.get(wake)["votes"])) == ("pending", 1)


def test_the_vote_of_someone_who_was_removed_no_longer_counts(sayso, second):
    third = ok(sayso.owner.post("/api/people", json={"name": "Third"}))
    wake = sayso.ask("Deploy?", confirm=True)
    vote(sayso.client(third["key"]), wake, "approve")
    ok(sayso.owner.delete(f"/api/people/{third['id']}"))
    assert vote(second, wake, "approve")["status"] == "pending"
    assert vote(sayso.owner, wake, "approve")["status"] == "resolved"


def test_someone_who_was_removed_after_signing_in_cannot_answer(sayso):
    leaver = ok(sayso.owner.post("/api/people", json={"name": "Leaver"}))
    signed_in = sayso.run(access.person(sayso.relay, leaver["key"], "127.0.0.1"))
    wake = sayso.ask("Deploy?", confirm=True)
    ok(sayso.owner.delete(f"/api/people/{leaver['id']}"))
    with pytest.raises(Forbidden):
        sayso.run(sayso.relay.answer(signed_in, wake["wake_id"], Answer(option_id="approve")))
    assert sayso.get(wake)["status"] == "pending"
