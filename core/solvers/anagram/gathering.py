"""Gather the anagrams that fit what was asked: phrases made of words, then names and phrases."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, permutations
from typing import NamedTuple

from core.dictionaries.dictionary import Dictionary
from core.dictionaries.entries import Entry, entry_letters, words_in
from core.letters import Alphabet
from core.solvers.anagram.answer import Phrase
from core.solvers.anagram.ranking import Ranking
from core.solvers.anagram.search import Search

# By each phrase's words in alphabetical order, so that an entry replaces its own words.
ByWords = dict[tuple[str, ...], Phrase]


class Shape:
    """Each word's length, if given, and the letters that each place can have, if given."""

    def __init__(self, alphabet: Alphabet, lengths: list[int], allowed: list[set[int]]) -> None:
        self.lengths = lengths
        self.has_pattern = bool(allowed)
        self._alphabet, self._allowed = alphabet, allowed
        self._starts: dict[str, set[int]] = {}

    def starts(self, word: str) -> set[int]:
        """Give the places where a word could begin."""
        if word not in self._starts:
            codes = self._alphabet.encode(self._alphabet.fold(word))
            places: Sequence[int] = range(len(self._allowed) - len(codes) + 1)
            if self.lengths:
                slots = zip(accumulate(self.lengths, initial=0), self.lengths, strict=False)
                places = [place for place, length in slots if length == len(codes)]
            if self.has_pattern:
                places = [place for place in places if self._fits_at(codes, place)]
            self._starts[word] = set(places)
        return self._starts[word]

    def orders(self, words: Sequence[str]) -> Iterator[tuple[str, ...]]:
        """Give each order in which the words fit."""
        if not self.lengths and not self.has_pattern:
            return permutations(words)
        return self._orders_from(0, list(words))

    def _orders_from(self, place: int, words: list[str]) -> Iterator[tuple[str, ...]]:
        if not words:
            yield ()
        for number, word in enumerate(words):
            if place in self.starts(word):
                end = place + len(self._alphabet.fold(word))
                for others in self._orders_from(end, words[:number] + words[number + 1 :]):
                    yield (word, *others)

    def _fits_at(self, codes: bytes, start: int) -> bool:
        return all(code in self._allowed[place] for place, code in enumerate(codes, start))


class Wanted(NamedTuple):
    """An anagram's options, checked and folded."""

    alphabet: Alphabet
    typed: list[str]
    letters: str
    including: list[str]
    excluding: list[str]
    shape: Shape
    most_words: int
    rest: str  # The letters that the included words leave.
    lengths_left: list[int]
    common: bool

    def is_the_text(self, words: tuple[str, ...]) -> bool:
        """Whether some words are only those that were typed, in any order."""
        typed, fold = self.typed, self.alphabet.fold
        return len(words) == len(typed) and sorted(map(fold, words)) == sorted(typed)


def phrases_of_words(
    wanted: Wanted, dictionary: Dictionary, ranking: Ranking
) -> tuple[Search, ByWords]:
    """Search for phrases. The search comes back too, to tell what it left out."""
    shape, including = wanted.shape, wanted.including

    def fits(words: tuple[str, ...]) -> bool:
        return any(shape.orders([*including, *words]))

    def is_wanted(word: str) -> bool:
        has_place = not shape.has_pattern or bool(shape.starts(word))
        return has_place and wanted.alphabet.fold(word) not in wanted.excluding

    search = Search(
        dictionary,
        wanted.rest,
        wanted.lengths_left,
        word_cost=ranking.word_cost,
        accepts=fits if shape.has_pattern else None,
    )
    is_choosy = wanted.excluding or shape.has_pattern
    search.gather(common=wanted.common, wanted=is_wanted if is_choosy else None)
    free = wanted.most_words - len(including)
    phrases = {}
    for cost, words in search.best([free] if shape.lengths else list(range(free + 1))):
        all_words = [*including, *sorted(words, key=len, reverse=True)]
        phrases[tuple(sorted(all_words))] = ranking.phrase(shape.orders(all_words), cost)
    return search, phrases


def merge_entries(
    phrases: ByWords, known: list[Entry], wanted: Wanted, dictionary: Dictionary, ranking: Ranking
) -> dict[tuple[str, ...], str]:
    """Add the names and phrases that fit to `phrases`, and give how each of those is written."""
    spellings = {}
    for entry in reversed(known):
        words = tuple(words_in(entry.text))
        fits = (
            len(words) <= wanted.most_words
            and not Counter(wanted.including) - Counter(words)
            and set(wanted.excluding).isdisjoint(words)
            and words in wanted.shape.orders(words)
        )
        if fits and entry_letters(entry.text) != wanted.letters and dictionary.offers(entry.text):
            key, cost = tuple(sorted(words)), ranking.entry_cost(entry)
            if key not in phrases or cost < phrases[key].cost:
                phrases[key], spellings[words] = Phrase(words, cost), entry.text
    return spellings
