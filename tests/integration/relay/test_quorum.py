"""Wakes that need two people."""

import pytest

from sayso.relay.workspace import people
from tests.support.steps import OPTIONS, settle


@pytest.fixture
def sayso(start, chat):
    return start(chat)


@pytest.fixture
def second(sayso):
    person = sayso.add_person("Second")
    sayso.set_policy(quorum=2)
    return person


def test_two_people_must_agree_and_the_receipt_names_both(sayso, second, chat):
    wake = sayso.ask("Deploy?", confirm=True)
    for _ in range(2):
        assert sayso.answer(wake, "approve", by=second, note="after the backup")["status"] == "pending"
    settle(sayso)
    assert "🗳 Approve: Second (1 of 2)" in chat.message("Deploy?").card.status_lines
    sayso.restart()
    ended = sayso.answer(wake, "approve")
    assert (ended["decision"], ended["note"]) == ("approve", "Second: after the backup")
    approvers = sayso.claims(ended)["approvers"]
    assert len({each["id"] for each in approvers}) == 2 and approvers[0]["name"] == "Second"


@pytest.mark.parametrize("fields", [{"confirm": True}, {"options": ["Approve", "Reject"]}])
def test_one_rejection_ends_it(sayso, second, fields):
    wake = sayso.ask("Deploy?", **fields)
    yes, no = (option["id"] for option in wake["request"]["options"])
    sayso.answer(wake, yes)
    ended = sayso.answer(wake, no, by=second)
    assert (ended["decision"], sayso.claims(ended)["approvers"]) == (no, [])
    assert "do not go ahead" in ended["next"]


def test_a_split_stays_open_until_someone_changes_their_vote(sayso, second):
    wake = sayso.ask("Which?", options=OPTIONS)
    sayso.answer(wake, "flag")
    assert sayso.answer(wake, "ship", by=second)["status"] == "pending"
    assert sayso.answer(wake, text="flag", by=second)["status"] == "pending"
    assert sayso.answer(wake, "ship")["decision"] == "ship"


def test_one_person_on_two_channels_counts_once(sayso, second, chat):
    wake, message = sayso.ask("Deploy?", confirm=True), chat.message("Deploy?")
    assert "Second" in chat.reply(message, sayso.as_owner(people.link_code, second.person.id)).text
    sayso.answer(wake, "approve", by=second)
    assert chat.tap(message, "Approve").accepted
    assert (sayso.get(wake)["status"], len(sayso.get(wake)["votes"])) == ("pending", 1)


def test_the_vote_of_someone_who_was_removed_no_longer_counts(sayso, second):
    third = sayso.add_person("Third")
    wake = sayso.ask("Deploy?", confirm=True)
    sayso.answer(wake, "approve", by=third)
    sayso.as_owner(people.remove, third.person.id)
    assert sayso.answer(wake, "approve", by=second)["status"] == "pending"
    assert sayso.answer(wake, "approve")["status"] == "resolved"
