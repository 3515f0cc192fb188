"""Every group of words that show on a padlock together, and some to suggest as someone types."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from itertools import accumulate, islice
from operator import itemgetter
from random import Random
from typing import Annotated

from core.dictionaries.dictionary import Dictionary, LeftOut
from core.engine.answer import AnswerSequence, Fields, wrapped
from core.engine.locks import Lock
from core.engine.matches import Match, spell
from core.engine.query import LENGTHS, LOCK, Option, Query
from core.engine.racks import Rack
from core.engine.twins import Group, Twin, VisibleFamilies, has_twins_to_offer, visible_families
from core.engine.words import by_length
from core.errors import InputError
from core.index import bits
from core.letters import MAX_LETTERS
from core.solvers.lock_words import LockWords
from core.solvers.padlock import Padlock

MAX_LOCK_WORDS = 20_000
_PAIRS_TRIED = 50
_PAIRS_A_LENGTH = 200  # On one tour.
_USUAL_LENGTH = 5

_Family = list[tuple[int, Match]]  # Each word, after where its first barrel stands.

_LOCK_WORDS_TRIED = 60


class TwinGroups(AnswerSequence[Group]):
    """A sequence of each `Group` of twins, longest first. `in` takes a word of any of them.

    `total` counts the groups, `lengths` those of each length, and `hidden` the words left out of
    them. `all_lengths` counts them as if no length had been asked for. `lock` is the real lock, if
    any. `page` gives some of them.

    >>> Twins(7).solve(english).total
    2
    """

    noun = "group"

    def __init__(
        self,
        dictionary: Dictionary,
        runs: Mapping[int, tuple[list[Group] | VisibleFamilies, LeftOut]],
        length: int | None,
        lock: Lock | None,
    ) -> None:
        """`runs` has each length's groups and its count of words left out, longest first."""
        self.dictionary, self.lock = dictionary, lock
        self.all_lengths = {size: len(run) for size, (run, _) in runs.items() if run}
        chosen = {size: run for size, run in runs.items() if length in (None, size)}
        self._runs = [run for run, _ in chosen.values()]
        left_out = sum((left_out for _, left_out in chosen.values()), LeftOut())
        self.hidden, self.held_back = left_out.hidden, left_out.held_back
        self.lengths = {size: len(run) for size, (run, _) in chosen.items() if run}
        self.total = sum(self.lengths.values())

    def _is_written(self, result: Group, text: str) -> bool:
        fold = self.dictionary.alphabet.fold
        return fold(text) in map(fold, result.words)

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
        return (" ".join(group.words) for group in self[:limit])


@dataclass(frozen=True)
class Twins(Query[TwinGroups]):
    """Find every group of words that show on a padlock together.

    `length` keeps to words of so many letters, and `lock` is as for `Padlock`.

    >>> max(Twins().solve(english).lengths)
    7
    """

    name = command = "twins"
    summary = "Every group of words that show on a padlock together"

    length: Annotated[int | None, Option("Only words of this many letters", LENGTHS)] = None
    _: KW_ONLY
    lock: Annotated[str | None, LOCK] = None

    def is_slow(self) -> bool:
        return bool(self.lock)

    def find_answer(self, dictionary: Dictionary) -> TwinGroups:
        if self.lock:
            return self._on(Lock.parse(self.lock, dictionary.alphabet), dictionary)
        visible = visible_families(dictionary, common=self.common)
        runs = {run.group.length: (run, run.left_out) for run in visible}
        return TwinGroups(dictionary, runs, self.length, None)

    def pair_on_tour(
        self, dictionary: Dictionary, seed: int, step: int = 0, *, rare: bool = False, but: str = ""
    ) -> tuple[Padlock, int]:
        """Give the first pair that may be offered from a step of a tour, and the step after it.

        A tour takes the pairs of this length in the order that `seed` shuffles them, then those of
        the nearest lengths, so none comes twice until all have. They are everyday pairs unless
        `rare` is set or there are none. The pair that has the word `but` is passed over.
        """
        groups = replace(self, length=None, common=dictionary.english and not rare).solve(
            dictionary
        )
        if not groups.total and not self.common:
            groups = replace(self, length=None).solve(dictionary)
        chance = Random(seed)
        tour = _tour(groups.lengths, self.length or _USUAL_LENGTH, chance)
        for tried in range(step, step + min(len(tour), _PAIRS_TRIED)):
            [group] = groups.page(tour[tried % len(tour)], 1)
            word = group.words[0]
            is_on_screen = but in map(dictionary.alphabet.fold, group.words)
            if not is_on_screen and has_twins_to_offer(word, groups.lock, dictionary):
                pair = Padlock(word, lock=self.lock, common=self.common)
                if not pair.solve(dictionary).tactless_shifts:
                    return pair, tried + 1
        raise InputError(f"{dictionary.name} has no other such twins to offer.")

    def _on(self, lock: Lock, dictionary: Dictionary) -> TwinGroups:
        """Group the twins on a real lock, where a word may end early, before blank faces."""
        families = self._families_on(lock, dictionary)
        by_length = {
            length: _groups_of(
                [[pair for pair in family if pair[1].length == length] for family in families],
                lock,
                dictionary,
            )
            for length in lock.lengths
        }
        if self.length:
            return TwinGroups(dictionary, by_length, self.length, lock)
        # Words of different lengths can be twins too. Such a group goes by its longest.
        groups, left_out = _groups_of(families, lock, dictionary)
        runs = {
            length: (
                [group for group in groups if group.length == length],
                left_out if length == lock.lengths[0] else LeftOut(),
            )
            for length in lock.lengths
        }
        every = TwinGroups(dictionary, runs, None, lock)
        every.all_lengths = {length: len(run) for length, (run, _) in by_length.items() if run}
        return every

    def _families_on(self, lock: Lock, dictionary: Dictionary) -> list[_Family]:
        """Find the lock's words that show together, the most familiar first."""
        word_sets = [
            (group, words & group.flags.common if self.common else words)
            for group, words in lock.words_in(dictionary.index)
        ]
        if (total := sum(words.bit_count() for _, words in word_sets)) > MAX_LOCK_WORDS:
            raise InputError(
                f"That lock spells {total:,} words, and I look for twins among at most "
                f"{MAX_LOCK_WORDS:,}. Give barrels with fewer faces."
            )
        matches = [
            match for group, words in word_sets for match in spell(Rack(dictionary), group, words)
        ]
        by_steps = defaultdict(list)
        for match in sorted(matches, key=lambda match: -(match.familiarity or 0)):
            first, *rest = lock.setting(dictionary.alphabet.fold(match.word))
            by_steps[tuple((at - first) % lock.faces for at in rest)].append((first, match))
        return list(filter(_are_on_different_rows, by_steps.values()))


