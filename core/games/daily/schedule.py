"""The day, which turns at 00:00 UTC for everyone, and the time of a server's post."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from core.engine.options import check_range
from core.games.daily.zones import parse_zone

DEFAULT_POST_HOUR = 9
ENOUGH_HOURS = 8  # To play in, after the post.
_WAKING_HOURS = range(7, 23)
_HOUR_SECONDS = 3600
_DAY_SECONDS = 86_400
_FIRST_DAY = date(1970, 1, 1)


def day_at(now: float) -> int:
    """Number the day that a time is in, counting from 1 January 1970."""
    return int(now // _DAY_SECONDS)


def end_of(day: int) -> int:
    return (day + 1) * _DAY_SECONDS


def date_of(day: int) -> date:
    return _FIRST_DAY + timedelta(days=day)


@dataclass(frozen=True)
class Schedule:
    """When a server's post is due: at `hour` o'clock on each of its own dates."""

    hour: int = 0
    timezone: str = "UTC"

    @classmethod
    def parse(cls, hour: int, timezone: str, now: float) -> "Schedule":
        check_range(hour, 0, 23, "hour")
        return cls(hour, parse_zone(timezone, now))

    def hours_left(self, day: int) -> float:
        """Say how long a date's post leaves to play the puzzle that it announces."""
        start = self.start_of(day)
        return (end_of(day_at(start)) - start) / _HOUR_SECONDS

    def best_hour(self, day: int) -> int:
        """Find the waking hour whose post leaves the most time, in summer and in winter."""

        def least_left(hour: int) -> float:
            return min(replace(self, hour=hour).hours_left(day + later) for later in (0, 182))

        return max(_WAKING_HOURS, key=least_left)

    def start_of(self, day: int) -> float:
        """Say when a date's post is due. An hour that daylight saving skips comes late."""
        return datetime.combine(date_of(day), time(self.hour), ZoneInfo(self.timezone)).timestamp()

    def day_at(self, now: float) -> int:
        """Number the latest date whose post has come due."""
        day = (datetime.fromtimestamp(now, ZoneInfo(self.timezone)).date() - _FIRST_DAY).days
        return day if self.start_of(day) <= now else day - 1
