"""Find certain words in a person's text as a reader would see it, however they are disguised."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from core.letters import MIN_LETTERS, Alphabet, normal

# A 1 can be either of two letters.
_FOR_LETTERS = [str.maketrans("0345789@$!1", f"oeastbgasi{one}") for one in "il"]
_LOOK_ALIKES = dict(zip("авекмнорстухіјѕαβεικνορτυχ", "abekmhopctyxijsabeikvoptux", strict=True))
_STYLED_LETTER = re.compile(r"(?:LATIN|REGIONAL INDICATOR).* LETTER (?:SMALL CAPITAL )?([A-Z])$")
_LOOK_BLANK = "\u115f\u1160\u3164\uffa0"  # Unicode calls these letters.
_MOST_FACES_AT_AN_END = 3  # That are tried both as letters and as decoration, as in 0strich99.

_MOST_PIECES = 3
_FEWEST_LETTERS = 2  # With fewer it is a code, such as A80.

_FACE = r"(?:[^\W_]|[@$!])"  # A letter, or what can stand for one.
_GAP = r"(?:[^\w@$!]|_)"
_LETTERS = re.compile(r"[^\W\d_]+")
_SPACED = re.compile(r"[^\W\d_]+(?: +[^\W\d_]+)+")
_CAMEL_CASE = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_FACES = re.compile(f"{_FACE}+")
_BROKEN_UP = re.compile(rf"{_FACE}+(?:(?:[^\w\s@$!'’]|_)+{_FACE}+)+")  # Not WHO'RE.
_ALONE = rf"(?<![^\W_])(?<!\w['’]){_FACE}(?![^\W_])"
_SPELLED_OUT = [
    re.compile(rf"{_ALONE}(?:{_GAP}+{_ALONE})+"),
    re.compile(rf"{_ALONE}({_GAP}+){_ALONE}(?:\1{_ALONE})*"),  # Another gap begins another word.
]


class Found(NamedTuple):
    """A word that a reader would see in a text, and where."""

    start: int
    end: int
    word: str


def find_words(
    text: str,
    alphabet: Alphabet,
    is_wanted: Callable[[str], bool],
    is_ordinary: Callable[[str], bool],
) -> list[Found]:
    """Find the whole words that are wanted, in order. A longer word with one inside isn't one.

    It sees through accents, invisible characters and letters that look alike, through digits and
    signs for letters, and through punctuation or spaces between the letters. Ordinary words that
    would spell one if they were run together, as PEN IS would, are left as they are.
    """
    seen, places = text, list(range(len(text)))
    if not (text.isascii() and text.isprintable()):
        faces = [_as_seen(char, alphabet) for char in text]
        seen = "".join(faces)
        places = [place for place, face in enumerate(faces) for _ in face]
    found: list[Found] = []
    readings = {reading for reading in _readings(seen) if is_wanted(reading.word)}
    for start, end, pieces in _neighbours(seen):
        if is_wanted("".join(pieces)) and not all(map(is_ordinary, pieces)):
            readings.add(Found(start, end, "".join(pieces)))
    for start, end, word in sorted(readings, key=lambda one: (one.start, -one.end, one.word)):
        if not found or places[start] >= found[-1].end:
            found.append(Found(places[start], places[end - 1] + 1, word))
    return found


def _readings(seen: str) -> Iterator[Found]:
    """Give each stretch of a text that could be read as one word."""
    for word in _LETTERS.finditer(seen):
        yield Found(*word.span(), word[0])
        if word[0].isascii() and not (word[0][1:].islower() or word[0].isupper()):
            for part in _CAMEL_CASE.finditer(seen, *word.span()):
                yield Found(*part.span(), part[0])
    for pattern in (_FACES, _BROKEN_UP, *_SPELLED_OUT):
        for stretch in pattern.finditer(seen):
            if not stretch[0].isalpha():
                yield from _run_together(seen, *stretch.span(), is_spelled=pattern in _SPELLED_OUT)


def _neighbours(seen: str) -> Iterator[tuple[int, int, list[str]]]:
    """Give each few pieces in a row that have only spaces between them, and where they are."""
    for stretch in _SPACED.finditer(seen):
        pieces = list(_LETTERS.finditer(seen, *stretch.span()))
        for size, first in product(range(2, _MOST_PIECES + 1), range(len(pieces))):
            some = pieces[first : first + size]
            # Single letters are a word that is spelled out, which may be a longer one.
            if len(some) == size and any(len(piece[0]) > 1 for piece in some):
                yield some[0].start(), some[-1].end(), [piece[0] for piece in some]


def _run_together(seen: str, start: int, end: int, *, is_spelled: bool) -> Iterator[Found]:
    """Read a stretch's faces as one word, with and without those at its ends that may be no part.

    Those are digits and signs and, beside a word that is spelled out, the words A and I.
    """
    places = [place for place in range(start, end) if _FACES.match(seen[place])]
    faces = "".join(seen[place] for place in places)
    letters = [at for at, face in enumerate(faces) if face.isalpha()]
    if len(letters) < _FEWEST_LETTERS:
        return
    firsts = [*range(max(letters[0] - _MOST_FACES_AT_AN_END, 0), letters[0] + 1)]
    lasts = [*range(letters[-1], min(letters[-1] + _MOST_FACES_AT_AN_END + 1, len(faces)))]
    if is_spelled:
        firsts += [1] if faces[0] in "aAiI" else []
        lasts += [len(faces) - 2] if faces[-1] in "aAiI" else []
    for first, last, table in product(firsts, lasts, _FOR_LETTERS):
        word = faces[first : last + 1].translate(table)
        if len(word) >= MIN_LETTERS and word.isalpha():
            yield Found(places[first], places[last] + 1, word)


@lru_cache(maxsize=4096)
def _as_seen(char: str, alphabet: Alphabet) -> str:
    """Give what a reader takes a character for: some plain letters, nothing, or itself."""
    if char in _LOOK_BLANK or char.isspace():
        return " "
    plain = normal(char)
    folded = alphabet.fold(plain)
    if not alphabet.spells(folded):
        styled = _STYLED_LETTER.search(unicodedata.name(char, ""))
        like = styled[1].lower() if styled else _LOOK_ALIKES.get(folded, "")
        if like and alphabet.spells(like):
            folded = like
        elif unicodedata.category(char) in ("Cc", "Cf", "Me", "Mn"):
            return ""
    return folded.upper() if plain.isupper() and folded.isascii() and not alphabet.extra else folded
