"""What a crossword asks of a phrase: the lengths of its words, and its crossing letters."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, permutations

from core.letters import Alphabet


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
