"""The words that fit a pattern."""

from argparse import ArgumentParser
from dataclasses import KW_ONLY, dataclass

from core.dictionaries.dictionary import Dictionary
from core.engine import flags
from core.engine.filters import Filters
from core.engine.query import Query
from core.engine.words import Words
from core.errors import InputError


class FoundWords(Words):
    """The `Words` that fit a pattern, best known first.

    >>> Find("xyl?phone").solve(english).total
    1
    """

    def __init__(self, query: "Find", dictionary: Dictionary) -> None:
        self.filters = Filters.parse(
            dictionary.alphabet, query.min, query.max, query.pattern, query.must, query.without
        )
        fitting = self.filters.narrow(dictionary.index.everything)
        super().__init__(dictionary, fitting, common=query.common, order="familiar", query=query)

    @property
    def hint(self) -> str:
        return self.filters.conflict()


@dataclass(frozen=True)
class Find(Query[FoundWords]):
    """Find the words that fit a `pattern`.

    In it ? is a letter, * any run, [abc] and [^abc] are sets, @ is a vowel and # any other letter.
    Digits are a cryptogram: the same digit is the same letter. `must` gives letters that appear,
    `without` those that don't, and `min` and `max` bound the length.

    >>> Find("c?o??w?r?", without="kt").solve(english).page()
    [<Match 'crossword'>]
    """

    name = command = "find"
    summary = "The words that fit a pattern, for crosswords, Wordle and cryptograms"

    pattern: str
    _: KW_ONLY
    must: str | None = None
    without: str | None = None
    min: int | None = None
    max: int | None = None

    @staticmethod
    def add_flags(parser: ArgumentParser) -> None:
        parser.add_argument("pattern", nargs="+", help=flags.PATTERN)
        parser.add_argument("--must", metavar="LETTERS", help="letters that have to appear")
        parser.add_argument("--without", metavar="LETTERS", help="letters that don't appear")
        flags.add_lengths(parser)

    def find_answer(self, dictionary: Dictionary) -> FoundWords:
        if not self.pattern:
            raise InputError("The pattern is empty. Type one such as c?t*.")
        return FoundWords(self, dictionary)
