"""Patterns: `?` is one letter and `*` any run.

They walk the position bitsets. As a regular expression, `******q` backtracks for seconds.
"""

from dataclasses import dataclass
from typing import NamedTuple

from core.index.shard import Shard
from core.letters import Alphabet


class _Piece(NamedTuple):
    """The stretch between two stars."""

    size: int
    letters: tuple[tuple[int, int], ...]  # (offset, code)

    def placed(self, shard: Shard, start: int, among: int) -> int:
        for offset, code in self.letters:
            among &= shard.at[start + offset][code]
        return among


@dataclass(frozen=True)
class Pattern:
    text: str
    size: int
    starred: bool
    ends: tuple[tuple[int, int], ...]  # Before the first star and after the last: (place, code).
    start: int  # Where the first star is.
    middle: tuple[_Piece, ...]

    @classmethod
    def parse(cls, typed: str, alphabet: Alphabet) -> "Pattern":
        text = alphabet.parse(typed, "the pattern", symbols="?*")
        code = alphabet.letters.index
        head, *rest = [
            _Piece(
                len(part), tuple((at, code(char)) for at, char in enumerate(part) if char != "?")
            )
            for part in text.split("*")
        ]
        middle = tuple(piece for piece in rest[:-1] if piece.size)
        tail = [(at - last.size, code) for last in rest[-1:] for at, code in last.letters]
        return cls(
            text, len(text) - len(rest), bool(rest), (*head.letters, *tail), head.size, middle
        )

    def match(self, shard: Shard, among: int) -> int:
        slack = shard.length - self.size
        if slack < 0 or (slack and not self.starred):
            return 0
        for place, code in self.ends:
            among &= shard.at[place][code]
        if not (self.middle and among):
            return among
        # fits[n]: the words that hold the pieces so far with at most n letters given to stars.
        fits, start = [among] * (slack + 1), self.start
        for piece in self.middle:
            found = 0
            for spent in range(slack + 1):
                found |= piece.placed(shard, start + spent, fits[spent])
                fits[spent] = found
            start += piece.size
        return fits[-1]
