"""The topics of a forum as destinations."""

import pytest

from sayso.core import limits
from tests.integration.channels.steps import delivery, flooded, posted, status
from tests.integration.channels.telegram.test_pairing import Paired
from tests.support.fakes.telegram import FakeTelegram
from tests.support.harness import ok
from tests.support.kinds import FORM
from tests.support.waiting import eventually

GENERAL = FakeTelegram.forum
OPS, SALES = f"{GENERAL}:7", f"{GENERAL}:9"


@pytest.fixture
def forum():
    with FakeTelegram(OPS) as fake:
        yield fake


@pytest.fixture
def sayso(forum, start):
    return start(forum)


def add(sayso, name, address):
    return ok(
        sayso.owner.post("/api/destinations", json={"name": name, "channel": "telegram", "address": address})
    )


def cards(forum, words, count):
    """The cards that hold `words`, by address, once there are so many."""

    def found():
        return {each.address: each for each in forum.messages if each.buttons and words in each.text}

    eventually(lambda: len(found()) == count)
    return found()


def test_every_part_of_a_wake_lands_in_the_topic(forum, sayso, screenshot):
    long = {"command": {"text": "echo " + "word " * 2_000}, "context": "Because. " * 600}
    wake, card = posted(sayso, forum, "Run it?", image=screenshot(), **long)
    sayso.advance(10 * limits.MINUTE + 1)
    forum.said("Still waiting")
    forum.tap(card, "Add note")
    forum.type("Carefully", replying_to=forum.said("Type your note"))
    forum.said("Your note is saved")
    forum.type(None, replying_to=card, voice={"file_id": "a", "file_unique_id": "b", "duration": 2})
    forum.said("only text")
    forum.tap(card, "Approve")
    assert sayso.wait(wake)["note"] == "Carefully"
    eventually(lambda: forum.shows_the_end("Approved"))
    assert len([each for each in forum.messages if each.files]) == 2
    assert {each.address for each in forum.messages} == {OPS}


def test_a_bundle_lands_in_the_topic_and_its_buttons_work(forum, sayso):
    forum.tap(flooded(sayso, forum), "Dismiss the waiting")
    forum.told("1 question dismissed")
    assert {each.address for each in forum.messages} == {OPS}


def test_a_form_is_filled_in_within_the_topic(forum, sayso):
    _, card = posted(sayso, forum, "How shall I release?", form=FORM)
    forum.tap(card, "Fill in")
    step = forum.card("1 of 6")
    forum.settle()
    forum.type("Otter", replying_to=step)
    forum.card("2 of 6")
    assert {each.address for each in forum.messages} == {OPS}


def test_talk_in_the_topic_is_no_reply_and_a_reply_answers(forum, sayso):
    wake, card = posted(sayso, forum, "Which region?")
    forum.type("Lunch?")
    forum.type(None, voice={"file_id": "a", "file_unique_id": "b", "duration": 2})
    forum.settle()
    assert (forum.messages, status(sayso, wake)) == ([card], "pending")
    forum.type("eu-west", replying_to=card)
    assert sayso.wait(wake)["answer"] == "eu-west"


def test_a_secret_is_deleted_from_the_topic(forum, sayso):
    wake, card = posted(sayso, forum, "Which code?", secret=True)
    forum.type("314159", replying_to=card)
    assert forum.said("was deleted").address == OPS
    assert (sayso.wait(wake)["answer"], forum.typed) == ("314159", {})


@pytest.mark.parametrize("answered_in", [OPS, SALES, GENERAL])
def test_two_topics_and_the_group_are_three_destinations(forum, sayso, answered_in):
    assert add(sayso, "sales", "https://t.me/c/1234567890/9")["address"] == SALES
    assert add(sayso, "general", f"{GENERAL}/1")["address"] == GENERAL
    wake = sayso.ask("Which region?")
    forum.type("eu-west", replying_to=cards(forum, "Which region?", 3)[answered_in])
    assert sayso.wait(wake)["answer"] == "eu-west"
    assert eventually(lambda: forum.messages[3:])[0].address == answered_in
    eventually(lambda: not forum.buttons)


