"""Going through a form, or changing a tool call, in the chat."""

import pytest

from tests.integration.channels.steps import posted, status
from tests.support.kinds import FORM, TOOL, VALUES
from tests.support.steps import add_person, on_disk
from tests.support.waiting import eventually


@pytest.fixture
def sayso(start, chat):
    return start(chat)


def tap(chat, words, *labels):
    """Tap these in turn, on the message that holds `words`."""
    message = chat.card(words)
    for label in labels:
        eventually(lambda label=label: any(label in each for each in message.buttons))
        chat.tap(message, label)
        chat.settle()
    return message


def say(chat, words, text):
    chat.card(words)
    chat.type(text)
    chat.settle()


def test_a_form_is_gone_through_with_a_restart_and_a_step_back_and_sent_at_the_end(sayso, chat):
    wake, card = posted(sayso, chat, "How shall I release?", form=FORM)
    assert "• Regions\n• Replicas\n• Speed (optional)" in card.text
    chat.tap(card, "Fill in")
    say(chat, "1 of 6 · Release name", "Oter")
    tap(chat, "2 of 6 · Regions", "Next")
    chat.told("“Regions” must have at least 1 picked")
    tap(chat, "Regions", "☐ asia", "☐ us", "☐ eu", "☑️ us")
    sayso.restart()
    tap(chat, "2 of 6", "Back")
    say(chat, "Now: Oter", "Otter")
    say(chat, "3 of 6 · Replicas", "lots")
    say(chat, "“Replicas” must be a whole number", "3")
    tap(chat, "Slowly — A tenth of the traffic", "At once", "Leave out", "No")
    say(chat, "Check your answers", "Ping me after")
    review = chat.card("saved as a note")
    assert (
        "Regions: eu, asia\nReplicas: 3\nSpeed: At once\nBudget: (left out)\nAnnounce it: No" in review.text
    )
    assert (status(sayso, wake), len(chat.messages)) == ("pending", 2)
    chat.tap(review, "Send")
    ended = sayso.wait(wake)
    assert (ended["decision"], ended["values"], ended["note"]) == ("submit", VALUES, "Ping me after")
    eventually(lambda: not chat.buttons)
    assert all("Filled in by Olive" in each.text and "Replicas: 3" in each.text for each in chat.messages)


def test_no_message_repeats_a_question_that_is_its_forms_only_field(sayso, chat):
    question = "Which database?"
    field = {"type": "string", "title": question, "enum": ["SQLite", "PostgreSQL"]}
    wake, card = posted(sayso, chat, question, form={"properties": {"db": field}, "required": ["db"]})
    assert "Pick one:\n• SQLite\n• PostgreSQL" in card.text
    assert card.text.count(question) == 1
    chat.tap(card, "Fill in")
    assert chat.card("1 of 1").text.count(question) == 1
    tap(chat, "1 of 1", "SQLite")
    review = chat.card("Answer: SQLite")
    assert f"{review.text} {review.buttons}".count(question) == 1
    chat.tap(review, "Send")
    ended = sayso.wait(wake)
    assert (ended["decision"], ended["values"]) == ("submit", {"db": "SQLite"})
    eventually(lambda: not chat.buttons)
    assert [each.text.count(question) for each in chat.messages] == [1, 1]


def test_a_typed_value_never_ends_a_form_that_is_begun_nor_another_question(sayso, chat):
    wake, card = posted(sayso, chat, "Where?", form={"properties": {"path": {"type": "string"}}})
    chat.tap(card, "Fill in")
    step = chat.card("1 of 1")
    other, _ = posted(sayso, chat, "Which branch?")
    chat.type("main")
    chat.told("Which question")
    chat.type("/srv", replying_to=step)
    tap(chat, "path: /srv", "path")
    assert status(sayso, other) == "pending"
    sayso.answer(other, "skip")
    sayso.advance(3600)
    say(chat, "Now: /srv", "/tmp")
    tap(chat, "path: /tmp", "Send")
    assert sayso.wait(wake)["values"] == {"path": "/tmp"}


def test_an_edit_is_seen_before_it_is_sent_and_approve_never_drops_it(sayso, chat):
    wake, card = posted(sayso, chat, "Refund?", tool=TOOL)
    assert (
        "refund\norder  │ A-1042\neuros  │ 250\nreason │ The parcel arrived wet.\n       │ The customer"
        in card.text
    )
    chat.tap(card, "Edit")
    tap(chat, "Nothing is changed yet", "euros")
    say(chat, "Now: 250", "10")
    stale = chat.card("euros: 250 → 10")
    send_ten = stale.buttons["Approve with changes"]
    tap(chat, "250 → 10", "euros")
    say(chat, "Now: 10", "100")
    chat.press(chat.card("250 → 100"), send_ten, chat.owner)
    chat.told("the values have changed")
    chat.tap(card, "Approve")
    chat.told("you have changes that are not sent")
    chat.settle()
    assert status(sayso, wake) == "pending"
    tap(chat, "250 → 100", "Approve with changes")
    ended = sayso.wait(wake)
    assert (ended["decision"], ended["values"]) == ("edited", {"euros": 100})
    eventually(lambda: "Approved with changes by Olive on Telegram\neuros: 250 → 100" in card.text)


def test_after_discarding_an_edit_approve_is_for_the_call_as_asked(sayso, chat):
    wake, card = posted(sayso, chat, "Refund?", tool=TOOL | {"editable": ["euros"]})
    chat.tap(card, "Edit")
    say(chat, "Now: 250", "1")
    tap(chat, "250 → 1", "Discard")
    chat.tap(card, "Approve")
    assert (sayso.wait(wake)["decision"], sayso.get(wake)["values"]) == ("approve", None)


def test_a_key_typed_into_a_field_is_not_kept(sayso, chat):
    key = add_person(sayso, "Sam")["key"]
    _, card = posted(sayso, chat, "How?", form=FORM)
    chat.tap(card, "Fill in")
    say(chat, "1 of 6", key)
    chat.told("Sayso key")
    assert key.encode() not in on_disk(sayso)


def test_in_a_group_each_person_has_their_own_sheet_and_a_stranger_none(start, telegram):
    sayso = start(telegram, TELEGRAM_ALLOWED_USERS=f"{telegram.owner},{telegram.colleague}")
    wake, card = posted(sayso, telegram, "Name?", form={"properties": {"name": {"type": "string"}}})
    for user, name, text in [(telegram.owner, "Olive", "Otter"), (telegram.colleague, "Cleo", "Heron")]:
        telegram.tap(card, "Fill in", user)
        telegram.type(text, replying_to=telegram.card(f"{name} · "), user=user)
        telegram.card(f"name: {text}")
    telegram.tap(telegram.card("name: Heron"), "Send", telegram.stranger)
    telegram.told("You may not answer here")
    telegram.tap(telegram.card("name: Otter"), "Send")
    assert sayso.wait(wake)["values"] == {"name": "Otter"}
    eventually(lambda: not telegram.buttons)
