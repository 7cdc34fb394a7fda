"""Taking away a token, a grant, a destination or a person takes effect at once."""

import pytest

from tests.integration.channels.steps import posted
from tests.integration.protocols.steps import meanwhile
from tests.support.fakes.telegram import FakeTelegram
from tests.support.harness import ok
from tests.support.steps import add_person, ask_as, listed, once_waiting, path, refused, set_policy, settle
from tests.support.waiting import eventually

COMMAND = {"text": "make deploy"}


def new_token(sayso, name="nightly"):
    made = ok(sayso.owner.post("/api/tokens", json={"name": name}))
    return sayso.client(made["token"]), lambda: ok(sayso.owner.delete(f"/api/tokens/{made['id']}"))


def add_destination(sayso, channel, address, **more):
    return ok(
        sayso.owner.post(
            "/api/destinations", json={"name": "own", "channel": channel, "address": address, **more}
        )
    )


def destinations(sayso):
    return [each["name"] for each in ok(sayso.owner.get("/api/destinations"))["destinations"]]


def link(sayso, person, user_id):
    ok(
        sayso.owner.post(
            f"/api/people/{person['id']}/accounts", json={"channel": "telegram", "user_id": user_id}
        )
    )


def remove(sayso, person):
    return sayso.owner.delete(f"/api/people/{person['id']}")


def test_a_revoked_tokens_wakes_are_cancelled_and_its_waiter_is_told(start, telegram):
    sayso = start(telegram)
    (agent, revoke), others = new_token(sayso), sayso.ask("Mine?")
    wake = ask_as(agent, "Which code did you get?", secret=True)
    card, waiting = telegram.card("Which code"), meanwhile(agent.get, path(wake, "wait"))
    once_waiting(sayso)
    revoke()
    assert waiting.result(60).json()["status"] == "cancelled"
    eventually(lambda: "its token was revoked" in card.text and not card.buttons)
    assert sayso.get(others)["status"] == "pending"


@pytest.mark.parametrize(("fields", "option"), [({"confirm": True}, "approve"), ({}, "done")])
def test_a_revoked_tokens_answer_is_not_to_be_had_by_the_wakes_id(sayso, fields, option):
    agent, revoke = new_token(sayso)
    wake = sayso.answer(ask_as(agent, "Deploy?", **fields), option)
    revoke()
    assert refused(sayso.nobody.get(path(wake, "wait")))[0] == 401


def test_unsetting_the_api_key_cancels_its_wakes(sayso):
    sayso.ask("Deploy?")
    del sayso.settings["API_KEY"]
    sayso.restart()
    assert [wake["status"] for wake in listed(sayso)] == ["cancelled"]


@pytest.mark.parametrize(
    "collect", [lambda s, _: s.ask("Run?", command=COMMAND), lambda s, wake: s.get(wake)]
)
def test_a_revoked_grant_takes_its_uncollected_approval_along(sayso, collect):
    wake = sayso.answer(sayso.ask("Run?", command=COMMAND), "approve", grant=True)
    [grant] = ok(sayso.owner.get("/api/grants"))["grants"]
    ok(sayso.owner.delete(f"/api/grants/{grant['id']}"))
    assert collect(sayso, wake)["status"] == "pending"


@pytest.mark.parametrize(
    "collect", [lambda s, _: s.ask("Deploy?", confirm=True), lambda s, wake: s.get(wake)]
)
def test_a_removed_persons_uncollected_approval_goes_with_them(sayso, collect):
    wake, sam = sayso.ask("Deploy?", confirm=True), add_person(sayso, "Sam")
    ok(sayso.client(sam["key"]).post(path(wake, "answer"), json={"option_id": "approve"}))
    ok(remove(sayso, sam))
    assert collect(sayso, wake)["status"] == "pending"


def test_a_removed_destination_is_sent_nothing_more(start):
    with FakeTelegram(None) as telegram:
        sayso = start(telegram)
        chat = add_destination(sayso, "telegram", telegram.colleague)
        wake, _ = posted(sayso, telegram, "Deploy?")
        ok(sayso.owner.delete(f"/api/destinations/{chat['id']}"))
        sayso.answer(wake, text="the new address is 12 Elm Street")
        settle(sayso)
        assert b"Elm Street" not in b"".join(telegram.requests)
        assert telegram.sent("editMessageText") == []


def test_a_persons_own_topic_goes_with_them(start, ntfy):
    sayso = start(ntfy)
    sam = add_person(sayso, "Sam")
    assert add_destination(sayso, "ntfy", "sams-own-topic", person_id=sam["id"])["person_id"] == sam["id"]
    wake = sayso.ask("Deploy?", confirm=True)
    settle(sayso)
    [theirs] = [each for each in ntfy.events if each["topic"] == "sams-own-topic"]
    ok(remove(sayso, sam))

    tapped_link = theirs["actions"][0]["body"].split()[0]
    assert sayso.nobody.post(f"/answer/{tapped_link}", data={"choice": 1}).status_code == 404
    sayso.answer(wake, "reject")
    sayso.ask("And this?")
    settle(sayso)
    assert [each for each in ntfy.events if each["topic"] == "sams-own-topic"] == [theirs]
    assert destinations(sayso) == ["ntfy"]


