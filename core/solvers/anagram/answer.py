"""A text's anagrams, and how they are written out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from core.dictionaries.dictionary import Dictionary
from core.engine.answer import AnswerSequence, Fields, wrapped
from core.wording import plural

MAX_PHRASES = 1000


class Phrase(NamedTuple):
    """One anagram: its `words`, and its `cost`, which is lower the better it is.

    >>> Anagram("dormitory").solve(english).page(0, 1)[0].words
    ('dirty', 'room')
    """

    words: tuple[str, ...]
    cost: int


@dataclass(frozen=True, repr=False)
class Phrases(AnswerSequence[Phrase]):
    """A sequence of a text's anagrams, each a `Phrase`, best first. `in` takes a phrase's words.

    `total` counts them, up to 1,000, and `more` says whether there are others. `cut_short` says
    that the search reached its bound, so it may have missed some. `hidden` counts the hidden words
    that use all the letters, and `hidden_parts` those that could have been in a phrase.

    `typed`, `letters`, `most_words`, `including` and `lengths` are the query as it was understood.
    `phrases` has them all and `page` some. `found` has each one's cost and its words but the
    included. `entries` has the spelling of each that is a known name or phrase, by its words.
    No phrase has a crude or tactless word, so `tactless` has any that use all the letters alone.
    If the text seems to have blanks, which were ignored, `with_blanks` is it as a rack.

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
    phrases: list[Phrase]
    entries: dict[tuple[str, ...], str]
    total: int
    more: bool  # There are more than the best thousand.
    cut_short: bool  # The search reached its bound, so it may have missed some.
    hidden: int  # Words that use all the letters.
    hidden_parts: int  # Words that could have been in a phrase.
    tactless: list[str]
    with_blanks: str
    held_back: int = 0

    @property
    def found(self) -> list[tuple[int, tuple[str, ...]]]:
        included = Counter(self.including)
        return [
            (cost, tuple((Counter(words) - included).elements())) for words, cost in self.phrases
        ]

    @property
    def missing_from_lines(self) -> str:
        return self.caveat if self.with_blanks else ""

    @property
    def caveat(self) -> str:
        notes = [f"These are the best {MAX_PHRASES:,}; there are more."] if self.more else []
        if self.with_blanks:
            notes.append("An anagram takes no blanks, so they were ignored. makeaword takes them.")
        if self.cut_short:
            notes.append("The search reached its limit, so it may have missed some.")
        return " ".join(notes)

    def _is_written(self, result: Phrase, text: str) -> bool:
        fold = self.dictionary.alphabet.fold
        return sorted(map(fold, result.words)) == sorted(fold(text).split())

    def page(self, start: int = 0, count: int = 50) -> list[Phrase]:
        return self.phrases[start : start + count]

    def fields(self, limit: int) -> Fields:
        results = [
            {"words": words, "entry": self.entries[words]}
            if words in self.entries
            else {"words": words}
            for words, _ in self.page(0, limit)
        ]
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
