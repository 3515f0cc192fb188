"""Undo a Caesar shift: find the turn of the alphabet under which a text reads best."""

from typing import NamedTuple

from core.dictionaries import bundled
from core.dictionaries.dictionary import MASK, Dictionary
from core.index.groups import EVERYDAY
from core.letters import ONE_LETTER_WORDS, Alphabet, normal
from core.solvers.padlock.letter_pairs import letter_pairs

MAX_CHARACTERS = 500
SHORTEST_UNSPACED = 8  # A shorter run of letters is one word, and its shifts are its twins.

# A shift has to beat the text as typed by this much, as a natural logarithm: 3,000 to 1.
_ENOUGH_EVIDENCE = 8
_SHORTEST_MESSAGE = 5  # Fewer letters, as in Bo Oh, make words under some shift by accident.
_READABLE_SHARE = 0.4  # Under half, since the rest may be names such as Friday or Hogwarts.
_NEARLY_ALL = 0.75
_SHORTEST_INSIDE, _LONGEST_INSIDE = 3, 12  # Of the words that are looked for in unspaced text.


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

    It is 0 if the words read well as they are. A shift is taken if it makes every word an everyday
    one. Failing that, its pairs of letters have to be far likelier than those typed, and a good
    share of its letters have to be in words or first names.
    """
    if all(_is_known(word, dictionary) for word in words):
        return 0
    if len(words) > 1 and (shift := _shift_to_everyday_words(words, dictionary)):
        return shift
    likelihoods = _likelihoods(words, dictionary)
    is_shifted = max(likelihoods) - likelihoods[0] >= _ENOUGH_EVIDENCE
    if not is_shifted and len(words) == 1:
        return None  # Looking for words inside it is slow, and it is only a long name either way.
    shift = likeliest_shift(words, dictionary) if is_shifted else 0
    shifted = _shifted_words(words, shift, dictionary)
    readable = sum(_letters_in_words(word, dictionary) for word in shifted)
    enough = max(_READABLE_SHARE * sum(map(len, words)), _SHORTEST_MESSAGE)
    return shift if readable >= enough else None


def _shift_to_everyday_words(words: list[str], dictionary: Dictionary) -> int | None:
    """Find the shift that gives only everyday English words, and the best known if several do."""
    is_a_name = words[0] in bundled.first_names() or sum(map(len, words)) < _SHORTEST_MESSAGE
    if is_a_name or not dictionary.english:
        return None
    familiarity = {}
    for shift in range(1, len(dictionary.alphabet)):
        shifted = _shifted_words(words, shift, dictionary)
        if all(_is_everyday(word, dictionary) for word in shifted):
            familiarity[shift] = sum(dictionary.familiarity(word) or 0 for word in shifted)
    return max(familiarity, key=familiarity.__getitem__, default=None)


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


def _letters_in_words(word: str, dictionary: Dictionary) -> int:
    """Count the letters of a word that is known, or that is nearly all known ones run together."""
    if _is_known(word, dictionary):
        return len(word)
    inside: set[int] = set()
    for start in range(len(word)) if len(word) >= SHORTEST_UNSPACED else ():
        for end in range(start + _SHORTEST_INSIDE, min(start + _LONGEST_INSIDE, len(word)) + 1):
            if _is_known(word[start:end], dictionary):
                inside.update(range(start, end))
    return len(word) if len(inside) >= _NEARLY_ALL * len(word) else 0


def _is_known(folded: str, dictionary: Dictionary) -> bool:
    return _is_everyday(folded, dictionary) or folded in bundled.first_names()


def _is_everyday(folded: str, dictionary: Dictionary) -> bool:
    if not dictionary.english:
        return bool(dictionary.find(folded))
    return folded in ONE_LETTER_WORDS or (dictionary.familiarity(folded) or 0) >= EVERYDAY
