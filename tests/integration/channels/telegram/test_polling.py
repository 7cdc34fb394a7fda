"""Polling through conflicts, restarts, odd updates and rate limits."""

import itertools

import pytest

from tests.integration.channels.steps import backlog, delivery, posted, problem, status
from tests.support.steps import set_policy
from tests.support.waiting import eventually


def test_a_secret_is_still_deleted_if_sayso_stops_between_saving_and_deleting(chat, start):
    sayso = start(chat)
    wake, card = posted(sayso, chat, "Which code?", secret=True)
    chat.refusals["deleteMessage"] = (429, "Too Many Requests", 4)
    chat.type("314159", replying_to=card)
    assert sayso.wait(wake)["answer"] == "314159"
    sayso.stop()
    assert chat.updates
    chat.refusals.clear()
    sayso.start()
    eventually(lambda: not chat.typed)


def test_a_message_that_is_delivered_twice_counts_once(chat, start):
    sayso = start(chat)
    first, _ = posted(sayso, chat, "First?")
    chat.type("yes")
    chat.settle()
    sayso.advance(200)
    second, _ = posted(sayso, chat, "Second?")
    chat.push(message=chat.pushed[-1]["message"] | {"date": chat.now()})
    chat.settle()
    assert (status(sayso, first), status(sayso, second)) == ("resolved", "pending")


def test_a_second_poller_shows_in_health_and_polling_recovers(chat, start, after_retries):
    sayso = start(chat)
    wake, card = posted(sayso, chat, "Deploy?", confirm=True)
    chat.rival = True
    assert "another program polls" in eventually(lambda: problem(sayso, chat))
    chat.rival = False
    chat.tap(card, "Approve")
    after_retries(sayso, lambda: status(sayso, wake) == "resolved" and not problem(sayso, chat))


@pytest.mark.parametrize("set_later", [False, True])
def test_a_webhook_is_left_alone_and_polling_recovers_once_it_is_gone(chat, start, after_retries, set_later):
    chat.webhook = not set_later
    sayso = start(chat)
    if set_later:
        eventually(lambda: chat.sent("getUpdates"))
        chat.webhook = True
    told = eventually(lambda: problem(sayso, chat))
    assert "has a webhook" in told and "--delete-webhook" in told and "shop.example" not in told

    chat.type("/start")
    tries = len(chat.requests)
    after_retries(sayso, lambda: len(chat.requests) > tries + 2)
    assert (chat.webhook, len(chat.updates), chat.messages) == (True, 1, [])

    chat.webhook = False
    after_retries(sayso, lambda: not problem(sayso, chat))
    chat.told("This is Sayso")


def test_updates_are_heard_when_telegram_restarts_their_numbers_after_an_idle_week(chat, start, monkeypatch):
    sayso = start(chat)
    chat.type("/start")
    chat.settle()
    sayso.stop()
    next_week = chat.now() + 8 * 86_400
    monkeypatch.setattr("time.time", lambda: next_week)
    chat.update_ids = itertools.count(7)
    chat.type("hello")
    sayso.start()
    chat.told("No question is waiting")


def test_updates_that_cannot_be_read_do_not_block_later_updates(chat, start):
    sayso = start(chat)
    wake, card = posted(sayso, chat, "Deploy?", confirm=True)
    chat.push(message={"chat": "none"})
    chat.push(callback_query={"id": "1"})
    chat.push(something_new={})
    chat.press(card, "", chat.owner, data=None)
    chat.type("a\x00b", replying_to=card)
    assert sayso.wait(wake)["answer"] == "a\N{REPLACEMENT CHARACTER}b"


@pytest.mark.parametrize("message", ["absent", "inaccessible"])
def test_a_tap_counts_without_its_message(chat, start, message):
    sayso = start(chat)
    wake, card = posted(sayso, chat, "Deploy?", confirm=True)
    bare = {"message_id": int(card.id), "date": 0, "chat": {"id": int(chat.owner), "type": "private"}}
    chat.press(card, card.buttons["Approve"], chat.owner, message=bare if message == "inaccessible" else None)
    assert sayso.wait(wake)["decision"] == "approve"
    eventually(lambda: chat.shows_the_end("Approved"))


def test_a_tap_counts_when_it_is_too_old_to_be_acknowledged(chat, start):
    sayso = start(chat)
    wake, card = posted(sayso, chat, "Deploy?", confirm=True)
    chat.press(card, card.buttons["Approve"], chat.owner, id="expired")
    assert sayso.wait(wake)["decision"] == "approve"
    eventually(lambda: chat.shows_the_end("Approved") and not backlog(sayso))
    assert problem(sayso, chat) is None


def test_replies_that_stall_hold_up_nobodys_answer(chat, start):
    sayso = start(chat)
    asked = [posted(sayso, chat, f"Question {number}?", agent_name=f"agent {number}") for number in range(20)]
    chat.stall = 600
    for _, card in asked:
        chat.type("yes", replying_to=card)
    assert sayso.wait(asked[-1][0])["answer"] == "yes"


def test_nothing_is_sent_for_as_long_as_a_429_asks(chat, start):
    sayso = start(chat)
    chat.failures, chat.retry_after = [429], 300
    wake = sayso.ask("First?")
    assert "429" in eventually(lambda: delivery(sayso, wake, chat)["error"])
    sayso.answer(sayso.ask("Answered meanwhile?"), "done")
    sayso.ask("Second?")
    sayso.advance(280)
    chat.settle()
    assert (delivery(sayso, wake, chat)["state"], chat.messages) == ("queued", [])
    sayso.advance(21)
    chat.card("Second?")
    assert [message.text.split("\n")[2] for message in chat.messages] == ["First?", "Second?"]


def test_a_blocked_bot_is_a_visible_failure_and_never_a_yes(chat, start):
    chat.refusals["sendMessage"] = (403, "Forbidden: bot was blocked by the user")
    sayso = start(chat)
    set_policy(sayso, on_timeout="recommended", timeout_seconds=60)
    wake = sayso.ask("Which?", options=[{"id": "a", "label": "A", "recommended": True}, "B"])
    eventually(lambda: delivery(sayso, wake, chat)["state"] == "failed")
    assert "Unblock the bot" in delivery(sayso, wake, chat)["error"]
    assert "Unblock the bot" in eventually(lambda: problem(sayso, chat))
    sayso.advance(61)
    assert sayso.wait(wake)["status"] == "timeout_rejected"
