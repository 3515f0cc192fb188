"""The games that people bring letters from, as options of `MakeAWord`."""

from dataclasses import replace
from typing import Any, NamedTuple

from core.dictionaries.dictionary import Dictionary
from core.errors import InputError
from core.solvers.makeaword import BLANK, MadeWords, MakeAWord

_SMALLEST_HIVE = 5  # Different letters. Most Spelling Bees have seven.
_SHORTEST_PLAYED = 3


class LetterGame(NamedTuple):
    """A game's name, and the options that its rules come to."""

    name: str
    options: dict[str, Any]
    needs_a_centre: bool = False  # A letter that every word has, which is given as `must`.

    def options_for(self, query: MakeAWord) -> dict[str, Any]:
        """Give its options, except a length that the query has already made stricter."""
        options = dict(self.options)
        for name, stricter in (("min", max), ("max", min)):
            if name in options and (asked := getattr(query, name)):
                options[name] = stricter(options[name], asked)
        return options

    def removed_from(self, query: MakeAWord) -> MakeAWord:
        """Give a query as it was before this game was chosen for it."""
        names = [name for name, value in self.options.items() if getattr(query, name) == value]
        names += ["must"] if self.needs_a_centre else []
        return replace(query, **{name: getattr(MakeAWord, name) for name in names})

    def suits(self, query: MakeAWord, words: MadeWords) -> bool:
        """Whether it can be played with a query's letters and its other options."""
        is_a_hive = len(set(words.letters)) >= _SMALLEST_HIVE and BLANK not in words.letters
        if self.needs_a_centre and (words.board or not is_a_hive):
            return False
        is_narrowed = query.min or query.max or query.pattern or words.size < _SHORTEST_PLAYED
        if is_narrowed or not words.dictionary.english:
            return _can_be_asked(replace(query, **self.options_for(query)), words.dictionary)
        return True


WORDSCAPES = LetterGame(
    "Wordscapes or Countdown", {"mode": "tiles", "sort": "length", "min": _SHORTEST_PLAYED}
)
SCRABBLE = LetterGame("Scrabble", {"mode": "tiles", "sort": "score"})
JUMBLE = LetterGame("Jumble", {"mode": "anagram", "sort": "length"})
SPELLING_BEE = LetterGame(
    "Spelling Bee", {"mode": "reuse", "sort": "length", "min": 4}, needs_a_centre=True
)
MAKE_A_WORD = LetterGame("Make-A-Word", {"mode": "reuse", "sort": "length", "max": 10})
GAMES = (WORDSCAPES, SCRABBLE, JUMBLE, SPELLING_BEE, MAKE_A_WORD)


def _can_be_asked(query: MakeAWord, dictionary: Dictionary) -> bool:
    try:
        return not query.solve(dictionary).hint
    except InputError:
        return False
