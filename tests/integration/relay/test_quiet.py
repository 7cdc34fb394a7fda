"""The reminder clock, the mute and quiet hours: the phone rings when it must, and no more."""

import time
from datetime import UTC, datetime

import pytest
import tzlocal

from sayso.core.errors import Invalid
from sayso.core.limits import DAY, HOUR, MINUTE
from sayso.relay.channel import ChannelError
from sayso.relay.workspace import mute, policy
from tests.support.steps import OPTIONS, later, moment, settle
from tests.support.waiting import eventually

NIGHT = {"from": "22:00", "to": "07:00", "zone": "UTC"}


@pytest.fixture
def sayso(start, chat):
    return start(chat)


def set_clock(sayso, hour, minute=0):
    later(sayso, datetime(2037, 1, 10, hour, minute, tzinfo=UTC).timestamp() - sayso.clock.now())


def set_mute(sayso, seconds):
    sayso.as_owner(mute.put, seconds)
    settle(sayso)


@pytest.fixture(params=["quiet_hours", "mute"])
def hush(request, sayso):
    """`hush(**policy)` lets nothing ring for the next eight hours, and returns by what."""

    def hush(**terms):
        set_clock(sayso, 23)
        sayso.set_policy(**terms, **({"quiet_hours": NIGHT} if request.param == "quiet_hours" else {}))
        set_mute(sayso, 8 * HOUR if request.param == "mute" else 0)
        return request.param

    return hush


def test_a_destination_gets_one_reminder_an_interval_that_names_every_open_wake(sayso, chat):
    for number in range(4):
        sayso.ask(f"{number}?")
        later(sayso, 2 * MINUTE)
    for _ in range(13):
        later(sayso, 2 * MINUTE + 2)
    assert chat.reminded_of == [["0?", "1?", "2?", "3?"]] * 3


def test_a_wake_that_someone_looks_at_is_left_out_of_the_reminder(sayso, chat):
    _, looked_at = sayso.ask("One?"), sayso.ask("Two?")
    sayso.ack(looked_at)
    later(sayso, 10 * MINUTE)
    assert chat.reminded_of == [["One?"]]


def test_a_shorter_interval_sets_the_pace(sayso, chat):
    sayso.set_policy(rules=[{"when": {"severity": "critical"}, "set": {"remind_every_seconds": 60}}])
    sayso.ask("Calm?"), sayso.ask("On fire?", severity="critical")
    for _ in range(3):
        later(sayso, MINUTE + 1)
    assert chat.reminded_of == [["On fire?", "Calm?"]] * 3


def test_a_step_of_the_ladder_rings_whatever_the_reminder_clock_says(sayso, chat):
    sayso.set_policy(ladder=[{"after_seconds": seconds} for seconds in (0, 60, 120)])
    sayso.ask("Deploy?")
    later(sayso, MINUTE), later(sayso, MINUTE)
    assert len(chat.reminders) == 2


@pytest.mark.parametrize("on_timeout", ["reject", "pause", "recommended"])
def test_a_held_wake_rings_afterwards_and_then_has_all_its_time(sayso, chat, hush, time_passes, on_timeout):
    by = hush(timeout_seconds=HOUR, on_timeout=on_timeout)
    wake = sayso.ask("Which?", options=OPTIONS)
    rings_at = moment(wake["held"]["until"])
    assert (wake["held"]["by"], "Held" in wake["next"]) == (by, True)
    assert rings_at == pytest.approx(sayso.clock.now() + 8 * HOUR, abs=MINUTE)
    assert moment(wake["expires_at"]) == pytest.approx(rings_at + HOUR)
    time_passes(sayso, 7 * HOUR)
    assert (sayso.get(wake)["status"], chat.messages) == ("pending", [])
    time_passes(sayso, 5 * HOUR)  # the machine slept through the morning
    assert (chat.open_questions, "held" in sayso.get(wake)) == (["Which?"], False)
    time_passes(sayso, HOUR - MINUTE)
    assert sayso.get(wake)["status"] == "pending"
    time_passes(sayso, MINUTE)
    assert sayso.get(wake)["status"].startswith("timeout_")
    assert "nobody was rung" not in sayso.get(wake)["next"]


