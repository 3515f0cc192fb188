"""A rack: the letters and blanks that a player holds, and what words score with them."""

from collections import Counter
from functools import reduce
from operator import or_
from weakref import WeakKeyDictionary

from core.dictionaries.dictionary import Dictionary
from core.index import bits
from core.index.shard import Shard, union_keys
from core.letters import MAX_LETTERS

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


def face_value(dictionary: Dictionary, folded: str) -> int | None:
    """None in a list that isn't English."""
    if not dictionary.english:
        return None
    return sum(dictionary.alphabet.encode(folded).translate(TILE_VALUES))


class Rack:
    """The empty rack serves answers that aren't played from one."""

    def __init__(
        self, dictionary: Dictionary, letters: str = "", blanks: int = 0, *, reuse: bool = False
    ) -> None:
        self.letters, self.blanks, self.reuse = letters, blanks, reuse
        self._dictionary, self._fold = dictionary, dictionary.alphabet.fold
        codes = dictionary.alphabet.encode(letters)
        # How often each letter can be played, by code.
        self.counts = dict.fromkeys(codes, MAX_LETTERS) if reuse else Counter(codes)
        self._all_letters = frozenset(letters) if reuse and letters else None
        absent = () if blanks else set(range(len(dictionary.alphabet))).difference(codes)
        self._absent = union_keys(absent)

    @property
    def size(self) -> int:
        return len(self.letters) + self.blanks

    def makes(self, shard: Shard, among: int) -> int:
        """Those of `among` that can be played from this rack."""
        if self.blanks:
            covered = bits.add_up((words, 1) for words, _ in self._tiles_played(shard))
            return bits.at_least(among, covered, shard.length - self.blanks)
        too_many = reduce(or_, map(shard.unions.__getitem__, self._absent)) if self._absent else 0
        if not self.reuse:
            for code, count in self.counts.items():
                too_many |= shard.with_letter(code, count + 1)
        return among ^ (among & too_many) if too_many else among

    def uses_every_letter(self, shard: Shard, among: int) -> int:
        for code in self.counts:
            if not (among := among & shard.more_than[0][code]):
                break
        return among

    def by_score(self, shard: Shard, among: int) -> dict[int, int]:
        """Words by what they score when blanks stand only for the letters that the rack lacks."""
        tiles = ((words, TILE_VALUES[code]) for words, code in self._tiles_played(shard))
        return bits.split(among, bits.add_up(tiles))

    def blanks_for(self, word: str) -> str:
        """The letters that blanks have to stand for."""
        if not self.blanks:
            return ""
        left, times = self._fold(word), -1 if self.reuse else 1
        for letter in self.letters:
            left = left.replace(letter, "", times)
        return left

    def score(self, word: str) -> int | None:
        value = face_value(self._dictionary, self._fold(word))
        return value and value - (face_value(self._dictionary, self.blanks_for(word)) or 0)

    def is_pangram(self, word: str) -> bool:
        return self._all_letters is not None and self._all_letters.issubset(self._fold(word))

    def _tiles_played(self, shard: Shard) -> list[tuple[int, int]]:
        """For each tile, the words that use it, and its code."""
        rows = shard.more_than
        return [(row[code], code) for code, count in self.counts.items() for row in rows[:count]]
