"""What silence does to a wake."""

import pytest

from sayso.core.limits import DAY, HOUR, MINUTE
from sayso.relay.channel import ChannelError
from sayso.relay.wakes.reports import TooLate
from tests.support.steps import OPTIONS, down_for, later, moment, settle
from tests.support.waiting import eventually, meanwhile

NEEDS_A_PERSON = [{"confirm": True}, {"command": {"text": "make deploy"}}, {"secret": True}]


def test_by_default_a_day_of_silence_is_a_signed_no(sayso, time_passes):
    wake = sayso.ask("Which?", options=OPTIONS)
    time_passes(sayso, DAY - MINUTE)
    assert sayso.get(wake)["status"] == "pending"
    time_passes(sayso, MINUTE)
    ended = sayso.get(wake)
    assert (ended["status"], ended["decision"]) == ("timeout_rejected", "reject")
    assert sayso.claims(ended)["decided_by"]["kind"] == "policy"


def test_an_answer_after_the_deadline_is_shown_the_timeout(sayso):
    wake = sayso.ask("Deploy?", confirm=True, timeout_seconds=60)
    sayso.clock.offset += 61  # without telling the timers
    with pytest.raises(TooLate) as late:
        sayso.answer(wake, "approve")
    assert late.value.report.status == "timeout_rejected"


def test_only_the_owners_policy_turns_silence_into_the_recommendation(sayso, time_passes):
    sayso.set_policy(on_timeout="recommended", timeout_seconds=600)
    advised = sayso.ask("Which?", options=OPTIONS)
    others = [
        sayso.ask("No advice?", options=["A", "B"]),
        sayso.ask("In a hurry?", options=OPTIONS, timeout_seconds=30),
        *(sayso.ask("Sure?", options=OPTIONS, **fields) for fields in NEEDS_A_PERSON),
    ]
    time_passes(sayso, 600)
    taken = sayso.get(advised)
    assert (taken["status"], taken["decision"]) == ("timeout_auto_recommended", "flag")
    assert {sayso.get(wake)["status"] for wake in others} == {"timeout_rejected"}


def test_a_recommendation_is_not_taken_when_nobody_could_be_reached(start, chat):
    sayso = start(chat)
    sayso.set_policy(on_timeout="recommended", timeout_seconds=600)
    chat.send_error = ChannelError("The token was revoked.", permanent=True)
    wake = sayso.ask("Which?", options=OPTIONS)
    eventually(lambda: sayso.get(wake)["deliveries"][0]["error"])
    sayso.advance(600)
    assert sayso.wait(wake)["status"] == "timeout_rejected"


def test_an_agent_cannot_lengthen_the_timeout(sayso):
    sayso.set_policy(timeout_seconds="10m")
    wake = sayso.ask("Which?", timeout_seconds=DAY)
    assert moment(wake["expires_at"]) - moment(wake["created_at"]) == pytest.approx(600)


def test_a_paused_wake_is_silent_and_takes_tomorrows_answer(start, chat, time_passes):
    sayso = start(chat)
    sayso.set_policy(on_timeout="pause", timeout_seconds=300)
    wake = sayso.ask("Which?", options=OPTIONS)
    time_passes(sayso, 300)
    time_passes(sayso, DAY)
    assert (sayso.get(wake)["status"], len(chat.messages), chat.reminders) == ("timeout_paused", 1, [])
    chat.tap(chat.message("Which?"), "Ship it")
    assert sayso.get(wake)["decision"] == "ship"


def test_the_agents_own_timeout_ends_a_wake_that_the_policy_only_paused(start, chat):
    sayso = start(chat)
    sayso.set_policy(timeout_seconds="1h", on_timeout="pause")
    wake = sayso.ask("Deploy?", confirm=True, timeout_seconds="8h")
    later(sayso, HOUR)
    assert "If nobody answers in 7 h" in chat.message("Deploy?").card.deadline
    later(sayso, 7 * HOUR)
    assert sayso.get(wake)["status"] == "timeout_rejected"


def test_a_wait_returns_when_its_wake_pauses_and_then_holds_again(sayso):
    sayso.set_policy(on_timeout="pause", timeout_seconds=300)
    wake = sayso.ask("Which?", options=OPTIONS)
    first = meanwhile(sayso.wait, wake)
    sayso.once_waiting()
    sayso.advance(300)
    assert first.result()["status"] == "timeout_paused"
    second = meanwhile(sayso.wait, wake)
    sayso.once_waiting()
    sayso.answer(wake, "ship")
    assert second.result()["decision"] == "ship"


def test_a_paused_wake_is_cancelled_after_thirty_days(sayso):
    sayso.set_policy(on_timeout="pause", timeout_seconds=300)
    wake = sayso.ask("Which?")
    down_for(sayso, 30 * DAY + 300)
    assert sayso.timeline(wake) == ["asked", "timeout_paused", "cancelled"]


def test_a_wake_keeps_the_policy_that_it_was_asked_under(sayso):
    sayso.set_policy(timeout_seconds=600)
    wake = sayso.ask("Which?", options=OPTIONS)
    sayso.set_policy(on_timeout="recommended", timeout_seconds=60)
    later(sayso, 600)
    assert sayso.get(wake)["status"] == "timeout_rejected"


def test_below_the_threshold_a_recommendation_rings_nobody(start, chat):
    sayso = start(chat)
    sayso.set_policy(threshold="high")
    wake = sayso.ask("Which?", options=OPTIONS, severity="medium")
    settle(sayso)
    assert (wake["status"], wake["decision"]) == ("resolved", "flag")
    assert (wake["auto_resolved_by_threshold"], wake["deliveries"], chat.messages) == (True, [], [])
    assert sayso.claims(wake)["approvers"] == []


def test_the_threshold_never_stands_in_for_a_person_who_is_needed(sayso):
    sayso.add_person("Second")
    sayso.set_policy(threshold="high", rules=[{"when": {"domain": "db"}, "set": {"quorum": 2}}])
    for fields in [*NEEDS_A_PERSON, {"domain": "db"}, {"severity": "high"}, {"options": ["A"]}]:
        wake = sayso.ask("Which?", **{"options": OPTIONS, "severity": "low"} | fields)
        assert wake["status"] == "pending", fields


def test_reminders_come_at_intervals_and_only_one_after_downtime(start, chat):
    sayso = start(chat)
    wake = sayso.ask("Which?")
    later(sayso, 10 * MINUTE)
    later(sayso, 10 * MINUTE)
    assert (sayso.get(wake)["reminders"], len(chat.reminders)) == (2, 2)
    down_for(sayso, 300 * MINUTE)
    assert (sayso.get(wake)["reminders"], len(chat.reminders), len(chat.messages)) == (3, 3, 1)


def test_looking_pauses_the_reminders_but_not_the_deadline(sayso, time_passes):
    sayso.set_policy(remind_every_seconds=60, timeout_seconds=20 * MINUTE)
    wake = sayso.ask("Which?")
    assert sayso.ack(wake)["status"] == "acked"
    time_passes(sayso, 14 * MINUTE)
    assert sayso.get(wake)["reminders"] == 0
    time_passes(sayso, MINUTE)
    assert sayso.get(wake)["reminders"] == 1
    sayso.ack(wake)
    time_passes(sayso, 5 * MINUTE)
    assert sayso.get(wake)["status"] == "timeout_rejected"
