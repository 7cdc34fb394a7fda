"""A platform took a message, and Sayso did not learn its id: the reply was lost, or the server was killed."""

import pytest

from sayso.core.limits import MINUTE
from tests.integration.channels.steps import add_destination, backlog, delivery, posted
from tests.integration.channels.test_contract import missing, numbered, on
from tests.support.fakes.discord import FakeDiscord
from tests.support.fakes.ntfy import FakeNtfy, RealNtfy
from tests.support.fakes.slack import FakeSlack
from tests.support.fakes.telegram import FakeTelegram
from tests.support.fakes.whatsapp import FakeWhatsApp
from tests.support.harness import ok
from tests.support.kinds import notify
from tests.support.steps import later, set_policy, settle
from tests.support.waiting import eventually

WITH_HISTORY = [FakeSlack, FakeDiscord]
SEND_ONCE = [*WITH_HISTORY, FakeNtfy, RealNtfy]


@pytest.fixture
def sayso(fake, start):
    return start(fake)


@pytest.fixture
def drained(sayso, fake, after_retries):
    """Wait until the replies are lost, and nothing is left to send."""
    return lambda: after_retries(sayso, lambda: not fake.lose_replies and not backlog(sayso))


def held_up(sayso, fake, question):
    """A new wake and its card, whose reply will be lost once `holds_replies` is off."""
    fake.holds_replies, fake.lose_replies = True, 1
    wake = sayso.ask(question, confirm=True)
    return wake, fake.card(question)


@on(SEND_ONCE)
def test_a_card_whose_reply_was_lost_is_there_once_and_closes(fake, sayso, drained):
    wake, card = held_up(sayso, fake, "Deploy?")
    getattr(fake, "nonces", {}).clear()
    fake.holds_replies = False
    drained()
    assert (delivery(sayso, wake, fake)["state"], len(fake.messages)) == ("sent", 1)
    fake.tap(card, "Approve")
    eventually(lambda: fake.shows_the_end("Approved"))


@on(SEND_ONCE)
def test_it_closes_even_if_its_wake_ends_before_the_next_try(fake, sayso, drained):
    wake, _ = held_up(sayso, fake, "Deploy?")
    sayso.answer(wake, "reject")
    fake.holds_replies = False
    drained()
    assert fake.buttons == []


@on(SEND_ONCE)
@pytest.mark.parametrize("ends_meanwhile", [False, True])
def test_a_kill_between_a_send_and_its_record_leaves_no_live_card(fake, fork, ends_meanwhile):
    sayso = fork(fake)
    fake.holds_replies = True
    wake = sayso.ask("Deploy?", confirm=True)
    fake.card("Deploy?")
    if ends_meanwhile:
        sayso.answer(wake, "reject")
    sayso.kill()
    fake.holds_replies = False
    getattr(fake, "nonces", {}).clear()
    sayso.start()
    if not ends_meanwhile:
        eventually(lambda: delivery(sayso, wake, fake)["state"] == "sent")
        assert len(fake.messages) == 1
        sayso.answer(wake, "reject")
    eventually(lambda: not fake.buttons)


@on(SEND_ONCE)
@pytest.mark.parametrize("confirm", [False, True], ids=["after the card", "before it"])
def test_each_message_of_a_long_card_is_there_once(fake, sayso, drained, confirm):
    context = numbered("word", 3_500)
    fake.lose_replies = 3
    wake = sayso.ask("Deploy?", context_summary=context, confirm=confirm)
    drained()
    assert (missing(context, fake), fake.shown.count(context.split()[-1])) == (set(), 1)
    assert len([each for each in fake.messages if each.buttons]) == 1
    fake.tap(fake.card(), "Approve" if confirm else "Done")
    assert sayso.wait(wake)["status"] == "resolved"


@on(SEND_ONCE)
def test_a_notice_is_there_once(fake, sayso, drained):
    fake.lose_replies = 1
    notify(sayso, "The backup is done.")
    drained()
    assert len(fake.messages) == 1


@on(SEND_ONCE)
@pytest.mark.parametrize("wakes", [1, 2])
def test_a_reminder_rings_once_and_the_next_one_rings_again(fake, sayso, drained, wakes):
    def rings():
        return len(getattr(fake, "rings", fake.messages)) - wakes

    for number in range(wakes):
        posted(sayso, fake, f"Deploy {number}?")
    settle(sayso)
    fake.lose_replies = 1
    sayso.advance(10 * MINUTE + 1)
    drained()
    assert rings() == 1
    later(sayso, 10 * MINUTE + 1)
    eventually(lambda: rings() == 2)


