"""Taking away a token, a grant, a destination or a person takes effect at once."""

import pytest

from sayso.core.errors import Conflict, Forbidden, Invalid, Unauthorized
from sayso.relay.workspace import destinations, grants, people, tokens
from tests.support.steps import settle
from tests.support.waiting import meanwhile

COMMAND = {"text": "make deploy"}


@pytest.fixture(params=["by asking again", "by its id"])
def collect(request, sayso):
    """`collect(wake)` is how an agent comes for the answer to its command."""
    if request.param == "by its id":
        return sayso.get
    return lambda _: sayso.ask("Run?", command=COMMAND)


def remove(sayso, caller):
    sayso.as_owner(people.remove, caller.person.id)


def destination_names(sayso):
    return [each.name for each in sayso.as_owner(destinations.listed)]


def test_a_revoked_tokens_wakes_are_cancelled_and_its_waiter_is_told(start, chat):
    sayso = start(chat)
    agent, others = sayso.add_agent(), sayso.ask("Mine?")
    wake = sayso.ask("Which code?", by=agent, secret=True)
    message, waiting = chat.message("Which code?"), meanwhile(sayso.wait, wake, by=agent)
    sayso.once_waiting()
    sayso.as_owner(tokens.revoke, agent.token_id)
    assert waiting.result()["status"] == "cancelled"
    settle(sayso)
    assert "its token was revoked" in message.card.outcome
    assert sayso.get(others)["status"] == "pending"


@pytest.mark.parametrize(("fields", "option"), [({"confirm": True}, "approve"), ({}, "done")])
def test_a_revoked_tokens_answer_is_not_to_be_had_by_the_wakes_id(sayso, fields, option):
    agent = sayso.add_agent()
    wake = sayso.answer(sayso.ask("Deploy?", by=agent, **fields), option)
    sayso.as_owner(tokens.revoke, agent.token_id)
    with pytest.raises(Unauthorized):
        sayso.get_without_token(wake)


def test_unsetting_the_api_key_cancels_its_wakes(sayso):
    sayso.ask("Deploy?")
    sayso.config["api_key"] = None
    sayso.restart()
    assert [wake["status"] for wake in sayso.listed()] == ["cancelled"]


def test_a_revoked_grant_takes_its_uncollected_approval_along(sayso, collect):
    wake = sayso.answer(sayso.ask("Run?", command=COMMAND), "approve", grant=True)
    [grant] = sayso.as_owner(grants.listed)
    sayso.as_owner(grants.revoke, grant.id)
    assert collect(wake)["status"] == "pending"


def test_a_removed_persons_uncollected_approval_goes_with_them(sayso, collect):
    sam = sayso.add_person("Sam")
    wake = sayso.answer(sayso.ask("Run?", command=COMMAND), "approve", by=sam)
    remove(sayso, sam)
    assert collect(wake)["status"] == "pending"


def test_someone_who_was_removed_after_signing_in_cannot_answer(sayso):
    sam, wake = sayso.add_person("Sam"), sayso.ask("Deploy?", confirm=True)
    remove(sayso, sam)
    with pytest.raises(Forbidden):
        sayso.answer(wake, "approve", by=sam)
    assert sayso.get(wake)["status"] == "pending"


def test_a_removed_destination_is_sent_nothing_more(start, chat):
    chat.address = None
    sayso = start(chat)
    destination = sayso.as_owner(destinations.add, "own", "chat", "sam")
    wake, message = sayso.ask("Deploy?"), chat.message("Deploy?")
    sayso.as_owner(destinations.remove, destination.id)
    sayso.answer(wake, text="the new address is 12 Elm Street")
    settle(sayso)
    assert (chat.messages, message.card.outcome) == ([message], None)


def test_an_uncollected_approval_from_a_persons_own_destination_goes_too_and_what_is_left_rings(start, chat):
    sayso = start(chat)
    sam = sayso.add_person("Sam")
    sayso.as_owner(destinations.add, "own", "chat", "sam", sam.person.id)
    sayso.set_policy(ladder=[{"to": ["own"]}])
    wake = sayso.ask("Deploy?", confirm=True)
    assert chat.tap_link(chat.message("Deploy?"), "Approve").accepted
    remove(sayso, sam)

    assert sayso.get(wake)["status"] == "pending"
    assert chat.message("Deploy?").address == chat.address


def test_a_removed_persons_chat_stays_gone_although_the_settings_name_it(start, chat):
    sayso = start(chat)
    sam = sayso.add_person("Sam")
    sayso.as_owner(people.link, sam.person.id, "chat", chat.address)
    wake, message = sayso.ask("Deploy?", confirm=True), chat.message("Deploy?")
    remove(sayso, sam)
    sayso.restart()
    assert not chat.tap(message, "Approve").accepted
    assert (sayso.get(wake)["status"], destination_names(sayso)) == ("pending", [])


def test_a_removed_person_cannot_answer_although_the_settings_list_them(start, chat):
    chat.allowed_users = ["*"]
    sayso = start(chat)
    sam = sayso.add_person("Sam")
    sayso.as_owner(people.link, sam.person.id, "chat", "sam")
    wake, message = sayso.ask("Deploy?", confirm=True), chat.message("Deploy?")
    remove(sayso, sam)
    assert "You have been removed" in chat.tap(message, "Approve", user="sam").text
    assert sayso.get(wake)["status"] == "pending"


def test_no_removal_leaves_a_quorum_that_nobody_can_reach(sayso):
    sam = sayso.add_person("Sam")
    sayso.set_policy(rules=[{"when": {"severity": "high"}, "set": {"quorum": 2}}])
    needs_two, needs_one = sayso.ask("Both?", severity="high"), sayso.ask("Either?")
    with pytest.raises(Conflict, match="quorum of 2"):
        remove(sayso, sam)

    sayso.set_policy()
    remove(sayso, sam)
    assert "too few people" in sayso.get(needs_two)["next"]
    assert [sayso.get(wake)["status"] for wake in (needs_two, needs_one)] == ["cancelled", "pending"]


def test_a_rule_must_name_a_token_that_exists_and_then_binds_it_in_any_letter_case(sayso):
    sayso.add_person("Sam")
    agent = sayso.add_agent("deployer")
    with pytest.raises(Invalid, match=r"^rules\.0\.when\.token.*deployer"):
        sayso.set_policy(rules=[{"when": {"token": "deploy"}, "set": {"quorum": 2}}])
    sayso.set_policy(rules=[{"when": {"token": "Deployer"}, "set": {"quorum": 2}}])
    assert sayso.ask("Deploy?", by=agent)["quorum"] == 2
