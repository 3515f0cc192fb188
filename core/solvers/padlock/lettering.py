"""Turn a name or a message into the rows of a made lock."""

import math
import re
import string
import textwrap
from collections.abc import Sequence

from core.dictionaries import bundled
from core.letters import Alphabet, fold, lower, normal

MOST_BARRELS = 12
GAP = " "  # Between two words on one row. It is a blank face.
_BETWEEN_WORDS = re.compile(r"[\s_/,;.-]+")
_NOT_MISSED = "'’!?:\"“”()@\ufe0f"  # Punctuation, and the mark that colours an emoji.


def words_to_letter(text: str, alphabet: Alphabet) -> list[str]:
    """Split text into words of letters and digits, which are what a barrel can have.

    They are in lower case, and keep their accents: AÑOS is not ANOS.
    """
    parts = _BETWEEN_WORDS.split(lower(normal(text), alphabet.extra))
    words = ("".join(_face_for(char, alphabet) for char in part) for part in parts)
    return [word for word in words if word]


def left_off(text: str, alphabet: Alphabet) -> list[str]:
    """List what no barrel can have, and that someone would miss.

    That is symbols, words in another script, and the marks of a number, as in 7:30 and -5.
    """
    text = normal(text)
    in_numbers = {mark.start() for mark in re.finditer(r"(?<=\d)\S(?=\d)|(?<!\w)[.-](?=\d)", text)}

    def is_missed(place: int, char: str) -> bool:
        is_punctuation = char in _NOT_MISSED or _BETWEEN_WORDS.match(char)
        is_lost = alphabet.fold(char) and not _face_for(char, alphabet)
        return bool(is_lost) and (place in in_numbers or not is_punctuation)

    missed = (char if is_missed(place, char) else " " for place, char in enumerate(text))
    return list(dict.fromkeys("".join(missed).split()))


def name_to_letter(text: str, alphabet: Alphabet) -> list[str]:
    """Give a name's words. One that is spelled out, as S A R A H, is one word."""
    words = words_to_letter(text, alphabet)
    return ["".join(words)] if {len(word) for word in words} == {1} else words


def is_a_first_name(text: str, alphabet: Alphabet) -> bool:
    """Whether a text is a known first name alone. Min-jun and Mary-Jane count, but not Mary Jane.

    With a space, the second could be a surname, and then it may be anybody's.
    """
    names, parts = bundled.first_names(), list(map(fold, name_to_letter(text, alphabet)))
    if not parts or (len(parts) > 1 and len(re.findall(r"\w-\w", text)) < len(parts) - 1):
        return False
    return "".join(parts) in names or all(part in names for part in parts)


def rows_of_a_name(words: Sequence[str]) -> list[str]:
    """Put words on as few rows as hold them, and then on as few barrels."""
    pieces = _in_pieces(words)
    widths = range(max(map(len, pieces), default=1), MOST_BARRELS + 1)
    return min((textwrap.wrap(GAP.join(pieces), width) for width in widths), key=len)


def rows_of_a_message(words: Sequence[str], room: int) -> list[str]:
    """Give each word a row or, if there isn't `room` for so many, let short ones share."""
    rows = _in_pieces(words)
    for width in range(max(map(len, rows), default=1), MOST_BARRELS + 1):
        if len(rows) > room:
            rows = textwrap.wrap(GAP.join(_in_pieces(words)), width)
    return rows


def _in_pieces(words: Sequence[str]) -> list[str]:
    """Give each word a row, or several of even length if it is too long for one."""
    rows = []
    for word in words:
        width = math.ceil(len(word) / math.ceil(len(word) / MOST_BARRELS))
        rows += [word[start : start + width] for start in range(0, len(word), width)]
    return rows


def _face_for(char: str, alphabet: Alphabet) -> str:
    """Give a character as a barrel has it: as it is, spelled out as ß is, or not at all."""
    folded = alphabet.fold(char)
    if not (char in string.digits or alphabet.spells(folded)):
        return ""
    return char if len(folded) == 1 else folded
