"""How much security a lock gives up when its setting is a word."""

import math
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from core.dictionaries.dictionary import Dictionary
from core.engine.answer import Answer, Fields
from core.engine.locks import Lock
from core.engine.query import LENGTHS, LOCK, Option, Query
from core.engine.words import Words
from core.errors import InputError
from core.wording import duration, percent

SECONDS_A_TRY = 2
_AGES = 1000 * 365 * 86_400


def time_to_try(settings: int) -> str:
    """Say how long someone would take to try so many settings by hand."""
    seconds = settings * SECONDS_A_TRY
    return duration(seconds) if seconds < _AGES else "over a thousand years"


@dataclass(frozen=True, repr=False)
class Strength(Answer):
    """How few of a lock's settings are words.

    Its `barrels` have so many `settings`, of which `words` spell a word and `hidden` a hidden one.
    `bits` and `word_bits` are those two counts as powers of two. `lock` is the real lock, if any.

    >>> LockStrength(4).solve(english).settings
    456976
    """

    dictionary: Dictionary
    barrels: int
    settings: int
    words: int  # The settings that spell a word.
    hidden: int
    lock: Lock | None
    held_back: int = 0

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

    def _gist(self) -> str:
        return f"{self.words:,} of {self.settings:,} settings are words"

    def fields(self, limit: int) -> Fields:
        return {
            "total": self.words,
            "barrels": self.barrels,
            "settings": self.settings,
            "digit_settings": self.digit_settings,
            "words": self.words,
            "hidden": self.hidden,
            "bits": self.bits,
            "word_bits": self.word_bits,
        }

    def text(self, limit: int) -> Iterator[str]:
        yield f"Settings: {self.settings:,} ({self.bits:.1f} bits)"
        yield f"With digits: {self.digit_settings:,}"
        yield f"Words in {self.dictionary.name}: {self.words:,} ({self.word_bits:.1f} bits)"
        yield f"Trying one every {SECONDS_A_TRY} seconds: {time_to_try(self.words)} for the words"
        yield f"Settings that are words: {percent(self.words, self.settings)}"


@dataclass(frozen=True)
class LockStrength(Query[Strength]):
    """Count the settings of a lock, and those that spell a word.

    Give either a number of `barrels` with the whole alphabet, or a `lock` as for `LockWords`.

    >>> LockStrength(lock="wordlock-4").solve(english).settings
    10000
    """

    name = "strength"
    command = "lock strength"
    summary = "How much security a word gives up"

    barrels: Annotated[
        int | None, Option("How many barrels, each with the whole alphabet", LENGTHS)
    ] = None
    _: KW_ONLY
    lock: Annotated[str | None, LOCK] = None

    def find_answer(self, dictionary: Dictionary) -> Strength:
        alphabet = dictionary.alphabet
        if self.lock and self.barrels is None:
            real = lock = Lock.parse(self.lock, alphabet)
        elif self.barrels is not None and not self.lock:
            real, lock = None, Lock.with_every_letter(self.barrels, alphabet)
        else:
            raise InputError("Give either barrels (such as 7) or lock (such as wordlock-4).")
        spelled = lock.words_in(dictionary.index)
        distinct = [(group, words & group.flags.distinct) for group, words in spelled]
        words = Words(dictionary, distinct, common=self.common)
        barrels = len(lock.dials)
        return Strength(
            dictionary, barrels, lock.settings, words.total, words.hidden, real, words.held_back
        )
