"""Undo a Caesar shift: find the turn of the alphabet under which a text is mostly words."""

import math
import re
from typing import NamedTuple

from core.dictionaries.dictionary import MASK, Dictionary
from core.letters import ONE_LETTER_WORDS, Alphabet, normal

MAX_CHARACTERS = 500

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_CONTRACTION = re.compile(r"n['’]t$|['’].*")
# Evidence is the natural logarithm of the odds against a reading being an accident. A word that the
# list lacks, such as a name, counts a little against it, and a reading has to beat 25 other shifts.
_UNKNOWN_WORD = -2.5
_ENOUGH_EVIDENCE = 6.0
_FEWEST_RIVALS = 30  # However common a word is, so many others would have done as well.


class Decoded(NamedTuple):
    """A `text` that reads well once each letter has been moved `shift` places on.

    It keeps its case, digits and punctuation. Hidden words in it are masked.

    >>> Padlock("Khoor, Zruog!").solve(english).decoded
    Decoded(text='Hello, World!', shift=23)
    """

    text: str
    shift: int


def best_shift(text: str, dictionary: Dictionary) -> int | None:
    """Find the shift under which a text of several words reads best, or None if none reads well.

    It is 0 if the text reads well as it is.
    """
    words = _WORD.findall(normal(text))
    if len(words) < 2:
        return None
    best, most_evidence = None, _ENOUGH_EVIDENCE
    for shift in range(len(dictionary.alphabet)):
        shifted_words = _shifted(" ".join(words), shift, dictionary.alphabet).split()
        weights = [_evidence(word, dictionary) for word in shifted_words]
        letters_read = sum(
            len(word) for word, weight in zip(words, weights, strict=True) if weight > 0
        )
        if 2 * letters_read > sum(map(len, words)) and sum(weights) > most_evidence:
            best, most_evidence = shift, sum(weights)
    return best


def decode(text: str, shift: int, dictionary: Dictionary) -> tuple[Decoded, int]:
    """Shift a text, and count the hidden words that had to be masked in it."""
    shifted = _shifted(normal(text).strip(), shift, dictionary.alphabet)
    masked = dictionary.masked(shifted)
    return Decoded(masked, shift), masked.count(MASK) - shifted.count(MASK)


def _shifted(text: str, shift: int, alphabet: Alphabet) -> str:
    turned = alphabet.letters[shift:] + alphabet.letters[:shift]
    both_cases = alphabet.letters + alphabet.capitals(alphabet.letters)
    return text.translate(str.maketrans(both_cases, turned + alphabet.capitals(turned)))


def _evidence(word: str, dictionary: Dictionary) -> float:
    """Weigh how unlikely random letters are to make a word as well known as this one."""
    folded, letters = dictionary.alphabet.fold(word), len(dictionary.alphabet)
    stem = _CONTRACTION.sub("", folded)
    if dictionary.english and stem in ONE_LETTER_WORDS:
        return math.log(letters / len(ONE_LETTER_WORDS))
    if not dictionary.find(stem):
        stem = re.split("['’]", folded)[0]  # CAN'T and WON'T keep their N.
    spellings = dictionary.find(stem)
    if not spellings:
        return _UNKNOWN_WORD
    group = dictionary.index.groups[len(stem)]
    # In English the best known come first, so a word's slot counts those that are as good.
    rivals = group.size - spellings.bit_length() if dictionary.english else group.size
    return len(stem) * math.log(letters) - math.log(max(rivals, _FEWEST_RIVALS))
