"""A game's letters, every word that they make, and which of a player's words score."""

import json
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import asdict, dataclass
from enum import Enum
from functools import cached_property
from random import Random
from typing import Literal, get_args

from core.dictionaries.dictionary import Dictionary
from core.engine.words import Words
from core.errors import InputError
from core.index import bits
from core.index.groups import LengthGroup, WordSets
from core.letters import MIN_LETTERS, capitals, fold, normal

GameMode = Literal["reuse", "tiles"]
GAME_MODES: tuple[GameMode, ...] = get_args(GameMode)

MAX_ENTRY_CHARACTERS = 1000
_INSIDE_WORDS = "'’-"  # Or ISN'T would score as ISN.


def points(word: str) -> int:
    """Score a word: 1, 3, 6, 10… Each further letter is worth one more than the last."""
    return len(word) * (len(word) - 1) // 2


@dataclass(frozen=True)
class Puzzle:
    """A game's letters, its rules, and every word that scores in it.

    The words are held as one string, a tenth the size of a set, since many games run at once.
    """

    letters: str
    mode: GameMode
    dictionary: str
    extra: str  # The letters that the dictionary keeps distinct.
    words: str  # As they are shown, between spaces: the everyday ones first, then longest first.
    common: int  # How many are everyday words; 0 in a list that isn't English.
    shortest: int = MIN_LETTERS
    longest_with_reuse: int = 10

    @classmethod
    def of(cls, letters: str, mode: GameMode, made: Words, lengths: range) -> "Puzzle":
        """Make a puzzle of the words that some letters make.

        A crude word scores, but isn't among the everyday words that players are set to find.
        """
        dictionary = made.dictionary
        is_target = {match.word: match.common and dictionary.offers(match.word) for match in made}
        words: dict[str, str] = {}
        for word in sorted(is_target, key=lambda word: not is_target[word]):
            words.setdefault(dictionary.alphabet.fold(word), word)
        common = sum(is_target[word] for word in words.values())
        shown, extra = " ".join(words.values()), dictionary.alphabet.extra
        return cls(letters, mode, dictionary.name, extra, shown, common, lengths[0], lengths[-1])

    @classmethod
    def from_json(cls, text: str) -> "Puzzle":
        return cls(**json.loads(text))

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @property
    def longest(self) -> int:
        return self.longest_with_reuse if self.mode == "reuse" else len(self.letters)

    @cached_property
    def total(self) -> int:
        return self.words.count(" ") + 1

    @property
    def targets(self) -> list[str]:
        """What progress is measured against: the everyday words, or outside English all."""
        return self.words.split()[: self.common or None]

    @property
    def target_noun(self) -> str:
        return "everyday word" if self.common else "word"

    @cached_property
    def _folded(self) -> str:
        return f" {self.fold(self.words)} "

    def fold(self, text: str) -> str:
        return fold(text, self.extra)

    def capitals(self, text: str) -> str:
        return capitals(text, self.extra)

    def has(self, folded: str) -> bool:
        return f" {folded} " in self._folded

    def spelling(self, folded: str) -> str:
        """Give one of its words as it is shown, with its accents."""
        if self.words.isascii():
            return folded
        place = self._folded.count(" ", 0, self._folded.index(f" {folded} "))
        return self.words.split(" ", place + 1)[place]

    def has_letters_for(self, folded: str) -> bool:
        if self.mode == "reuse":
            return set(folded) <= set(self.letters)
        return Counter(folded) <= Counter(self.letters)

    def uses_every_letter(self, word: str) -> bool:
        return Counter(self.letters) <= Counter(self.fold(word))


def seeds_in(dictionary: Dictionary, lengths: Iterable[int], different: int | None) -> WordSets:
    """Find words to build a puzzle on: everyday, not crude, and with so many different letters."""
    seeds = []
    for group in filter(None, map(dictionary.index.groups.get, lengths)):
        words = dictionary.offered(group, common=dictionary.english)
        if different is not None:
            counts = bits.add_up((with_letter, 1) for with_letter in group.more_than[0])
            words = bits.split(words, counts).get(different, 0)
        if words:
            seeds.append((group, words))
    return seeds


def drawn_from(seeds: WordSets, chance: Random, count: int) -> Iterator[bytes]:
    """Draw up to `count` different seeds, as letter codes, without spelling out the others."""
    sizes = [words.bit_count() for _, words in seeds]
    for place in chance.sample(range(sum(sizes)), min(count, sum(sizes))):
        for (group, words), size in zip(seeds, sizes, strict=True):
            if place < size:
                yield _codes_of(group, words, place)
                break
            place -= size


def _codes_of(group: LengthGroup, words: int, place: int) -> bytes:
    [slot] = bits.slots(words, group.size, place, 1)
    return group.codes_at(slot)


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
