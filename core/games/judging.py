"""Which of a player's words score, and why the others don't."""

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum

from core.errors import InputError
from core.games.puzzle import Puzzle, points
from core.letters import normal

MAX_ENTRY_CHARACTERS = 1000
_INSIDE_WORDS = "'’-"  # Or ISN'T would score as ISN.


class Miss(Enum):
    """Why a word didn't score."""

    REPEATED = "Already entered"
    WRONG_LETTERS = "Wrong letters"
    TOO_SHORT = "Too short"
    TOO_LONG = "Too long"
    UNKNOWN = "Not in the dictionary"


@dataclass(frozen=True)
class Verdict:
    """What came of the words in one form, and the player's totals after it."""

    scored: list[str]  # Folded.
    missed: dict[Miss, list[str]]
    total_words: int
    total_points: int

    @property
    def points(self) -> int:
        return sum(map(points, self.scored))


def parse_entry(puzzle: Puzzle, text: str) -> list[str]:
    """Split what was typed in a form into folded words."""
    if len(text) > MAX_ENTRY_CHARACTERS:
        raise InputError(f"Enter at most {MAX_ENTRY_CHARACTERS:,} characters at a time.")
    spaced = (" " if _parts_words(char) else char for char in puzzle.fold(normal(text)))
    words = [word for typed in "".join(spaced).split() if (word := typed.strip(_INSIDE_WORDS))]
    if not words:
        raise InputError("There were no words in that. Type some, with spaces between them.")
    return words


def _parts_words(char: str) -> bool:
    return unicodedata.category(char)[0] in "PS" and char not in _INSIDE_WORDS


def judge(puzzle: Puzzle, words: list[str], before: Collection[str] = ()) -> Verdict:
    """Decide which words score. `before` is what this player has already scored with."""
    scored: list[str] = []
    missed: dict[Miss, list[str]] = {}
    for word in words:
        miss = Miss.REPEATED if word in before or word in scored else _miss(puzzle, word)
        if miss is None:
            scored.append(word)
        elif word not in missed.setdefault(miss, []):
            missed[miss].append(word)
    every = [*before, *scored]
    return Verdict(scored, missed, len(every), sum(map(points, every)))


def _miss(puzzle: Puzzle, word: str) -> Miss | None:
    if len(word) < puzzle.shortest:
        return Miss.TOO_SHORT
    if len(word) > puzzle.longest:
        return Miss.TOO_LONG
    if not puzzle.has_letters_for(word):
        return Miss.WRONG_LETTERS
    return None if puzzle.has(word) else Miss.UNKNOWN
