"""Search for the dials that spell the most words."""

import random
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

from core.dictionaries.dictionary import Dictionary
from core.engine.dials import MAX_DIALS, MIN_DIALS, Lock
from core.engine.query import Query, check_range
from core.errors import InputError
from core.index import bits
from core.index.groups import LengthGroup
from core.letters import capitals

DEFAULT_FACES = 10
MAX_FACES = 26
# The search is bounded by counted work, not by time, so that it gives one result on any machine.
# Refitting a dial costs about a unit for each word and each letter, plus a fixed part.
_WORK = 500_000_000
_FIXED_WORDS = 4000

Dials = list[list[int]]


@dataclass(frozen=True)
class Design:
    """The best dials found, which need not be the best there are."""

    lock: Lock
    words: int

    @property
    def dials(self) -> list[str]:
        return [capitals(dial) for dial in self.lock.dials]


@dataclass(frozen=True)
class LockDesign(Query[Design]):
    barrels: int
    _: KW_ONLY
    letters: int = DEFAULT_FACES
    slow: ClassVar[bool] = True

    def solve(self, dictionary: Dictionary) -> Design:
        alphabet = dictionary.alphabet
        self._check_common(dictionary)
        check_range(self.barrels, MIN_DIALS, MAX_DIALS, "barrels")
        check_range(self.letters, 2, min(MAX_FACES, len(alphabet)), "letters")
        group = dictionary.index.groups.get(self.barrels)
        pool = group and dictionary.visible(group, common=self.common) & group.flags.distinct
        if not (group and pool):
            raise InputError(
                f"{dictionary.name} has no words of {self.barrels} letters. "
                "Choose another number of barrels."
            )
        count, dials = _Search(group, pool, self.letters).run()
        return Design(Lock(tuple(alphabet.decode(sorted(dial)) for dial in dials)), count)


class _Search:
    """Iterated local search. With the other dials fixed, one dial's best letters are exact."""

    def __init__(self, group: LengthGroup, pool: int, faces: int) -> None:
        self._group, self._pool, self._faces = group, pool, faces
        self._codes = range(len(group.at[0]))
        self._random = random.Random(0)
        self._refits_left = _WORK // (
            (group.size + _FIXED_WORDS) * (len(self._codes) + group.length)
        )

    def run(self) -> tuple[int, Dials]:
        start = [self._best_letters(place, self._pool)[1] for place in range(self._group.length)]
        best = current = self._climb(start)
        while self._refits_left > 0:
            found = self._climb(self._kicked(current[1]))
            if found[0] >= 0.97 * best[0]:  # Some slack lets it cross to other peaks.
                current = found
            if found[0] > best[0]:
                best = found
        return best

    def _best_letters(self, place: int, words: int) -> tuple[int, list[int]]:
        counts = [(words & letter).bit_count() for letter in self._group.at[place]]
        letters = sorted(self._codes, key=counts.__getitem__, reverse=True)[: self._faces]
        return sum(counts[code] for code in letters), letters

    def _climb(self, dials: Dials) -> tuple[int, Dials]:
        passing = [self._group.with_any_at(place, dial) for place, dial in enumerate(dials)]
        places = self._random.sample(range(len(dials)), len(dials))
        count, before = -1, -2
        while count > before and (count < 0 or self._refits_left > 0):
            before = count
            for place in places:
                words = self._pool
                for other in places:
                    words &= passing[other] if other != place else words
                count, dials[place] = self._best_letters(place, words)
                passing[place] = self._group.with_any_at(place, dials[place])
                self._refits_left -= 1
        return count, dials

    def _kicked(self, dials: Dials) -> Dials:
        """The dials, changed just enough to spell a few words chosen at random."""
        dials = [self._random.sample(dial, len(dial)) for dial in dials]
        for _ in range(self._random.randint(1, self._faces)):
            skip = self._random.randrange(self._pool.bit_count())
            [slot] = bits.slots(self._pool, self._group.size, skip, 1)
            for dial, code in zip(dials, self._group.codes_at(slot), strict=True):
                dial.remove(code if code in dial else dial[0])
                dial.append(code)
        return dials
