"""What Slack and Discord share: forms, least permissions, direct messages and catching up."""

import secrets

import pytest

from sayso.channels.base import forms
from sayso.core.errors import Unavailable
from sayso.relay.chat.incoming import RelayIncoming
from tests.integration.channels.steps import posted
from tests.support.fakes.discord import FakeDiscord
from tests.support.fakes.slack import FakeSlack, FakeSlackHttp
from tests.support.harness import ok
from tests.support.steps import add_person, events, linking_code, set_policy
from tests.support.waiting import eventually

FILES = {"slack": "files:write", "discord": "Attach Files"}


@pytest.fixture(params=[FakeSlack, FakeSlackHttp, FakeDiscord])
def kind(request):
    return request.param


@pytest.fixture
def fake(kind):
    with kind() as platform:
        yield platform


@pytest.fixture
def least(kind):
    with kind(least=True) as platform:
        yield platform


@pytest.fixture
def direct(kind):
    with kind(("@" if kind is FakeDiscord else "") + kind.owner) as platform:
        yield platform


def lines(count):
    return "\n".join(f"echo line{number:05}" for number in range(count))


def sent(sayso, wake):
    """The wake's one delivery, once its card is out."""
    return eventually(lambda: [each for each in sayso.get(wake)["deliveries"] if each["state"] == "sent"])[0]


def test_a_bot_that_may_only_post_takes_replies_and_notes_in_forms(least, start):
    sayso = start(least)
    first, second = sayso.ask("Which region?"), sayso.ask("Deploy?", confirm=True)
    least.tap(least.card("Which region?"), "Reply")
    least.type("eu-west\n<b> & `c`")
    assert sayso.wait(first)["answer"] == "eu-west\n<b> & `c`"
    least.told("Reply from")

    least.tap(least.card("Deploy?"), "Add note")
    least.type("Back up first")
    least.told("note is saved")
    least.tap(least.card("Deploy?"), "Approve")
    assert sayso.wait(second)["note"] == "Back up first"
    least.told("Approved")


def test_a_form_that_was_open_during_a_restart_still_answers(fake, start):
    sayso = start(fake)
    wake = sayso.ask("Which region?")
    sent(sayso, wake)
    fake.tap(fake.card(), "Reply")
    sayso.restart()
    fake.type("eu-west")
    assert sayso.wait(wake)["answer"] == "eu-west"


def test_a_form_sent_too_late_is_told_the_outcome(fake, start):
    sayso = start(fake)
    wake = sayso.ask("Deploy?", confirm=True)
    fake.tap(fake.card(), "Reply")
    sayso.answer(wake, "reject")
    fake.type("Wait for me")
    fake.told("already ended")
    assert sayso.get(wake)["decision"] == "reject"


def test_a_stranger_gets_no_form(fake, start):
    start(fake).ask("Which code?", secret=True)
    fake.tap(fake.card(), "Enter it", user=fake.stranger)
    fake.told("You may not answer")
    assert fake.forms == {}


def test_a_secret_given_in_a_form_is_never_in_the_chat(least, start):
    sayso, code = start(least), secrets.token_hex(6)
    wake, card = posted(sayso, least, "Which code?", secret=True)
    assert list(card.buttons) == ["🔑 Enter it", "Skip", "👀 Looking"]
    least.tap(card, "Enter it")
    least.type(code)
    assert sayso.wait(wake)["answer"] == code
    assert forms.NOT_ERASED not in least.told("Secret answer given")
    eventually(lambda: least.shows_the_end("Secret answer given"))
    assert not [body for body in least.requests if code.encode() in body]


def test_a_strangers_tap_is_audited_and_told_how_to_be_added(least, start):
    sayso = start(least)
    wake, card = posted(sayso, least, "Deploy?", confirm=True)
    least.tap(card, "Approve", user=least.stranger)
    assert f"{least.name.upper()}_ALLOWED_USERS" in least.told(least.stranger)
    assert least.stranger in str(events(sayso, wake)[-1])
    assert least.messages == [card]


def test_where_nobody_may_answer_the_agent_is_told_the_fix(fake, start):
    variable = f"{fake.name.upper()}_ALLOWED_USERS"
    sayso = start(fake, **{variable: None})
    wake = sayso.ask("Deploy?")
    assert variable in eventually(lambda: sent(sayso, wake)["error"])


