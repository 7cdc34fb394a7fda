"""After downtime, each platform hands over what people did meanwhile, with its date where it has one."""

import time

import pytest

from sayso.core.limits import HOUR, MINUTE
from tests.integration.channels.steps import posted, problem
from tests.support.fakes.slack import FakeSlack
from tests.support.fakes.whatsapp import FakeWhatsApp
from tests.support.steps import listed, set_policy
from tests.support.waiting import eventually

# Reading a platform does not depend on the engine. tests/integration/relay has these rules on both.
pytestmark = pytest.mark.parametrize("engine", ["sqlite"])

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


def test_a_tap_on_telegram_has_no_date_and_so_cannot_approve(start, telegram):
    sayso, wake, card = asked_then_stopped(start, telegram, confirm=True)
    telegram.tap(card, "Approve")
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


def test_silence_from_a_chat_that_cannot_be_heard_takes_no_recommendation(start, telegram):
    sayso = start(telegram)
    set_policy(sayso, timeout_seconds=2, on_timeout="recommended")
    telegram.webhook = True
    eventually(lambda: problem(sayso, telegram))
    wake, _ = posted(sayso, telegram, "Drop the table?", options=OPTIONS)
    assert sayso.wait(wake)["status"] == "timeout_rejected"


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
