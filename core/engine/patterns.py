"""Patterns: `?` is one letter and `*` any run.

They walk the position bitsets. As a regular expression, `******q` backtracks for seconds.
"""

from dataclasses import dataclass
from typing import NamedTuple

from core.index.groups import LengthGroup, WordSets
from core.letters import Alphabet


class _Piece(NamedTuple):
    """The stretch between two stars."""

    size: int
    letters: tuple[tuple[int, int], ...]  # (offset, code)

    def placed(self, group: LengthGroup, start: int, among: int) -> int:
        for offset, code in self.letters:
            among &= group.at[start + offset][code]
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

    def narrow(self, found: WordSets) -> WordSets:
        """The words that have this shape."""
        size, starred, ends, kept = self.size, self.starred, self.ends, []
        for group, words in found:
            if group.length == size or (starred and group.length > size):
                for place, code in ends:
                    words &= group.at[place][code]
                if words:
                    kept.append((group, self._with_middle(group, words) if self.middle else words))
        return kept

    def _with_middle(self, group: LengthGroup, among: int) -> int:
        slack = group.length - self.size
        # fits[n]: the words that hold the pieces so far with at most n letters given to stars.
        fits, start = [among] * (slack + 1), self.start
        for piece in self.middle:
            found = 0
            for spent in range(slack + 1):
                found |= piece.placed(group, start + spent, fits[spent])
                fits[spent] = found
            start += piece.size
        return fits[-1]
