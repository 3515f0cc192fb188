"""Undo a Caesar shift: find the turn of the alphabet under which a text reads best."""

import math
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from core.dictionaries import bundled
from core.dictionaries.dictionary import MASK, Dictionary, LeftOut
from core.index.groups import Index
from core.letters import MIN_LETTERS, ONE_LETTER_WORDS, Alphabet, normal

MAX_CHARACTERS = 500
SHORTEST_UNSPACED = 8  # A shorter run of letters is one word, and its shifts are its twins.

# A shift has to beat the text as typed by this much, as a natural logarithm: 3,000 to 1.
_ENOUGH_EVIDENCE = 8
_FEWEST_READABLE = 5  # Letters in words, where the others aren't.
_READABLE_SHARE = 0.4  # Under half, since the rest may be names such as Friday or Hogwarts.
_GROUP = 5
_SHORTEST_TELLING_NAME = 4  # Some shift makes a shorter name of nearly any letters.
_NEARLY_ALL = 0.75
_SHORTEST_INSIDE, _LONGEST_INSIDE = 3, 12  # Of the words that are looked for in unspaced text.

_WORDS_A_LENGTH = 10_000  # Enough to count pairs on, however large the list.
_SHARE_OF_ACCIDENTS = 0.01  # Any pair can occur in a name, or where two words meet.

# Half of any sentence is words such as I, YOU and THE, whose pairs are rare in a list of words.
_LITTLE_LENGTHS, _LITTLE_WORDS_A_LENGTH = (2, 3, 4), 30
_WEIGHT_OF_A_LITTLE_WORD = 200


class Decoded(NamedTuple):
    """A `text` that reads well once each letter has been moved `shift` places on.

    It keeps its case, digits and punctuation. Hidden words in it are masked.

    >>> Padlock("Khoor, Zruog!").solve(english).decoded
    Decoded(text='Hello, World!', shift=23)
    """

    text: str
    shift: int


def decode(text: str, shift: int, dictionary: Dictionary) -> tuple[Decoded, LeftOut]:
    """Shift a text, and count the words that had to be masked in it."""
    shifted = _shifted(normal(text).strip(), shift, dictionary.alphabet)
    left_out = dictionary.left_out(found.word for found in dictionary.hidden_in(shifted))
    masked = dictionary.masked(shifted)
    for start, end in reversed(spans_inside(masked, dictionary, dictionary.shows)):
        left_out += dictionary.left_out([masked[start:end]])
        masked = masked[:start] + MASK + masked[end:]
    return Decoded(masked, shift), left_out


def spans_inside(
    text: str, dictionary: Dictionary, is_allowed: Callable[[str], bool]
) -> list[tuple[int, int]]:
    """Find the words that aren't allowed in a text whose spaces don't say where its words are."""
    words = dictionary.alphabet.fold(text).split()
    is_unspaced = len(words) == 1 and len(words[0]) >= SHORTEST_UNSPACED
    if not (is_unspaced or _is_in_groups(words)) or all(map(dictionary.find, words)):
        return []
    places = [place for place, char in enumerate(text) if char.isalpha()]
    letters = "".join(text[place] for place in places)
    spans, start = [], 0
    while start < len(letters):
        ends = range(min(start + _LONGEST_INSIDE, len(letters)), start + _SHORTEST_INSIDE, -1)
        if end := next((end for end in ends if not is_allowed(letters[start:end])), 0):
            spans.append((places[start], places[end - 1] + 1))
        start = end or start + 1
    return spans


def _is_in_groups(words: list[str]) -> bool:
    """Whether it is written as codes often are: in groups of five letters, and then the rest."""
    *groups, last = map(len, words or [""])
    return set(groups) == {_GROUP} and last <= _GROUP and sum(groups) + last >= 2 * _GROUP


def reads_as_typed(words: list[str], dictionary: Dictionary) -> bool:
    """Whether several folded words read well with no shift."""
    return len(words) > 1 and _are_readable(words, dictionary)


def shift_to_words(words: list[str], dictionary: Dictionary) -> int | None:
    """Find the shift that makes words of some folded ones, if there is one.

    It is taken if it makes every word an everyday one. Failing that, its pairs of letters have to
    be far likelier than those typed, and a good share of its letters have to be in words or names.
    """
    if len(words) == 1 and (len(words[0]) < SHORTEST_UNSPACED or dictionary.find(words[0])):
        return None
    if len(words) > 1 and (shifts := _shifts_to_everyday_words(words, dictionary)):
        return shifts[0]
    if all(_is_known(word, dictionary) for word in words):
        return None
    if _is_in_groups(words) and (shift := shift_to_words(["".join(words)], dictionary)):
        return shift
    likelihoods = _likelihoods(words, dictionary)
    if max(likelihoods) - likelihoods[0] < _ENOUGH_EVIDENCE:
        return None
    shift = every_shift(words, dictionary)[0]
    return shift if _are_readable(_shifted_words(words, shift, dictionary), dictionary) else None