def test_people_link_by_code_and_their_votes_show_until_enough_agree(fake, start):
    sayso = start(fake)
    for name, user in ("Olive", fake.owner), ("Cleo", fake.colleague):
        fake.to_bot(linking_code(sayso, add_person(sayso, name)), user)
        fake.told(f"count as {name}")
    set_policy(sayso, quorum=2)
    wake, card = posted(sayso, fake, "Drop the table?", confirm=True)
    fake.tap(card, "Reply", user=fake.colleague)
    assert "Your comment" in str(fake.forms)
    fake.type("Is it backed up?", user=fake.colleague)
    fake.tap(card, "Approve")
    fake.tap(card, "Approve")
    eventually(lambda: "Olive (1 of 2)" in card.text and "Cleo: Is it backed up?" in card.text)
    assert sayso.get(wake)["status"] == "pending"
    fake.tap(card, "Approve", user=fake.colleague)
    assert sayso.wait(wake)["decision"] == "approve"
    eventually(lambda: fake.shows_the_end("Approved by Olive and Cleo"))


def test_a_code_sent_in_a_form_links_and_is_no_answer(least, start):
    sayso = start(least)
    wake, card = posted(sayso, least, "Which region?")
    least.tap(card, "Reply")
    least.type(linking_code(sayso, add_person(sayso, "Olive")))
    least.told("Linked")
    least.tap(card, "Done")
    assert sayso.wait(wake)["decided_by"]["name"] == "Olive"


def test_the_grant_button_lets_the_same_command_through_for_an_hour(least, start):
    sayso, command = start(least), {"text": "make release", "cwd": "/srv"}
    wake, card = posted(sayso, least, "Run it?", command=command)
    least.tap(card, "Allow this for an hour")
    assert sayso.wait(wake)["decision"] == "approve"
    eventually(lambda: least.shows_the_end("allowed for an hour"))
    assert sayso.ask("Run it?", command=command)["decided_by"]["kind"] == "grant"
    assert least.messages == [card]
    sayso.advance(3601)
    assert sayso.ask("Run it?", command=command)["status"] == "pending"


def test_a_paused_wake_takes_tomorrows_answer(fake, start):
    sayso = start(fake)
    set_policy(sayso, on_timeout="pause", timeout_seconds=60)
    wake, card = posted(sayso, fake, "Deploy?", confirm=True)
    sayso.advance(86_400)
    eventually(lambda: "you can still answer" in card.text)
    assert not [label for label in card.buttons if "Looking" in label]
    fake.tap(card, "Approve")
    assert sayso.wait(wake)["decision"] == "approve"


def test_a_picture_that_may_not_be_attached_names_the_permission(least, start, screenshot):
    sayso = start(least)
    wake = sayso.ask("What does it say?", image=screenshot())
    assert FILES[least.name] in eventually(lambda: sent(sayso, wake)["error"])
    assert "picture could not be sent" in least.shown
    least.tap(least.card(), "Done")
    assert sayso.wait(wake)["decision"] == "done"


def test_a_command_that_may_not_be_attached_is_split_ahead_of_approve(least, start):
    sayso, command = start(least), lines(600) + " x" * 2_000
    wake = sayso.ask("Run it?", command={"text": command})
    card = least.card()
    *pages, last = least.messages
    assert last is card
    assert "".join(page.text.split("\n", 1)[1] for page in pages) == command
    assert "continuing the same line" in pages[-1].text
    assert FILES[least.name] in eventually(lambda: sent(sayso, wake)["error"])
    least.tap(card, "Approve")
    assert sayso.wait(wake)["decision"] == "approve"


def test_a_command_that_cannot_be_delivered_has_no_approve_even_after_an_edit(least, start):
    sayso = start(least)
    wake = sayso.ask("Run it?", command={"text": lines(10_000)})
    card = least.card()
    assert "no Approve" in eventually(lambda: sent(sayso, wake)["error"])
    least.tap(card, "Looking")
    eventually(lambda: "is looking" in card.text)
    assert not [label for label in card.buttons if "Approve" in label or "Allow" in label]
    assert "line00000" not in least.shown
    least.tap(card, "Reject")
    assert sayso.wait(wake)["decision"] == "reject"


def test_replies_typed_while_sayso_was_down_are_read_once_it_is_back(fake, start):
    sayso = start(fake)
    wake, other = sayso.ask("Which region?"), sayso.ask("Which size?")
    sent(sayso, wake), sent(sayso, other)
    card = fake.card("Which region?")
    for words in ("us-east", "us-west"):
        fake.write(words, replying_to=card, user=fake.stranger, missed=True)
    fake.write("eu-west", replying_to=card, missed=True)
    sayso.restart()
    assert sayso.wait(wake)["answer"] == "eu-west"
    assert sayso.get(other)["status"] == "pending"


