"""The words and phrases that use all of some letters, best first."""

import math
import re
import unicodedata
from argparse import ArgumentParser
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate, islice, pairwise
from operator import itemgetter
from typing import NamedTuple

from core.dictionaries.dictionary import Dictionary
from core.engine.answer import Fields, Listing, wrapped
from core.engine.query import Query, check_range
from core.engine.racks import Rack
from core.errors import InputError
from core.index import bits
from core.index.groups import EVERYDAY
from core.letters import MAX_TYPED, MIN_LETTERS, ONE_LETTER_WORDS, Alphabet, split_words
from core.wording import plural, quote

MAX_LETTERS = 30
MAX_WORDS = 5
MAX_PHRASES = 1000
# Work is bounded by count, not by time, so that a search gives one result on any machine.
MAX_CANDIDATES = 40_000
MAX_STEPS = 2_000_000  # For each number of words.

# A phrase costs the sum of its words, and the cheapest is the best.
_COST_BY_FAMILIARITY = (28, 26, 23, 20, 19, 17, 14, 12, 11, 10)
_COST_BY_LENGTH = {1: 4, 2: 4, 3: 1}
_SHORT_AND_RARE = 8  # Such words would flood the list.
_STEPS_A_BRANCH = 20
_SAMPLE = 200
_POOL_FOR_LONG_PHRASES = 4000
_ENOUGH = MAX_PHRASES + 2  # One may be the typed words, and one tells that there are more.


class Phrase(NamedTuple):
    """One anagram: its `words`, and its `cost`, which is lower the better it is.

    >>> Anagram("dormitory").solve(english).page(0, 1)[0].words
    ('dirty', 'room')
    """

    words: tuple[str, ...]
    cost: int


@dataclass(frozen=True)
class Phrases(Listing):
    """A text's anagrams, best first. Iterate over them, or take a `page`: each is a `Phrase`.

    `total` counts them, up to 1,000, and `more` says whether there are others. `cut_short` says
    that the search reached its bound, so it may have missed some. `hidden` counts the hidden words
    that use all the letters, and `hidden_parts` those that could have been in a phrase.

    `typed`, `letters`, `most_words`, `including` and `lengths` are the query as it was understood.
    `found` has each phrase's cost and words.

    >>> Anagram("listen", words=1).solve(english).more
    False
    """

    noun = "anagram"

    dictionary: Dictionary
    typed: list[str]  # Its words, folded.
    letters: str
    most_words: int
    including: list[str]
    lengths: list[int]
    found: list[tuple[int, tuple[str, ...]]]  # Each phrase's cost, and its words but the included.
    total: int
    more: bool  # There are more than the best thousand.
    cut_short: bool  # The search reached its bound, so it may have missed some.
    hidden: int  # Words that use all the letters.
    hidden_parts: int  # Words that could have been in a phrase.

    @property
    def left_out(self) -> int:
        return self.hidden_parts

    @property
    def caveat(self) -> str:
        notes = [f"These are the best {MAX_PHRASES:,}; there are more."] if self.more else []
        if self.cut_short:
            notes.append("The search reached its limit, so it may have missed some.")
        return " ".join(notes)

    def __iter__(self) -> Iterator[Phrase]:
        return iter(self.page(0, self.total))

    def page(self, start: int = 0, count: int = 50) -> list[Phrase]:
        alphabet = self.dictionary.alphabet
        return [
            Phrase(_arranged(self.including, words, self.lengths, alphabet), cost)
            for cost, words in self.found[start : start + count]
        ]

    def fields(self, limit: int) -> Fields:
        results = [{"words": phrase.words} for phrase in self.page(0, limit)]
        return {
            "letters": self.letters,
            "more": self.more,
            "cut_short": self.cut_short,
            "results": results,
        }

    def text(self, limit: int) -> Iterator[str]:
        if self.total:
            yield wrapped("Best first", [", ".join(self.lines(limit))])
        yield f"{self.summary(limit)} · up to {plural(self.most_words, 'word')}"
        if self.caveat:
            yield self.caveat

    def lines(self, limit: int) -> Iterator[str]:
        return (" ".join(phrase.words) for phrase in islice(self, limit))


