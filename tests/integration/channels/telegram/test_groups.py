"""Who may answer in a group, votes, grants, and a group that gets a new id."""

import pytest

from sayso.core import limits
from tests.integration.channels.steps import backlog, posted, status
from tests.support.harness import ok
from tests.support.steps import add_person, events, linking_code, set_policy
from tests.support.waiting import eventually

SUPERGROUP = "-1004503599627370"
COMMAND = {"text": "git push --force", "cwd": "/srv/app"}


@pytest.fixture
def sayso(group, start):
    return start(group)


def link(sayso, fake, name, user):
    person = add_person(sayso, name)
    fake.type(linking_code(sayso, person), user=user, chat=user)
    fake.told(f"count as {name}’s")
    return person


def test_a_strangers_tap_is_refused_with_the_fix_and_audited(group, sayso):
    wake, card = posted(sayso, group, "Deploy?", confirm=True)
    group.tap(card, "Approve", user=group.stranger)
    assert "TELEGRAM_ALLOWED_USERS" in group.told(f"Your id is {group.stranger}")
    assert group.sent("answerCallbackQuery")[-1]["show_alert"]
    (refusal,) = [event for event in events(sayso, wake) if event["kind"] == "refused"]
    assert refusal["detail"] == {"user_id": group.stranger}
    assert status(sayso, wake) == "pending"


def test_a_stranger_can_neither_type_nor_pause_the_reminders_nor_leave_a_note(group, sayso):
    wake, card = posted(sayso, group, "Deploy?", confirm=True)
    group.tap(card, "Looking", user=group.stranger)
    group.tap(card, "Add note", user=group.stranger)
    group.type("Also drop the table", replying_to=card, user=group.stranger)
    group.settle()
    assert ["You may not answer" in each for each in group.feedback] == [True] * 3
    assert status(sayso, wake) == "pending"
    group.tap(card, "Approve")
    assert sayso.wait(wake)["note"] is None


def test_a_strangers_private_chat_is_no_way_in(group, sayso):
    group.type("Morning, all")  # messages are numbered in each chat, and this lines the two up
    wake, card = posted(sayso, group, "Deploy?", confirm=True)
    group.type("yes", user=group.stranger, chat=group.stranger)
    own_chat = group.said("No question is waiting")
    group.press(own_chat, card.buttons["Approve"], group.stranger)
    group.press(card, card.buttons["Approve"], group.stranger, message=None)
    group.type("yes", replying_to=own_chat, user=group.stranger)  # its message id is the card's
    group.settle()
    assert (own_chat.id, status(sayso, wake)) == (card.id, "pending")


def test_with_a_star_anyone_in_the_group_may_answer(group, start):
    sayso = start(group, TELEGRAM_ALLOWED_USERS="*")
    wake, card = posted(sayso, group, "Deploy?", confirm=True)
    group.tap(card, "Approve", user=group.stranger)
    assert sayso.wait(wake)["decided_by"]["name"] == "Sam"


def test_an_anonymous_admin_is_nobody(group, start):
    sayso = start(group, TELEGRAM_ALLOWED_USERS="*")
    wake, card = posted(sayso, group, "Deploy?")
    group.type("yes", replying_to=card, sender_chat={"id": int(group.chat), "type": "group"})
    group.told("I cannot tell who sent this")
    assert status(sayso, wake) == "pending"


def test_the_groups_own_talk_is_left_alone(group, sayso):
    wake, card = posted(sayso, group, "Deploy?")
    group.type("yes")
    group.type("/start@another_bot")
    group.type(None, voice={"file_id": "a", "file_unique_id": "b", "duration": 2})
    group.settle()
    assert (group.messages, status(sayso, wake)) == ([card], "pending")


def test_the_reply_box_opens_for_the_one_who_tapped_and_a_note_is_their_own(group, start):
    sayso = start(group, TELEGRAM_ALLOWED_USERS=f"{group.owner},{group.colleague}")
    wake, card = posted(sayso, group, "Deploy?", confirm=True)
    group.tap(card, "Add note")
    group.type("Olive's words", replying_to=group.said("Olive: Type your note"))
    group.told("Your note is saved")
    assert group.sent("sendMessage")[1]["reply_markup"]["selective"]
    group.tap(card, "Approve", user=group.colleague)
    assert sayso.wait(wake)["note"] is None


def test_a_secret_typed_by_someone_who_may_not_answer_is_deleted(group, sayso):
    _, card = posted(sayso, group, "Which code?", secret=True)
    group.type("314159", replying_to=card, user=group.stranger)
    group.told("You may not answer")
    assert group.typed == {}


# Linking codes


def test_a_linked_person_answers_under_their_name_until_they_are_removed(group, sayso):
    person = link(sayso, group, "Dr Cleo", group.colleague)
    first, card = posted(sayso, group, "First?")
    group.tap(card, "Done", user=group.colleague)
    assert sayso.wait(first)["decided_by"]["name"] == "Dr Cleo"

    ok(sayso.owner.delete(f"/api/people/{person['id']}"))
    _, card = posted(sayso, group, "Second?")
    group.tap(card, "Done", user=group.colleague)
    group.told("You have been removed")


