"""The ids of the daily puzzle's controls."""

from dataclasses import dataclass

from bot.interactions.ids import ControlId


class Play(ControlId):
    action = "daily"


class ShuffleDaily(ControlId):
    action = "daily-shuffle"


@dataclass(frozen=True)
class EnterDailyWords(ControlId):
    action = "daily-enter"
    day: int
    letters: str  # As they are shown. A server can change its list, and with it its puzzle.


@dataclass(frozen=True)
class Hint(ControlId):
    action = "daily-hint"
    clue: int | None = None  # None for only the count of what is left.


@dataclass(frozen=True)
class Share(ControlId):
    action = "daily-share"
    day: int


@dataclass(frozen=True)
class Yesterday(ControlId):
    action = "daily-answers"
    page: int = 0
    move: str = ""  # Which button turns to that page. It is empty on a panel or a post.
