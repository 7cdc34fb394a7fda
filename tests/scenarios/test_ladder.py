"""Who is rung, and when."""

from datetime import UTC, datetime

import pytest

from sayso.core.limits import HOUR, MINUTE
from tests.support.harness import ok
from tests.support.steps import (
    OPTIONS,
    ask_as,
    later,
    listed,
    new_agent,
    path,
    refused,
    set_policy,
    settle,
    timeline,
)

LADDER = [{"after_seconds": 0, "to": ["telegram"]}, {"after_seconds": 300, "to": ["ntfy"]}]
NIGHT = {"from": "22:00", "to": "07:00", "zone": "Europe/Berlin", "except_from": "high"}


@pytest.fixture
def sayso(start, telegram, ntfy):
    return start(telegram, ntfy)


def rung(sayso, wake):
    settle(sayso)
    return sorted(copy["channel"] for copy in sayso.get(wake)["deliveries"] if copy["state"] == "sent")


def set_clock(sayso, *utc):
    later(sayso, datetime(*utc, tzinfo=UTC).timestamp() - sayso.clock.now())


def test_with_no_policy_everyone_is_rung_at_once(sayso):
    assert rung(sayso, sayso.ask("Deploy?")) == ["ntfy", "telegram"]


def test_the_ladder_climbs_while_nobody_answers(sayso, ntfy, time_passes):
    set_policy(sayso, ladder=LADDER)
    wake = sayso.ask("Deploy?")
    time_passes(sayso, 240)
    assert (rung(sayso, wake), ntfy.messages) == (["telegram"], [])
    time_passes(sayso, 60)
    assert rung(sayso, wake) == ["ntfy", "telegram"]
    assert "escalated" in timeline(sayso, wake)


def test_an_answer_during_the_grace_period_rings_nobody(sayso, telegram):
    set_policy(sayso, ladder=[{"after_seconds": 60}])
    wake = sayso.ask("Deploy?")
    assert listed(sayso, status="open")[0]["wake_id"] == wake["wake_id"]
    sayso.answer(wake, "done")
    later(sayso, HOUR)
    assert (rung(sayso, wake), telegram.messages) == ([], [])


def test_looking_rests_the_ladder(sayso, time_passes):
    set_policy(sayso, ladder=LADDER)
    wake = sayso.ask("Deploy?")
    ok(sayso.owner.post(path(wake, "ack")))
    time_passes(sayso, 14 * MINUTE)
    assert rung(sayso, wake) == ["telegram"]
    time_passes(sayso, MINUTE)
    assert rung(sayso, wake) == ["ntfy", "telegram"]


def test_a_step_that_nobody_could_receive_moves_on_at_once(sayso, telegram, ntfy):
    set_policy(sayso, ladder=LADDER)
    telegram.revoked = True
    wake = sayso.ask("Deploy?")
    ntfy.card("Deploy?")
    (failed,) = [copy for copy in sayso.get(wake)["deliveries"] if copy["channel"] == "telegram"]
    assert failed["state"] == "failed" and "TELEGRAM_BOT_TOKEN" in failed["error"]


@pytest.mark.parametrize(
    ("day", "hours"), [((2037, 3, 28), 7), ((2037, 10, 24), 9)], ids=["clocks go forward", "clocks go back"]
)
def test_a_wake_held_overnight_rings_at_seven(sayso, time_passes, day, hours):
    set_policy(sayso, quiet_hours=NIGHT)
    set_clock(sayso, *day, 22 if hours == 7 else 21)  # 23:00 in Berlin
    held, urgent = sayso.ask("Can wait?"), sayso.ask("On fire?", severity="high")
    assert rung(sayso, urgent) == ["ntfy", "telegram"]
    sayso.answer(urgent, "done")
    time_passes(sayso, hours * HOUR - MINUTE)
    assert rung(sayso, held) == []
    time_passes(sayso, MINUTE)
    assert rung(sayso, held) == ["ntfy", "telegram"]


def test_reminders_keep_quiet_hours_too(sayso):
    set_policy(sayso, quiet_hours=NIGHT)
    set_clock(sayso, 2037, 1, 10, 20, 55)
    wake = sayso.ask("Deploy?")
    later(sayso, 5 * HOUR)
    assert (rung(sayso, wake), sayso.get(wake)["reminders"]) == (["ntfy", "telegram"], 0)


def test_the_first_rule_that_matches_applies(sayso):
    def only(name):
        return {"ladder": [{"to": [name]}]}

    nightly = new_agent(sayso, "nightly")
    rules = [
        {"when": {"severity": "high", "domain": "database"}, "set": only("telegram")},
        {"when": {"token": "nightly"}, "set": only("ntfy")},
    ]
    set_policy(sayso, rules=rules)
    assert rung(sayso, sayso.ask("A?", severity="critical", domain="Database")) == ["telegram"]
    assert rung(sayso, sayso.ask("B?", domain="database")) == ["ntfy", "telegram"]
    for fields, channel in [({}, "ntfy"), ({"severity": "high", "domain": "database"}, "telegram")]:
        assert [each["channel"] for each in ask_as(nightly, "C?", **fields)["deliveries"]] == [channel]


def test_a_floor_keeps_an_agent_from_slipping_under_the_threshold(sayso):
    set_policy(sayso, threshold="high")
    wake = ask_as(new_agent(sayso, severity_floor="high"), "Which?", severity="low", options=OPTIONS)
    assert (wake["status"], wake["request"]["severity"]) == ("pending", "high")


@pytest.mark.parametrize(
    ("policy", "reason"),
    [
        ({"ladder": [{"to": ["pager"]}]}, "no destination named “pager” (there are: ntfy, telegram)"),
        ({"rules": [{"set": {"quorum": 2}}]}, "rules.0.set.quorum: needs more people than the 1"),
        ({"quiet_hours": NIGHT | {"zone": "Mars/Olympus"}}, "quiet_hours.zone"),
        ({"quorom": 2}, "quorom: is not a known field"),
    ],
)
@pytest.mark.parametrize("engine", ["sqlite"])
def test_a_policy_that_cannot_work_is_refused_with_the_reason(sayso, policy, reason):
    before = set_policy(sayso, ladder=LADDER)
    status, _, message = refused(sayso.owner.put("/api/policy", json=policy))
    assert status == 422 and reason in message
    assert ok(sayso.owner.get("/api/policy")) == before


def test_a_policy_that_is_read_and_written_back_is_the_same(sayso):
    rules = [{"when": {"domain": "db"}, "set": {"on_timeout": "pause"}}]
    written = set_policy(sayso, ladder=LADDER, quiet_hours=NIGHT, rules=rules)
    assert set_policy(sayso, **written) == written
    assert set_policy(sayso)["ladder"] == []
