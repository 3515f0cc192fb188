"""The index: bitsets over the words of each length."""

import sys
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from core.index import bits
from core.letters import BREAKS, Alphabet

_START = 3

Table = tuple[tuple[int, ...], ...]
WordSets = Sequence[tuple["LengthGroup", int]]  # Some of the words of each of some groups.

EVERYDAY = 6  # The least familiarity of an everyday word.
OPENING_LETTERS = 3
_BLOCK = 4
_CHOICES = 1 << _BLOCK


@dataclass(frozen=True)
class OwnDefinitions:
    """A list's own definitions, by word, with tabs between a word's senses.

    Words that begin alike share one string, which takes a third of the memory of a dict.
    """

    by_start: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, texts: Mapping[str, str]) -> "OwnDefinitions":
        lines = defaultdict(list)
        for word, text in texts.items():
            lines[word[:_START]].append(f"\n{word}\t{text}")
        return cls({start: "".join(alike) for start, alike in lines.items()})

    @property
    def memory(self) -> int:
        return sum(map(sys.getsizeof, self.by_start.values()))

    def get(self, word: str) -> str:
        rest = self.by_start.get(word[:_START], "").partition(f"\n{word}\t")[2]
        return rest.partition("\n")[0]


class Flags(NamedTuple):
    """Sets of words that are worked out once, when the index is built."""

    common: int
    distinct: int  # The first spelling of each folded form: élevé, and not élève too.
    respelled: int  # Those that aren't shown as their folded letters: élève, straße.
    twinned: int


class Families(NamedTuple):
    """The groups of padlock twins. Those with two well-known words come first."""

    slots: "array[int]"  # Each family's words, end to end.
    starts: "array[int]"  # Where each family begins in `slots`, and where the last one ends.
    numbers: "array[int]"  # By slot, the family of a word that has one.

    def members(self, number: int) -> Sequence[int]:
        return self.slots[self.starts[number] : self.starts[number + 1]]


@dataclass(frozen=True, eq=False, repr=False)
class LengthGroup:
    """The words of one length: the most familiar first, and within a grade the most used.

    A word's slot is its place among them.
    """

    length: int
    codes: bytes  # Every word's letter codes, end to end.
    spellings: str  # Every word as it is shown, end to end.
    starts: "array[int]"  # Where each spelling begins, and where the last one ends.
    familiarity: bytes  # By slot.
    at: Table  # at[position][letter]
    more_than: Table  # more_than[times][letter]; the last row is empty.
    with_character: dict[str, int]  # For each character, the respelled words that have it.
    flags: Flags
    families: Families

    @cached_property
    def size(self) -> int:
        return len(self.familiarity)

    @cached_property
    def by_familiarity(self) -> dict[int, int]:
        """The set of words of each grade, the best known first."""
        tiers, left = {}, self.size
        for grade in sorted(set(self.familiarity), reverse=True):
            count = self.familiarity.count(grade)
            left -= count
            tiers[grade] = ((1 << count) - 1) << left
        return tiers

    @cached_property
    def everything(self) -> int:
        return (1 << self.size) - 1

    @cached_property
    def without(self) -> tuple[int, ...]:
        """For every four letters and each choice of them, the words with none of that choice."""
        table: list[int] = []
        for start in range(0, len(self.more_than[0]), _BLOCK):
            choices = [self.everything]
            for words in self.more_than[0][start : start + _BLOCK]:
                choices += [others & ~words for others in choices]
            table += choices
        return tuple(table)

    @cached_property
    def planes(self) -> Table:
        """planes[position][n]: the words whose letter there has bit n set in its code."""
        depth = range((len(self.at[0]) - 1).bit_length())
        codes = [[code for code in range(len(self.at[0])) if code >> n & 1] for n in depth]
        return tuple(
            tuple(self.with_any_at(place, having) for having in codes)
            for place in range(self.length)
        )

    @cached_property
    def _breaks(self) -> dict[int, int]:
        slots_by_place = defaultdict(list)
        for slot in range(self.size):
            place = 0
            for char in self.spelling_at(slot):
                if char in BREAKS:
                    slots_by_place[place].append(slot)
                elif char.isalpha():
                    place += 1
        return {place: bits.from_slots(slots, self.size) for place, slots in slots_by_place.items()}

    def with_break_at(self, place: int) -> int:
        """Find the names and phrases in which a new word begins at this letter."""
        return self._breaks.get(place if place >= 0 else self.length + place, 0)

    def differing_at(self, place: int, other: int) -> int:
        """The words that have different letters at these two places."""
        words = 0
        for here, there in zip(self.planes[place], self.planes[other], strict=True):
            words |= here ^ there
        return words

    def bit(self, slot: int) -> int:
        """Give the set that holds only the word in this slot."""
        return 1 << (self.size - 1 - slot)

    def codes_at(self, slot: int) -> bytes:
        return self.codes[slot * self.length : (slot + 1) * self.length]

    def spelling_at(self, slot: int) -> str:
        return self.spellings[self.starts[slot] : self.starts[slot + 1]]

    def starting_with(self, codes: Iterable[int], among: int) -> int:
        """Those of `among` that begin with these letters: the word itself, if they fill it."""
        for letters, code in zip(self.at, codes, strict=False):
            if not (among := among & letters[code]):
                break
        return among

    def with_any_at(self, place: int, codes: Iterable[int]) -> int:
        """Find the words that have one of these letters at this place."""
        words, letters = 0, self.at[place]
        for code in codes:
            words |= letters[code]
        return words

    def with_letter(self, code: int, times: int) -> int:
        """Find the words that have a letter at least so many times."""
        return self.more_than[min(times, len(self.more_than)) - 1][code]


