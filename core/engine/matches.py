"""The words of an answer: spelled out, put in order, and written for the command line."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from core.engine.answer import Fields
from core.engine.racks import BINGO_POINTS, Rack
from core.index import bits
from core.index.groups import EVERYDAY, LengthGroup

Run = tuple[LengthGroup, int, int]  # Some words of one length, and how many they are.

_IN_JSON = ("word", "length", "common", "familiarity", "score", "blanks", "pangram", "bingo")


# It isn't frozen, since that makes each of a page's words over twice as dear to build.
@dataclass(slots=True, eq=False)
class Match:
    """One word of an answer. It prints, compares and sorts as its `word`, and has its `len`.

    `word` is in lower case, with its accents, and `length` counts its letters as they match: straße
    has seven. `common` says whether it is an everyday word. `familiarity` runs from 0 to 9, the
    best known, and is None outside English. `score`, `blanks`, `pangram` and `bingo` depend on the
    `rack` that it is played from, and are worked out when they are read.

    >>> [best] = MakeAWord("puzle?", sort="score").solve(english).page(0, 1)
    >>> best.word, best.blanks, best.score
    ('puzzle', 'z', 16)
    """

    word: str
    length: int
    common: bool
    rack: Rack
    familiarity: int | None = None

    def __repr__(self) -> str:
        return f"<Match {self.word!r}>"

    def __str__(self) -> str:
        return self.word

    def __len__(self) -> int:
        return self.length

    def __eq__(self, other: object) -> bool:
        return self.word == (other.word if isinstance(other, Match) else other)

    def __hash__(self) -> int:
        return hash(self.word)

    def __lt__(self, other: "Match") -> bool:
        return self.word < other.word

    @property
    def score(self) -> int | None:
        """Its Scrabble score, without a bingo's 50. It is None in a list that isn't English."""
        return self.rack.score(self.word)

    @property
    def blanks(self) -> str:
        """The letters that blanks stand for."""
        return self.rack.blanks_for(self.word)

    @property
    def pangram(self) -> bool:
        """Whether it uses every letter, when letters can be reused."""
        return self.rack.is_pangram(self.word)

    @property
    def bingo(self) -> bool:
        """Whether it plays seven tiles, for 50 points more than `score`."""
        return self.length == self.rack.bingo_length

    @property
    def score_with_bingo(self) -> int:
        """What playing it scores on plain squares, or 0 outside English."""
        return (self.score or 0) + (BINGO_POINTS if self.bingo else 0)


def spell(
    rack: Rack, group: LengthGroup, words: int, skip: int = 0, limit: int | None = None
) -> list[Match]:
    """Spell out some words of one length, the most familiar first."""
    length, grades, graded = group.length, group.familiarity, rack.graded
    spellings, starts = group.spellings, group.starts
    return [
        Match(
            spellings[starts[slot] : starts[slot + 1]],
            length,
            grades[slot] >= EVERYDAY,
            rack,
            grades[slot] if graded else None,
        )
        for slot in bits.slots(words, group.size, skip, limit)
    ]


def runs_of(word_sets: Iterable[tuple[LengthGroup, int]]) -> Iterator[Run]:
    return ((group, words, words.bit_count()) for group, words in word_sets if words)


def ranked(runs: list[Run], tables: Iterable[Mapping[int, int]]) -> Iterator[Run]:
    """Put the highest rank first, given each run's words by rank."""
    paired = list(zip(runs, tables, strict=True))
    ranks = {rank for _, table in paired for rank in table}
    return runs_of(
        (group, words & table[rank])
        for rank in sorted(ranks, reverse=True)
        for (group, words, _), table in paired
        if rank in table
    )


def alphabetical(
    runs: list[Run], rack: Rack, start: int, count: int, depth: int = 0
) -> list[Match]:
    """Give a page of words that share `depth` first letters, by skipping whole initials."""
    alphabet = rack.alphabet
    longer = [(group, words) for group, words, _ in runs if group.length > depth]
    if not longer or sum(size for _, _, size in runs) <= 2 * count + 50:
        every = [match for group, run, _ in runs for match in spell(rack, group, run)]
        every.sort(key=lambda match: (alphabet.encode(alphabet.fold(match.word)), match.word))
        return every[start : start + count]
    matches: list[Match] = []
    for code in range(-1, len(alphabet)):
        if code < 0:
            branch = [run for run in runs if run[0].length == depth]
        else:
            branch = list(runs_of((group, run & group.at[depth][code]) for group, run in longer))
        if start < (size := sum(size for _, _, size in branch)):
            matches += alphabetical(branch, rack, start, count - len(matches), depth + 1)
            if len(matches) == count:
                break
        start = max(start - size, 0)
    return matches


def as_json(match: Match) -> Fields:
    return {name: getattr(match, name) for name in _IN_JSON}


def blanks_shown(match: Match) -> str:
    """Say what a word's blanks stand for, unless that is the whole word again."""
    return match.rack.alphabet.capitals(match.blanks) if match.rack.letters else ""


def marked(match: Match) -> str:
    """Write a word with the marks that `legend_of` explains."""
    blanks = blanks_shown(match)
    marks = {f"+{blanks}": blanks, "*": match.common, "!": match.pangram, "$": match.bingo}
    return match.word + "".join(mark for mark, applies in marks.items() if applies)


def legend_of(page: list[Match]) -> list[str]:
    """Explain the marks that some words have."""
    marks = {
        "* everyday": any(match.common for match in page),
        "! uses every letter": any(match.pangram for match in page),
        f"$ bingo, +{BINGO_POINTS}": any(match.bingo for match in page),
        "+X blanks": any(map(blanks_shown, page)),
    }
    return [mark for mark, is_used in marks.items() if is_used]