@dataclass(frozen=True)
class Anagram(Query[Phrases]):
    """Find the words and phrases that use all the letters of a `text`, best first.

    `words` is the most in a phrase, and `lengths` gives each one's length as a crossword does:
    "5,4". `including` has words that each phrase must have, and `excluding` words to leave out.

    >>> Anagram("dormitory", lengths="4,5").solve(english).page(0, 1)[0].words
    ('room', 'dirty')
    """

    name = command = "anagram"
    summary = "The best words and phrases that use all your letters"
    slow = True

    text: str
    _: KW_ONLY
    words: int | None = None  # The most in a phrase.
    lengths: str | None = None  # As a crossword gives them: 5,4
    including: str | None = None
    excluding: str | None = None

    @staticmethod
    def add_flags(parser: ArgumentParser) -> None:
        parser.add_argument("text", nargs="+", help="a word, a name or a phrase")
        parser.add_argument("--words", type=int, metavar="N", help="the most words in a phrase")
        parser.add_argument("--lengths", metavar="5,4", help="each word's length, in order")
        parser.add_argument("--including", metavar="WORDS", help="words that each phrase has")
        parser.add_argument("--excluding", metavar="WORDS", help="words to leave out")

    def find_answer(self, dictionary: Dictionary) -> Phrases:
        alphabet = dictionary.alphabet
        letters = alphabet.parse(_unpunctuated(self.text), "the text", most=MAX_LETTERS)
        if len(letters) < MIN_LETTERS:
            raise InputError("An anagram needs at least two letters. Try a longer text.")
        including = alphabet.parse_words(_unpunctuated(self.including or ""), "including")
        excluding = alphabet.parse_words(_unpunctuated(self.excluding or ""), "excluding")
        lengths = self._lengths(len(letters))
        most = self._most_words(len(letters), lengths, including)
        rest = _letters_left(letters, including, excluding, alphabet)
        free_lengths = _lengths_left(lengths, including, alphabet)

        search = _Search(dictionary, rest, free_lengths)
        search.gather(common=self.common, excluding=set(excluding))
        free = most - len(including)
        found = search.best([free] if lengths else list(range(free + 1)))
        typed = list(map(alphabet.fold, split_words(_unpunctuated(self.text))))
        phrases = [
            (cost, words)
            for cost, words in found
            if len(including) + len(words) != len(typed)
            or sorted(map(alphabet.fold, [*including, *words])) != sorted(typed)
        ]
        return Phrases(
            dictionary=dictionary,
            typed=typed,
            letters=letters,
            most_words=most,
            including=including,
            lengths=lengths,
            found=phrases[:MAX_PHRASES],
            total=min(len(phrases), MAX_PHRASES),
            more=len(phrases) > MAX_PHRASES,
            cut_short=search.cut_short,
            hidden=search.hidden.get(len(rest), 0),
            hidden_parts=sum(search.hidden.values()),
        )

    def _lengths(self, letters: int) -> list[int]:
        if not self.lengths:
            return []
        parts = re.split(r"[\s,;+-]+", self.lengths.strip("() "))
        if len(parts) > MAX_WORDS or not all(re.fullmatch("[1-9][0-9]?", part) for part in parts):
            raise InputError(
                f"{quote(self.lengths)} isn't a list of lengths. Give up to {MAX_WORDS}, like 5,4."
            )
        lengths = list(map(int, parts))
        if sum(lengths) != letters:
            raise InputError(
                f"Those lengths add up to {sum(lengths)}, but the text has {letters} letters. "
                "Make them agree."
            )
        return lengths

    def _most_words(self, letters: int, lengths: list[int], including: list[str]) -> int:
        if self.words is not None:
            check_range(self.words, 1, MAX_WORDS, "words")
        if self.words is not None and self.words < len(lengths):
            raise InputError(f"lengths has {len(lengths)} words. Raise words, or leave it out.")
        usual = 3 if letters <= 15 else 4 if letters <= 22 else MAX_WORDS
        most = len(lengths) or self.words or min(max(usual, len(including) + 2), MAX_WORDS)
        if len(including) > most:
            raise InputError(
                f"including has {len(including)} words, and a phrase at most {most}. Drop some."
            )
        return most


def _unpunctuated(text: str) -> str:
    """O'Neil is one word, and Jean-Luc two."""
    categories = ((char, unicodedata.category(char)) for char in text[: MAX_TYPED + 1])
    return "".join(
        " " if kind == "Pd" or char in ",;" else "" if kind[0] == "P" else char
        for char, kind in categories
    )


def _letters_left(
    letters: str, including: list[str], excluding: list[str], alphabet: Alphabet
) -> str:
    left = Counter(letters)
    for word in including:
        shown = alphabet.capitals(word)
        if word in excluding:
            raise InputError(f"{shown} is both included and excluded. Take it out of one.")
        if lacking := Counter(word) - left:
            missing = alphabet.capitals("".join(lacking.elements()))
            raise InputError(f"The text has no {missing} left for {shown}. Include another word.")
        left -= Counter(word)
    return "".join(left.elements())


def _lengths_left(lengths: list[int], including: list[str], alphabet: Alphabet) -> list[int]:
    left = list(lengths)
    for word in including if lengths else ():
        if len(word) not in left:
            raise InputError(
                f"lengths has no place for {alphabet.capitals(word)}. Change one of them."
            )
        left.remove(len(word))
    return left


def _arranged(
    including: list[str], found: tuple[str, ...], lengths: list[int], alphabet: Alphabet
) -> tuple[str, ...]:
    """In the order of `lengths`. Otherwise longest first, which tends to read best."""
    words = [*including, *sorted(found, key=len, reverse=True)]
    if not lengths:
        return tuple(words)
    by_length = defaultdict(list)
    for word in words:
        by_length[len(alphabet.fold(word))].append(word)
    return tuple(by_length[length].pop(0) for length in lengths)


