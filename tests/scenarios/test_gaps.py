"""After a start or a sleep, the chats are read before a deadline fires."""

import signal
import time

import pytest

from sayso.core.limits import HOUR, MINUTE
from tests.integration.channels.steps import posted, problem
from tests.support.fakes.slack import FakeSlack
from tests.support.fakes.telegram import FakeTelegram
from tests.support.fakes.whatsapp import FakeWhatsApp
from tests.support.steps import listed, set_policy
from tests.support.waiting import eventually

OPTIONS = [{"id": "drop", "label": "Drop it", "recommended": True}, {"id": "keep", "label": "Keep it"}]


def asked_then_stopped(start, fake, **fields):
    sayso = start(fake)
    set_policy(sayso, timeout_seconds="1h", on_timeout="recommended")
    wake, card = posted(sayso, fake, "Drop the table?", **(fields or {"options": OPTIONS}))
    sayso.stop()
    sayso.advance(8 * HOUR)
    return sayso, wake, card


def after(seconds):
    """The platform's date for something done that long after the ask."""
    return int(time.time() - 8 * HOUR + seconds)


@pytest.mark.parametrize(
    ("typed", "status"), [(59 * MINUTE, "resolved"), (61 * MINUTE, "timeout_auto_recommended")]
)
def test_a_reply_counts_if_it_is_dated_in_time(start, telegram, typed, status):
    sayso, wake, card = asked_then_stopped(start, telegram)
    telegram.type("NO, keep it", replying_to=card, date=after(typed))
    sayso.start()
    ended = sayso.wait(wake)
    assert (ended["status"], ended["answer"] == "NO, keep it") == (status, status == "resolved")


@pytest.mark.parametrize(("options", "label"), [(OPTIONS, "Keep it"), (["Yes", "No"], "No")])
def test_a_tap_with_no_date_counts(start, telegram, options, label):
    sayso, wake, card = asked_then_stopped(start, telegram, options=options)
    telegram.tap(card, label)
    sayso.start()
    ended = sayso.wait(wake)
    assert (ended["status"], ended["answer"]) == ("resolved", label)


@pytest.mark.parametrize(
    ("fields", "label"),
    [
        ({"confirm": True}, "Approve"),
        ({"options": ["Yes", "No"]}, "Yes"),
        ({"options": [{"id": "1", "label": "Allow it"}, {"id": "2", "label": "Not now"}]}, "Allow it"),
        ({"options": [{"id": "proceed", "label": "Drop it"}, {"id": "wait", "label": "Wait"}]}, "Drop it"),
    ],
)
def test_an_approval_with_no_date_is_refused_and_the_person_is_told(start, telegram, fields, label):
    sayso, wake, card = asked_then_stopped(start, telegram, **fields)
    telegram.tap(card, label)
    sayso.start()
    assert sayso.wait(wake)["status"] == "timeout_rejected"
    telegram.told("Nothing was approved")


def test_an_approval_that_is_dated_in_time_counts(start):
    with FakeWhatsApp() as whatsapp:
        sayso, wake, card = asked_then_stopped(start, whatsapp, confirm=True)
        tap = whatsapp.tapped(card, card.buttons["Approve"], whatsapp.owner)
        tap["messages"][0]["timestamp"] = str(after(MINUTE))
        sayso.start()
        whatsapp.deliver(tap)
        assert sayso.wait(wake)["decision"] == "approve"


def test_slack_and_ntfy_are_read_too(start, ntfy):
    with FakeSlack() as slack:
        sayso, wake, card = asked_then_stopped(start, slack)
        slack.write("NO, keep it", replying_to=card, missed=True, ts=f"{after(MINUTE)}.000100")
        sayso.start()
        assert sayso.wait(wake)["answer"] == "NO, keep it"

    sayso, wake, card = asked_then_stopped(start, ntfy, confirm=True)
    ntfy.now = lambda: after(MINUTE)
    ntfy.tap(card, "Approve")
    sayso.start()
    assert sayso.wait(wake)["decision"] == "approve"


def test_a_late_answer_on_the_page_does_not_overtake_one_that_was_in_time(start, telegram):
    sayso, wake, card = asked_then_stopped(start, telegram)
    telegram.type("NO, keep it", replying_to=card, date=after(MINUTE))
    sayso.start()
    late = sayso.owner.post(f"/api/wakes/{wake['wake_id']}/answer", json={"option_id": "drop"})
    assert (late.status_code, late.json()["answer"]) == (409, "NO, keep it")


def test_a_chat_that_cannot_be_read_holds_a_deadline_for_15_seconds_and_silence_is_then_a_no(start, telegram):
    sayso, wake, _ = asked_then_stopped(start, telegram)
    telegram.refusals["getUpdates"] = (502, "Bad Gateway")
    sayso.start()
    started = sayso.clock.now()
    assert sayso.get(wake)["status"] == "pending"
    # Steps so small are no gap.
    eventually(lambda: sayso.advance(0.2) or sayso.wait(wake, 0.1)["status"] != "pending")
    assert sayso.get(wake)["status"] == "timeout_rejected"
    assert sayso.clock.now() - started >= 14


def test_silence_from_a_chat_that_cannot_be_heard_takes_no_recommendation(start, telegram):
    sayso = start(telegram)
    set_policy(sayso, timeout_seconds=2, on_timeout="recommended")
    telegram.webhook = True
    eventually(lambda: problem(sayso, telegram))
    wake, _ = posted(sayso, telegram, "Drop the table?", options=OPTIONS)
    assert sayso.wait(wake)["status"] == "timeout_rejected"


@pytest.mark.parametrize("engine", ["sqlite"])
def test_a_process_that_was_frozen_past_the_deadline_reads_the_answer_first(spawn):
    with FakeTelegram(FakeTelegram.owner) as telegram:
        sayso = spawn(telegram)
        set_policy(sayso, timeout_seconds=4, on_timeout="recommended")
        wake, card = posted(sayso, telegram, "Drop the table?", options=OPTIONS)
        sayso.process.send_signal(signal.SIGSTOP)
        frozen = time.monotonic()
        telegram.type("NO, keep it", replying_to=card, date=telegram.now() - 4)
        eventually(lambda: time.monotonic() - frozen > 5.5)  # a process has no clock that a test can move
        sayso.process.send_signal(signal.SIGCONT)
        assert sayso.wait(wake)["answer"] == "NO, keep it"


def test_a_reply_to_a_command_is_read_before_the_command_is_withdrawn(start, telegram):
    sayso = start(telegram)
    _, card = posted(sayso, telegram, "Run?", command={"text": "make deploy"})
    sayso.stop()
    sayso.advance(8 * HOUR)
    telegram.refusals["getUpdates"] = (502, "Bad Gateway")
    telegram.type("NO, not tonight", replying_to=card, date=after(MINUTE))
    sayso.start()
    started = sayso.clock.now()
    eventually(lambda: sayso.advance(0.1) or sayso.clock.now() - started > 5)
    telegram.refusals.clear()
    assert eventually(lambda: listed(sayso, status="ended"))[0]["answer"] == "NO, not tonight"