def without_letters(word_sets: WordSets, codes: Iterable[int]) -> WordSets:
    """Keep the words that have none of these letters.

    It looks four letters up at a time, in `LengthGroup.without`.
    """
    choices: dict[int, int] = {}
    for code in codes:
        block, place = divmod(code, _BLOCK)
        choices[block] = choices.get(block, block * _CHOICES) | 1 << place
    if not choices:
        return word_sets
    places, kept = list(choices.values()), []
    for group, words in word_sets:
        without = group.without
        for place in places:
            if not (words := words & without[place]):
                break
        else:
            kept.append((group, words))
    return kept


@dataclass(frozen=True, eq=False, repr=False)
class Index:
    """A word list, ready to be searched: a group of bitsets for each length."""

    alphabet: Alphabet
    english: bool  # Whether English familiarity, meanings and tile values apply.
    groups: dict[int, LengthGroup]  # By length, longest first.
    notes: tuple[str, ...] = ()  # What the reader had to say about the file.
    definitions: OwnDefinitions = field(default_factory=OwnDefinitions)
    nouns: str = ""  # The words that have a capital, as German's nouns do, each between spaces.

    def capitalised(self, word: str) -> str:
        """Give a word its capital, if its language spells it with one."""
        return word.capitalize() if f" {word} " in self.nouns else word

    @cached_property
    def size(self) -> int:
        return sum(group.size for group in self.groups.values())

    @cached_property
    def everything(self) -> WordSets:
        return tuple((group, group.everything) for group in self.groups.values())

    @cached_property
    def openings(self) -> frozenset[tuple[int, ...]]:
        """The codes of every three letters that a word begins with."""
        openings: set[tuple[int, ...]] = set()
        for length, group in self.groups.items():
            if length >= OPENING_LETTERS:
                columns = (group.codes[place::length] for place in range(OPENING_LETTERS))
                openings.update(zip(*columns, strict=True))
        return frozenset(openings)

    @cached_property
    def memory(self) -> int:
        """Roughly the bytes that it takes."""
        openings = sys.getsizeof(self.openings) + sum(map(sys.getsizeof, self.openings))
        return (
            self.definitions.memory
            + sys.getsizeof(self.nouns)
            + openings
            + sum(
                sys.getsizeof(part)
                for group in self.groups.values()
                for parts in (
                    *group.at,
                    *group.more_than,
                    *group.planes,
                    group.without,
                    group.with_character.values(),
                    (group.codes, group.spellings, group.starts, group.familiarity),
                    (*group.flags, *group.families),
                )
                for part in parts
            )
        )
