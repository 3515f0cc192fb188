"""Words of an answer, spelled out."""

from dataclasses import dataclass

from core.engine.racks import BINGO_POINTS, Rack
from core.index import bits
from core.index.groups import EVERYDAY, LengthGroup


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
