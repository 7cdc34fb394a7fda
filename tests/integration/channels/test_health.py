"""Each destination's health, with its time."""

from datetime import datetime

import pytest

from sayso.channels.ntfy import receive
from sayso.core.limits import HOUR
from sayso.store.queries import destinations
from tests.integration.channels.steps import add_destination, destination, posted, problem, send_test
from tests.support.fakes.apprise import FakeApprise
from tests.support.fakes.ntfy import FakeNtfy, RealNtfy
from tests.support.harness import ok
from tests.support.steps import down_for, later, metric, set_policy, settle
from tests.support.waiting import eventually

UP = 'sayso_channel_up{channel="ntfy"}'
OPTIONS = [{"id": "go", "label": "Go", "recommended": True}, "Wait"]

on_both_engines = pytest.mark.parametrize("engine", ["sqlite", "postgres"])


@pytest.fixture
def sayso(ntfy, start):
    return start(ntfy)


def state(sayso, name="ntfy"):
    return destination(sayso, name)["state"]


def age(sayso, name="ntfy"):
    return sayso.clock.now() - datetime.fromisoformat(destination(sayso, name)["checked_at"]).timestamp()


def add_unheard(sayso, ntfy):
    ntfy.closed_topics.add("shut-replies")
    added = add_destination(sayso, ntfy, "shut")
    eventually(lambda: state(sayso, "shut") == "failing")
    return added


def test_a_destination_is_untried_until_something_is_sent_and_its_time_follows_the_sends(ntfy, sayso):
    eventually(lambda: ntfy.subscriptions)
    assert (state(sayso), destination(sayso, "ntfy")["checked_at"]) == ("untried", None)
    wake, _ = posted(sayso, ntfy, "First?")
    eventually(lambda: state(sayso) == "working")
    sayso.answer(wake, "done")
    down_for(sayso, HOUR)
    assert (state(sayso), age(sayso) >= HOUR) == ("working", True)
    posted(sayso, ntfy, "Second?")
    eventually(lambda: age(sayso) < HOUR)


def test_the_time_is_not_written_for_each_message(ntfy, sayso, monkeypatch):
    writes, set_problem = [], destinations.set_problem
    monkeypatch.setattr(destinations, "set_problem", lambda *args: writes.append(set_problem(*args)))
    for number in range(5):
        posted(sayso, ntfy, f"Step {number}?")
    assert len(writes) == 1


@on_both_engines
def test_one_topics_fault_is_its_own_and_goes_with_it(ntfy, sayso):
    shut = add_unheard(sayso, ntfy)
    sayso.ask("Deploy?")
    settle(sayso)
    eventually(lambda: state(sayso) == "working")
    assert "Taps are not heard" in destination(sayso, "shut")["problem"]  # although its card was sent
    assert age(sayso, "shut") < HOUR
    eventually(lambda: problem(sayso, ntfy) and metric(sayso, UP) == 0)

    ok(sayso.owner.delete(f"/api/destinations/{shut['id']}"))
    eventually(lambda: problem(sayso, ntfy) is None and metric(sayso, UP) == 1)


def test_a_topic_is_listened_to_for_as_long_as_it_is_a_destination(ntfy, sayso):
    added = add_destination(sayso, ntfy, "other")
    eventually(lambda: "other-replies" in ntfy.subscriptions)
    ok(sayso.owner.delete(f"/api/destinations/{added['id']}"))
    eventually(lambda: ntfy.subscriptions == [f"{ntfy.topic}-replies"])


def test_a_topic_that_is_heard_again_is_mended_but_still_untried(ntfy, sayso):
    add_unheard(sayso, ntfy)
    ntfy.closed_topics.clear()
    eventually(lambda: state(sayso, "shut") == "untried" and problem(sayso, ntfy) is None)


@pytest.mark.parametrize("server", [FakeNtfy, RealNtfy])
def test_the_test_message_fails_for_a_topic_whose_buttons_cannot_work(server, start):
    with server(open_replies=False) as ntfy:
        sayso = start(ntfy)
        assert "The buttons do not work" in send_test(sayso, destination(sayso, "ntfy"))
        assert state(sayso) == "failing"


def test_buttons_that_break_later_are_found_by_a_test_and_mend_by_themselves(ntfy, start, monkeypatch):
    monkeypatch.setattr(receive, "_CHECK_EVERY", 0.05)
    sayso = start(ntfy)
    assert send_test(sayso, destination(sayso, "ntfy")) is None
    ntfy.open_replies = False
    assert "The buttons do not work" in send_test(sayso, destination(sayso, "ntfy"))
    ntfy.open_replies = True
    eventually(lambda: state(sayso) == "working" and problem(sayso, ntfy) is None)


def test_the_test_message_fails_in_a_chat_where_nobody_may_answer(telegram, start):
    sayso = start(telegram, TELEGRAM_ALLOWED_USERS=None)
    assert "Nobody may answer" in send_test(sayso, destination(sayso, "telegram"))


def test_a_channels_own_fault_is_that_of_each_destination_with_its_time(telegram, start):
    telegram.webhook = True
    sayso = start(telegram)
    add_destination(sayso, telegram, telegram.colleague)
    eventually(lambda: state(sayso, "telegram") == state(sayso, telegram.colleague) == "failing")
    assert age(sayso, telegram.colleague) < HOUR


def test_a_rate_limit_is_no_fault_and_mends_none(ntfy, sayso):
    own = destination(sayso, "ntfy")
    for status, found in [(429, "untried"), (500, "failing"), (429, "failing"), (None, "working")]:
        ntfy.failures.append(status)
        assert bool(send_test(sayso, own)) == bool(status)
        assert (state(sayso), bool(problem(sayso, ntfy))) == (found, found == "failing")


def test_an_edit_that_sends_nothing_mends_nothing(start):
    with FakeApprise() as apprise:
        sayso = start(apprise)
        wake, _ = posted(sayso, apprise, "Deploy?")
        settle(sayso)
        apprise.revoked = True
        assert send_test(sayso, destination(sayso, "apprise"))
        sayso.answer(wake, "done")
        settle(sayso)
        assert state(sayso, "apprise") == "failing"


def test_a_days_messages_used_up_is_a_fault(ntfy, sayso):
    ntfy.used_up = True
    sayso.ask("Deploy?")
    assert "for one day is used up" in eventually(lambda: destination(sayso, "ntfy")["problem"])


@pytest.mark.parametrize("is_down", [False, True], ids=["running", "after downtime"])
@pytest.mark.parametrize(("rung", "is_taken"), [("ntfy", True), ("shut", False)])
def test_only_a_topic_that_was_rung_and_is_not_heard_keeps_a_recommendation_from_being_taken(
    ntfy, sayso, rung, is_taken, is_down
):
    add_unheard(sayso, ntfy)
    set_policy(sayso, ladder=[{"after_seconds": 0, "to": ["shut"]}], timeout_seconds=2 * HOUR)
    posted(sayso, ntfy, "Another?")
    set_policy(
        sayso, ladder=[{"after_seconds": 0, "to": [rung]}], timeout_seconds=60, on_timeout="recommended"
    )
    wake, _ = posted(sayso, ntfy, "Deploy?", options=OPTIONS)
    (down_for if is_down else later)(sayso, 61)
    ended = sayso.wait(wake)
    assert (ended["decision"] == "go", ended["status"] == "timeout_rejected") == (is_taken, not is_taken)
