"""What silence does to a wake."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from sayso.core.limits import DAY, MINUTE
from tests.support.harness import ok
from tests.support.steps import (
    OPTIONS,
    ask_as,
    claims,
    down_for,
    later,
    moment,
    new_person,
    once_waiting,
    path,
    set_policy,
    settle,
    timeline,
)
from tests.support.waiting import eventually

NEEDS_A_PERSON = [{"confirm": True}, {"command": {"text": "make deploy"}}, {"secret": True}]


def test_by_default_a_day_of_silence_is_a_signed_no(sayso, time_passes):
    wake = sayso.ask("Which?", options=OPTIONS)
    time_passes(sayso, DAY - MINUTE)
    assert sayso.get(wake)["status"] == "pending"
    time_passes(sayso, MINUTE)
    ended = sayso.get(wake)
    assert (ended["status"], ended["decision"]) == ("timeout_rejected", "reject")
    assert claims(sayso, ended)["decided_by"]["kind"] == "policy"


def test_an_answer_after_the_deadline_is_shown_the_timeout(sayso):
    wake = sayso.ask("Deploy?", confirm=True, timeout_seconds=60)
    sayso.clock.offset += 61  # unknown to the scheduler
    late = sayso.owner.post(path(wake, "answer"), json={"option_id": "approve"})
    assert (late.status_code, late.json()["status"]) == (409, "timeout_rejected")


def test_only_the_owners_policy_turns_silence_into_the_recommendation(sayso, time_passes):
    set_policy(sayso, on_timeout="recommended", timeout_seconds=600)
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


def test_a_recommendation_is_not_taken_when_nobody_could_be_reached(start, telegram):
    sayso = start(telegram)
    set_policy(sayso, on_timeout="recommended", timeout_seconds=600)
    telegram.revoked = True
    wake = sayso.ask("Which?", options=OPTIONS)
    eventually(lambda: sayso.get(wake)["deliveries"][0]["error"])
    sayso.advance(600)
    assert sayso.wait(wake)["status"] == "timeout_rejected"


def test_an_agent_cannot_lengthen_the_timeout(sayso):
    set_policy(sayso, timeout_seconds="10m")
    wake = sayso.ask("Which?", timeout_seconds=DAY)
    assert moment(wake["expires_at"]) - moment(wake["created_at"]) == pytest.approx(600)


def test_a_paused_wake_is_silent_and_takes_tomorrows_answer(start, telegram, time_passes):
    sayso = start(telegram)
    set_policy(sayso, on_timeout="pause", timeout_seconds=300)
    wake = sayso.ask("Which?", options=OPTIONS)
    time_passes(sayso, 300)
    time_passes(sayso, DAY)
    assert (sayso.get(wake)["status"], len(telegram.messages)) == ("timeout_paused", 1)
    telegram.tap(telegram.card("Which?"), "Ship it")
    assert sayso.wait(wake)["decision"] == "ship"


def test_a_wait_returns_when_its_wake_pauses_and_then_holds_again(sayso):
    set_policy(sayso, on_timeout="pause", timeout_seconds=300)
    wake = sayso.ask("Which?", options=OPTIONS)
    with ThreadPoolExecutor() as threads:
        first = threads.submit(sayso.wait, wake)
        once_waiting(sayso)
        sayso.advance(300)
        assert first.result()["status"] == "timeout_paused"
        second = threads.submit(sayso.wait, wake)
        once_waiting(sayso)
        sayso.answer(wake, "ship")
        assert second.result()["decision"] == "ship"


def test_a_paused_wake_is_cancelled_after_thirty_days(sayso):
    set_policy(sayso, on_timeout="pause", timeout_seconds=300)
    wake = sayso.ask("Which?")
    down_for(sayso, 30 * DAY + 300)
    assert timeline(sayso, wake) == ["asked", "timeout_paused", "cancelled"]


def test_a_wake_keeps_the_policy_that_it_was_asked_under(sayso):
    set_policy(sayso, timeout_seconds=600)
    wake = sayso.ask("Which?", options=OPTIONS)
    set_policy(sayso, on_timeout="recommended", timeout_seconds=60)
    later(sayso, 600)
    assert sayso.get(wake)["status"] == "timeout_rejected"


def test_below_the_threshold_a_recommendation_rings_nobody(start, telegram):
    sayso = start(telegram)
    set_policy(sayso, threshold="high")
    wake = sayso.ask("Which?", options=OPTIONS, severity="medium")
    settle(sayso)
    assert (wake["status"], wake["decision"], wake["auto_resolved_by_threshold"]) == (
        "resolved",
        "flag",
        True,
    )
    assert (wake["deliveries"], telegram.messages) == ([], [])
    assert claims(sayso, wake)["approvers"] == []


def test_the_threshold_never_stands_in_for_a_person_who_is_needed(sayso):
    new_person(sayso, "Second")
    set_policy(sayso, threshold="high", rules=[{"when": {"domain": "db"}, "set": {"quorum": 2}}])
    for fields in [*NEEDS_A_PERSON, {"domain": "db"}, {"severity": "high"}, {"options": ["A"]}]:
        wake = ask_as(sayso.agent, "Which?", **{"options": OPTIONS, "severity": "low"} | fields)
        assert wake["status"] == "pending", fields


def test_reminders_come_at_intervals_and_only_one_after_downtime(start, telegram):
    sayso = start(telegram)
    wake = sayso.ask("Which?")
    later(sayso, 10 * MINUTE)
    later(sayso, 10 * MINUTE)
    assert (sayso.get(wake)["reminders"], len(telegram.messages)) == (2, 3)
    down_for(sayso, 300 * MINUTE)
    assert (sayso.get(wake)["reminders"], len(telegram.messages)) == (3, 4)


def test_looking_rests_the_reminders_but_not_the_deadline(sayso, time_passes):
    set_policy(sayso, remind_every_seconds=60, timeout_seconds=20 * MINUTE)
    wake = sayso.ask("Which?")
    assert ok(sayso.owner.post(path(wake, "ack")))["status"] == "acked"
    time_passes(sayso, 14 * MINUTE)
    assert sayso.get(wake)["reminders"] == 0
    time_passes(sayso, MINUTE)
    assert sayso.get(wake)["reminders"] == 1
    ok(sayso.owner.post(path(wake, "ack")))
    time_passes(sayso, 5 * MINUTE)
    assert sayso.get(wake)["status"] == "timeout_rejected"


def test_the_settings_give_the_policy_its_defaults(start):
    sayso = start(HIL_HARD_TIMEOUT="90s", HIL_REMINDER_INTERVAL="0")
    policy = ok(sayso.owner.get("/api/policy"))
    assert (policy["timeout_seconds"], policy["remind_every_seconds"]) == (90, 0)
