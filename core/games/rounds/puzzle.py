"""A round's letters, and every word that they make."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Literal, get_args

from core.dictionaries.dictionary import Dictionary
from core.engine.query import check_choice, check_range
from core.errors import InputError
from core.index import bits
from core.index.groups import LengthGroup
from core.letters import fold
from core.solvers.makeaword import BLANK, MakeAWord

GameMode = Literal["reuse", "tiles"]
GAME_MODES: tuple[GameMode, ...] = get_args(GameMode)
LETTERS = 9
LONGEST_WORD = 10
MIN_COMMON_WORDS = 30
DEFAULT_SECONDS = 120
MIN_SECONDS = 15
MAX_SECONDS = 600  # Discord lets a bot edit its reply for 15 minutes.
_DEALS_TRIED = 300


def check_seconds(seconds: int) -> None:
    check_range(seconds, MIN_SECONDS, MAX_SECONDS, "seconds")


def points(word: str) -> int:
    """1, 3, 6, 10…: each further letter is worth one more than the last."""
    return len(word) * (len(word) - 1) // 2


@dataclass(frozen=True)
class Puzzle:
    """Words are held as one string, a tenth the size of a set: many rounds run at once."""

    letters: str
    mode: GameMode
    dictionary: str
    extra: str  # The letters that the dictionary keeps distinct.
    words: str  # As they are shown, between spaces: the everyday ones first, then longest first.
    common: int  # How many are everyday words; 0 in a list that isn't English.

    @property
    def longest(self) -> int:
        return LONGEST_WORD if self.mode == "reuse" else LETTERS

    @cached_property
    def total(self) -> int:
        return self.words.count(" ") + 1

    @cached_property
    def _folded(self) -> str:
        return f" {self.fold(self.words)} "

    def fold(self, text: str) -> str:
        return fold(text, self.extra)

    def has(self, folded: str) -> bool:
        return f" {folded} " in self._folded

    def spelling(self, folded: str) -> str:
        if self.words.isascii():
            return folded
        place = self._folded.count(" ", 0, self._folded.index(f" {folded} "))
        return self.words.split(" ", place + 1)[place]

    def has_letters_for(self, folded: str) -> bool:
        if self.mode == "reuse":
            return set(folded) <= set(self.letters)
        return Counter(folded) <= Counter(self.letters)

    def is_given_away_by(self, letters: str) -> bool:
        """Whether solving `letters` solves this: they are some of its letters, or nearly all."""
        asked, own = set(self.fold(letters)) - {BLANK}, set(self.letters)
        return bool(asked) and (asked <= own or len(own - asked) <= 2)


def deal(dictionary: Dictionary, mode: GameMode, random: Random) -> Puzzle:
    """Letters that make many everyday words, one of which uses all nine."""
    check_choice(mode, GAME_MODES, "mode")
    alphabet = dictionary.alphabet
    seeds = [
        (group, slot)
        for length in range(LETTERS, (LONGEST_WORD if mode == "reuse" else LETTERS) + 1)
        if (group := dictionary.index.groups.get(length))
        for slot in bits.slots(_seeds(dictionary, group, mode), group.size)
    ]
    for group, slot in random.sample(seeds, min(len(seeds), _DEALS_TRIED)):
        codes = group.codes_at(slot)
        letters = alphabet.decode(sorted(set(codes) if mode == "reuse" else codes))
        found = MakeAWord(letters, mode=mode, max=LONGEST_WORD).solve(dictionary)
        words: dict[str, str] = {}
        common = 0
        for match in sorted(found, key=lambda match: not match.common):
            if (folded := alphabet.fold(match.word)) not in words:
                words[folded] = match.word
                common += match.common
        if (common if dictionary.english else len(words)) >= MIN_COMMON_WORDS:
            shown = " ".join(words.values())
            return Puzzle(letters, mode, dictionary.name, alphabet.extra, shown, common)
    raise InputError(
        f"{dictionary.name} is too small for a round, which needs a word that uses {LETTERS} "
        f"letters and {MIN_COMMON_WORDS} everyday words made of them. "
        "Choose a larger dictionary in /settings."
    )


def _seeds(dictionary: Dictionary, group: LengthGroup, mode: GameMode) -> int:
    words = dictionary.visible(group, common=dictionary.english)
    if mode == "tiles":
        return words
    different_letters = bits.add_up((with_letter, 1) for with_letter in group.more_than[0])
    return bits.split(words, different_letters).get(LETTERS, 0)
