"""Every group of words that show on a padlock at the same time."""

from argparse import ArgumentParser
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from itertools import chain, islice
from operator import itemgetter
from random import Random
from typing import NamedTuple
from weakref import WeakKeyDictionary

from core.dictionaries.dictionary import Dictionary
from core.engine import flags
from core.engine.answer import Fields, Listing, wrapped
from core.engine.locks import Lock
from core.engine.matches import Match, spell
from core.engine.query import Query, check_range
from core.engine.racks import Rack
from core.engine.twins import Twin, twins_in
from core.engine.words import by_length
from core.errors import InputError
from core.index import bits
from core.index.groups import EVERYDAY, LengthGroup
from core.letters import MAX_LETTERS, MIN_LETTERS
from core.solvers.lock_words import LockWords
from core.solvers.padlock import Padlock

MAX_LOCK_WORDS = 20_000
_LOCK_WORDS_TRIED = 60
_PAIRS_TRIED = 50
_ENOUGH_TO_VARY = 10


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


class _VisibleFamilies:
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
        self.hidden = sum(slot in self._hidden for n in touched for slot in self._members(n))
        broken = {number for number in touched if not self._are_twins(self._shown(number))}
        self._numbers = [n for n in every[:count] if n not in broken] if broken else every[:count]

        crude = bits.slots(dictionary.crude[group.length] & group.flags.twinned, group.size)
        unsuitable = broken | {families.numbers[slot] for slot in crude}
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


_visible: WeakKeyDictionary[Dictionary, dict[bool, list[_VisibleFamilies]]] = WeakKeyDictionary()


def _visible_families(dictionary: Dictionary, *, common: bool = False) -> list[_VisibleFamilies]:
    """For each length that has any, longest first."""
    known = _visible.setdefault(dictionary, {})
    if common not in known:
        groups = (group for group in dictionary.index.groups.values() if group.flags.twinned)
        known[common] = [_VisibleFamilies(dictionary, group, common=common) for group in groups]
    return known[common]


class TwinGroups(Listing):
    """Groups of twins, longest first. Iterate over them, or take a `page`: each is a `Group`.

    `total` counts the groups, `lengths` those of each length, and `hidden` the words left out of
    them. `all_lengths` counts them as if no length had been asked for. `lock` is the real lock, if
    any.

    >>> Twins(7).solve(english).total
    2
    """

    noun = "group"

    def __init__(
        self,
        dictionary: Dictionary,
        runs: Mapping[int, tuple[list[Group] | _VisibleFamilies, int]],
        length: int | None,
        lock: Lock | None,
    ) -> None:
        """`runs` has each length's groups and its count of hidden words, longest first."""
        self.dictionary, self.lock = dictionary, lock
        self.all_lengths = {size: len(run) for size, (run, _) in runs.items() if run}
        chosen = {size: run for size, run in runs.items() if length in (None, size)}
        self._runs = [run for run, _ in chosen.values()]
        self.hidden = sum(hidden for _, hidden in chosen.values())
        self.lengths = {size: len(run) for size, (run, _) in chosen.items() if run}
        self.total = sum(self.lengths.values())

    def __iter__(self) -> Iterator[Group]:
        return (run[place] for run in self._runs for place in range(len(run)))

    def page(self, start: int = 0, count: int = 50) -> list[Group]:
        groups: list[Group] = []
        for run in self._runs:
            groups += [run[place] for place in range(start, len(run))[: count - len(groups)]]
            start = max(start - len(run), 0)
        return groups

    def fields(self, limit: int) -> Fields:
        results = [
            {
                "words": group.words,
                "shifts": [twin.shift for twin in group.twins],
                "familiarity": list(map(self.dictionary.familiarity, group.words)),
            }
            for group in self.page(0, limit)
        ]
        return {"lengths": self.lengths, "results": results}

    def text(self, limit: int) -> Iterator[str]:
        for heading, alike in by_length(self.page(0, limit), self.lengths):
            yield wrapped(heading, ("/".join(group.words) for group in alike))
        yield self.summary(limit)

    def lines(self, limit: int) -> Iterator[str]:
        return (" ".join(group.words) for group in islice(self, limit))