def every_shift(words: list[str], dictionary: Dictionary) -> list[int]:
    """List the shifts other than 0, the likeliest first.

    On a short text several can be about as likely, and then its everyday words decide.
    """

    def rank(shift: int) -> tuple[int, float]:
        shifted = _shifted_words(words, shift, dictionary) if likelihoods[shift] > least else []
        in_words = sum(len(word) for word in shifted if dictionary.is_everyday(word))
        return in_words, likelihoods[shift]

    likelihoods = _likelihoods(words, dictionary)
    least = max(likelihoods[1:], default=0) - _ENOUGH_EVIDENCE
    by_likelihood = sorted(range(1, len(likelihoods)), key=rank, reverse=True)
    return list(dict.fromkeys([*_shifts_to_everyday_words(words, dictionary), *by_likelihood]))


def _shifts_to_everyday_words(words: list[str], dictionary: Dictionary) -> list[int]:
    """List the shifts that give everyday English words and first names, the best known first."""
    if not dictionary.english or max(map(len, words)) < MIN_LETTERS:
        return []
    familiarity = {}
    for shift in range(1, len(dictionary.alphabet)):
        shifted = _shifted_words(words, shift, dictionary)
        others = [word for word in shifted if not dictionary.is_everyday(word)]
        if len(others) < len(words) and all(map(_is_a_telling_name, others)):
            familiarity[shift] = sum(dictionary.familiarity(word) or 0 for word in shifted)
    return sorted(familiarity, key=familiarity.__getitem__, reverse=True)


def _is_a_telling_name(folded: str) -> bool:
    return len(folded) >= _SHORTEST_TELLING_NAME and folded in bundled.first_names()


def _are_readable(words: list[str], dictionary: Dictionary) -> bool:
    """Whether a good share of the letters are in everyday words or first names."""
    readable, letters = (
        sum(_letters_in_words(word, dictionary) for word in words),
        len("".join(words)),
    )
    return readable >= min(letters, max(_READABLE_SHARE * letters, _FEWEST_READABLE))


def _shifted(text: str, shift: int, alphabet: Alphabet) -> str:
    turned = alphabet.letters[shift:] + alphabet.letters[:shift]
    both_cases = alphabet.letters + alphabet.capitals(alphabet.letters)
    return text.translate(str.maketrans(both_cases, turned + alphabet.capitals(turned)))


def _shifted_words(words: list[str], shift: int, dictionary: Dictionary) -> list[str]:
    return _shifted(" ".join(words), shift, dictionary.alphabet).split()


def _likelihoods(words: list[str], dictionary: Dictionary) -> list[float]:
    return _letter_pairs(dictionary.index).likelihoods(list(map(dictionary.alphabet.encode, words)))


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
    return dictionary.is_everyday(folded) or folded in bundled.first_names()


class LetterPairs:
    """The chance of each letter after each other one, in a list's everyday words.

    The edge of a word counts as one more letter. Unlike counting words, this judges names too, and
    text that has no spaces.
    """

    def __init__(self, index: Index) -> None:
        self._letters = self._edge = len(index.alphabet)
        counts: Counter[tuple[int, int]] = Counter()
        for group in index.groups.values():
            # The everyday words come first in a group. Outside English no word is graded.
            size = group.flags.common.bit_count() if index.english else group.size
            slots = range(0, size, 1 + size // _WORDS_A_LENGTH)
            counts.update(pairwise(self._joined([group.codes_at(slot) for slot in slots])))
        if index.english:
            for pair in pairwise(self._joined(_little_words(index))):
                counts[pair] += _WEIGHT_OF_A_LITTLE_WORD
        codes = range(self._letters + 1)
        self._log_chances: dict[tuple[int, int], float] = {}
        for first in codes:
            total = sum(counts[first, second] for second in codes) or 1
            for second in codes:
                chance = (1 - _SHARE_OF_ACCIDENTS) * counts[first, second] / total
                chance += _SHARE_OF_ACCIDENTS / len(codes)
                self._log_chances[first, second] = math.log(chance)

    def likelihoods(self, words: list[bytes]) -> list[float]:
        """Give the natural logarithm of some words' likelihood, under each shift from 0."""
        text, likelihoods = self._joined(words), []
        one_place_on = bytes.maketrans(
            bytes(range(self._letters)), bytes([*range(1, self._letters), 0])
        )
        for _ in range(self._letters):
            likelihoods.append(sum(self._log_chances[pair] for pair in pairwise(text)))
            text = text.translate(one_place_on)
        return likelihoods

    def _joined(self, words: list[bytes]) -> bytes:
        return bytes([self._edge]).join([b"", *words, b""])


def _little_words(index: Index) -> list[bytes]:
    """Give the most used short words of an English list."""
    words = list(map(index.alphabet.encode, ONE_LETTER_WORDS))
    for group in filter(None, map(index.groups.get, _LITTLE_LENGTHS)):
        words += map(group.codes_at, range(min(group.size, _LITTLE_WORDS_A_LENGTH)))
    return words


_counted: WeakKeyDictionary[Index, LetterPairs] = WeakKeyDictionary()


def _letter_pairs(index: Index) -> LetterPairs:
    """Give an index's pairs, which are counted when they are first asked for."""
    if index not in _counted:
        _counted[index] = LetterPairs(index)
    return _counted[index]
