"""Which wake a typed message is for, and whether it is an answer, a note or a secret."""

import secrets

import pytest

from sayso.core import limits
from tests.integration.channels.steps import posted, status
from tests.support.steps import add_person, set_policy
from tests.support.waiting import eventually

WHICH = "Which question is that for?"


@pytest.fixture
def sayso(chat, start):
    return start(chat)


def prompt_for_a_note(fake, card):
    known = len(fake.messages)
    fake.tap(card, "Add note")
    fake.settle()
    return fake.messages[known]


# Messages that reply to nothing


def test_a_bare_message_answers_the_only_question(chat, sayso):
    wake, _ = posted(sayso, chat, "Which branch?")
    chat.type("release/2")
    ended = sayso.wait(wake)
    assert (ended["answer"], ended["decided_by"]["name"]) == ("release/2", "Olive")
    chat.told("Reply from Olive on Telegram")


def test_a_typed_yes_is_told_that_it_is_no_approval(chat, sayso):
    wake, _ = posted(sayso, chat, "Deploy?", confirm=True)
    chat.type("yes")
    assert sayso.wait(wake)["decision"] == "reply"
    chat.told("not an approval")


def test_with_two_open_the_bot_asks_which_and_a_reply_settles_it(chat, sayso):
    (first, card), (second, _) = posted(sayso, chat, "First?"), posted(sayso, chat, "Second?")
    chat.type("yes")
    chat.told(WHICH)
    chat.type("this one", replying_to=card)
    assert sayso.wait(first)["answer"] == "this one"
    assert status(sayso, second) == "pending"


def test_a_late_yes_does_not_land_on_the_next_question(chat, sayso):
    first, _ = posted(sayso, chat, "First?")
    sayso.answer(first, "done")
    second, _ = posted(sayso, chat, "Second?")
    chat.type("yes")
    chat.told(WHICH)
    sayso.advance(2 * limits.MINUTE + 1)
    chat.type("now it is clear")
    assert sayso.wait(second)["answer"] == "now it is clear"


def test_a_message_from_before_the_question_does_not_answer_it(chat, sayso):
    wake, _ = posted(sayso, chat, "Deploy?")
    chat.type("yes", date=chat.now() - 30)
    chat.told(WHICH)
    assert status(sayso, wake) == "pending"


def test_a_message_that_was_held_up_is_judged_by_what_was_open_when_it_was_sent(chat, sayso, monkeypatch):
    (first, _), (second, _) = posted(sayso, chat, "First?"), posted(sayso, chat, "Second?")
    sent_at = chat.now()
    sayso.answer(first, "done")
    monkeypatch.setattr("time.time", lambda: sent_at + 5 * limits.MINUTE)
    chat.type("yes", date=sent_at)
    chat.told(WHICH)
    assert status(sayso, second) == "pending"


def test_a_reply_to_an_ended_question_or_to_no_question_answers_no_other(chat, sayso):
    first, card = posted(sayso, chat, "First?")
    sayso.answer(first, "skip")
    chat.type("/help")
    greeting = chat.said("This is Sayso")
    sayso.advance(5 * limits.MINUTE)
    second, _ = posted(sayso, chat, "Second?")
    chat.type("yes", replying_to=card)
    assert "“Skip” chosen" in chat.told("This had already ended")
    chat.type("yes", replying_to=greeting)
    chat.told(WHICH)
    assert status(sayso, second) == "pending"


def test_with_nothing_open_the_bot_says_so(chat, sayso):
    chat.type("hello?")
    chat.told("No question is waiting")


def test_a_reply_to_the_picture_answers_its_wake(chat, sayso, screenshot):
    wake, _ = posted(sayso, chat, "What does it say?", image=screenshot())
    posted(sayso, chat, "Another?")
    chat.type("x7Kq", replying_to=chat.messages[0])
    assert sayso.wait(wake)["answer"] == "x7Kq"


def test_a_voice_note_or_a_command_is_no_answer(chat, sayso):
    wake, card = posted(sayso, chat, "Deploy?")
    chat.type(None, replying_to=card, voice={"file_id": "a", "file_unique_id": "b", "duration": 2})
    chat.told("only text")
    chat.type("/start")
    chat.told(f"Your user id is {chat.owner}")
    assert status(sayso, wake) == "pending"


# Notes