def test_the_card_of_a_removed_topic_answers_nothing_though_the_group_still_rings(forum, start):
    sayso = start(forum, TELEGRAM_CHAT_ID=GENERAL)
    sales = add(sayso, "sales", SALES)
    wake = sayso.ask("Deploy?", confirm=True)
    card = cards(forum, "Deploy?", 2)[SALES]
    ok(sayso.owner.delete(f"/api/destinations/{sales['id']}"))
    forum.tap(card, "Approve")
    forum.told("not known here")
    assert status(sayso, wake) == "pending"


def test_a_reply_from_another_topic_counts_and_is_answered_there(forum, sayso):
    wake, card = posted(sayso, forum, "Which region?")
    forum.type("eu-west", replying_to=card, chat=SALES)
    assert sayso.wait(wake)["answer"] == "eu-west"
    assert eventually(lambda: forum.messages[1:])[0].address == SALES


def test_a_tap_counts_when_telegram_does_not_name_its_topic(forum, sayso):
    wake, card = posted(sayso, forum, "Deploy?", confirm=True)
    inaccessible = {"message_id": int(card.id), "date": 0, "chat": {"id": int(GENERAL), "type": "supergroup"}}
    forum.press(card, card.buttons["Approve"], forum.owner, message=inaccessible)
    assert sayso.wait(wake)["decision"] == "approve"


@pytest.mark.parametrize("destination", [GENERAL, OPS])
def test_a_command_in_a_topic_is_answered_there(forum, start, destination):
    sayso = start(forum, TELEGRAM_CHAT_ID=destination)
    forum.type("/away@sayso_test_bot", chat=OPS)
    assert forum.said("You are away").address == OPS
    assert ok(sayso.owner.get("/api/away"))["away"]
    forum.type("/start", chat=SALES)
    assert forum.said(f"id is {SALES}").address == SALES


@pytest.mark.parametrize("address", [GENERAL, "-1009876543210"], ids=["in General", "in no forum"])
def test_a_chain_of_replies_is_no_topic(start, address):
    with FakeTelegram(address) as group:
        sayso = start(group)
        wake, card = posted(sayso, group, "Which region?")
        group.type("/start", replying_to=card)
        group.said(f"id is {address}.")
        group.type("eu-west", replying_to=card)
        assert sayso.wait(wake)["answer"] == "eu-west"


@pytest.mark.parametrize(("topics", "fix"), [({7: "closed"}, "Reopen the topic"), ({}, "no such topic")])
def test_a_closed_or_deleted_topic_is_reported_and_no_other_gets_its_cards(
    forum, sayso, after_retries, topics, fix
):
    forum.topics = topics
    wake = sayso.ask("Deploy?")
    assert fix in eventually(lambda: delivery(sayso, wake, forum)["error"])
    assert forum.messages == []
    forum.topics = {7: "open"}
    assert after_retries(sayso, lambda: forum.messages)[0].address == OPS


def test_a_topic_that_was_given_with_the_groups_old_id_follows_it(group, start):
    sayso = start(group, TELEGRAM_CHAT_ID=f"{group.group}:7")
    group.upgrade(GENERAL, announce=False)
    assert posted(sayso, group, "Deploy?")[1].address == OPS


def test_pairing_from_a_topic_rings_that_topic(bot, start):
    agent = Paired(start(bot))
    bot.type(agent.start.replace("/start", "/start@sayso_test_bot"), chat=SALES)
    assert bot.said("Connected").address == SALES
    wake = agent.ask("Deploy?", confirm=True)
    assert bot.card("Deploy?").address == SALES
    bot.tap(bot.card("Deploy?"), "Approve")
    eventually(lambda: agent.get(wake)["decision"] == "approve")
