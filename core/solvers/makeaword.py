"""The words that some letters make, and the games that people bring letters from."""

import re
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace
from typing import Annotated, Any, Literal, NamedTuple, Self

from core.dictionaries.dictionary import Dictionary
from core.engine.answer import Fields, wrapped
from core.engine.filters import Filters, with_letters
from core.engine.matches import marked
from core.engine.query import PATTERN, Longest, Must, Option, Query, Shortest
from core.engine.racks import BINGO_TILES, Rack
from core.engine.words import Sort, Words
from core.errors import InputError
from core.letters import MIN_LETTERS, Alphabet
from core.wording import plural

Mode = Literal["reuse", "tiles", "anagram"]
BLANK = "?"
_BLANKS = "?*_.-"  # As people type one.
_HYPHENS_BETWEEN_LETTERS = re.compile(r"\s*[^\W_]( ?- ?[^\W_]){2,}\s*")  # As in A-E-T. No blanks.
RULES: dict[Mode, str] = {
    "reuse": "Each letter can be used any number of times.",
    "tiles": "Each letter can be used once.",
    "anagram": "Every letter is used exactly once.",
}
_ANAGRAMS_IN_TEXT = 12

_SMALLEST_HIVE = 5  # Different letters. Most Spelling Bees have seven.
_SHORTEST_PLAYED = 3


class MadeWords(Words):
    """The `Words` that some letters make.

    `letters`, `board`, `must` and `mode` are the query as it was understood, and `rule` says the
    mode in a sentence. `anagrams` are the words that use every letter exactly once.

    >>> [match.word for match in MakeAWord("rugdo").solve(english).anagrams]
    ['gourd']
    """

    def __init__(self, query: "MakeAWord", dictionary: Dictionary) -> None:
        alphabet = dictionary.alphabet
        self.letters = _rack_of(query.letters, alphabet)
        self.board = alphabet.parse(query.board, "board") if query.board else ""
        has_tiles = BLANK in self.letters or self.board or query.sort == "score"
        self.mode: Mode = query.mode or ("tiles" if has_tiles else "reuse")
        self.filters = Filters.parse(alphabet, query.min, query.max, query.pattern, query.must)
        self.must = self.filters.must
        reuse = self.mode == "reuse"
        rack = Rack(
            dictionary,
            self.letters.replace(BLANK, "") + self.board,
            self.letters.count(BLANK),
            reuse=reuse,
            bingo_length=BINGO_TILES + len(self.board)
            if dictionary.english and not reuse
            else None,
        )
        candidates = dictionary.index.everything
        if self.mode == "anagram":
            candidates = [
                (group, words) for group, words in candidates if group.length == self.size
            ]
        if self.board:
            longer = [
                (group, words) for group, words in candidates if group.length > len(self.board)
            ]
            candidates = with_letters(longer, alphabet.encode(self.board))
        candidates = rack.makes(self.filters.narrow(candidates))
        super().__init__(
            dictionary, candidates, common=query.common, order=query.sort, rack=rack, query=query
        )

    @property
    def size(self) -> int:
        """How many letters there are to play, with the blanks and the board's."""
        return len(self.letters) + len(self.board)

    @property
    def rule(self) -> str:
        parts = [RULES[self.mode]]
        if blanks := self.letters.count(BLANK):
            each = " each" if blanks > 1 else ""
            parts.append(f"{plural(blanks, 'blank stands', 'blanks stand')} for one letter{each}.")
        if self.board:
            parts.append(f"Words go through {self.dictionary.alphabet.capitals(self.board)}.")
        return " ".join(parts)

    @property
    def hint(self) -> str:
        filters = self.filters
        available = None if BLANK in self.letters else self.letters + self.board
        if conflict := filters.conflict(available, "the letters lack. Add it to them."):
            return conflict
        if self.mode == "reuse":
            return ""
        tiles = plural(self.size, "tile")
        if self.size < MIN_LETTERS:
            return "Words have at least two letters. Give more tiles."
        if filters.shortest > self.size:
            return f"min is {filters.shortest}, but there are only {tiles}. Lower it."
        if self.mode == "anagram" and filters.longest < self.size:
            return f"An anagram uses all {tiles}, but max is {filters.longest}. Leave it out."
        lengths = [self.size] if self.mode == "anagram" else range(self.size + 1)
        if filters.pattern and not any(map(filters.pattern.fits, lengths)):
            return f"{filters.pattern_length}, but there are {tiles}. Change one of them."
        return ""

    @property
    def anagrams(self) -> Words:
        """Those of the words that use every letter exactly once."""
        tiles = Rack(self.dictionary, self._rack.letters, self._rack.blanks)
        whole = [(group, words) for group, words, _ in self._runs if group.length == self.size]
        return Words(self.dictionary, tiles.makes(whole), rack=self._rack)

    def readings(self) -> tuple[Self, Self]:
        """Part the words into those that need each letter only once, and those that reuse one."""
        tiles = Rack(self.dictionary, self._rack.letters, self._rack.blanks)
        once = dict(tiles.makes([(group, words) for group, words, _ in self._runs]))
        reusing = ((group, words ^ once.get(group, 0)) for group, words, _ in self._runs)
        return self._keeping(once.items()), self._keeping(reusing)

    def fields(self, limit: int) -> Fields:
        return super().fields(limit) | {
            "letters": self.letters,
            "mode": self.mode,
            "pangrams": self.pangrams,
            "anagrams": [match.word for match in self.anagrams],
        }

    def text(self, limit: int) -> Iterator[str]:
        yield self.rule
        exact = self.anagrams.only_offered().best_of_length(self.size, _ANAGRAMS_IN_TEXT)
        if exact and self.total > limit and self.mode == "reuse":
            yield wrapped("Each letter once", map(marked, exact))
        yield from super().text(limit)


