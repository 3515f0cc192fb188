"""The pattern language.

`?`, `.` or `_` is a letter and `*` any run. `[abc]` and `[^abc]` are sets, `@` is a vowel and `#`
any other letter. Digits are a cryptogram: the same digit is the same letter, and different digits
are different letters.

Patterns walk the position bitsets. As a regular expression, `******q` backtracks for seconds.
"""

import re
import string
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from core.errors import InputError
from core.index.groups import LengthGroup, WordSets
from core.letters import MAX_LETTERS, Alphabet

MAX_CHARACTERS = 200
_ANY = "?._"
_SYMBOLS = f"{_ANY}*[]^@#{string.digits}"
_TOKEN = re.compile(r"\[[^][]*]|.")


class _Piece(NamedTuple):
    """What a stretch without stars asks of each place. A negative place counts from the end."""

    size: int
    letters: list[tuple[int, int]]  # (place, code)
    sets: list[tuple[int, bytes, bool]]  # (place, codes, whether they are wanted or barred)
    digits: list[tuple[int, str]]

    @classmethod
    def of(cls, tokens: Iterable[tuple[int, str]], alphabet: Alphabet) -> "_Piece":
        size, letters, sets, digits = 0, [], [], []
        for place, token in tokens:
            size += 1
            if token in string.digits:
                digits.append((place, token))
            elif token[0] in "[]^@#":
                sets.append((place, *_set_of(token, alphabet)))
            elif token not in _ANY:
                letters.append((place, alphabet.letters.index(token)))
        return cls(size, letters, sets, digits)

    def placed(self, group: LengthGroup, start: int, among: int) -> int:
        """Keep those of `among` that have this piece at `start`."""
        for place, code in self.letters:
            among &= group.at[start + place][code]
        for place, codes, wanted in self.sets:
            if not among:
                break
            having = among & group.with_any_at(start + place, codes)
            among = having if wanted else among ^ having
        return among


@dataclass(frozen=True)
class Pattern:
    """A parsed pattern: what it asks of a word's two ends, and of the pieces between stars."""

    text: str
    size: int  # The letters in the shortest word that could fit.
    starred: bool
    ends: _Piece  # Before the first star and after the last.
    start: int  # Where the first star is.
    middle: tuple[_Piece, ...]

    @classmethod
    def parse(cls, typed: str, alphabet: Alphabet) -> "Pattern":
        text = alphabet.parse(typed, "the pattern", symbols=_SYMBOLS, most=MAX_CHARACTERS)
        head, *rest = (_TOKEN.findall(part) for part in text.split("*"))
        tail = rest[-1] if rest else []
        ends = _Piece.of([*enumerate(head), *enumerate(tail, -len(tail))], alphabet)
        middle = tuple(_Piece.of(enumerate(part), alphabet) for part in rest[:-1] if part)
        size = ends.size + sum(piece.size for piece in middle)
        if size > MAX_LETTERS:
            raise InputError(
                f"There are too many letters in the pattern. Use at most {MAX_LETTERS}."
            )
        if len(middle) > 1 and any(piece.digits for piece in middle):
            raise InputError(
                "Digits between stars are too costly to search when a pattern has three or more "
                "stars. Use ? in place of a star."
            )
        return cls(text, size, bool(rest), ends, len(head), middle)

    @property
    def codes(self) -> list[int]:
        """The letters that every word that fits must have."""
        return [code for piece in (self.ends, *self.middle) for _, code in piece.letters]

    def fits(self, length: int) -> bool:
        """Whether a word of this length could have this shape."""
        return length >= self.size if self.starred else length == self.size

    def narrow(self, word_sets: WordSets) -> WordSets:
        """Keep the words that have this shape."""
        ends, kept = self.ends, []
        for group, words in word_sets:
            if self.fits(group.length) and (words := ends.placed(group, 0, words)):
                if ends.digits:
                    words = _deciphered(group, ends.digits, words)
                kept.append((group, self._with_middle(group, words) if self.middle else words))
        return kept

    def _with_middle(self, group: LengthGroup, among: int) -> int:
        slack = group.length - self.size
        # fits[n]: the words that hold the pieces so far with at most n letters given to stars.
        fits, start = [among] * (slack + 1), self.start
        for piece in self.middle:
            so_far = 0
            for spent in range(slack + 1):
                here = piece.placed(group, start + spent, fits[spent])
                if piece.digits:
                    own = [(start + spent + place, digit) for place, digit in piece.digits]
                    here = _deciphered(group, self.ends.digits + own, here)
                fits[spent] = so_far = so_far | here
            start += piece.size
        return fits[-1]


def _set_of(token: str, alphabet: Alphabet) -> tuple[bytes, bool]:
    """Read a set such as `[^abc]`: its letters' codes, and whether they are wanted or barred."""
    if token in "@#":
        if not alphabet.vowels:
            raise InputError(
                "I don't know this alphabet's vowels. Use a set such as [abc] for @ and #."
            )
        return alphabet.encode(alphabet.vowels), token == "@"
    letters = token[1:-1].removeprefix("^")
    if not (letters and alphabet.spells(letters)):
        raise InputError("A set in a pattern is letters between brackets, like [abc] or [^abc].")
    return alphabet.encode("".join(set(letters))), token[1] != "^"


def _deciphered(group: LengthGroup, digits: Sequence[tuple[int, str]], among: int) -> int:
    """The words with the same letter wherever a digit is the same, and nowhere else."""
    first_places: dict[str, int] = {}
    for place, digit in digits:
        first = first_places.setdefault(digit, place)
        if among and first != place:
            among ^= among & group.differing_at(first, place)
    for place, other in combinations(first_places.values(), 2):
        if among:
            among &= group.differing_at(place, other)
    return among
