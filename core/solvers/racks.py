"""A rack: the letters and blanks that a player holds, and what words score with them."""

from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from weakref import WeakKeyDictionary

from core.index import bits
from core.index.shard import Shard
from core.letters import MAX_LETTERS, Alphabet

# English Scrabble, A to Z, padded to serve as a table for bytes.translate.
TILE_VALUES = bytes(
    [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10]
).ljust(256, b"\0")

_by_face_value: WeakKeyDictionary[Shard, dict[int, int]] = WeakKeyDictionary()


def by_face_value(shard: Shard) -> dict[int, int]:
    """A shard's words by what they score without blanks."""
    if shard not in _by_face_value:
        tiles = (pair for row in shard.more_than for pair in zip(row, TILE_VALUES, strict=False))
        _by_face_value[shard] = bits.split(shard.everything, bits.add_up(tiles))
    return _by_face_value[shard]


@dataclass(frozen=True)
class Rack:
    alphabet: Alphabet
    letters: str
    blanks: int = 0
    reuse: bool = False

    @cached_property
    def counts(self) -> dict[int, int]:
        """How often each letter on the rack can be played, by code."""
        codes = self.alphabet.encode(self.letters)
        if self.reuse:
            return dict.fromkeys(codes, MAX_LETTERS)
        return {code: codes.count(code) for code in codes}

    @cached_property
    def _absent(self) -> list[int]:
        return [code for code in range(len(self.alphabet)) if code not in self.counts]

    @property
    def size(self) -> int:
        return len(self.letters) + self.blanks

    def makes(self, shard: Shard, among: int) -> int:
        """Those of `among` that can be played from this rack."""
        if self.blanks:
            covered = bits.add_up((words, 1) for words, _ in self._tiles_played(shard))
            return bits.at_least(among, covered, shard.length - self.blanks)
        if self._absent:
            among ^= among & reduce(or_, map(shard.more_than[0].__getitem__, self._absent))
        if among and not self.reuse:
            for code, count in self.counts.items():
                among ^= among & shard.with_letter(code, count + 1)
        return among

    def uses_every_letter(self, shard: Shard, among: int) -> int:
        for code in self.counts:
            among &= shard.with_letter(code)
        return among

    def by_score(self, shard: Shard, among: int) -> dict[int, int]:
        """Words by what they score when blanks stand only for the letters that the rack lacks."""
        tiles = ((words, TILE_VALUES[code]) for words, code in self._tiles_played(shard))
        return bits.split(among, bits.add_up(tiles))

    def blanks_for(self, word: bytes) -> bytes:
        """The letters that blanks have to stand for, in the word's order."""
        left, blanks = dict(self.counts), bytearray()
        for code in word:
            if left.get(code):
                left[code] -= 1
            else:
                blanks.append(code)
        return bytes(blanks)

    def _tiles_played(self, shard: Shard) -> list[tuple[int, int]]:
        """For each tile, the words that use it, and its code."""
        rows = shard.more_than
        return [(row[code], code) for code, count in self.counts.items() for row in rows[:count]]
