"""The ids of a round's controls."""

from dataclasses import dataclass

from bot.interactions.ids import ControlId
from core.games.puzzle import GameMode


@dataclass(frozen=True)
class PlayAgain(ControlId):
    action = "play"
    mode: GameMode
    seconds: int
    dictionary: str


@dataclass(frozen=True)
class EnterWords(ControlId):
    action = "enter"
    round_id: int
    letters: str = ""  # In the order that the player has shuffled them into.


class EnterMore(EnterWords):
    """On a verdict, which the next one replaces."""

    action = "more"


@dataclass(frozen=True)
class Shuffle(ControlId):
    action = "shuffle"
    round_id: int


class ShuffleAgain(Shuffle):
    """On the shuffled letters, which the next ones replace."""

    action = "reshuffle"


@dataclass(frozen=True)
class EndNow(ControlId):
    action = "end"
    round_id: int


@dataclass(frozen=True)
class EveryonesWords(ControlId):
    action = "played"
    round_id: int


@dataclass(frozen=True)
class MissedWords(ControlId):
    action = "missed"
    round_id: int
    page: int = 0
    move: str = ""  # Which button turns to that page. It is empty on the results.
