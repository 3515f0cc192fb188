"""The day, which turns at 00:00 UTC for everyone, and the time of a server's post."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from core.engine.query import check_range
from core.errors import InputError
from core.wording import quote

DEFAULT_POST_HOUR = 9
_DAY_SECONDS = 86_400
_FIRST_DAY = date(1970, 1, 1)
_LABEL_BREAK = " · "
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
    def parse(cls, hour: int, timezone: str) -> "Schedule":
        check_range(hour, 0, 23, "hour")
        # After a paste, Discord sends a suggestion's label in place of its value.
        wanted = _squashed(timezone.partition(_LABEL_BREAK)[0])
        whole = [zone for zone in _zones() if _squashed(zone) == wanted]
        by_name = [zone for zone in [*_OTHER_NAMES, *_zones()] if wanted in _names_of(zone)]
        if not (whole or by_name):
            raise InputError(
                f"{quote(timezone)} isn't a time zone that I know. Type the time where you are, "
                "such as 14:30, and choose one of the suggestions."
            )
        return cls(hour, (whole or by_name)[0])

    def start_of(self, day: int) -> float:
        """Say when a date's post is due. An hour that daylight saving skips comes late."""
        return datetime.combine(date_of(day), time(self.hour), ZoneInfo(self.timezone)).timestamp()

    def day_at(self, now: float) -> int:
        """Number the latest date whose post has come due."""
        day = (datetime.fromtimestamp(now, ZoneInfo(self.timezone)).date() - _FIRST_DAY).days
        return day if self.start_of(day) <= now else day - 1


def zones_like(typed: str, now: float) -> dict[str, str]:
    """Suggest zones by a name or by the time there, best known first. Each has a label."""
    wanted, labels = _squashed(typed), {}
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
