"""The games that people bring letters from, as options of `MakeAWord`."""

from dataclasses import replace
from typing import Any, NamedTuple

from core.dictionaries.dictionary import Dictionary
from core.errors import InputError
from core.solvers.makeaword import BLANK, MadeWords, MakeAWord


class Game(NamedTuple):
    """A game's name, and the options that its rules come to."""

    name: str
    options: dict[str, Any]
    needs_a_centre: bool = False  # A letter that every word has, which is given as `must`.

    def removed_from(self, query: MakeAWord) -> MakeAWord:
        """Give a query as it was before this game was chosen for it."""
        names = [*self.options, *(["must"] if self.needs_a_centre else [])]
        return replace(query, **{name: getattr(MakeAWord, name) for name in names})

    def suits(self, query: MakeAWord, words: MadeWords) -> bool:
        """Whether it can be played with a query's letters and its other options."""
        if self.needs_a_centre and (BLANK in words.letters or words.board):
            return False
        is_narrowed = query.min or query.max or query.pattern or words.size < 2
        if is_narrowed or not words.dictionary.english:
            return _can_be_asked(replace(query, **self.options), words.dictionary)
        return True


WORDSCAPES = Game("Wordscapes or Countdown", {"mode": "tiles", "sort": "length"})
SCRABBLE = Game("Scrabble", {"mode": "tiles", "sort": "score"})
JUMBLE = Game("Jumble", {"mode": "anagram", "sort": "length"})
SPELLING_BEE = Game(
    "Spelling Bee", {"mode": "reuse", "sort": "length", "min": 4}, needs_a_centre=True
)
MAKE_A_WORD = Game("Make-A-Word", {"mode": "reuse", "sort": "length", "max": 10})
GAMES = (WORDSCAPES, SCRABBLE, JUMBLE, SPELLING_BEE, MAKE_A_WORD)


def _can_be_asked(query: MakeAWord, dictionary: Dictionary) -> bool:
    try:
        return not query.solve(dictionary).hint
    except InputError:
        return False