@pytest.mark.parametrize("way", ["to the prompt", "to the card", "bare"])
def test_a_note_goes_along_with_the_choice(chat, sayso, way):
    wake, card = posted(sayso, chat, "Deploy?", confirm=True)
    posted(sayso, chat, "Another?")
    prompt = prompt_for_a_note(chat, card)
    assert chat.sent("sendMessage")[-1]["reply_markup"]["force_reply"]
    chat.type("Back up first", replying_to={"to the prompt": prompt, "to the card": card}.get(way))
    chat.told("Your note is saved")
    assert status(sayso, wake) == "pending"
    chat.tap(card, "Approve")
    ended = sayso.wait(wake)
    assert (ended["decision"], ended["note"]) == ("approve", "Back up first")
    eventually(lambda: "📝 Back up first" in card.text)


def test_a_note_outlasts_a_restart_and_can_be_corrected(chat, sayso):
    wake, card = posted(sayso, chat, "Deploy?", confirm=True)
    prompt = prompt_for_a_note(chat, card)
    chat.type("Bakc up", replying_to=prompt)
    chat.type("Back up", replying_to=prompt)
    chat.settle()
    sayso.restart()
    chat.tap(card, "Reject")
    assert sayso.wait(wake)["note"] == "Back up"


def test_a_reply_to_an_older_prompt_is_still_its_note(chat, sayso):
    (first, card), (_, other) = posted(sayso, chat, "First?"), posted(sayso, chat, "Second?")
    prompt = prompt_for_a_note(chat, card)
    prompt_for_a_note(chat, other)
    chat.type("For the first", replying_to=prompt)
    chat.tap(card, "Done")
    ended = sayso.wait(first)
    assert (ended["decision"], ended["note"]) == ("done", "For the first")


def test_a_saved_note_is_not_lost_when_the_answer_is_typed(chat, sayso):
    wake, card = posted(sayso, chat, "Deploy?")
    chat.type("Back up first", replying_to=prompt_for_a_note(chat, card))
    chat.type("Only to staging", replying_to=card)
    ended = sayso.wait(wake)
    assert (ended["answer"], ended["note"]) == ("Only to staging", "Back up first")


def test_a_forgotten_prompt_does_not_swallow_the_next_questions_secret(chat, sayso):
    first, card = posted(sayso, chat, "Deploy?")
    prompt_for_a_note(chat, card)
    posted(sayso, chat, "Which code?", secret=True)
    typed = chat.type("314159")
    chat.told(WHICH)
    assert typed not in chat.typed
    chat.tap(card, "Done")
    assert sayso.wait(first)["note"] is None


# Secrets


def test_a_secret_is_deleted_from_the_chat_and_stored_nowhere_in_the_clear(chat, sayso):
    code = secrets.token_hex(6)
    wake, card = posted(sayso, chat, "Which code?", secret=True)
    assert list(card.buttons) == ["🔑 Enter it", "Skip", "👀 Looking"]
    chat.tap(card, "Enter it")
    chat.type(code, replying_to=chat.said("Type the secret"))
    assert sayso.wait(wake)["answer"] == code
    chat.told("Your message was deleted")
    assert chat.typed == {}
    assert [file for file in (sayso.folder / "data").iterdir() if code.encode() in file.read_bytes()] == []


def test_a_secret_that_cannot_be_deleted_is_pointed_out(chat, sayso):
    chat.refusals["deleteMessage"] = (400, "Bad Request: message can't be deleted")
    wake, _ = posted(sayso, chat, "Which code?", secret=True)
    chat.type("314159")
    chat.told("Please delete it yourself")
    assert sayso.wait(wake)["answer"] == "314159"


@pytest.mark.parametrize("as_reply", [True, False])
def test_a_secret_that_comes_too_late_is_deleted_too(chat, sayso, as_reply):
    _, card = posted(sayso, chat, "Which code?", secret=True, timeout_seconds=60)
    sayso.advance(61)
    eventually(lambda: chat.shows_the_end("Timed out"))
    chat.type("314159", replying_to=card if as_reply else None)
    chat.told("Your message was deleted")
    assert chat.typed == {}


def test_a_secret_that_is_refused_is_deleted_too(chat, sayso):
    add_person(sayso, "Cleo")
    set_policy(sayso, quorum=2)
    wake, card = posted(sayso, chat, "Which code?", secret=True)
    chat.type("314159", replying_to=card)
    assert "deleted" in chat.told("only those linked")
    assert (chat.typed, status(sayso, wake)) == ({}, "pending")


def test_an_ordinary_answer_stays_in_the_chat(chat, sayso):
    (wake, card), _ = posted(sayso, chat, "Which branch?"), posted(sayso, chat, "Which code?", secret=True)
    typed = chat.type("main", replying_to=card)
    chat.settle()
    assert (sayso.wait(wake)["answer"], chat.typed[typed]) == ("main", "main")
