"""A rack: the letters and blanks that a player holds, and what words score with them."""

from collections import Counter
from weakref import WeakKeyDictionary

from core.dictionaries.dictionary import Dictionary
from core.index import bits
from core.index.groups import LengthGroup, WordSets, without_letters
from core.letters import MAX_LETTERS

# English Scrabble, A to Z, padded to serve as a table for bytes.translate.
TILE_VALUES = bytes(
    [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10]
).ljust(256, b"\0")

BINGO_TILES, BINGO_POINTS = 7, 50

_by_face_value: WeakKeyDictionary[LengthGroup, dict[int, int]] = WeakKeyDictionary()


def by_face_value(group: LengthGroup) -> dict[int, int]:
    """A group's words by what they score without blanks."""
    if group not in _by_face_value:
        tiles = (pair for row in group.more_than for pair in zip(row, TILE_VALUES, strict=False))
        _by_face_value[group] = bits.split(group.everything, bits.add_up(tiles))
    return _by_face_value[group]


def face_value(dictionary: Dictionary, folded: str) -> int | None:
    """Add up a word's Scrabble tiles, or give None in a list that isn't English."""
    if not dictionary.english:
        return None
    return sum(dictionary.alphabet.encode(folded).translate(TILE_VALUES))


class Rack:
    """The letters and blanks that words are played from.

    With no letters, it serves answers that aren't played from a rack.
    """

    def __init__(
        self,
        dictionary: Dictionary,
        letters: str = "",
        blanks: int = 0,
        *,
        reuse: bool = False,
        bingo_length: int | None = None,
    ) -> None:
        self.letters, self.blanks, self.reuse = letters, blanks, reuse
        self.bingo_length = bingo_length
        self.graded, self.alphabet = dictionary.english, dictionary.alphabet
        self._dictionary, self._fold = dictionary, dictionary.alphabet.fold
        codes = dictionary.alphabet.encode(letters)
        # How often each letter can be played, by code.
        self.counts = dict.fromkeys(codes, MAX_LETTERS) if reuse else Counter(codes)
        self._all_letters = frozenset(letters if reuse else "")

    def makes(self, word_sets: WordSets) -> WordSets:
        """Keep the words that can be played from this rack."""
        blanks = self.blanks
        if not self.reuse:
            size = len(self.letters) + blanks
            word_sets = [(group, words) for group, words in word_sets if group.length <= size]
        if blanks:
            return [
                (group, bits.in_at_least(words, self._tiles_played(group), group.length - blanks))
                for group, words in word_sets
                if words
            ]
        word_sets = without_letters(
            word_sets, range(len(self._dictionary.alphabet)) - self.counts.keys()
        )
        if self.reuse:
            return word_sets
        return [(group, words ^ (words & self._overdrawn(group))) for group, words in word_sets]

    def uses_every_letter(self, group: LengthGroup, among: int) -> int:
        """Keep those of `among` that have each of the rack's letters."""
        for code in self.counts:
            if not (among := among & group.more_than[0][code]):
                break
        return among

    def by_score(self, group: LengthGroup, among: int) -> dict[int, int]:
        """Words by what they score when blanks stand only for the letters that the rack lacks."""
        tiles = (
            (row[code], TILE_VALUES[code])
            for code, count in self.counts.items()
            for row in group.more_than[:count]
        )
        return bits.split(among, bits.add_up(tiles))

    def blanks_for(self, word: str) -> str:
        """Give the letters of a word that blanks have to stand for."""
        if not self.blanks:
            return ""
        left = self._fold(word)
        for letter in self.letters:
            left = left.replace(letter, "") if self.reuse else left.replace(letter, "", 1)
        return left

    def score(self, word: str) -> int | None:
        """Add up a word's tiles, with nothing for blanks. It is None outside English."""
        value = face_value(self._dictionary, self._fold(word))
        if value is None:
            return None
        return value - (face_value(self._dictionary, self.blanks_for(word)) or 0)

    def is_pangram(self, word: str) -> bool:
        """Whether a word has every letter of a rack whose letters can be reused."""
        return bool(self._all_letters) and self._all_letters.issubset(self._fold(word))

    def _tiles_played(self, group: LengthGroup) -> list[int]:
        """For each tile, the words that use it."""
        rows = group.more_than
        return [row[code] for code, count in self.counts.items() for row in rows[:count]]

    def _overdrawn(self, group: LengthGroup) -> int:
        """The words that need more of one of the rack's letters than it has."""
        words = 0
        for code, count in self.counts.items():
            words |= group.with_letter(code, count + 1)
        return words