def test_a_code_works_once_for_a_quarter_of_an_hour_and_is_never_an_answer(group, sayso):
    person = add_person(sayso, "Cleo")
    code, stale = linking_code(sayso, person), linking_code(sayso, person)
    wake, card = posted(sayso, group, "Deploy?")
    group.type(f"/start@sayso_test_bot {code}", user=group.colleague)
    group.type(f"is this it? {code}", replying_to=card)
    group.told("That link is taken")
    sayso.advance(15 * limits.MINUTE + 1)
    group.type(stale, user=group.stranger)
    group.told("has expired")
    accounts = ok(sayso.owner.get("/api/people"))["people"][-1]["accounts"]
    assert accounts == [{"channel": "telegram", "user_id": group.colleague}]
    assert status(sayso, wake) == "pending"


# Votes


@pytest.fixture
def two_must_agree(group, sayso):
    link(sayso, group, "Cleo", group.colleague)
    link(sayso, group, "Sam", group.stranger)
    set_policy(sayso, quorum=2)


def test_the_card_shows_the_votes_until_enough_people_agree(group, sayso, two_must_agree):
    wake, card = posted(sayso, group, "Run it?", command=COMMAND)
    assert "2 people must agree" in card.text
    assert not any("hour" in label for label in card.buttons)
    for _ in range(2):
        group.tap(card, "Approve", user=group.colleague)
    group.tap(card, "Approve")
    group.told("only those linked")
    group.card("Approve: Cleo (1 of 2)")

    group.tap(card, "Approve", user=group.stranger)
    assert sayso.wait(wake)["decision"] == "approve"
    eventually(lambda: group.shows_the_end("Approved by Cleo and Sam"))


def test_a_split_stays_open_typing_is_a_comment_and_a_vote_can_change(group, sayso, two_must_agree):
    wake, card = posted(sayso, group, "Which?", options=["Red", "Blue"])
    assert "To comment" in card.text
    group.tap(card, "Red", user=group.colleague)
    group.tap(card, "Blue", user=group.stranger)
    group.type("Red is safer", replying_to=card, user=group.colleague)
    group.card("Red: Cleo (1 of 2)\n🗳 Blue: Sam (1 of 2)\n💬 Cleo: Red is safer")
    group.tap(card, "Red", user=group.stranger)
    assert sayso.wait(wake)["decision"] == "Red"


def test_one_reject_ends_a_vote(group, sayso, two_must_agree):
    wake, card = posted(sayso, group, "Deploy?", confirm=True)
    group.tap(card, "Approve", user=group.colleague)
    group.tap(card, "Reject", user=group.stranger)
    assert sayso.wait(wake)["decision"] == "reject"


# Grants


def test_a_command_allowed_for_an_hour_rings_nobody_until_then(group, sayso):
    wake, card = posted(sayso, group, "Run it?", command=COMMAND)
    group.tap(card, "Allow this for an hour")
    assert sayso.wait(wake)["decision"] == "approve"
    eventually(lambda: group.shows_the_end("and allowed for an hour"))

    again = sayso.ask("Run it?", command=COMMAND)
    assert (again["decision"], again["decided_by"]["kind"], again["deliveries"]) == ("approve", "grant", [])
    sayso.advance(limits.HOUR + 1)
    assert status(sayso, posted(sayso, group, "Run it?", command=COMMAND)[0]) == "pending"


@pytest.mark.parametrize("action", ["grant", "2", "-1", "", "0:0", "\x00"])
def test_a_button_that_was_never_offered_decides_nothing(group, sayso, action):
    wake, card = posted(sayso, group, "Run it?", command={"text": "echo $TARGET"})
    group.press(card, f"{wake['wake_id']}:{action}", group.owner)
    group.settle()
    assert group.sent("answerCallbackQuery")[-1]["show_alert"]
    assert status(sayso, wake) == "pending"


# A new id


@pytest.mark.parametrize("announced", [True, False])
def test_open_wakes_follow_a_group_to_its_new_id_which_outlasts_a_restart(group, sayso, announced):
    old, _ = posted(sayso, group, "Old?")
    group.upgrade(SUPERGROUP, announce=announced)
    posted(sayso, group, "New?")
    eventually(lambda: group.card("Old?").address == SUPERGROUP and not backlog(sayso))
    sayso.restart()
    group.type("yes", replying_to=group.card("Old?"))
    assert sayso.wait(old)["answer"] == "yes"
    assert posted(sayso, group, "Newer?")[1].address == SUPERGROUP
    assert [each["kind"] for each in sayso.owner.get("/api/events").json()["events"]].count(
        "destination_moved"
    ) == 1


def test_a_card_left_behind_in_the_old_group_is_given_up(group, sayso):
    wake, _ = posted(sayso, group, "Old?")
    group.upgrade(SUPERGROUP, announce=False)
    sayso.answer(wake, "done")
    eventually(lambda: not backlog(sayso))
    assert posted(sayso, group, "New?")[1].address == SUPERGROUP
