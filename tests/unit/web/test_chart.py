from datetime import datetime
from zoneinfo import ZoneInfo

from sayso.core.endings import Ending
from sayso.core.limits import HOUR
from sayso.web import chart
from sayso.web.times import Now


def test_the_chart_counts_by_the_readers_days_when_the_clocks_change_and_only_peoples_waits():
    zone = ZoneInfo("Europe/Berlin")
    midnight = datetime(2026, 10, 25, tzinfo=zone).timestamp()  # of a day with 25 hours
    late = midnight + 24.5 * HOUR
    times = [
        (midnight - 1, midnight + 9, Ending.APPROVED),
        (midnight, midnight, Ending.GRANTED),
        (late, late + 30, Ending.CHOSEN),
        (late, late + HOUR, Ending.TIMED_OUT),
        (late, late, Ending.NOTIFIED),
    ]
    drawn = chart.of(times, Now(late + 2 * HOUR, zone))
    days = [(day.asked, day.missed, day.typical_wait) for day in drawn.days[-3:]]
    assert (days, drawn.typical_wait) == ([(1, 0, 10), (3, 1, 30), (0, 0, 0)], 20)
