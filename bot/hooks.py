"""Where a feature joins in with the others, without any of them importing it."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from core import Dictionary
from core.index.groups import WordSets


class Question(NamedTuple):
    """What a solver is about to answer."""

    user_id: int
    guild_id: int
    dictionary: Dictionary
    typed: list[str]  # The folded letters of each option.


class Restriction(NamedTuple):
    """What a game asks of a solver's answer."""

    held_back: WordSets = ()
    until: float = 0
    private_because: str = ""


class Board(NamedTuple):
    """A part of /leaderboard."""

    title: str
    rows: list[tuple[int, int, str]]  # A place, a user's id and their score.
    note: str = ""


class Hooks:
    """The functions that features have asked to have called."""

    def __init__(self) -> None:
        self.on_start: list[Callable[[], Awaitable[None]]] = []
        self.upkeep: list[Callable[[float], Awaitable[object]]] = []  # Hourly, with Discord's time.
        # After /forgetme, with the user and the servers where they had played.
        self.on_forget: list[Callable[[int, set[int]], Awaitable[None]]] = []
        self.restrictions: list[Callable[[Question], Awaitable[list[Restriction]]]] = []
        self.boards: list[Callable[[int, int], Awaitable[list[Board]]]] = []  # By server and user.
        self.settings_notes: list[Callable[[int], Awaitable[str]]] = []  # By server.
