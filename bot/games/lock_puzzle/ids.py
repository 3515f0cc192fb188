"""The ids of a puzzle's controls."""

from dataclasses import dataclass

from bot.interactions.ids import ControlId


@dataclass(frozen=True)
class TryAWord(ControlId):
    action = "lock-try"
    puzzle_id: int
    card_id: int | None = None  # The card's own button has none.


@dataclass(frozen=True)
class GiveUp(ControlId):
    action = "lock-give-up"
    puzzle_id: int