class _Search:
    """Branch and bound over signatures.

    A signature is one integer that counts each letter of a word, so subtracting it takes those
    letters away. Where lengths are given it counts the word's length too, like one more letter.
    Signatures are tried cheapest first, and a phrase's last one is found by a look-up.
    """

    def __init__(self, dictionary: Dictionary, letters: str, lengths: list[int]) -> None:
        self._dictionary, self._letters = dictionary, letters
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
        self.hidden: dict[int, int] = {}  # By length.

    def gather(self, *, common: bool, excluding: set[str]) -> None:
        """Find the words that the letters make."""
        fold, words = self._dictionary.alphabet.fold, self._words
        for cost, signature, word in sorted(self._candidates(common), key=itemgetter(0)):
            if not excluding or fold(word) not in excluding:
                words.setdefault(signature, []).append((cost, word))
        self._cost = {signature: alike[0][0] for signature, alike in words.items()}
        sample = list(islice(words, _SAMPLE))
        self._masks.sort(key=lambda mask: len([one for one in sample if one & mask]))

    def _candidates(self, common: bool) -> list[tuple[int, int, str]]:
        """Each word's cost, signature and spelling, longest first."""
        candidates = []
        dictionary, unit = self._dictionary, self._of_letter.__getitem__
        found = Rack(dictionary, self._letters).makes(dictionary.index.everything)
        found = [pair for pair in found if not self._of_length or pair[0].length in self._of_length]
        total = sum(words.bit_count() for _, words in found)
        for group, words in found:
            length = group.length
            words, self.hidden[length] = dictionary.sift(group, words, common=common)
            words &= dictionary.offered(group)
            # With too many, each length keeps its share: the most familiar.
            share = math.ceil(words.bit_count() * MAX_CANDIDATES / max(total, MAX_CANDIDATES))
            self.cut_short |= share < words.bit_count()
            base, costs = self._of_length.get(length, 0), _costs(length)
            slots = bits.slots(words, group.size, limit=share)
            codes, grades = group.codes, group.familiarity
            candidates += [
                (
                    costs[grades[slot]],
                    sum(map(unit, codes[slot * length : (slot + 1) * length]), base),
                    group.spelling_at(slot),
                )
                for slot in slots
            ]
        if dictionary.english and (not self._of_length or 1 in self._of_length):
            for word in ONE_LETTER_WORDS:
                if word in self._letters and dictionary.offers(word):
                    signature = unit(dictionary.alphabet.encode(word)[0]) + self._of_length.get(
                        1, 0
                    )
                    candidates.append((_costs(1)[-1], signature, word))
        return candidates

    def best(self, word_counts: list[int]) -> list[tuple[int, tuple[str, ...]]]:
        """Single words, then phrases by cost."""
        for count in word_counts:
            self._steps_left = MAX_STEPS
            if count == 0 and not self._whole:
                self._kept.append((0, ()))
            elif count == 1:
                self._kept += [(0, (word,)) for _, word in self._words.get(self._whole, ())]
            elif count > 1 and self._words:
                self._extend((), 0, self._whole, count, self._pool_for(count))
            self.cut_short |= self._steps_left <= 0
            self._trim()
        return self._kept

    def _pool_for(self, count: int) -> list[int]:
        """Among all the rare words, a search for a long phrase would never get beyond the first."""
        pool = list(self._words)
        if count <= 3 or len(pool) <= _POOL_FOR_LONG_PHRASES:
            return pool
        cheapest_lost = (count - 1) * self._cost[pool[0]] + self._cost[pool[_POOL_FOR_LONG_PHRASES]]
        self.cut_short |= cheapest_lost < self._too_dear
        return pool[:_POOL_FOR_LONG_PHRASES]

    def _extend(
        self, chosen: tuple[int, ...], spent: int, rest: int, count: int, pool: list[int]
    ) -> None:
        """Every way to use up `rest` with `count` more signatures from `pool`."""
        cost, guards = self._cost, self._guards
        if count == 2:
            self._finish(chosen, spent, rest, pool)
            return
        self._steps_left -= len(pool)
        pool = [one for one in pool if (rest + guards - one) & guards == guards]
        # Some word has to use the rarest letter, so only those that do need be tried here.
        rarest = next((mask for mask in self._masks if rest & mask), 0)
        tried = []
        for signature in (one for one in pool if one & rarest and one not in self._done):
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
        for last in cost.keys() & map(rest.__sub__, pool[:end]):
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
        self._kept += phrases
        if len(self._kept) > 1.2 * _ENOUGH:
            self._trim()

    def _trim(self) -> None:
        self._kept.sort(key=itemgetter(0))
        del self._kept[_ENOUGH:]
        if len(self._kept) == _ENOUGH:
            self._too_dear = self._kept[-1][0]


def _costs(length: int) -> list[int]:
    """By familiarity."""
    return [
        cost
        + _COST_BY_LENGTH.get(length, 0)
        + (_SHORT_AND_RARE if length <= 3 and grade < EVERYDAY else 0)
        for grade, cost in enumerate(_COST_BY_FAMILIARITY)
    ]
