"""Judge how well a phrase reads. The lower its cost, the better.

The bundled dictionary is judged by how often its words, and pairs of them, are used. Any other list
is judged by its words' familiarity alone. Costs are on the scale of `core.dictionaries.usage`.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from core.dictionaries.dictionary import Dictionary
from core.dictionaries.entries import Entry
from core.dictionaries.usage import END, START, english_usage
from core.index.groups import EVERYDAY
from core.solvers.anagram.answer import Phrase

BEST_GRADE = 9
_A_WORD = 30
_A_GRADE = 7
_PAIR_WEIGHT = 2
_WITHOUT_USAGE = (280, 260, 230, 200, 190, 170, 140, 120, 110, 100)  # By familiarity.
_SHORT_WITHOUT_USAGE = {1: 40, 2: 40, 3: 10}  # By length.
_SHORT_AND_RARE = 80  # Such words would flood the list.
_RARE_ALONE = 70  # So that FORWASTE doesn't lead for "software".
_A_TYPED_WORD = 80
_A_NEAR_REPEAT = 70
_A_WORD_AGAIN = 6
_MOST_REPEATS = 5
_FIRST = -1000  # Below any phrase that is put together.
_KNOWN_NAME = 3  # The least familiarity of a name that leads.


class Ranking:
    """The costs of words and phrases in one dictionary."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._usage = english_usage() if dictionary.is_bundled else None
        self._bonus = cache(self._usage.bonus) if self._usage else None

    def word_cost(self, word: str, grade: int) -> int:
        cost = _SHORT_AND_RARE if len(word) <= 3 and grade < EVERYDAY else 0
        if self._usage is None:
            return cost + _WITHOUT_USAGE[grade] + _SHORT_WITHOUT_USAGE.get(len(word), 0)
        return cost + self._usage.cost(word) + _A_GRADE * (BEST_GRADE - grade) + _A_WORD

    def phrase(self, orders: Iterable[tuple[str, ...]], cost: int) -> Phrase:
        """Choose the order that reads best, and lower the words' cost by how well it does."""
        if self._usage is None:
            words = next(iter(orders))
            return Phrase(words, _FIRST if len(words) == 1 else cost)
        words = max(orders, key=self._fluency)
        if len(words) > 1:
            return Phrase(words, cost - _PAIR_WEIGHT * self._fluency(words))
        is_everyday = (self._dictionary.familiarity(words[0]) or 0) >= EVERYDAY
        return Phrase(words, cost + (2 * _FIRST if is_everyday else _RARE_ALONE))

    def _fluency(self, words: tuple[str, ...]) -> int:
        if self._bonus is None:
            return 0
        return sum(map(self._bonus, (START, *words), (*words, END)))

    def entry_cost(self, entry: Entry) -> int:
        """Put a phrase or a known name first, and count any other name as a rare word."""
        if not entry.is_name or entry.familiarity >= _KNOWN_NAME:
            return _FIRST - entry.familiarity
        return self.word_cost(entry.text, entry.familiarity) + _RARE_ALONE


def varied(phrases: Iterable[Phrase], typed: list[str]) -> list[Phrase]:
    """Sort phrases, moving down those that repeat a typed word or a better phrase."""
    sorted_letters = cache(lambda word: "".join(sorted(word)))
    long_typed = {word for word in typed if len(word) > 3}
    alike: Counter[tuple[str, ...]] = Counter()  # STEAM WOMAN and TEAMS WOMAN are alike.
    uses: Counter[str] = Counter()
    result = []
    for words, cost in sorted(phrases, key=lambda phrase: phrase.cost):
        extra = 0
        if len(words) > 1:
            likeness = tuple(sorted(map(sorted_letters, words)))
            extra += _A_NEAR_REPEAT * min(alike[likeness], _MOST_REPEATS)
            extra += _A_WORD_AGAIN * min(max(uses[word] for word in words), _MOST_REPEATS)
            extra += _A_TYPED_WORD * len(long_typed.intersection(words))
            alike[likeness] += 1
            uses.update(words)
        result.append(Phrase(words, cost + extra))
    return sorted(result, key=lambda phrase: phrase.cost)