def test_an_uncollected_approval_from_their_own_topic_goes_too_and_their_ladder_rings_what_is_left(
    start, ntfy
):
    sayso = start(ntfy)
    sam = add_person(sayso, "Sam")
    add_destination(sayso, "ntfy", "sams-own-topic", person_id=sam["id"])
    set_policy(sayso, ladder=[{"to": ["own"]}])
    wake, card = posted(sayso, ntfy, "Deploy?", confirm=True)
    ntfy.tap(card, "Approve")
    eventually(lambda: listed(sayso, status="resolved"))
    ok(remove(sayso, sam))

    assert sayso.get(wake)["status"] == "pending"
    assert ntfy.card("Deploy?").address == ntfy.topic


def test_a_destination_can_be_given_to_a_person_of_its_own_workspace_only(start, ntfy):
    sayso = start(ntfy)
    sam, [topic] = add_person(sayso, "Sam"), ok(sayso.owner.get("/api/destinations"))["destinations"]
    address = f"/api/destinations/{topic['id']}"
    assert refused(sayso.owner.patch(address, json={"person_id": "person_nobody"}))[0] == 422
    ok(sayso.owner.patch(address, json={"person_id": sam["id"]}))
    ok(remove(sayso, sam))
    assert destinations(sayso) == []


def test_a_removed_persons_chat_stays_gone_although_the_settings_name_it(start):
    with FakeTelegram(FakeTelegram.colleague) as telegram:
        sayso = start(telegram)
        link(sayso, sam := add_person(sayso, "Sam"), telegram.colleague)
        wake, card = posted(sayso, telegram, "Deploy?", confirm=True)
        ok(remove(sayso, sam))
        sayso.restart()
        telegram.tap(card, "Approve", telegram.colleague)
        telegram.settle()
        assert (sayso.get(wake)["status"], destinations(sayso)) == ("pending", [])


def test_a_removed_person_cannot_answer_although_the_settings_list_them(start, telegram):
    sayso = start(telegram, TELEGRAM_ALLOWED_USERS="*")
    link(sayso, sam := add_person(sayso, "Sam"), telegram.colleague)
    wake, card = posted(sayso, telegram, "Deploy?", confirm=True)
    ok(remove(sayso, sam))
    telegram.tap(card, "Approve", telegram.colleague)
    telegram.told("You have been removed")
    assert sayso.get(wake)["status"] == "pending"


def test_no_removal_leaves_a_quorum_that_nobody_can_reach(sayso):
    sam = add_person(sayso, "Sam")
    set_policy(sayso, rules=[{"when": {"severity": "high"}, "set": {"quorum": 2}}])
    needs_two, needs_one = sayso.ask("Both?", severity="high"), sayso.ask("Either?")
    status, _, message = refused(remove(sayso, sam))
    assert (status, "quorum of 2" in message) == (409, True)

    set_policy(sayso)
    ok(remove(sayso, sam))
    assert "too few people" in sayso.get(needs_two)["next"]
    assert [sayso.get(wake)["status"] for wake in (needs_two, needs_one)] == ["cancelled", "pending"]


@pytest.mark.parametrize("twin", ["Sam Lee", " sam  LEE ", "Ｓam Lee"])
def test_no_two_people_or_tokens_share_a_name(sayso, twin):
    sam, other = add_person(sayso, "Sam Lee"), add_person(sayso, "Other")
    assert refused(sayso.owner.post("/api/people", json={"name": twin}))[0] == 409
    assert refused(sayso.owner.patch(f"/api/people/{other['id']}", json={"name": twin}))[0] == 409
    ok(sayso.owner.patch(f"/api/people/{sam['id']}", json={"name": twin}))

    _, revoke = new_token(sayso, "Sam Lee")
    assert refused(sayso.owner.post("/api/tokens", json={"name": twin}))[0] == 409
    revoke()
    new_token(sayso, twin)


def test_a_rule_must_name_a_token_that_exists_and_then_binds_it_in_any_letter_case(sayso):
    add_person(sayso, "Sam")
    agent, _ = new_token(sayso, "deployer")
    rule = {"when": {"token": "deploy"}, "set": {"quorum": 2}}
    status, _, message = refused(sayso.owner.put("/api/policy", json={"rules": [rule]}))
    assert (status, message.startswith("rules.0.when.token"), "deployer" in message) == (422, True, True)
    set_policy(sayso, rules=[rule | {"when": {"token": "Deployer"}}])
    assert ask_as(agent, "Deploy?")["quorum"] == 2
