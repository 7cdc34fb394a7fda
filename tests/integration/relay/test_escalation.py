"""Who is rung, and when."""

from datetime import UTC, datetime

import pytest

from sayso.core.limits import HOUR, MINUTE
from sayso.core.request import Severity
from sayso.relay.channel import ChannelError
from tests.support.steps import OPTIONS, later, settle

LADDER = [{"after_seconds": 0, "to": ["chat"]}, {"after_seconds": 300, "to": ["phone"]}]
NIGHT = {"from": "22:00", "to": "07:00", "zone": "Europe/Berlin", "except_from": "high"}


@pytest.fixture
def sayso(start, chat, phone):
    return start(chat, phone)


def rung(sayso, wake):
    settle(sayso)
    deliveries = sayso.get(wake, by=sayso.owner)["deliveries"]
    return sorted(delivery["channel"] for delivery in deliveries if delivery["state"] == "sent")


def set_clock(sayso, *utc):
    later(sayso, datetime(*utc, tzinfo=UTC).timestamp() - sayso.clock.now())


def test_with_no_policy_everyone_is_rung_at_once(sayso, chat, phone):
    assert rung(sayso, sayso.ask("Deploy?")) == ["chat", "phone"]
    assert len(chat.messages) == len(phone.messages) == 1


def test_the_next_step_is_rung_while_nobody_answers(sayso, phone, time_passes):
    sayso.set_policy(ladder=LADDER)
    wake = sayso.ask("Deploy?")
    time_passes(sayso, 240)
    assert (rung(sayso, wake), phone.messages) == (["chat"], [])
    time_passes(sayso, 60)
    assert rung(sayso, wake) == ["chat", "phone"]
    assert "escalated" in sayso.timeline(wake)


def test_an_answer_during_the_grace_period_rings_nobody(sayso, chat):
    sayso.set_policy(ladder=[{"after_seconds": 60}])
    wake = sayso.ask("Deploy?")
    assert sayso.listed(status="open")[0]["wake_id"] == wake["wake_id"]
    sayso.answer(wake, "done")
    later(sayso, HOUR)
    assert (rung(sayso, wake), chat.messages) == ([], [])


def test_looking_pauses_escalation(sayso, time_passes):
    sayso.set_policy(ladder=LADDER)
    wake = sayso.ask("Deploy?")
    sayso.ack(wake)
    time_passes(sayso, 14 * MINUTE)
    assert rung(sayso, wake) == ["chat"]
    time_passes(sayso, MINUTE)
    assert rung(sayso, wake) == ["chat", "phone"]


def test_a_step_that_nobody_could_receive_moves_on_at_once_and_the_agent_is_told(sayso, chat, phone):
    sayso.set_policy(ladder=LADDER)
    chat.send_error = ChannelError("The token was revoked.", permanent=True)
    wake = sayso.ask("Deploy?")
    phone.message("Deploy?")
    assert {"channel": "chat", "state": "failed", "error": "The token was revoked."} in sayso.get(wake)[
        "deliveries"
    ]


@pytest.mark.parametrize(
    ("eleven_in_berlin", "hours"),
    [((2037, 3, 28, 22), 7), ((2037, 10, 24, 21), 9)],
    ids=["clocks go forward", "clocks go back"],
)
def test_a_wake_held_overnight_rings_at_seven(sayso, time_passes, eleven_in_berlin, hours):
    sayso.set_policy(quiet_hours=NIGHT)
    set_clock(sayso, *eleven_in_berlin)
    held, urgent = sayso.ask("Can wait?"), sayso.ask("On fire?", severity="high")
    assert rung(sayso, urgent) == ["chat", "phone"]
    sayso.answer(urgent, "done")
    time_passes(sayso, hours * HOUR - MINUTE)
    assert rung(sayso, held) == []
    time_passes(sayso, MINUTE)
    assert rung(sayso, held) == ["chat", "phone"]


def test_reminders_keep_quiet_hours_too(sayso):
    sayso.set_policy(quiet_hours=NIGHT)
    set_clock(sayso, 2037, 1, 10, 20, 55)
    wake = sayso.ask("Deploy?")
    later(sayso, 5 * HOUR)
    assert (rung(sayso, wake), sayso.get(wake)["reminders"]) == (["chat", "phone"], 0)


def test_the_first_rule_that_matches_applies(sayso):
    nightly = sayso.add_agent("nightly")
    sayso.set_policy(
        rules=[
            {"when": {"severity": "high", "domain": "database"}, "set": {"ladder": [{"to": ["chat"]}]}},
            {"when": {"token": "nightly"}, "set": {"ladder": [{"to": ["phone"]}]}},
        ]
    )
    assert rung(sayso, sayso.ask("A?", severity="critical", domain="Database")) == ["chat"]
    assert rung(sayso, sayso.ask("B?", domain="database")) == ["chat", "phone"]
    assert rung(sayso, sayso.ask("C?", by=nightly)) == ["phone"]
    assert rung(sayso, sayso.ask("D?", by=nightly, severity="high", domain="database")) == ["chat"]


def test_a_floor_keeps_an_agent_from_slipping_under_the_threshold(sayso):
    sayso.set_policy(threshold="high")
    agent = sayso.add_agent(severity_floor=Severity.HIGH)
    wake = sayso.ask("Which?", by=agent, severity="low", options=OPTIONS)
    assert (wake["status"], wake["request"]["severity"]) == ("pending", "high")