@dataclass(frozen=True)
class MakeAWord(Query[MadeWords]):
    """Find the words that some `letters` make. Among them, ?, *, _, . or - is a blank.

    `mode` is "reuse" (each letter any number of times), "tiles" (each once) or "anagram" (all of
    them once). It is "reuse" by default, or "tiles" with a blank, the score order or a `board`:
    letters already played, which each word has to use. `min` and `max` bound the length, `must`
    gives letters that have to appear, and `pattern` is as for `Find`. `sort` is "length",
    "familiar", "score" or "alpha".

    >>> MakeAWord("zuqi", mode="tiles").solve(english).page(0, 1)
    [<Match 'quiz'>]
    """

    name = command = "makeaword"
    summary = "The words that your letters make, longest first"

    letters: Annotated[str, Option("Your letters; ? is a blank")]
    _: KW_ONLY
    min: Shortest = None
    max: Longest = None
    mode: Annotated[
        Mode | None,
        Option("reuse: any number of times (default). tiles: each once. anagram: all of them once"),
    ] = None
    must: Must = None
    pattern: Annotated[str | None, PATTERN] = None
    sort: Annotated[Sort, Option("The order (default: length)")] = "length"
    board: Annotated[
        str | None, Option("Letters on the board, which each word plays through", narrows=True)
    ] = None

    def find_answer(self, dictionary: Dictionary) -> MadeWords:
        if self.sort == "score":
            dictionary.require_english("Tile scores", "the score sort")
        if self.sort == "familiar":
            dictionary.require_english("Familiar words", "the familiar sort")
        return MadeWords(self, dictionary)


def _rack_of(typed: str, alphabet: Alphabet) -> str:
    """Fold some typed letters, with ? for each blank."""
    typed = typed.replace("—", "--").replace("–", "-")  # A phone makes a dash of two hyphens.
    if _HYPHENS_BETWEEN_LETTERS.fullmatch(typed):
        typed = typed.replace("-", "")
    return re.sub(f"[{_BLANKS}]", BLANK, alphabet.parse(typed, "your letters", symbols=_BLANKS))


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
