"""Find the cheapest sets of words that use up some letters."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from itertools import accumulate, islice, pairwise
from operator import itemgetter

from core.dictionaries.dictionary import Dictionary, LeftOut
from core.engine.racks import Rack
from core.index import bits
from core.letters import ONE_LETTER_WORDS
from core.solvers.anagram.answer import MAX_PHRASES
from core.solvers.anagram.ranking import BEST_GRADE

# Work is bounded by count, not by time, so that a search gives one result on any machine.
MAX_CANDIDATES = 40_000
MAX_STEPS = 2_000_000  # For each number of words.

_STEPS_A_BRANCH = 20
_STEPS_A_CHECK = 10
_SAMPLE = 200
_POOL_FOR_LONG_PHRASES = 4000
_ENOUGH = MAX_PHRASES + 2  # One may be the typed words, and one tells that there are more.


class Search:
    """Branch and bound over signatures.

    A signature is one integer that counts each letter of a word, so subtracting it takes those
    letters away. Where lengths are given it counts the word's length too, like one more letter.
    Signatures are tried cheapest first, and a phrase's last one is found by a look-up.
    """

    def __init__(
        self,
        dictionary: Dictionary,
        letters: str,
        lengths: list[int],
        *,
        word_cost: Callable[[str, int], int],
        accepts: Callable[[tuple[str, ...]], bool] | None = None,
    ) -> None:
        self._dictionary, self._letters = dictionary, letters
        self._word_cost, self._accepts = word_cost, accepts
        codes = dictionary.alphabet.encode(letters)
        # Each count has just enough bits, and one more on top that shows a shortfall.
        counts = [*Counter(codes).values(), *Counter(lengths).values()]
        widths = (count.bit_length() + 1 for count in counts)
        units = [1 << place for place in accumulate(widths, initial=0)]
        self._of_letter = dict(zip(Counter(codes), units, strict=False))
        self._of_length = dict(zip(Counter(lengths), units[len(self._of_letter) :], strict=False))
        # Each count's bits. `gather` puts the rarest letter's first.
        self._masks = [above - unit for unit, above in pairwise(units)]
        self._guards = sum(units[1:]) >> 1
        self._whole = sum(count * unit for count, unit in zip(counts, units, strict=False))
        self._words: dict[int, list[tuple[int, str]]] = {}  # By signature; cheapest first in both.
        self._cost: dict[int, int] = {}
        self._done: set[int] = set()  # Every phrase with these, on this branch, has been seen.
        self._kept: list[tuple[int, tuple[str, ...]]] = []
        self._too_dear: float = math.inf
        self._steps_left = 0
        self.cut_short = False
        self.left_out: dict[int, LeftOut] = {}  # By length.

    def gather(self, *, common: bool, wanted: Callable[[str], bool] | None) -> None:
        """Find the words that the letters make, and keep all or the `wanted` ones."""
        for cost, signature, word in sorted(self._candidates(common), key=itemgetter(0)):
            if wanted is None or wanted(word):
                self._words.setdefault(signature, []).append((cost, word))
        self._cost = {signature: alike[0][0] for signature, alike in self._words.items()}
        sample = list(islice(self._words, _SAMPLE))
        self._masks.sort(key=lambda mask: sum(bool(signature & mask) for signature in sample))

    def _candidates(self, common: bool) -> list[tuple[int, int, str]]:
        """List each word's cost, signature and spelling."""
        candidates = []
        dictionary, unit = self._dictionary, self._of_letter.__getitem__
        made = Rack(dictionary, self._letters).makes(dictionary.index.everything)
        made = [pair for pair in made if not self._of_length or pair[0].length in self._of_length]
        total = sum(words.bit_count() for _, words in made)
        for group, words in made:
            length = group.length
            self.left_out[length] = dictionary.shown(group, words, common=common).left_out
            words &= dictionary.offered(group, common=common)
            # With too many, each length keeps its share: the most familiar.
            share = math.ceil(words.bit_count() * MAX_CANDIDATES / max(total, MAX_CANDIDATES))
            self.cut_short |= share < words.bit_count()
            base = self._of_length.get(length, 0)
            for slot in bits.slots(words, group.size, limit=share):
                word = group.spelling_at(slot)
                signature = sum(map(unit, group.codes[slot * length : (slot + 1) * length]), base)
                candidates.append((self._word_cost(word, group.familiarity[slot]), signature, word))
        if dictionary.english and (not self._of_length or 1 in self._of_length):
            base = self._of_length.get(1, 0)
            for word in ONE_LETTER_WORDS:
                if word in self._letters and dictionary.offers(word):
                    signature = base + unit(dictionary.alphabet.encode(word)[0])
                    candidates.append((self._word_cost(word, BEST_GRADE), signature, word))
        return candidates

    def best(self, word_counts: list[int]) -> list[tuple[int, tuple[str, ...]]]:
        """Find the cheapest phrases that have any of these numbers of words."""
        for count in word_counts:
            self._steps_left = MAX_STEPS
            if count == 0 and not self._whole:
                self._keep([(0, ())])
            elif count == 1:
                self._keep([(cost, (word,)) for cost, word in self._words.get(self._whole, ())])
            elif count > 1 and self._words:
                self._extend((), 0, self._whole, count, self._pool_for(count))
            self.cut_short |= self._steps_left <= 0
            self._trim()
        return self._kept

    def _pool_for(self, count: int) -> list[int]:
        """Choose the signatures to try. Among all, a long phrase's search would barely start."""
        pool = list(self._words)
        if count <= 3 or len(pool) <= _POOL_FOR_LONG_PHRASES:
            return pool
        cheapest_lost = (count - 1) * self._cost[pool[0]] + self._cost[pool[_POOL_FOR_LONG_PHRASES]]
        self.cut_short |= cheapest_lost < self._too_dear
        return pool[:_POOL_FOR_LONG_PHRASES]

    def _extend(
        self, chosen: tuple[int, ...], spent: int, rest: int, count: int, pool: list[int]
    ) -> None:
        """Try every way to use up `rest` with `count` more signatures from `pool`."""
        cost, guards = self._cost, self._guards
        if count == 2:
            self._finish(chosen, spent, rest, pool)
            return
        self._steps_left -= len(pool)
        # A signature fits in the rest if taking it away borrows from no count's top bit.
        guarded_rest = rest + guards
        pool = [signature for signature in pool if (guarded_rest - signature) & guards == guards]
        # Some word has to use the rarest letter, so only those that do need be tried here.
        rarest = next((mask for mask in self._masks if rest & mask), 0)
        tried = []
        for signature in pool:
            if not signature & rarest or signature in self._done:
                continue
            so_far = spent + cost[signature]
            if so_far + (count - 1) * cost[pool[0]] >= self._too_dear or self._steps_left <= 0:
                break
            self._extend((*chosen, signature), so_far, rest - signature, count - 1, pool)
            self._done.add(signature)
            tried.append(signature)
        self._done.difference_update(tried)

    def _finish(self, chosen: tuple[int, ...], spent: int, rest: int, pool: list[int]) -> None:
        """Try each signature as the cheaper of the last two, and look the other one up."""
        cost, done = self._cost, self._done
        end = bisect_left(pool, (self._too_dear - spent) / 2, key=cost.__getitem__)
        self._steps_left -= end + _STEPS_A_BRANCH
        remainders = [rest - signature for signature in pool[:end]]
        for last in cost.keys() & remainders:
            first = rest - last
            total = spent + cost[first] + cost[last]
            if total >= self._too_dear or first in done or last in done or self._steps_left <= 0:
                continue
            if (cost[first], first) <= (cost[last], last):
                self._spell(sorted((*chosen, first, last)), total)

    def _spell(self, signatures: list[int], spent: int) -> None:
        """Keep each choice of words for these signatures. `spent` assumes the cheapest ones."""
        phrases: list[tuple[int, tuple[str, ...]]] = [(spent, ())]
        before, too_dear = None, self._too_dear
        for signature in signatures:
            choices, cheapest = self._words[signature][:_ENOUGH], self._cost[signature]
            self._steps_left -= _STEPS_A_BRANCH + len(phrases) * len(choices)
            phrases = [
                (total, (*words, word))
                for cost, words in phrases
                for own_cost, word in choices
                if (total := cost + own_cost - cheapest) < too_dear
                and (signature != before or word >= words[-1])  # So that each set comes once.
            ]
            if len(phrases) > _ENOUGH:
                phrases = sorted(phrases)[:_ENOUGH]
            before = signature
        self._keep(phrases)

    def _keep(self, phrases: list[tuple[int, tuple[str, ...]]]) -> None:
        if self._accepts:
            self._steps_left -= _STEPS_A_CHECK * len(phrases)
            phrases = [(cost, words) for cost, words in phrases if self._accepts(words)]
        self._kept += phrases
        if len(self._kept) > 1.2 * _ENOUGH:
            self._trim()

    def _trim(self) -> None:
        # A single word is never dropped for a phrase, however rare it is.
        self._kept.sort(key=lambda kept: kept[0] if len(kept[1]) > 1 else 0)
        del self._kept[_ENOUGH:]
        if len(self._kept) == _ENOUGH:
            cost, words = self._kept[-1]
            self._too_dear = cost if len(words) > 1 else 0