@on(SEND_ONCE)
def test_a_bundle_is_there_once_and_stays_true(fake, sayso, after_retries):
    def bundles():
        return [each.text for each in fake.messages if "more question" in each.text]

    for number in range(10):
        posted(sayso, fake, f"First {number}?", agent_name="loop")
    settle(sayso)
    fake.lose_replies = 1
    sayso.ask("One too many?", agent_name="loop")
    after_retries(sayso, lambda: not fake.lose_replies)
    sayso.ask("Two too many?", agent_name="loop")
    after_retries(sayso, lambda: "2 more questions" in fake.shown)
    assert len(bundles()) == 1


@on(WITH_HISTORY)
def test_a_send_that_failed_is_made_again_and_no_other_card_is_taken_for_it(fake, sayso, drained):
    _, other = posted(sayso, fake, "First?")
    fake.failures.append(502)
    wake = sayso.ask("Second?", confirm=True)
    eventually(lambda: not fake.failures)
    drained()
    sayso.answer(wake, "reject")
    eventually(lambda: "Rejected" in fake.messages[1].text)
    assert (len(fake.messages), "First?" in other.text, bool(other.buttons)) == (2, True, True)


@on(WITH_HISTORY)
def test_somebody_elses_copy_of_a_card_is_not_taken_for_it(fake, sayso, drained):
    _, card = held_up(sayso, fake, "Deploy?")
    fake.pass_off(card, fake.stranger)
    fake.holds_replies = False
    drained()
    assert [each.id != card.id and bool(each.buttons) for each in fake.messages] == [True]


@on([FakeSlack])
def test_a_failing_search_holds_no_card_back_and_both_close_later(fake, sayso, drained):
    fake.refusals["conversations.history"], fake.lose_replies = "internal_error", 1
    wake = sayso.ask("Deploy?", confirm=True)
    drained()
    assert len(fake.messages) == 2
    sayso.answer(wake, "reject")
    eventually(lambda: "Rejected" in fake.shown)
    fake.refusals.clear()
    drained()
    assert fake.buttons == []


def test_without_slacks_history_the_card_is_sent_again_and_the_search_is_given_up(start, after_retries):
    with FakeSlack(least=True) as slack:
        sayso, slack.lose_replies = start(slack), 1
        wake = sayso.ask("Deploy?", confirm=True)
        after_retries(sayso, lambda: delivery(sayso, wake, slack)["state"] == "sent")
        sayso.answer(wake, "reject")
        settle(sayso)
        assert [bool(each.buttons) for each in slack.messages] == [True, False]


@on([FakeDiscord])
def test_without_discords_history_the_nonce_keeps_a_card_single(fake, sayso, drained):
    fake.permissions.remove("read_message_history")
    fake.lose_replies = 1
    wake = sayso.ask("Deploy?")
    drained()
    assert (delivery(sayso, wake, fake)["state"], len(fake.messages)) == ("sent", 1)


@on([FakeWhatsApp])
@pytest.mark.parametrize(("report", "cards"), [("delivered", 1), ("sent", 2)])
def test_whatsapp_sends_no_second_card_once_the_first_has_arrived(fake, sayso, drained, report, cards):
    wake, card = held_up(sayso, fake, "Deploy?")
    fake.report(card.id, state=report)
    fake.holds_replies = False
    drained()
    assert (delivery(sayso, wake, fake)["state"], len(fake.messages)) == ("sent", cards)
    fake.type("Not yet", replying_to=fake.messages[-1])
    assert sayso.wait(wake)["answer"] == "Not yet"


@on([FakeTelegram])
@pytest.mark.parametrize("use", ["tap", "reply"])
def test_telegrams_second_card_counts_and_closes_once_it_is_used(fake, sayso, drained, use):
    fake.lose_replies = 1
    wake = sayso.ask("Deploy?", confirm=True)
    drained()
    unrecorded, _ = fake.messages
    if use == "tap":
        fake.tap(unrecorded, "Looking")
        eventually(lambda: "is looking" in unrecorded.text)
        sayso.answer(wake, "reject")
    else:
        fake.type("Not yet", replying_to=unrecorded)
        assert sayso.wait(wake)["answer"] == "Not yet"
    eventually(lambda: not fake.buttons)


@on([FakeSlack])
def test_a_destination_that_is_removed_is_not_searched_or_sent_to_again(fake, sayso, drained):
    added = add_destination(sayso, fake, fake.owner)
    set_policy(sayso, ladder=[{"after_seconds": 0, "to": [fake.owner]}])
    held_up(sayso, fake, "Deploy?")
    set_policy(sayso)
    ok(sayso.owner.delete(f"/api/destinations/{added['id']}"))
    fake.holds_replies, calls = False, len(fake.calls)
    drained()
    assert fake.calls[calls:] == []
