"""The day, which turns at 00:00 UTC for everyone, and the hour and time zone of a server's post."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import cache
from itertools import chain
from zoneinfo import ZoneInfo, available_timezones

from core.engine.query import check_range
from core.errors import InputError
from core.wording import quote

DEFAULT_POST_HOUR = 9
ENOUGH_HOURS = 8  # To play in, after the post.
_WAKING_HOURS = range(7, 23)
_HOUR_SECONDS = 3600
_DAY_SECONDS = 86_400
_FIRST_DAY = date(1970, 1, 1)

_DAY_MINUTES = 24 * 60
_LABEL_BREAK = " · "
_FIXED = "Etc/GMT"
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d\d?)(?:[:.]?([0-5]\d))?", re.ASCII)
_CLOCK = re.compile(r"([01]?\d|2[0-3])[:.]([0-5]\d)(am|pm)?", re.ASCII)
# What people call a zone, other than its own city. An abbreviation follows daylight saving.
_OTHER_NAMES = {
    "UTC": "GMT",
    "Europe/London": "BST,UK,Manchester,Edinburgh",
    "Europe/Berlin": "CET,CEST,Munich,Frankfurt,Hamburg",
    "Europe/Athens": "EET,EEST",
    "Europe/Moscow": "MSK",
    "America/New_York": "EST,EDT,ET,Eastern,NYC,Boston,Washington,Miami,Atlanta,Philadelphia",
    "America/Chicago": "CST,CDT,CT,Central,Houston,Dallas,Austin",
    "America/Denver": "MST,MDT,MT,Mountain",
    "America/Los_Angeles": "PST,PDT,PT,Pacific,San Francisco,Seattle,San Diego,Las Vegas",
    "America/Sao_Paulo": "BRT,Rio de Janeiro",
    "Asia/Kolkata": "IST,India,Delhi,New Delhi,Mumbai,Bangalore,Bengaluru,Chennai",
    "Asia/Shanghai": "China,Beijing",
    "Asia/Singapore": "SGT",
    "Asia/Seoul": "KST",
    "Asia/Tokyo": "JST,Japan,Osaka",
    "Australia/Sydney": "AEST,AEDT",
    "Pacific/Auckland": "NZST,NZDT,Wellington",
}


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


def parse_zone(timezone: str, now: float) -> str:
    """Read a zone's name, an offset such as UTC+2, or the time there `now`."""
    # After a paste, Discord sends a suggestion's label in place of its value.
    typed = timezone.partition(_LABEL_BREAK)[0].strip()
    if not (zone := _zone_named(typed) or _zone_by_offset(typed, now)):
        raise InputError(
            f"{quote(timezone)} isn't a time zone that I know. Give a large city near you, an "
            "offset such as UTC+2, or the time where you are, such as 14:30."
        )
    return zone


def written(zone: str) -> str:
    """Write a zone as people do. In a name such as Etc/GMT-2 the sign is back to front."""
    return f"UTC{-int(zone.removeprefix(_FIXED)):+}" if zone.startswith(_FIXED) else zone


def _zone_named(typed: str) -> str | None:
    if typed.startswith((f"{_FIXED}+", f"{_FIXED}-")) and typed in available_timezones():
        return typed
    wanted = _squashed(typed)
    whole = (zone for zone in _zones() if _squashed(zone) == wanted)
    by_name = (zone for zone in [*_OTHER_NAMES, *_zones()] if wanted in _names_of(zone))
    return next(chain(whole, by_name), None)


def _zone_by_offset(typed: str, now: float) -> str | None:
    """Find a zone that is as far from UTC as was typed: a fixed one, if that is whole hours."""
    minutes = _minutes_ahead("".join(typed.lower().replace("−", "-").split()), now)
    if minutes is None:
        return None
    if minutes % 60 == 0:
        return _zone_named(f"{_FIXED}{-minutes // 60:+}") if minutes else "UTC"
    for zone in [*_OTHER_NAMES, *_zones()]:
        if datetime.fromtimestamp(now, ZoneInfo(zone)).utcoffset() == timedelta(minutes=minutes):
            return zone
    return None


def _minutes_ahead(typed: str, now: float) -> int | None:
    """Read an offset from UTC, or work it out from a time of day, to the nearest quarter hour."""
    if offset := _OFFSET.fullmatch(typed):
        sign, hours, minutes = offset.groups("0")
        return int(f"{sign}1") * (60 * int(hours) + int(minutes))
    if not (clock := _CLOCK.fullmatch(typed)):
        return None
    hour = int(clock[1]) % 12 + 12 * (clock[3] == "pm") if clock[3] else int(clock[1])
    ahead = 15 * round((60 * hour + int(clock[2]) - now / 60 % _DAY_MINUTES) / 15)
    return (ahead + 10 * 60) % _DAY_MINUTES - 10 * 60  # From Hawaii's -10 to New Zealand's +13.


def zones_like(typed: str, now: float) -> dict[str, str]:
    """Suggest zones by a name or by the time there, best known first. Each has a label."""
    wanted, labels = _squashed(typed), {}
    if _OFFSET.fullmatch(typed.lower().replace(" ", "")) and _zone_by_offset(typed, now):
        return {typed: typed.upper()}
    typed_hour = typed.strip().partition(":")[0].zfill(2) if wanted.isdecimal() else None
    for zone in dict.fromkeys([*_OTHER_NAMES, *_zones()]):
        clock = f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"
        is_named = wanted in _squashed(zone) or any(
            name.startswith(wanted) for name in _names_of(zone)
        )
        if is_named or clock[:2] == typed_hour:
            labels[zone] = f"{zone}{_LABEL_BREAK}{clock} now"
    return dict(sorted(labels.items(), key=lambda item: wanted not in _names_of(item[0])))


@cache
def _names_of(zone: str) -> list[str]:
    names = [zone.rpartition("/")[2], *_OTHER_NAMES.get(zone, "").split(",")]
    return [_squashed(name) for name in names if name]


@cache
def _zones() -> list[str]:
    """List the zones, without Etc/GMT+2 and its kind, whose sign isn't what people expect."""
    names = (name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    return ["UTC", *sorted(names)]


def _squashed(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
