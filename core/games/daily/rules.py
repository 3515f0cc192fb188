"""The daily puzzle's rules, and how far a player has got with it."""

import math
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass

from core.games.puzzle import Puzzle, points

LETTERS = 7
SHORTEST_WORD = 4
GRACE_SECONDS = 600  # For a form that was open as the day turned.
# The most days from one play of a streak to the next. The day turns in the evening for some, so
# playing at six and then at eight can miss one.
STREAK_GAP = 2
# Each with the percentage of the everyday words that earns it.
RANKS = {
    "Beginner": 0,
    "Warming up": 1,
    "Tinkerer": 10,
    "Picklock": 25,
    "Locksmith": 40,
    "Safecracker": 60,
    "Mastermind": 80,
    "Master key": 100,
}


def spoils_the_day(letters: str, typed: str) -> bool:
    """Whether solving `typed` solves the puzzle: its letters are the same, give or take one."""
    return len(set(letters) ^ set(typed)) <= 1


@dataclass(frozen=True)
class Progress:
    found: list[str]  # Of the targets, as they are spelled.
    bonus: list[str]
    left: list[str]
    points: int

    @classmethod
    def of(
        cls, puzzle: Puzzle, entered: Collection[str], may_show: Callable[[str], bool] = bool
    ) -> "Progress":
        """Sort the words that may be shown by whether they were `entered`, which are folded."""
        targets = set(puzzle.targets)
        found: list[str] = []
        bonus: list[str] = []
        left: list[str] = []
        for word in filter(may_show, puzzle.words.split()):
            if puzzle.fold(word) in entered:
                (found if word in targets else bonus).append(word)
            elif word in targets:
                left.append(word)
        return cls(found, bonus, left, sum(map(points, entered)))

    @property
    def targets(self) -> int:
        return len(self.found) + len(self.left)

    @property
    def rank(self) -> str:
        return [name for name in RANKS if self._words_for(name) <= len(self.found)][-1]

    @property
    def next_rank(self) -> tuple[str, int] | None:
        """The next rank's name, and how many more words it takes."""
        ahead = ((name, self._words_for(name) - len(self.found)) for name in RANKS)
        return next(((name, more) for name, more in ahead if more > 0), None)

    def pangrams(self, puzzle: Puzzle) -> list[str]:
        """List the words found that use every letter."""
        return list(filter(puzzle.uses_every_letter, [*self.found, *self.bonus]))

    def hint(self, puzzle: Puzzle) -> dict[str, dict[int, int]]:
        """Count the words that are left, by first letter and then by length."""
        counts = Counter((word[0], len(word)) for word in map(puzzle.fold, self.left))
        hint: dict[str, dict[int, int]] = {}
        for (letter, length), count in sorted(counts.items()):
            hint.setdefault(letter, {})[length] = count
        return hint

    def _words_for(self, rank: str) -> int:
        return math.ceil(RANKS[rank] * self.targets / 100)