@pytest.mark.parametrize("own_timeout", [MINUTE, 2 * HOUR], ids=["shorter", "longer"])
def test_an_agents_own_timeout_does_not_wait_and_is_a_no(sayso, chat, hush, own_timeout):
    hush(timeout_seconds=HOUR, on_timeout="recommended")
    wake = sayso.ask("Which?", options=OPTIONS, timeout_seconds=own_timeout)
    assert moment(wake["expires_at"]) == pytest.approx(moment(wake["created_at"]) + own_timeout)
    later(sayso, own_timeout)
    ended = sayso.get(wake)
    assert (ended["status"], ended["unheard"], "nobody was rung" in ended["next"]) == (
        "timeout_rejected",
        True,
        True,
    )
    later(sayso, DAY)
    assert chat.messages == []


def test_what_was_held_rings_the_gravest_first(sayso, chat, hush):
    hush()
    for number in range(140):
        sayso.ask(f"{number}?")
    sayso.ask("Grave?", severity="high")
    later(sayso, 8 * HOUR)
    assert ("Grave?" in chat.open_questions, len(chat.open_questions)) == (True, 10)


def test_a_card_that_was_still_on_its_way_is_held_too(sayso, chat):
    chat.send_error = ChannelError("Too many requests.", retry_after=30)
    wake = sayso.ask("Deploy?")
    eventually(lambda: sayso.get(wake)["deliveries"][0]["error"])
    sayso.as_owner(mute.put, HOUR)
    chat.send_error = None
    eventually(lambda: sayso.advance(30) or "held" in sayso.get(wake), pause=0.1)
    assert chat.messages == []
    later(sayso, HOUR)
    assert chat.open_questions == ["Deploy?"]


def test_a_send_that_failed_just_before_the_night_is_tried_in_the_morning_but_only_one_morning(sayso, chat):
    sayso.set_policy(quiet_hours=NIGHT)
    set_clock(sayso, 21, 58)
    chat.send_error = ChannelError("No network.", permanent=True)
    wake = sayso.ask("Deploy?")

    def after(seconds, check):
        """The clock goes on, as a pause between retries may have begun after the jump."""
        sayso.advance(seconds)
        return eventually(lambda: sayso.advance(5) or check(sayso.get(wake)), pause=0.05)

    eventually(lambda: sayso.get(wake)["deliveries"][0]["state"] == "failed")
    after(5 * MINUTE, lambda shown: "held" in shown)
    after(9 * HOUR, lambda shown: "held" not in shown)
    after(16 * HOUR, lambda _: sayso.timeline(wake).count("held") == 2)
    assert "held" not in sayso.get(wake)
    after(8 * HOUR, lambda shown: shown["status"] == "timeout_rejected")


def test_flood_control_lets_nothing_ring_under_a_mute(sayso, chat):
    first, *_ = [sayso.ask(f"{number}?") for number in range(11)]
    settle(sayso)
    set_mute(sayso, HOUR)
    rung = len(chat.bundles)
    sayso.answer(first, "done")
    later(sayso, 30 * MINUTE), later(sayso, MINUTE)
    assert (len(chat.messages), len(chat.bundles), chat.reminders) == (10, rung, [])
    set_mute(sayso, 0)
    sayso.advance(5)
    chat.message("10?")


def test_a_wake_that_rang_before_the_night_keeps_its_deadline(sayso, chat):
    sayso.set_policy(quiet_hours=NIGHT, timeout_seconds=HOUR)
    set_clock(sayso, 21, 55)
    wake = sayso.ask("Deploy?")
    later(sayso, 30 * MINUTE), later(sayso, 30 * MINUTE)
    assert (sayso.get(wake)["status"], chat.reminders) == ("timeout_rejected", [])


