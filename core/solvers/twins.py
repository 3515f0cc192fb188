"""Every family of words that show on a padlock at the same time."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

from core.dictionaries.dictionary import Dictionary
from core.engine.query import Query, check_range
from core.index import bits
from core.index.groups import LengthGroup
from core.letters import MAX_LETTERS, MIN_LETTERS, turns
from core.solvers.locks import LockWords
from core.solvers.padlock import Padlock, Twin

_LOCK_WORDS_TRIED = 60


class Group(NamedTuple):
    length: int
    twins: tuple[Twin, ...]  # Alphabetical; shifts count from the first.

    @property
    def words(self) -> list[str]:
        return [twin.word for twin in self.twins]


def _twins_of(group: LengthGroup, slot: int, letters: int, among: int) -> int:
    """The word at `slot` and its twins, as far as they are in `among`."""
    codes, family = group.codes_at(slot), 0
    among &= group.flags.twinned
    first, second = group.at[:2]
    for turn in turns(letters):
        if candidates := among & first[turn[codes[0]]] & second[turn[codes[1]]]:
            family |= group.starting_with(codes.translate(turn), candidates)
    return family


class _Visible(NamedTuple):
    group: LengthGroup
    leaders: int
    twinned: int  # Without hidden words, and those whose only twins are hidden.
    hidden: int  # How many words the groups lost.


_visible: WeakKeyDictionary[Dictionary, dict[bool, list[_Visible]]] = WeakKeyDictionary()


def _visible_twins(dictionary: Dictionary, *, common: bool = False) -> list[_Visible]:
    """For each length that has any, longest first."""
    known = _visible.setdefault(dictionary, {})
    if common not in known:
        groups = (group for group in dictionary.index.groups.values() if group.flags.twinned)
        known[common] = [_without_hidden(dictionary, group, common=common) for group in groups]
    return known[common]


def _without_hidden(dictionary: Dictionary, group: LengthGroup, *, common: bool) -> _Visible:
    """The index's groups, mended for the few that have a hidden word."""
    flags, hidden = group.flags, dictionary.hidden[group.length]
    leaders = flags.common_leaders if common else flags.leaders
    pool = flags.common if common else group.everything
    pending, alone, lost = hidden & flags.twinned & pool, hidden, 0
    while pending:
        family = _twins_of(group, group.size - pending.bit_length(), len(dictionary.alphabet), pool)
        pending &= ~family
        if leaders & family:
            lost += (family & hidden).bit_count()
            leaders &= ~family
            left = bits.slots(family & ~hidden, group.size, limit=family.bit_count())
            if len(set(map(group.codes_at, left))) > 1:
                leaders |= group.bit(left[0])
            else:
                alone |= family
    return _Visible(group, leaders, flags.twinned & ~alone, lost)


class TwinGroups:
    """`total` counts the groups; `hidden` counts the words left out of them."""

    def __init__(self, dictionary: Dictionary, length: int | None, *, common: bool) -> None:
        self.dictionary = dictionary
        self._common = common
        every = _visible_twins(dictionary, common=common)
        visible = [groups for groups in every if length in (None, groups.group.length)]
        self._leaders = [(groups.group, groups.leaders) for groups in visible]
        self.hidden = sum(groups.hidden for groups in visible)
        self.lengths = {group.length: run.bit_count() for group, run in self._leaders if run}
        self.total = sum(self.lengths.values())

    def __iter__(self) -> Iterator[Group]:
        for group, leaders in self._leaders:
            for slot in bits.slots(leaders, group.size):
                yield self._spell(group, slot)

    def page(self, start: int = 0, count: int = 50) -> list[Group]:
        groups: list[Group] = []
        for group, leaders in self._leaders:
            size = self.lengths.get(group.length, 0)
            if start < size and len(groups) < count:
                slots = bits.slots(leaders, group.size, start, count - len(groups))
                groups += [self._spell(group, slot) for slot in slots]
            start = max(start - size, 0)
        return groups

    def _spell(self, group: LengthGroup, leader: int) -> Group:
        letters, first = len(self.dictionary.alphabet), group.codes_at(leader)[0]
        family = _twins_of(
            group, leader, letters, self.dictionary.visible(group, common=self._common)
        )
        twins = (
            Twin(
                group.spelling_at(slot),
                group.codes_at(slot)[0] - first,
                bool(group.flags.common & group.bit(slot)),
            )
            for slot in bits.slots(family, group.size, limit=family.bit_count())
        )
        return Group(group.length, tuple(twins))


@dataclass(frozen=True)
class Twins(Query[TwinGroups]):
    length: int | None = None

    def solve(self, dictionary: Dictionary) -> TwinGroups:
        self._check_common(dictionary)
        if self.length is not None:
            check_range(self.length, MIN_LETTERS, MAX_LETTERS, "length")
        return TwinGroups(dictionary, self.length, common=self.common)


def suggest(
    dictionary: Dictionary, typed: str, lock: str | None = None, limit: int = 25
) -> list[str]:
    """Words that begin with `typed` and have a twin to show: common and long ones first."""
    prefix = "".join(dictionary.alphabet.fold(typed[:MAX_LETTERS]).split())
    if not dictionary.alphabet.spells(prefix):
        return []
    if not lock:
        return list(islice(_twinned(dictionary, dictionary.alphabet.encode(prefix), limit), limit))
    matches = LockWords(lock, pattern=f"{prefix}*").solve(dictionary).page(0, _LOCK_WORDS_TRIED)
    words = (word for word, *_ in matches if Padlock(word, lock=lock).solve(dictionary).twins)
    return list(islice(words, limit))


def _twinned(dictionary: Dictionary, prefix: bytes, limit: int) -> Iterator[str]:
    found = [
        (group, words)
        for group, _, twinned, _ in _visible_twins(dictionary)
        if group.length >= len(prefix) and (words := group.starting_with(prefix, twinned))
    ]
    for everyday in (True, False):
        for group, words in found:
            common = words & group.flags.common
            if part := common if everyday else words ^ common:
                yield from map(group.spelling_at, bits.slots(part, group.size, limit=limit))
