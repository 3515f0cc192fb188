"""How likely a text is in a dictionary's language, judged by its pairs of neighbouring letters.

Unlike counting words, this works for names, and for text that has no spaces.
"""

import math
from collections import Counter
from itertools import pairwise
from weakref import WeakKeyDictionary

from core.index.groups import Index
from core.letters import ONE_LETTER_WORDS

_WORDS_A_LENGTH = 10_000  # Enough to count pairs on, however large the list.
_SHARE_OF_ACCIDENTS = 0.01  # Any pair can occur in a name, or where two words meet.

# Half of any sentence is words such as I, YOU and THE, whose pairs are rare in a list of words.
_LITTLE_LENGTHS, _LITTLE_WORDS_A_LENGTH = (2, 3, 4), 30
_WEIGHT_OF_A_LITTLE_WORD = 200


class LetterPairs:
    """The chance of each letter after each other one, in a list's everyday words.

    The edge of a word counts as one more letter.
    """

    def __init__(self, index: Index) -> None:
        self._letters = self._edge = len(index.alphabet)
        counts: Counter[tuple[int, int]] = Counter()
        for group in index.groups.values():
            # The everyday words come first in a group. Outside English no word is graded.
            size = group.flags.common.bit_count() if index.english else group.size
            slots = range(0, size, 1 + size // _WORDS_A_LENGTH)
            counts.update(pairwise(self._joined([group.codes_at(slot) for slot in slots])))
        if index.english:
            for pair in pairwise(self._joined(_little_words(index))):
                counts[pair] += _WEIGHT_OF_A_LITTLE_WORD
        codes = range(self._letters + 1)
        self._log_chances: dict[tuple[int, int], float] = {}
        for first in codes:
            total = sum(counts[first, second] for second in codes) or 1
            for second in codes:
                chance = (1 - _SHARE_OF_ACCIDENTS) * counts[first, second] / total
                chance += _SHARE_OF_ACCIDENTS / len(codes)
                self._log_chances[first, second] = math.log(chance)

    def likelihoods(self, words: list[bytes]) -> list[float]:
        """Give the natural logarithm of some words' likelihood, under each shift from 0."""
        text, likelihoods = self._joined(words), []
        one_place_on = bytes.maketrans(
            bytes(range(self._letters)), bytes([*range(1, self._letters), 0])
        )
        for _ in range(self._letters):
            likelihoods.append(sum(self._log_chances[pair] for pair in pairwise(text)))
            text = text.translate(one_place_on)
        return likelihoods

    def _joined(self, words: list[bytes]) -> bytes:
        return bytes([self._edge]).join([b"", *words, b""])


def _little_words(index: Index) -> list[bytes]:
    """Give the most used short words of an English list."""
    words = list(map(index.alphabet.encode, ONE_LETTER_WORDS))
    for group in filter(None, map(index.groups.get, _LITTLE_LENGTHS)):
        words += map(group.codes_at, range(min(group.size, _LITTLE_WORDS_A_LENGTH)))
    return words


_counted: WeakKeyDictionary[Index, LetterPairs] = WeakKeyDictionary()


def letter_pairs(index: Index) -> LetterPairs:
    """Give an index's pairs, which are counted when they are first asked for."""
    if index not in _counted:
        _counted[index] = LetterPairs(index)
    return _counted[index]
