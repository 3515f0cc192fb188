"""Undo a Caesar shift: find the turn of the alphabet under which a text reads best."""

from collections.abc import Iterator
from typing import NamedTuple

from core.dictionaries.dictionary import MASK, Dictionary
from core.letters import Alphabet, normal
from core.solvers.padlock.letter_pairs import letter_pairs

MAX_CHARACTERS = 500
SHORTEST_UNSPACED = 8  # A shorter run of letters is one word, and its shifts are its twins.

# A shift has to beat the text as typed by this much, as a natural logarithm: 3,000 to 1.
_ENOUGH_EVIDENCE = 8
# Shorter words turn up by accident: on their own, and inside text that has no spaces.
_SHORTEST_WORD, _SHORTEST_WORD_INSIDE = 3, 4
_LONGEST_WORD_INSIDE = 12


class Decoded(NamedTuple):
    """A `text` that reads well once each letter has been moved `shift` places on.

    It keeps its case, digits and punctuation. Hidden words in it are masked.

    >>> Padlock("Khoor, Zruog!").solve(english).decoded
    Decoded(text='Hello, World!', shift=23)
    """

    text: str
    shift: int


def could_be_a_message(words: list[str]) -> bool:
    """Whether some folded words are worth trying as a Caesar shift."""
    return len(words) > 1 or len(words[0]) >= SHORTEST_UNSPACED


def guess_shift(words: list[str], dictionary: Dictionary) -> int | None:
    """Find the shift under which some folded words read well, or None if none does.

    It is 0 if they read well as they are. Reading well takes likely pairs of letters, and at least
    one everyday word, since a short name has too few pairs to judge by.
    """
    likelihoods = _likelihoods(words, dictionary)
    shift = likelihoods.index(max(likelihoods))
    if likelihoods[shift] - likelihoods[0] < _ENOUGH_EVIDENCE:
        shift = 0
    parts = _possible_words(_shifted_words(words, shift, dictionary))
    if not any(_is_everyday(part, dictionary) for part in parts):
        return None
    return likeliest_shift(words, dictionary) if shift else 0


def likeliest_shift(words: list[str], dictionary: Dictionary) -> int:
    """Find the best shift other than 0, however badly it reads.

    On a short text several can be about as likely, and then its everyday words decide.
    """

    def letters_in_words(shift: int) -> int:
        shifted_words = _shifted_words(words, shift, dictionary)
        return sum(len(word) for word in shifted_words if _is_everyday(word, dictionary))

    likelihoods = _likelihoods(words, dictionary)
    least = max(likelihoods[1:]) - _ENOUGH_EVIDENCE
    likely = [shift for shift in range(1, len(likelihoods)) if likelihoods[shift] > least]
    return max(likely, key=lambda shift: (letters_in_words(shift), likelihoods[shift]))


def decode(text: str, shift: int, dictionary: Dictionary) -> tuple[Decoded, int]:
    """Shift a text, and count the hidden words that had to be masked in it."""
    shifted = _shifted(normal(text).strip(), shift, dictionary.alphabet)
    masked = dictionary.masked(shifted)
    return Decoded(masked, shift), masked.count(MASK) - shifted.count(MASK)


def _shifted(text: str, shift: int, alphabet: Alphabet) -> str:
    turned = alphabet.letters[shift:] + alphabet.letters[:shift]
    both_cases = alphabet.letters + alphabet.capitals(alphabet.letters)
    return text.translate(str.maketrans(both_cases, turned + alphabet.capitals(turned)))


def _shifted_words(words: list[str], shift: int, dictionary: Dictionary) -> list[str]:
    return _shifted(" ".join(words), shift, dictionary.alphabet).split()


def _likelihoods(words: list[str], dictionary: Dictionary) -> list[float]:
    return letter_pairs(dictionary.index).likelihoods(list(map(dictionary.alphabet.encode, words)))


def _possible_words(words: list[str]) -> Iterator[str]:
    """Give each word, and each stretch of one that is long enough to be several run together."""
    for word in words:
        if len(word) >= _SHORTEST_WORD:
            yield word
        if len(word) >= SHORTEST_UNSPACED:
            for length in range(_SHORTEST_WORD_INSIDE, _LONGEST_WORD_INSIDE + 1):
                yield from (word[start : start + length] for start in range(len(word) - length + 1))


def _is_everyday(folded: str, dictionary: Dictionary) -> bool:
    spellings = dictionary.find(folded)
    if spellings and dictionary.english:
        spellings &= dictionary.index.groups[len(folded)].flags.common
    return bool(spellings)
