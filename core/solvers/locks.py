"""The words that a real lock spells, and how much security they give up."""

import math
from dataclasses import KW_ONLY, dataclass

from core.dictionaries.dictionary import Dictionary
from core.engine.dials import BLANK_FACE, Lock
from core.engine.patterns import Pattern
from core.engine.query import Query, check_range
from core.engine.words import Words
from core.errors import InputError
from core.index.groups import WordSets
from core.letters import MAX_LETTERS, MIN_LETTERS


def _spelled_by(lock: Lock, dictionary: Dictionary) -> WordSets:
    found = []
    dials = [dictionary.alphabet.encode(dial.replace(BLANK_FACE, "")) for dial in lock.dials]
    for length in lock.lengths:
        if group := dictionary.index.groups.get(length):
            words = group.everything
            for place, dial in enumerate(dials[:length]):
                words &= group.with_any_at(place, dial)
            found.append((group, words))
    return found


class DialledWords(Words):
    """`Words`, with the lock that spells them."""

    lock: Lock


@dataclass(frozen=True)
class LockWords(Query[DialledWords]):
    lock: str
    _: KW_ONLY
    pattern: str | None = None

    def solve(self, dictionary: Dictionary) -> DialledWords:
        self._check_common(dictionary)
        lock = Lock.parse(self.lock, dictionary.alphabet)
        found = _spelled_by(lock, dictionary)
        if self.pattern:
            found = Pattern.parse(self.pattern, dictionary.alphabet).narrow(found)
        answer = DialledWords(dictionary, found, common=self.common, order="common")
        answer.lock = lock
        return answer


@dataclass(frozen=True)
class Strength:
    barrels: int
    settings: int
    words: int  # The settings that spell a word.
    hidden: int
    lock: Lock | None

    @property
    def digit_settings(self) -> int:
        """What as many barrels of digits would have."""
        return int(10**self.barrels)

    @property
    def bits(self) -> float:
        return math.log2(self.settings)

    @property
    def word_bits(self) -> float:
        return math.log2(self.words) if self.words else 0.0


@dataclass(frozen=True)
class LockStrength(Query[Strength]):
    barrels: int | None = None
    _: KW_ONLY
    lock: str | None = None

    def solve(self, dictionary: Dictionary) -> Strength:
        self._check_common(dictionary)
        if self.lock and self.barrels is None:
            real = lock = Lock.parse(self.lock, dictionary.alphabet)
        elif self.barrels is not None and not self.lock:
            check_range(self.barrels, MIN_LETTERS, MAX_LETTERS, "barrels")
            real, lock = None, Lock((dictionary.alphabet.letters,) * self.barrels)
        else:
            raise InputError("Give either barrels (such as 7) or lock (such as wordlock-4).")
        found = _spelled_by(lock, dictionary)
        distinct = [(group, words & group.flags.distinct) for group, words in found]
        words = Words(dictionary, distinct, common=self.common)
        barrels = len(lock.dials)
        return Strength(barrels, lock.faces**barrels, words.total, words.hidden, real)
