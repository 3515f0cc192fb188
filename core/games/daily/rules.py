"""The day's puzzle, and how far a player has got with it."""

import math
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from random import Random

from core.dictionaries.dictionary import Dictionary
from core.errors import InputError
from core.games.puzzle import Puzzle, drawn_from, points, seeds_in
from core.letters import MAX_LETTERS
from core.solvers.makeaword import MakeAWord

LETTERS = 7
SHORTEST_WORD = 4
TARGETS = range(25, 71)
MAX_WORDS = 2000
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
_DEALS_TRIED = 600


def deal(dictionary: Dictionary, day: int) -> Puzzle:
    """The same for a day and a list of words, wherever it is dealt."""
    seeds = seeds_in(dictionary, range(LETTERS, MAX_LETTERS + 1), LETTERS)
    for codes in drawn_from(seeds, Random(day), _DEALS_TRIED):
        letters = dictionary.alphabet.decode(sorted(set(codes)))
        found = MakeAWord(letters, min=SHORTEST_WORD).solve(dictionary)
        if TARGETS[0] <= found.total <= (MAX_WORDS if dictionary.english else 2 * TARGETS[-1]):
            puzzle = Puzzle.of(letters, "reuse", found, range(SHORTEST_WORD, MAX_LETTERS + 1))
            if len(puzzle.targets) in TARGETS:
                return puzzle
    kind = "everyday word" if dictionary.english else "word"
    lack = f"no {kind} with {LETTERS} different letters"
    if seeds:
        lack = f"no {LETTERS} letters that make {TARGETS[0]} to {TARGETS[-1]} {kind}s"
    raise InputError(
        f"{dictionary.name} has {lack}, as the daily puzzle needs. "
        "A manager can choose another dictionary in /settings."
    )


def gives_away(letters: str, typed: str) -> bool:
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
        """`entered` holds folded words. One that may not be shown isn't asked for either."""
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
        """Its name, and how many more words it takes."""
        ahead = ((name, self._words_for(name) - len(self.found)) for name in RANKS)
        return next(((name, more) for name, more in ahead if more > 0), None)

    def hint(self, puzzle: Puzzle) -> dict[str, dict[int, int]]:
        """How many words are left, by first letter and then by length."""
        counts = Counter((word[0], len(word)) for word in map(puzzle.fold, self.left))
        hint: dict[str, dict[int, int]] = {}
        for (letter, length), count in sorted(counts.items()):
            hint.setdefault(letter, {})[length] = count
        return hint

    def _words_for(self, rank: str) -> int:
        return math.ceil(RANKS[rank] * self.targets / 100)