def test_only_what_is_critical_rings_under_a_mute_and_the_rest_when_it_is_ended(sayso, chat):
    sayso.ask("Before?")
    settle(sayso)
    set_mute(sayso, 5 * DAY)
    sayso.ask("High?", severity="high"), sayso.ask("Done", notice=True)
    critical = sayso.ask("On fire?", severity="critical")
    chat.message("On fire?")
    sayso.answer(critical, "done")
    later(sayso, HOUR)
    assert ([each.card.question for each in chat.messages], chat.reminders) == (["Before?", "On fire?"], [])
    set_mute(sayso, 0)
    assert {"High?", "Done"} <= {each.card.question for each in chat.messages}
    assert len(chat.reminders) == 1


def test_a_notice_outlasts_a_long_mute(sayso, chat):
    set_mute(sayso, 5 * DAY)
    sayso.ask("Done", notice=True)
    later(sayso, 5 * DAY)
    assert [each.card.question for each in chat.messages] == ["Done"]


def test_a_mute_can_be_made_longer_and_ends_within_quiet_hours_in_silence(sayso, chat):
    sayso.set_policy(quiet_hours=NIGHT)
    set_clock(sayso, 20)
    set_mute(sayso, HOUR)
    wake = sayso.ask("Deploy?")
    set_mute(sayso, 3 * HOUR)
    assert moment(sayso.get(wake)["held"]["until"]) == pytest.approx(sayso.as_owner(mute.ends_at))
    later(sayso, 3 * HOUR)
    assert (sayso.get(wake)["held"]["by"], chat.messages) == ("quiet_hours", [])


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("/mute", HOUR),
        ("/mute 30m", 30 * MINUTE),
        ("/Mute@a_bot for 2 Hours", 2 * HOUR),
        ("/mute off", 0),
        ("/unmute", 0),
    ],
)
def test_a_chat_mutes_and_unmutes(sayso, chat, typed, seconds):
    set_mute(sayso, 5 * MINUTE)
    assert chat.type(typed).accepted
    now = sayso.clock.now()
    assert (sayso.as_owner(mute.ends_at) or now) == pytest.approx(now + seconds, abs=30)
    assert ("Muted for another" in chat.type("/status").text) == bool(seconds)


@pytest.mark.parametrize("typed", ["/mute 30", "/mute please", "/mute 8 days"])
def test_an_unclear_mute_changes_nothing_and_answers_nothing(sayso, chat, typed):
    wake = sayso.ask("Which?")
    settle(sayso)
    assert "as in /mute 30m" in chat.type(typed).text
    assert (sayso.as_owner(mute.ends_at), sayso.get(wake)["status"]) == (None, "pending")


def test_a_mute_that_is_read_late_counts_from_when_it_was_sent(sayso, chat):
    chat.type("/mute 10h", sent_at=time.time() - 2 * HOUR)
    assert "had run out" in chat.type("/mute 1h", sent_at=time.time() - 2 * HOUR).text
    assert sayso.as_owner(mute.ends_at) == pytest.approx(sayso.clock.now() + 8 * HOUR, abs=30)


def zones(sayso, **own):
    hours = {"from": "22:00", "to": "07:00"}
    sayso.set_policy(quiet_hours=hours | own, rules=[{"set": {"quiet_hours": hours}}])
    saved = sayso.as_owner(policy.get)
    return saved.quiet_hours.zone, saved.rules[0].set.quiet_hours.zone


def test_quiet_hours_are_in_the_owners_zone(sayso, monkeypatch):
    monkeypatch.setattr(tzlocal, "get_localzone_name", lambda: None)
    with pytest.raises(Invalid, match="zone: is required"):
        zones(sayso)
    monkeypatch.setattr(tzlocal, "get_localzone_name", lambda: "Asia/Tokyo")
    assert zones(sayso) == ("Asia/Tokyo", "Asia/Tokyo")
    sayso.as_owner(policy.note_zone, "America/Lima")
    assert zones(sayso) == ("America/Lima", "America/Lima")
    assert zones(sayso, zone="UTC") == ("UTC", "UTC")