@dataclass(frozen=True)
class Twins(Query[TwinGroups]):
    """Find every group of words that show on a padlock together.

    `length` keeps to words of so many letters, and `lock` is as for `Padlock`.

    >>> max(Twins().solve(english).lengths)
    7
    """

    name = command = "twins"
    summary = "Every group of words that show on a padlock together"

    length: int | None = None
    _: KW_ONLY
    lock: str | None = None

    @staticmethod
    def add_flags(parser: ArgumentParser) -> None:
        parser.add_argument("--length", type=int, metavar="N", help="only words of this length")
        parser.add_argument("--lock", help=flags.LOCK)

    def is_slow(self) -> bool:
        return bool(self.lock)

    def find_answer(self, dictionary: Dictionary) -> TwinGroups:
        if self.length is not None:
            check_range(self.length, MIN_LETTERS, MAX_LETTERS, "length")
        if self.lock:
            lock = Lock.parse(self.lock, dictionary.alphabet)
            return TwinGroups(dictionary, self._on(lock, dictionary), self.length, lock)
        visible = _visible_families(dictionary, common=self.common)
        runs = {run.group.length: (run, run.hidden) for run in visible}
        return TwinGroups(dictionary, runs, self.length, None)

    def random_pair(self, dictionary: Dictionary, chance: Random) -> Padlock:
        """A word that has a twin, where neither is crude. Everyday pairs are the best fun."""
        for common in (dictionary.english, self.common):
            groups = replace(self, common=common).solve(dictionary)
            if groups.total >= _ENOUGH_TO_VARY:
                break
        for place in chance.sample(range(groups.total), min(groups.total, _PAIRS_TRIED)):
            [group] = groups.page(place, 1)
            word = chance.choice(group.words)
            if _has_twins_to_offer(word, groups.lock, dictionary):
                return Padlock(word, lock=self.lock, common=self.common)
        raise InputError(f"{dictionary.name} has no such twins to offer. Try /twins.")

    def _on(self, lock: Lock, dictionary: Dictionary) -> dict[int, tuple[list[Group], int]]:
        """A group's length is that of its longest word: others may end before a blank."""
        groups: dict[int, list[tuple[tuple[int, int], Group]]] = {n: [] for n in lock.lengths}
        hidden = dict.fromkeys(lock.lengths, 0)
        for family in self._families_on(lock, dictionary):
            shown = [(at, match) for at, match in family if dictionary.shows(match.word)]
            hidden[max(match.length for _, match in family)] += len(family) - len(shown)
            if len({at for at, _ in shown}) > 1:
                (start, best), (_, second), *_ = shown
                twins = (Twin(m.word, (at - start) % lock.faces, m.common) for at, m in shown)
                group = Group(max(match.length for _, match in shown), tuple(twins))
                rank = (-(second.familiarity or 0), -(best.familiarity or 0))
                groups[group.length].append((rank, group))
        return {
            n: ([group for _, group in sorted(groups[n], key=itemgetter(0))], hidden[n])
            for n in groups
        }

    def _families_on(self, lock: Lock, dictionary: Dictionary) -> list[list[tuple[int, Match]]]:
        """Each word with where its first dial stands, the most familiar first."""
        word_sets = [
            (group, words & group.flags.common if self.common else words)
            for group, words in lock.words_in(dictionary.index)
        ]
        if (total := sum(words.bit_count() for _, words in word_sets)) > MAX_LOCK_WORDS:
            raise InputError(
                f"That lock spells {total:,} words, and I look for twins among at most "
                f"{MAX_LOCK_WORDS:,}. Give dials with fewer faces."
            )
        matches = [
            match for group, words in word_sets for match in spell(Rack(dictionary), group, words)
        ]
        by_steps = defaultdict(list)
        for match in sorted(matches, key=lambda match: -(match.familiarity or 0)):
            first, *rest = lock.setting(dictionary.alphabet.fold(match.word))
            by_steps[tuple((at - first) % lock.faces for at in rest)].append((first, match))
        return [family for family in by_steps.values() if len({at for at, _ in family}) > 1]


def suggest(
    dictionary: Dictionary, typed: str, lock: str | None = None, limit: int = 25
) -> list[str]:
    """Words that begin with `typed` and have a twin to show: everyday and long ones first."""
    alphabet = dictionary.alphabet
    prefix = "".join(alphabet.fold(typed[:MAX_LETTERS]).split())
    if not alphabet.spells(prefix):
        return []
    if not lock:
        return list(islice(_twinned(dictionary, alphabet.encode(prefix), limit), limit))
    spelled = LockWords(lock, pattern=f"{prefix}*").solve(dictionary)
    words = (match.word for match in spelled.page(0, _LOCK_WORDS_TRIED))
    return [word for word in words if _has_twins_to_offer(word, spelled.lock, dictionary)][:limit]


def _has_twins_to_offer(word: str, lock: Lock | None, dictionary: Dictionary) -> bool:
    alphabet = dictionary.alphabet
    folded = alphabet.fold(word)
    lock = lock or Lock.with_every_letter(len(folded), alphabet)
    twins, _ = twins_in(lock.rows(lock.setting(folded)), dictionary, common=False)
    return bool(twins) and all(map(dictionary.offers, [word, *(twin.word for twin in twins)]))


def _twinned(dictionary: Dictionary, prefix: bytes, limit: int) -> Iterator[str]:
    word_sets = [
        (run.group, words)
        for run in _visible_families(dictionary)
        if run.group.length >= len(prefix)
        and (words := run.group.starting_with(prefix, run.to_suggest))
    ]
    for everyday in (True, False):
        for group, words in word_sets:
            common = words & group.flags.common
            if part := common if everyday else words ^ common:
                yield from map(group.spelling_at, bits.slots(part, group.size, limit=limit))
