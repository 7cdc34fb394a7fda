"""After a start or a sleep, the chats are read before a deadline fires."""

import time

import pytest

from sayso.core.limits import HOUR, MINUTE
from sayso.relay.channel import ChannelError
from sayso.relay.wakes.reports import TooLate
from tests.support.waiting import eventually

OPTIONS = [{"id": "drop", "label": "Drop it", "recommended": True}, {"id": "keep", "label": "Keep it"}]


@pytest.fixture
def sayso(start, chat):
    return start(chat)


def asked_then_stopped(sayso, chat, **fields):
    """A wake with a deadline of an hour, and its message, eight hours later."""
    sayso.set_policy(timeout_seconds="1h", on_timeout="recommended")
    wake, message = sayso.ask("Drop the table?", **fields), chat.message("Drop the table?")
    sayso.stop()
    sayso.advance(8 * HOUR)
    return wake, message


def after(seconds):
    """The platform's date for something done that long after the ask."""
    return time.time() - 8 * HOUR + seconds


@pytest.mark.parametrize(
    ("typed", "status"), [(59 * MINUTE, "resolved"), (61 * MINUTE, "timeout_auto_recommended")]
)
def test_a_reply_counts_if_it_is_dated_in_time(sayso, chat, typed, status):
    wake, message = asked_then_stopped(sayso, chat, options=OPTIONS)
    chat.reply(message, "NO, keep it", sent_at=after(typed))
    sayso.start()
    ended = sayso.wait(wake)
    assert (ended["status"], ended["answer"] == "NO, keep it") == (status, status == "resolved")


@pytest.mark.parametrize(("options", "label"), [(OPTIONS, "Keep it"), (["Yes", "No"], "No")])
def test_a_tap_with_no_date_counts(sayso, chat, options, label):
    wake, message = asked_then_stopped(sayso, chat, options=options)
    chat.tap(message, label)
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
def test_an_approval_with_no_date_is_refused_and_the_person_is_told(sayso, chat, fields, label):
    wake, message = asked_then_stopped(sayso, chat, **fields)
    chat.tap(message, label)
    sayso.start()
    assert sayso.wait(wake)["status"] == "timeout_rejected"
    assert "Nothing was approved" in chat.feedback[0].text


def test_a_late_answer_on_the_page_does_not_overtake_one_that_was_in_time(sayso, chat):
    wake, message = asked_then_stopped(sayso, chat, options=OPTIONS)
    chat.reply(message, "NO, keep it", sent_at=after(MINUTE))
    sayso.start()
    with pytest.raises(TooLate) as late:
        sayso.answer(wake, "drop")
    assert late.value.report.answer == "NO, keep it"


def test_a_chat_that_cannot_be_read_holds_a_deadline_for_15_seconds_and_silence_is_then_a_no(sayso, chat):
    wake, _ = asked_then_stopped(sayso, chat, options=OPTIONS)
    chat.read_error = ChannelError("Bad Gateway")
    sayso.start()
    started = sayso.clock.now()
    assert sayso.get(wake)["status"] == "pending"
    # A larger step would look like more downtime, and the 15 seconds would begin again.
    eventually(lambda: sayso.advance(0.5) or sayso.get(wake)["status"] != "pending")
    assert sayso.get(wake)["status"] == "timeout_rejected"
    assert sayso.clock.now() - started >= 14
