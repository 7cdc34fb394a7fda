"""Moments and periods, as the reader's own clock shows them."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from sayso.core.limits import DAY, HOUR, MINUTE
from sayso.core.text import plural

zone_names = cache(available_timezones)


def zone(name: str) -> ZoneInfo:
    return ZoneInfo(name if name in zone_names() else "UTC")


@dataclass(frozen=True, slots=True)
class Now:
    at: float
    zone: ZoneInfo

    def local(self, at: float) -> datetime:
        return datetime.fromtimestamp(at, self.zone)

    def when(self, at: float) -> str:
        """As in `03:12`, `yesterday 23:40` or `2 Mar 2026, 09:00`. UTC may be a guess, so it is named."""
        moment, today = self.local(at), self.local(self.at).date()
        near = {-1: "yesterday ", 0: "", 1: "tomorrow "}
        day = near.get((moment.date() - today).days, f"{moment.day} {moment:%b %Y}, ")
        return f"{day}{moment:%H:%M}{' UTC' if self.zone.key == 'UTC' else ''}"


def exactly(seconds: float | str) -> str:
    """A period with nothing rounded off, as in `1 day 5 min`, which `validation.seconds` reads back."""
    if isinstance(seconds, str):
        return seconds
    days, rest = divmod(seconds, DAY) if seconds > DAY else (0, seconds)
    hours, rest = divmod(rest, HOUR)
    minutes, rest = divmod(rest, MINUTE)
    parts = {
        plural(int(days), "day"): days,
        f"{hours:.0f} h": hours,
        f"{minutes:.0f} min": minutes,
        f"{rest:.6f}".rstrip("0").rstrip(".") + " s": rest,
    }
    return " ".join(text for text, count in parts.items() if count) or "0"