def _are_on_different_rows(family: _Family) -> bool:
    return len({place for place, _ in family}) > 1


def _groups_of(
    families: list[_Family], lock: Lock, dictionary: Dictionary
) -> tuple[list[Group], LeftOut]:
    """Make groups of a real lock's families, the best known first, and count what is left out."""
    ranked, left_out = [], LeftOut()
    for family in filter(_are_on_different_rows, families):
        shown = [(place, match) for place, match in family if dictionary.shows(match.word)]
        left_out += dictionary.left_out(match.word for _, match in family)
        if _are_on_different_rows(shown):
            (start, best), (_, second), *_ = shown
            twins = (
                Twin(match.word, (place - start) % lock.faces, match.common)
                for place, match in shown
            )
            group = Group(max(match.length for _, match in shown), tuple(twins))
            ranked.append((second.familiarity or 0, best.familiarity or 0, group))
    ranked.sort(key=itemgetter(0, 1), reverse=True)
    return [group for _, _, group in ranked], left_out


def _tour(counts: Mapping[int, int], first_length: int, chance: Random) -> list[int]:
    """Shuffle the groups' places within each length, and put the nearest lengths first."""
    starts = dict(zip(counts, accumulate(counts.values(), initial=0), strict=False))
    tour = []
    for length in sorted(counts, key=lambda length: abs(length - first_length)):
        places = range(starts[length], starts[length] + counts[length])
        tour += chance.sample(places, min(len(places), _PAIRS_A_LENGTH))
    return tour


def suggest(
    dictionary: Dictionary, typed: str, lock: str | None = None, limit: int = 25
) -> list[str]:
    """Find words that begin with `typed` and have a twin to show: everyday and long ones first."""
    alphabet = dictionary.alphabet
    prefix = "".join(alphabet.fold(typed[:MAX_LETTERS]).split())
    if not alphabet.spells(prefix):
        return []
    if not lock:
        return list(islice(_twinned(dictionary, alphabet.encode(prefix), limit), limit))
    spelled = LockWords(lock, pattern=f"{prefix}*").solve(dictionary)
    words = (match.word for match in spelled.page(0, _LOCK_WORDS_TRIED))
    return [word for word in words if has_twins_to_offer(word, spelled.lock, dictionary)][:limit]


def _twinned(dictionary: Dictionary, prefix: bytes, limit: int) -> Iterator[str]:
    word_sets = [
        (run.group, words)
        for run in visible_families(dictionary)
        if run.group.length >= len(prefix)
        and (words := run.group.starting_with(prefix, run.to_suggest))
    ]
    for everyday in (True, False):
        for group, words in word_sets:
            common = words & group.flags.common
            if part := common if everyday else words ^ common:
                yield from map(group.spelling_at, bits.slots(part, group.size, limit=limit))
