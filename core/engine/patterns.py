"""The pattern language.

`?`, `.`, `_` or `-` is a letter and `*` any run. `[abc]` and `[^abc]` are sets, `@` is a vowel and
`#` any other letter. Digits are a cryptogram: the same digit is the same letter, and different
digits are different letters. A space or a comma is a break between the words of a name or a phrase.
The solvers that know phrases also try a pattern `with_hyphens_as_breaks`.

Patterns walk the position bitsets. As a regular expression, `******q` backtracks for seconds.
"""

import re
import string
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from core.errors import InputError
from core.index.groups import LengthGroup, WordSets
from core.letters import MAX_LETTERS, MAX_TYPED, Alphabet

MAX_CHARACTERS = 200
_ANY = "?._"
_BREAK = "-"  # Within this file. A hyphen that was typed is a letter.
_WIDE_GAP = "  "  # A break, even in a pattern that is spaced out.
_SYMBOLS = f"{_ANY}{_BREAK}*[]^@#{string.digits}"
# The ways in which people give a length: (4,5), 5 letters, or a number at the very end.
_HAS_A_LENGTH = re.compile(r"\(\s*\d|\d\s*letters|^\D*(\d|(,\s*\d\d?)+)$", re.IGNORECASE)
_TOKEN = re.compile(r"\[[^][]*]|.")


class _Piece(NamedTuple):
    """What a stretch without stars asks of each place. A negative place counts from the end."""

    size: int
    letters: list[tuple[int, int]]  # (place, code)
    sets: list[tuple[int, bytes, bool]]  # (place, codes, whether they are wanted or barred)
    digits: list[tuple[int, str]]
    breaks: list[tuple[int, bool]]  # (place, whether a new word has to begin there, or must not)

    @classmethod
    def of(
        cls, text: str, alphabet: Alphabet, *, from_end: bool = False, with_breaks: bool
    ) -> "_Piece":
        tokens = _TOKEN.findall(text)
        size = len(tokens) - tokens.count(_BREAK)
        first = place = -size if from_end else 0
        letters, sets, digits, break_places = [], [], [], set()
        for token in tokens:
            if token == _BREAK:
                break_places.add(place)
                continue
            if token in string.digits:
                digits.append((place, token))
            elif token[0] in "[]^@#":
                sets.append((place, *_set_of(token, alphabet)))
            elif token not in _ANY:
                letters.append((place, alphabet.letters.index(token)))
            place += 1
        # Where it meets a star, a break is allowed without being asked for.
        judged = sorted({*range(first + 1, first + size), *break_places}) if with_breaks else []
        return cls(
            size, letters, sets, digits, [(place, place in break_places) for place in judged]
        )

    def joined(self, other: "_Piece") -> "_Piece":
        return _Piece(
            self.size + other.size,
            self.letters + other.letters,
            self.sets + other.sets,
            self.digits + other.digits,
            self.breaks + other.breaks,
        )

    def placed(self, group: LengthGroup, start: int, among: int) -> int:
        """Keep those of `among` that have this piece at `start`."""
        for place, code in self.letters:
            among &= group.at[start + place][code]
        for place, codes, wanted in self.sets:
            if not among:
                break
            having = among & group.with_any_at(start + place, codes)
            among = having if wanted else among ^ having
        for place, wanted in self.breaks:
            having = among & group.with_break_at(start + place) if among else 0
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
    def parse(cls, typed: str, alphabet: Alphabet, *, with_breaks: bool = False) -> "Pattern":
        """Read a pattern. Its breaks count only `with_breaks`, and only if it has any."""
        if _HAS_A_LENGTH.search(typed[: MAX_TYPED + 1].strip()):
            raise InputError(
                "Leave the length out of the pattern. Type a ? for each missing letter, and a "
                "space between words, as in r?d h?r?i?g."
            )
        text = alphabet.parse(_tidied(typed), "the pattern", symbols=_SYMBOLS, most=MAX_CHARACTERS)
        with_breaks = with_breaks and _BREAK in text
        head, *rest = text.split("*")
        ends = _Piece.of(head, alphabet, with_breaks=with_breaks).joined(
            _Piece.of(rest[-1] if rest else "", alphabet, from_end=True, with_breaks=with_breaks)
        )
        middle = tuple(
            _Piece.of(part, alphabet, with_breaks=with_breaks) for part in rest[:-1] if part
        )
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
        return cls(text.replace(_BREAK, " "), size, bool(rest), ends, _size_of(head), middle)

    @property
    def word_lengths(self) -> list[int]:
        """The length of each of its words, if it has breaks and no stars."""
        return (
            [] if self.starred or " " not in self.text else list(map(_size_of, self.text.split()))
        )

    def codes_allowed(self, length: int, alphabet: Alphabet) -> list[set[int]]:
        """Say which letters each place of a text of this length can have, going by the two ends."""
        allowed = [set(range(len(alphabet))) for _ in range(length)]
        for place, code in self.ends.letters:
            allowed[place] = {code}
        for place, codes, wanted in self.ends.sets:
            allowed[place] = set(codes) if wanted else allowed[place] - set(codes)
        return allowed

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


def with_hyphens_as_breaks(typed: str) -> str | None:
    """Rewrite a pattern with a break for each hyphen, if it has some and all are between words."""
    typed = _with_plain_hyphens(typed).strip()
    could_be_breaks = "-" in typed and not re.search(r"^-|-\s*-|-$", typed)
    return typed.replace("-", _WIDE_GAP) if could_be_breaks else None


def _with_plain_hyphens(typed: str) -> str:
    return typed[: MAX_TYPED + 1].replace("—", "--").replace("–", "-")  # A phone makes dashes.


def _tidied(typed: str) -> str:
    """Write a pattern with ? for each hyphen, and with `_BREAK` between its words."""
    typed = re.sub("['’]", "", _with_plain_hyphens(typed)).replace("-", "?")
    typed = re.sub(r"\[[^][]*]", lambda set_: re.sub(r"[\s,]", "", set_[0]), typed)
    typed = re.sub(r",\s?", " ", typed)
    is_spaced_out = all(map(_TOKEN.fullmatch, typed.split()))  # As in H _ A _ T.
    words = typed.split(_WIDE_GAP) if is_spaced_out else typed.split()
    return _BREAK.join("".join(word.split()) for word in words if word.strip())


def _size_of(text: str) -> int:
    return sum(token != _BREAK for token in _TOKEN.findall(text))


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
