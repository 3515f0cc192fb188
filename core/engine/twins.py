"""Padlock twins: words that show on a lock's barrels at the same time, and their families."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple
from weakref import WeakKeyDictionary

from core.dictionaries.dictionary import Dictionary, LeftOut
from core.engine.locks import BLANK_FACE, Lock
from core.engine.matches import Match, spell
from core.engine.racks import Rack
from core.index import bits
from core.index.groups import EVERYDAY, LengthGroup
from core.letters import Alphabet


class Twin(NamedTuple):
    """A `word` on another row of a padlock, `shift` faces onwards from the gate.

    `common` says whether it is an everyday word.

    >>> Padlock("sleep").solve(english).twins
    [Twin(word='bunny', shift=9, common=True)]
    """

    word: str
    shift: int
    common: bool


def spellings_of(folded: str, dictionary: Dictionary, *, common: bool = False) -> list[Match]:
    """Give a word's entries in the list, hidden or not."""
    spellings = dictionary.find(folded)
    if not spellings:
        return []
    group = dictionary.index.groups[len(folded)]
    if common:
        spellings &= group.flags.common
    return spell(Rack(dictionary), group, spellings, limit=spellings.bit_count())


def twins_in(
    rows: list[str], dictionary: Dictionary, *, common: bool
) -> tuple[list[Twin], LeftOut]:
    """Find the words on the rows beyond the gate, and count those that are left out."""
    twins, left_out = [], LeftOut()
    for shift, row in enumerate(rows[1:], 1):
        folded = row.rstrip(BLANK_FACE)
        if spellings := dictionary.find(folded):
            group = dictionary.index.groups[len(folded)]
            shown = dictionary.shown(group, spellings, common=common)
            left_out += shown.left_out
            matches = spell(Rack(dictionary), group, shown.words, limit=shown.words.bit_count())
            twins += [Twin(match.word, shift, match.common) for match in matches]
    return twins, left_out


def has_twins_to_offer(word: str, lock: Lock | None, dictionary: Dictionary) -> bool:
    """Whether a word has a twin, and neither it nor any of its twins is crude or hidden."""
    alphabet = dictionary.alphabet
    folded = alphabet.fold(word)
    lock = lock or Lock.with_every_letter(len(folded), alphabet)
    twins, _ = twins_in(lock.rows(lock.setting(folded)), dictionary, common=False)
    return bool(twins) and all(map(dictionary.offers, [word, *(twin.word for twin in twins)]))


class Group(NamedTuple):
    """Words that show on a padlock at the same time.

    `twins` has the most familiar first, and their shifts count from it. `words` spells them, and
    `length` is that of the longest.

    >>> Twins(7).solve(english).page(0, 1)[0].words
    ['nowhere', 'abjurer']
    """

    length: int
    twins: tuple[Twin, ...]  # The most familiar first; shifts count from it.

    @property
    def words(self) -> list[str]:
        return [twin.word for twin in self.twins]


class VisibleFamilies:
    """The index's groups of one length, mended for the few that have a hidden word."""

    def __init__(self, dictionary: Dictionary, group: LengthGroup, *, common: bool) -> None:
        self.group, self._letters = group, len(dictionary.alphabet)
        self._least = EVERYDAY if common else 0
        self._hidden = set(
            bits.slots(dictionary.hidden[group.length] & group.flags.twinned, group.size)
        )
        families = group.families
        every = range(len(families.starts) - 1)
        # Families with two everyday words come first.
        count = bisect_left(every, True, key=lambda n: not self._are_twins(self._members(n)))
        touched = {number for slot in self._hidden if (number := families.numbers[slot]) < count}
        members = bits.from_slots(chain.from_iterable(map(self._members, touched)), group.size)
        self.left_out = dictionary.shown(group, members).left_out
        broken = {number for number in touched if not self._are_twins(self._shown(number))}
        self._numbers = [n for n in every[:count] if n not in broken] if broken else every[:count]

        tactless = bits.slots(dictionary.tactless[group.length] & group.flags.twinned, group.size)
        unsuitable = broken | {families.numbers[slot] for slot in tactless}
        left_out = chain(self._hidden, *map(families.members, unsuitable))
        self.to_suggest = group.flags.twinned & ~bits.from_slots(left_out, group.size)

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, place: int) -> Group:
        group, slots = self.group, self._shown(self._numbers[place])
        first = group.codes_at(slots[0])[0]
        twins = (
            Twin(
                group.spelling_at(slot),
                (group.codes_at(slot)[0] - first) % self._letters,
                group.familiarity[slot] >= EVERYDAY,
            )
            for slot in slots
        )
        return Group(group.length, tuple(twins))

    def _members(self, number: int) -> list[int]:
        grades = self.group.familiarity
        return [slot for slot in self.group.families.members(number) if grades[slot] >= self._least]

    def _shown(self, number: int) -> list[int]:
        return [slot for slot in self._members(number) if slot not in self._hidden]

    def _are_twins(self, slots: Sequence[int]) -> bool:
        return len(set(map(self.group.codes_at, slots))) > 1


_EXAMPLES = (
    ("pecan", "tiger"),
    ("sleep", "bunny"),
)  # CHEER and JOLLY can't stand beside a tragedy.
_EXAMPLES_TRIED = 5  # Of each length, in a list that has none of those.
_visible: WeakKeyDictionary[Dictionary, dict[bool, list[VisibleFamilies]]] = WeakKeyDictionary()


def visible_families(dictionary: Dictionary, *, common: bool = False) -> list[VisibleFamilies]:
    """Give a dictionary's families for each length that has any, longest first."""
    known = _visible.setdefault(dictionary, {})
    if common not in known:
        groups = (group for group in dictionary.index.groups.values() if group.flags.twinned)
        known[common] = [VisibleFamilies(dictionary, group, common=common) for group in groups]
    return known[common]


def example_of_twins(dictionary: Dictionary, *, common: bool) -> tuple[str, str] | None:
    """Give a word and its twin, if the list has a pair that may be offered."""
    for pair in _EXAMPLES if dictionary.alphabet == Alphabet() else ():
        if all(dictionary.find(word) and dictionary.offers(word) for word in pair):
            return pair
    for run in visible_families(dictionary, common=common):
        for place in range(min(len(run), _EXAMPLES_TRIED)):
            first, *others = run[place].twins
            if all(map(dictionary.offers, run[place].words)):
                return first.word, next(twin.word for twin in others if twin.shift)
    return None
