from datetime import datetime

import pytest

from sayso.core.errors import Invalid
from sayso.core.quiet_hours import QuietHours
from sayso.core.request import Severity
from sayso.core.validation import parse


def at(moment):
    return moment and datetime.fromisoformat(moment).timestamp()


def quiet(start, end, zone="Europe/Berlin", **more):
    return parse(QuietHours, {"from": start, "to": end, "zone": zone, **more})


@pytest.mark.parametrize(
    ("start", "end", "now", "until"),
    [
        ("22:00", "07:00", "2027-01-10T21:59:59+01:00", None),
        ("22:00", "07:00", "2027-01-10T22:00:00+01:00", "2027-01-11T07:00+01:00"),
        ("22:00", "07:00", "2027-01-11T06:59:59+01:00", "2027-01-11T07:00+01:00"),
        ("22:00", "07:00", "2027-01-11T07:00:00+01:00", None),
        ("12:00", "13:00", "2027-01-11T12:30:00+01:00", "2027-01-11T13:00+01:00"),
        ("12:00", "13:00", "2027-01-11T23:00:00+01:00", None),
        # The night is an hour shorter in spring, and an hour longer in autumn.
        ("22:00", "07:00", "2027-03-27T23:00:00+01:00", "2027-03-28T07:00+02:00"),
        ("22:00", "07:00", "2027-10-30T23:00:00+02:00", "2027-10-31T07:00+01:00"),
        # In spring there is no 02:30, and in autumn there are two.
        ("22:00", "02:30", "2027-03-27T23:00:00+01:00", "2027-03-28T03:00+02:00"),
        ("22:00", "02:30", "2027-10-30T23:00:00+02:00", "2027-10-31T02:30+02:00"),
        ("22:00", "02:30", "2027-10-31T02:10:00+01:00", "2027-10-31T02:30+01:00"),
    ],
)
def test_a_wake_is_held_until_the_wall_clock_leaves_quiet_hours(start, end, now, until):
    assert quiet(start, end).hold_until(Severity.MEDIUM, at(now)) == at(until)


def test_a_severe_enough_wake_is_not_held():
    hours, night = quiet("22:00", "07:00", except_from="HIGH"), at("2027-01-11T03:00+01:00")
    held = {severity for severity in Severity if hours.hold_until(severity, night)}
    assert held == {Severity.LOW, Severity.MEDIUM}


def test_times_and_zones_are_read_as_people_type_them():
    assert quiet(" 7.05 ", "24:00", "america/new york") == quiet("07:05:00", "00:00", "America/New_York")
    assert quiet("10pm", "7:30 A.M.") == quiet("22:00", "07:30")
    assert quiet("12 am", "12.15\u202fPM") == quiet("00:00", "12:15")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (("25:00", "07:00"), "from: must be a time of day"),
        (("13pm", "07:00"), "from: must be a time of day"),
        (("10", "07:00"), "from: must be a time of day"),
        (("22:00", "24:30"), "to: must be a time of day"),
        (("22:00", "22:00"), "must differ"),
        (("22:00", "07:00", "../etc"), "zone: must be a time zone"),
    ],
)
def test_impossible_quiet_hours_are_refused_with_the_cause(given, cause):
    with pytest.raises(Invalid, match=cause):
        quiet(*given)