@pytest.mark.parametrize("missed", [False, True], ids=["heard", "missed"])
def test_direct_messages_need_no_list_of_users_and_no_reply(direct, start, missed):
    sayso = start(direct)
    wake = sayso.ask("Which region?")
    assert sent(sayso, wake)["error"] is None
    assert direct.card().address == direct.direct
    direct.write("eu-west", missed=missed)
    if missed:
        sayso.restart()
    assert sayso.wait(wake)["answer"] == "eu-west"


def test_a_bare_message_answers_neither_of_two_questions_even_when_read_again(direct, start):
    sayso = start(direct)
    (first, card), (second, _) = posted(sayso, direct, "Which region?"), posted(sayso, direct, "Which size?")
    direct.write("yes")
    direct.told("Which question")
    direct.write("eu-west", replying_to=card, missed=True)
    sayso.restart()
    assert sayso.wait(first)["answer"] == "eu-west"
    assert sayso.get(second)["status"] == "pending"


def test_a_secret_typed_in_a_chat_that_keeps_it_counts_and_the_person_is_warned(least, start):
    least.reads_replies = True
    sayso, code = start(least), secrets.token_hex(6)
    wake = sayso.ask("Which code?", secret=True)
    sent(sayso, wake)
    assert "Enter it" in least.card().text
    least.write(code, replying_to=least.card())
    assert sayso.wait(wake)["answer"] == code
    least.told(forms.NOT_ERASED)
    assert not [body for body in least.requests if code.encode() in body]


def test_only_urgent_questions_and_reminders_mention_the_people_who_may_answer(fake, start):
    sayso, mention = start(fake), f"<@{fake.owner}>"
    for wake in sayso.ask(f"Tidy up, {mention}?"), sayso.ask("Fail over?", severity="critical"):
        sent(sayso, wake)
    assert (fake.card("Tidy up").live, fake.card("Fail over?").live) == ([], [mention])
    sayso.advance(601)
    assert eventually(lambda: fake.messages[2:])[0].live == [mention]


def test_a_tap_on_an_orphan_of_an_ended_wake_closes_it(fake, start):
    sayso = start(fake)
    wake = sayso.ask("Deploy?", confirm=True)
    card = fake.card()
    fake.messages.append(orphan := type(card)("1700000000", card.address, card.text, dict(card.buttons)))
    sayso.answer(wake, "reject")
    fake.tap(orphan, "Approve")
    eventually(lambda: "Rejected" in orphan.text and not orphan.buttons)


def test_a_tap_that_could_not_be_saved_says_so(fake, start, monkeypatch):
    async def away(*_, **__):
        raise Unavailable("The database is away.")

    sayso = start(fake)
    wake = sayso.ask("Deploy?", confirm=True)
    monkeypatch.setattr(RelayIncoming, "tap", away)
    fake.tap(fake.card(), "Approve")
    fake.told("try again")
    assert sayso.get(wake)["status"] == "pending"


def test_a_tap_that_is_slow_to_save_is_acknowledged_first_and_reported_after(fake, start, monkeypatch):
    monkeypatch.setattr(forms, "ACKNOWLEDGE_WITHIN", 0)
    sayso = start(fake)
    wake = sayso.ask("Deploy?", confirm=True)
    fake.tap(fake.card(), "Approve")
    fake.told("Approved")
    assert sayso.get(wake)["decision"] == "approve"


def test_a_person_who_is_removed_can_no_longer_answer_in_their_direct_messages(direct, start):
    sayso = start(direct, **{f"{direct.name.upper()}_CHANNEL_ID": direct.channel})
    person = add_person(sayso, "Cleo")
    account = {"channel": direct.name, "user_id": direct.owner}
    ok(sayso.owner.post(f"/api/people/{person['id']}/accounts", json=account))
    destination = {"name": "cleo", "channel": direct.name, "address": direct.address}
    ok(sayso.owner.post("/api/destinations", json=destination))
    wake = sayso.ask("Deploy?", confirm=True)
    (card,) = eventually(lambda: [each for each in direct.messages if each.address == direct.direct])

    ok(sayso.owner.delete(f"/api/people/{person['id']}"))
    direct.tap(card, "Approve")
    eventually(lambda: direct.feedback)
    assert sayso.get(wake)["status"] == "pending"


@pytest.mark.parametrize("chat", ["fake", "direct"])
def test_a_command_is_given_after_a_mention_of_the_bot_and_the_reply_says_so(chat, kind, request, start):
    fake = request.getfixturevalue(chat)
    sayso = start(fake)
    sent(sayso, sayso.ask("Deploy?"))
    fake.to_bot("/away", fake.owner)
    assert "mention of me" in fake.told("/back ends that")
    assert ok(sayso.owner.get("/api/away"))["away"]
