"""The ids of a puzzle's controls."""

from dataclasses import dataclass

from bot.interactions.ids import ControlId


@dataclass(frozen=True)
class TryAWord(ControlId):
    action = "lock-try"
    tries: int
    card: str  # Its message's id in hexadecimal, to save room. It is 0 on the card itself.
    code: str


@dataclass(frozen=True)
class GiveUp(ControlId):
    action = "unlock"
    code: str
    tags: str
