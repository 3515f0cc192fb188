"""The daily puzzle's rules: how its letters are chosen, and how far a player has got."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import chain, combinations
from random import Random

from core.dictionaries.dictionary import Dictionary
from core.errors import InputError
from core.games.puzzle import Puzzle, points
from core.index import bits
from core.letters import MAX_LETTERS
from core.solvers.makeaword import MakeAWord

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

TARGETS = range(20, 46)
MOST_TARGETS = 70  # For a list that has no letters within `TARGETS`.
MAX_WORDS = 2000
MOST_INFLECTED = 0.25  # Of the targets. With more, it is a day of -ING forms.
_SETS_TRIED = 10_000
_DEALS_TRIED = 100
# An ending, and what it replaces in the base word: CATS, BOXED, BAKED, TRIED and STOPPED.
_INFLECTIONS = (
    ("s$", ""),
    ("(es|ed|er|est)$", ""),
    ("(ed|er|est)$", "e"),
    ("i(es|ed|er|est)$", "y"),
    (r"(.)\1(ed|er|est)$", r"\1"),
)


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


def deal(dictionary: Dictionary, day: int) -> Puzzle:
    """Deal a day's puzzle, which is the same wherever that list of words is used."""
    choices = letter_sets(dictionary)
    for offset in range(min(len(choices), _DEALS_TRIED)):
        letters = choices[(day + offset) % len(choices)]
        made = MakeAWord(letters, min=SHORTEST_WORD).solve(dictionary)
        if made.total <= MAX_WORDS:
            return Puzzle.of(letters, "reuse", made, range(SHORTEST_WORD, MAX_LETTERS + 1))
    raise _refusal(dictionary, f"no {LETTERS} letters that make under {MAX_WORDS:,} words")


def letter_sets(dictionary: Dictionary) -> list[str]:
    """List the sets of letters that make a good puzzle, in the order in which days take them."""
    kind = "everyday word" if dictionary.english else "word"
    words_by_letters = _words_by_letters(dictionary)
    whole_sets = sorted(codes for codes in words_by_letters if len(codes) == LETTERS)
    if not whole_sets:
        raise _refusal(dictionary, f"no {kind} with {LETTERS} different letters")
    Random(0).shuffle(whole_sets)
    boards = {}
    for codes in whole_sets[:_SETS_TRIED]:
        subsets = (some for size in range(1, LETTERS + 1) for some in combinations(codes, size))
        words_of_each = [words_by_letters[some] for some in subsets if some in words_by_letters]
        if TARGETS[0] <= sum(map(len, words_of_each)) <= MOST_TARGETS:
            targets = set(map(dictionary.alphabet.decode, chain(*words_of_each)))
            boards[dictionary.alphabet.decode(codes)] = targets

    usual = [letters for letters, targets in boards.items() if len(targets) in TARGETS]
    varied = [letters for letters in usual if inflected_share(boards[letters]) <= MOST_INFLECTED]
    if choices := (varied if dictionary.english else []) or usual or list(boards):
        return choices
    raise _refusal(
        dictionary, f"no {LETTERS} letters that make {TARGETS[0]} to {MOST_TARGETS} {kind}s"
    )


def inflected_share(targets: set[str]) -> float:
    """Give the share of some English words that end in -ING, or are inflections of the others."""

    def is_inflected(word: str) -> bool:
        bases = (re.sub(ending, base, word) for ending, base in _INFLECTIONS)
        return word.endswith("ing") or any(base != word and base in targets for base in bases)

    return sum(map(is_inflected, targets)) / len(targets)


def _words_by_letters(dictionary: Dictionary) -> dict[tuple[int, ...], list[bytes]]:
    """File the words that could be targets, as codes, by the different letters that each has."""
    by_letters = defaultdict(list)
    for length, group in dictionary.index.groups.items():
        if length >= SHORTEST_WORD:
            offered = dictionary.offered(group, common=dictionary.english)
            for codes in {group.codes_at(slot) for slot in bits.slots(offered, group.size)}:
                if len(letters := set(codes)) <= LETTERS:
                    by_letters[tuple(sorted(letters))].append(codes)
    return dict(by_letters)


def _refusal(dictionary: Dictionary, lack: str) -> InputError:
    return InputError(
        f"{dictionary.name} has {lack}, as the daily puzzle needs. "
        "A manager can choose another dictionary in /settings."
    )
