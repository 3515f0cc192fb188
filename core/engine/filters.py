"""The options that narrow a list of words: min, max, pattern, must and without."""

from collections import Counter
from collections.abc import Callable, Collection
from typing import NamedTuple

from core.engine.patterns import Pattern
from core.errors import InputError
from core.index import bits
from core.index.groups import WordSets, without_letters
from core.letters import MAX_LETTERS, MIN_LETTERS, Alphabet
from core.wording import listing, plural


class Filters(NamedTuple):
    """A query's narrowing options, checked and folded. An unset one lets every word through."""

    alphabet: Alphabet
    shortest: int
    longest: int
    pattern: Pattern | None
    must: str
    without: str

    @classmethod
    def parse(
        cls,
        alphabet: Alphabet,
        shortest: int | None = None,
        longest: int | None = None,
        pattern: str | None = None,
        must: str | None = None,
        without: str | None = None,
    ) -> "Filters":
        low = MIN_LETTERS if shortest is None else shortest
        high = MAX_LETTERS if longest is None else longest
        if low > high:
            raise InputError(f"min ({low}) is above max ({high}). Swap them, or leave one out.")
        return cls(
            alphabet,
            low,
            high,
            Pattern.parse(pattern, alphabet) if pattern else None,
            alphabet.parse(must, "must") if must else "",
            alphabet.parse(without, "without") if without else "",
        )

    def narrow(self, word_sets: WordSets) -> WordSets:
        """Keep the words that pass every filter."""
        low, high = self.shortest, self.longest
        if low > MIN_LETTERS or high < MAX_LETTERS:
            word_sets = [
                (group, words) for group, words in word_sets if low <= group.length <= high
            ]
        if self.pattern:
            word_sets = self.pattern.narrow(word_sets)
        if self.must:
            word_sets = with_letters(word_sets, self.alphabet.encode(self.must))
        for letter, times in self.no_more_than.items():
            [code] = self.alphabet.encode(letter)
            word_sets = [
                (group, words & ~group.with_letter(code, times + 1)) for group, words in word_sets
            ]
        return without_letters(word_sets, self.alphabet.encode(self.absent))

    @property
    def no_more_than(self) -> dict[str, int]:
        """How often each letter is asked for, among those that `without` names too.

        That is how a Wordle guess with a green E and a grey one is typed: it has no other E.
        """
        if not self.without:
            return {}
        in_pattern = self.alphabet.decode(self.pattern.codes if self.pattern else ())
        asked_for = Counter(in_pattern) | Counter(self.must)
        return {letter: times for letter, times in asked_for.items() if letter in self.without}

    @property
    def absent(self) -> str:
        """The letters that no word may have at all."""
        limited = self.no_more_than
        return "".join(letter for letter in dict.fromkeys(self.without) if letter not in limited)

    def conflict(self, available: Collection[str] | None = None, lacking: str = "") -> str:
        """Say why no word could pass, if that is plain.

        `available` is the letters that words can use, and `lacking` says why another letter isn't
        one.
        """
        pattern, capitals = self.pattern, self.alphabet.capitals
        if pattern and not pattern.starred and pattern.size < MIN_LETTERS:
            return f"{self.pattern_length}, and words have at least two. Type a longer one."
        if pattern and not any(map(pattern.fits, range(self.shortest, self.longest + 1))):
            return f"{self.pattern_length}, which min and max rule out. Leave them out."
        needs = {
            "must": self.must,
            "The pattern": self.alphabet.decode(pattern.codes if pattern else ()),
        }
        for option, letters in needs.items():
            if available is not None and (missing := sorted(set(letters) - set(available))):
                return f"{option} asks for {listing(map(capitals, missing))}, which {lacking}"
        return ""

    @property
    def pattern_length(self) -> str:
        assert self.pattern is not None
        least = "at least " if self.pattern.starred else ""
        return f"The pattern has {least}{plural(self.pattern.size, 'letter')}"


def with_letters(word_sets: WordSets, codes: bytes) -> WordSets:
    """Keep the words that have each of these letters, as often as it is given."""
    for code, times in Counter(codes).items():
        word_sets = [(group, words & group.with_letter(code, times)) for group, words in word_sets]
    return word_sets


def words_where(is_wanted: Callable[[str], bool], word_sets: WordSets) -> WordSets:
    """Keep the words that pass a test, which is given each in lower case.

    It spells out every word, so narrow them first where you can, and mark the query as slow.
    """
    kept = []
    for group, words in word_sets:
        slots = bits.slots(words, group.size)
        passing = (slot for slot in slots if is_wanted(group.spelling_at(slot)))
        kept.append((group, bits.from_slots(passing, group.size)))
    return kept
