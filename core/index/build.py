"""Turn a list of words into an index."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from core.index import bits
from core.index.groups import EVERYDAY, Families, Flags, Index, LengthGroup, Table
from core.letters import Alphabet, turns

_MOST_CHARACTERS_TOLD_APART = 64


class _Entry(NamedTuple):
    """A word on its way into the index. Entries sort into the order of their slots."""

    minus_grade: int
    rank: int
    codes: bytes
    spelling: str
    is_respelled: bool


def build_index(
    spellings: Iterable[str],
    alphabet: Alphabet,
    familiarity: Mapping[str, int] | None = None,
    *,
    entry_letters: Callable[[str], str] | None = None,
) -> Index:
    """Index distinct lower-case words.

    `familiarity` is None for a list that isn't English. Words of one grade keep the order that they
    have in it, and those that it lacks are alphabetical. Names and phrases need `entry_letters`, to
    say which of their characters count, and are graded as they are written.
    """
    grades = familiarity or {}
    ranks = {word: rank for rank, word in enumerate(grades)}
    by_length: defaultdict[int, list[_Entry]] = defaultdict(list)
    for spelling in spellings:
        folded = (entry_letters or alphabet.fold)(spelling)
        graded_as = spelling if entry_letters else folded
        grade = grades.get(graded_as, 0)
        rank = ranks[graded_as] if grade else 0
        entry = _Entry(-grade, rank, alphabet.encode(folded), spelling, spelling != folded)
        by_length[len(folded)].append(entry)
    groups = {
        length: _build_group(sorted(by_length.pop(length)), len(alphabet))
        for length in sorted(by_length, reverse=True)
    }
    return Index(alphabet, english=familiarity is not None, groups=groups)


def _build_group(entries: list[_Entry], letters: int) -> LengthGroup:
    familiarity = bytes(-entry.minus_grade for entry in entries)
    words = [entry.codes for entry in entries]
    spellings = [entry.spelling for entry in entries]
    respelled = [slot for slot, entry in enumerate(entries) if entry.is_respelled]
    length, size, codes = len(words[0]), len(words), b"".join(words)
    at = tuple(tuple(bits.by_value(codes[place::length], letters)) for place in range(length))
    distinct = [word != before for word, before in zip(words, [b"", *words], strict=False)]
    families = _families(words, distinct, familiarity, letters)
    return LengthGroup(
        length=length,
        codes=codes,
        spellings="".join(spellings),
        starts=array("I", accumulate(map(len, spellings), initial=0)),
        familiarity=familiarity,
        at=at,
        more_than=_count(at),
        with_character=_shown(spellings, respelled),
        flags=Flags(
            common=bits.from_flags(grade >= EVERYDAY for grade in familiarity),
            distinct=bits.from_flags(distinct),
            respelled=bits.from_slots(respelled, size),
            twinned=bits.from_slots(families.slots, size),
        ),
        families=families,
    )


def _count(at: Table) -> Table:
    """From the letters at each position, the words with more than 0, 1, 2… of each letter."""
    nothing = (0,) * len(at[0])
    rows = [nothing]
    for here in at:
        fewer = (-1,) * len(here)
        for times, row in enumerate(rows):
            rows[times] = tuple(a | b & c for a, b, c in zip(row, fewer, here, strict=True))
            fewer = row
        if any(rows[-1]):
            rows.append(nothing)
    return tuple(rows)


def _shown(spellings: Sequence[str], respelled: Iterable[int]) -> dict[str, int]:
    """What is on no keyboard, namely marks and the rarest characters, is filed under ""."""
    slots = defaultdict(list)
    for slot in respelled:
        for char in set(spellings[slot]):
            slots[char if char.isalpha() else ""].append(slot)
    by_use = sorted(slots.keys() - {""}, key=lambda char: (-len(slots[char]), char))
    for char in by_use[_MOST_CHARACTERS_TOLD_APART:]:
        slots[""] += slots.pop(char)
    return {char: bits.from_slots(having, len(spellings)) for char, having in slots.items()}


def _families(
    words: Sequence[bytes], distinct: Sequence[bool], familiarity: bytes, letters: int
) -> Families:
    # Turned until their first letter is A, twins are equal.
    tables = turns(letters)
    keys = [word.translate(tables[-word[0]]) for word in words]
    forms = Counter(key for key, first in zip(keys, distinct, strict=True) if first)
    by_key = defaultdict(list)
    for slot, key in enumerate(keys):
        if forms[key] > 1:
            by_key[key].append(slot)

    def rank(family: list[int]) -> tuple[int, int]:
        first, second, *_ = (slot for slot in family if distinct[slot])
        return -familiarity[second], first

    families = sorted(by_key.values(), key=rank)
    numbers = array("I", [0]) * (len(words) if families else 0)
    for number, family in enumerate(families):
        for slot in family:
            numbers[slot] = number
    starts = accumulate(map(len, families), initial=0)
    return Families(array("I", chain(*families)), array("I", starts), numbers)
