"""How often English words, and pairs of them, are used: what makes a phrase read well.

All figures are whole tenths of a natural logarithm. The words' file has a line for each word, the
most used first: the word, its cost, its bonus before a word that it isn't known to precede, and how
many words it is known to precede. The pairs' file has those words' line numbers, for each word in
turn and in order, as little-endian 16-bit numbers. Then it has a signed byte for each: its bonus.
"""

import sys
from array import array
from bisect import bisect_left
from functools import cache
from itertools import accumulate

from core.dictionaries import bundled

START, END = "<s>", "</s>"  # Of a sentence.
UNKNOWN_COST = 180


class Usage:
    """The bundled counts, in memory."""

    def __init__(self) -> None:
        fields = (bundled.DATA / bundled.USAGE_FILE).read_text("utf-8").split()
        self._numbers = {word: number for number, word in enumerate(fields[0::4])}
        self._costs = array("h", map(int, fields[1::4]))
        self._other_bonuses = array("b", map(int, fields[2::4]))
        self._starts = array("I", accumulate(map(int, fields[3::4]), initial=0))
        pairs, count = (bundled.DATA / bundled.PAIRS_FILE).read_bytes(), self._starts[-1]
        self._followers, self._bonuses = (
            array("H", pairs[: 2 * count]),
            array("b", pairs[2 * count :]),
        )
        if sys.byteorder == "big":
            self._followers.byteswap()

    def cost(self, word: str) -> int:
        """Say how unlikely a word is: minus the logarithm of its probability."""
        number = self._numbers.get(word)
        return UNKNOWN_COST if number is None else self._costs[number]

    def bonus(self, before: str, word: str) -> int:
        """Say how much likelier a word is after this other one than it is anywhere."""
        first, second = self._numbers.get(before), self._numbers.get(word)
        if first is None:
            return 0
        if second is not None:
            end = self._starts[first + 1]
            place = bisect_left(self._followers, second, self._starts[first], end)
            if place < end and self._followers[place] == second:
                return self._bonuses[place]
        return self._other_bonuses[first]


@cache
def english_usage() -> Usage:
    """Load the counts, once. Only anagrams need them."""
    return Usage()
