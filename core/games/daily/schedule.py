"""When a server's day turns."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from core.engine.query import check_range
from core.errors import InputError
from core.wording import quote

DEFAULT_POST_HOUR = 9
_FIRST_DAY = date(1970, 1, 1)


def date_of(day: int) -> date:
    return _FIRST_DAY + timedelta(days=day)


@dataclass(frozen=True)
class Schedule:
    """A day begins at `hour` o'clock on its date. Without a choice, that is midnight UTC."""

    hour: int = 0
    timezone: str = "UTC"

    @classmethod
    def parse(cls, hour: int, timezone: str) -> "Schedule":
        check_range(hour, 0, 23, "hour")
        wanted = _squashed(timezone)
        whole = [name for name in _zones() if _squashed(name) == wanted]
        by_city = [name for name in _zones() if _squashed(name.rpartition("/")[2]) == wanted]
        if not (whole or by_city):
            raise InputError(
                f"{quote(timezone)} isn't a time zone that I know. Type the nearest large city, "
                "and choose one such as Europe/London."
            )
        return cls(hour, (whole or by_city)[0])

    def start_of(self, day: int) -> float:
        """An hour that daylight saving skips comes late, and one that it repeats counts once."""
        return datetime.combine(date_of(day), time(self.hour), ZoneInfo(self.timezone)).timestamp()

    def day_at(self, now: float) -> int:
        day = (datetime.fromtimestamp(now, ZoneInfo(self.timezone)).date() - _FIRST_DAY).days
        return day if self.start_of(day) <= now else day - 1


def zones_like(typed: str) -> list[str]:
    return [name for name in _zones() if _squashed(typed) in _squashed(name)]


@cache
def _zones() -> list[str]:
    """Without Etc/GMT+2 and its kind, whose sign is the opposite of what people expect."""
    names = (name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    return ["UTC", *sorted(names)]


def _squashed(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
