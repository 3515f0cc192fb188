"""The words that one hand types, and whether it types somebody's own text."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal, NamedTuple

from core.dictionaries.dictionary import Dictionary
from core.engine.answer import Fields
from core.engine.entries import first_names_among
from core.engine.filters import Filters
from core.engine.keyboards import DEFAULT_LAYOUT, SIDES, KeyRow, Side, keys_of, only_hand_of
from core.engine.matches import Match
from core.engine.query import PATTERN, Longest, Option, Query, Shortest
from core.engine.words import Words
from core.errors import InputError
from core.index import bits
from core.index.groups import Index, LengthGroup, WordSets, without_letters
from core.letters import MAX_LETTERS, MAX_TYPED, Alphabet, capitals, lower, normal, split_words
from core.wording import listing, quote, without_controls

Hand = Literal["left", "right", "alternating", "both"]
PRACTICE_WORDS = 40
HANDS: dict[Hand, str] = {
    "left": "the left hand",
    "right": "the right hand",
    "alternating": "alternating hands",
    "both": "both hands",
}
_OTHER_HAND: dict[Hand, Side] = {"left": "right", "right": "left"}


class Trial(NamedTuple):
    """A `text` that was tried on some keys.

    `typeable` says whether they type it, and `verdict` says so in a sentence. `keys` are its
    letters, each once, and `missing` those of them that are in the way.

    >>> OneHand("left", text="Greta Smith").solve(english).trial.verdict
    'GRETA SMITH needs the right hand for M, I and H'
    """

    text: str
    typeable: bool
    verdict: str
    keys: str
    missing: str


def try_text(typed: str, hands: list[str], who: str, other_hand: Side | None, layout: str) -> Trial:
    """Try a text's letters on one set of keys, or on two in turn. `who` names those hands."""
    text = " ".join(normal(without_controls(typed[:MAX_TYPED])).split())
    letters = "".join(filter(str.isalpha, lower(text)))
    if not letters:
        raise InputError("There are no letters in text. Type a name or a word.")
    if len(text) > MAX_LETTERS:
        raise InputError(f"text is too long. Type at most {MAX_LETTERS} characters.")
    keys, shown = "".join(dict.fromkeys(letters)), capitals(text)
    missing = "".join(key for key in keys if key not in "".join(hands))
    if missing:
        is_all_the_others = other_hand and set(keys) <= set(keys_of(layout, other_hand))
        verdict = f"{shown} needs {_where(missing, other_hand, layout)}"
        if is_all_the_others and missing == keys:
            verdict = f"Every letter of {shown} is for the {other_hand} hand"
        return Trial(text, False, verdict, keys, missing)
    pairs = [a + b for a, b in pairwise(letters) if (a in hands[0]) == (b in hands[0])]
    if len(hands) > 1 and pairs:
        verdict = f"{shown} stays on one hand for {listing(map(capitals, dict.fromkeys(pairs)))}"
        return Trial(text, False, verdict, keys, "".join(dict.fromkeys("".join(pairs))))
    if not text.replace(" ", "").isalpha():  # Its digits and signs weren't tried.
        shown = f"The letters of {shown}"
    return Trial(text, True, f"{shown} can be typed with {who}", keys, "")


def _where(missing: str, other_hand: Side | None, layout: str) -> str:
    named = listing(capitals(missing))
    if other_hand and set(missing) <= set(keys_of(layout, other_hand)):
        return f"the {other_hand} hand for {named}"
    return f"{'other keys' if len(missing) > 1 else 'another key'} for {named}"


class TypedWords(Words):
    """The `Words` that some `keys` type.

    With the bundled dictionary, `names` are the first names that they type too. If a text was
    given, `trial` is a `Trial` of it.

    >>> OneHand("left", row="home").solve(english).keys
    'asdfg'
    """

    def __init__(self, query: "OneHand", dictionary: Dictionary, hands: list[str]) -> None:
        alphabet = dictionary.alphabet
        self.keys = "".join(dict.fromkeys("".join(hands)))
        self.filters = Filters.parse(alphabet, query.min, query.max, query.pattern)
        self._hands, self.trial = hands, None
        if query.text:
            other_hand = _OTHER_HAND.get(query.as_understood().hand)
            self.trial = try_text(query.text, hands, query.who, other_hand, query.layout)
        typeable = self._typeable(dictionary.index)
        super().__init__(dictionary, typeable, common=query.common, query=query)

    def _typeable(self, index: Index) -> WordSets:
        hands, alphabet = self._hands, index.alphabet
        on_keys = _on_keys(self.filters.narrow(index.everything), self.keys, alphabet)
        if len(hands) == 1:
            return on_keys
        return [(group, _alternating(group, words, hands, alphabet)) for group, words in on_keys]

    @cached_property
    def names(self) -> list[str]:
        return first_names_among(self._typeable, self.dictionary)

    @property
    def hint(self) -> str:
        alphabet = self.dictionary.alphabet
        keys = set(alphabet.fold(self.keys))
        if keys.isdisjoint(alphabet.letters):
            return f"None of those keys is in {self.dictionary.name}'s alphabet, {alphabet.span}."
        lacking = f"isn't among those keys ({alphabet.capitals(self.keys)}). Change the pattern."
        return self.filters.conflict(keys, lacking)

    def _gist(self) -> str:
        return self.trial.verdict if self.trial else super()._gist()

    def fields(self, limit: int) -> Fields:
        trial = self.trial._asdict() if self.trial else None
        return super().fields(limit) | {"keys": self.keys, "names": self.names, "trial": trial}

    def text(self, limit: int) -> Iterator[str]:
        return iter([f"{self.trial.verdict}."]) if self.trial else super().text(limit)

    def lines(self, limit: int) -> Iterator[str]:
        return self.text(limit) if self.trial else super().lines(limit)


class _PracticeWords(TypedWords):
    """A few of the everyday words that some keys type, in a random order."""

    def __init__(self, query: "OneHand", dictionary: Dictionary, hands: list[str]) -> None:
        super().__init__(query, dictionary, hands)
        pool = TypedWords(query, dictionary, hands).only_offered(common=dictionary.english)
        places = random.sample(range(pool.total), min(pool.total, PRACTICE_WORDS))
        self._drawn = [pool.page(place, 1)[0] for place in places]
        self.total, self.hidden, self.held_back = len(places), 0, 0
        self.lengths = dict(
            sorted(Counter(match.length for match in self._drawn).items(), reverse=True)
        )

    def page(self, start: int = 0, count: int = 50) -> list[Match]:
        return self._drawn[start : start + count]

    def text(self, limit: int) -> Iterator[str]:
        yield (
            " ".join(match.word for match in self.page(0, limit))
            or "No everyday word is on those keys."
        )


@dataclass(frozen=True)
class OneHand(Query[TypedWords]):
    """Find the words that one hand types, longest first.

    `hand` is "left", "right", "alternating" or "both". `layout` names the keyboard, or gives its
    three rows with spaces between them. `row` keeps to the "top", "home" or "bottom" row, and
    `extra` adds keys that the hand reaches. `min`, `max` and `pattern` are as for `Find`. With
    `shuffle`, the answer is 40 everyday words in a random order, for typing practice. `text` is
    a name or anything else to try on those keys.

    "dvorak-left" and "dvorak-right" put every letter under one hand, so with them `hand` makes no
    difference, and `row` is "home" by default.

    >>> OneHand("left").solve(english).page(0, 1)
    [<Match 'sweaterdresses'>]
    """

    name = command = "onehand"
    summary = "The longest words that one hand types"

    hand: Annotated[Hand, Option("Which hand, the two in turn, or both freely")]
    _: KW_ONLY
    layout: Annotated[
        str, Option("The keyboard: choose one, or type its three rows with spaces between them")
    ] = DEFAULT_LAYOUT
    row: Annotated[KeyRow | None, Option("Only one row of keys", narrows=True)] = None
    extra: Annotated[str | None, Option("Other keys that this hand reaches, such as B")] = None
    min: Shortest = None
    max: Longest = None
    pattern: Annotated[str | None, PATTERN] = None
    text: Annotated[
        str | None, Option("Your own name or text, to see whether that hand types it")
    ] = None
    shuffle: Annotated[bool, Option(f"{PRACTICE_WORDS} everyday words to practise on")] = False

    @property
    def who(self) -> str:
        """The hands and the row, in words: `the left hand on the home row`."""
        query = self.as_understood()
        return HANDS[query.hand] + (f" on the {query.row} row" if query.row else "")

    def as_understood(self) -> "OneHand":
        """Give the same query with the hand and the row that a one-handed layout implies."""
        if only_hand := only_hand_of(self.layout):
            return replace(self, hand=only_hand, row=self.row or "home")
        return self

    def find_answer(self, dictionary: Dictionary) -> TypedWords:
        hands = self._keys_of_each_hand(dictionary.alphabet)
        return (_PracticeWords if self.shuffle else TypedWords)(self, dictionary, hands)

    def is_possible(self, alphabet: Alphabet) -> bool:
        """Whether its hand can have its extra keys, and has the letters of its pattern."""
        if self.extra and self.as_understood().hand == "alternating":
            return False
        if not self.pattern:
            return True
        keys = alphabet.fold("".join(self._keys_of_each_hand(alphabet)))
        return not Filters.parse(alphabet, pattern=self.pattern).conflict(keys)

    def _keys_of_each_hand(self, alphabet: Alphabet) -> list[str]:
        query, extra = self.as_understood(), self._extra_keys(alphabet)
        left, right = (keys_of(query.layout, side, query.row) for side in SIDES)
        if query.hand != "alternating":
            return [{"left": left, "right": right, "both": left + right}[query.hand] + extra]
        if extra:
            raise InputError("extra gives keys to one hand. Choose left or right, or leave it out.")
        return [left, right]

    def _extra_keys(self, alphabet: Alphabet) -> str:
        # Not folded: a keyboard's É is a key of its own.
        keys = lower("".join(split_words((self.extra or "")[:MAX_TYPED])), alphabet.extra)
        if len(keys) > MAX_LETTERS:
            raise InputError(f"There are too many keys in extra. Use at most {MAX_LETTERS}.")
        for key in keys:
            if not key.isalpha():
                raise InputError(f"{quote(key)} in extra isn't a letter. Name letter keys, like B.")
        return keys


def _codes(keys: Iterable[str], alphabet: Alphabet) -> bytes:
    return alphabet.encode("".join(set(keys).intersection(alphabet.letters)))


def _on_keys(word_sets: WordSets, keys: str, alphabet: Alphabet) -> WordSets:
    """Keep the words whose spelling is on the keys.

    The index takes É for E, but a keyboard doesn't.
    """
    folded = set(alphabet.fold(keys))
    only_accented = _codes(folded - set(keys), alphabet)
    typed = []
    for group, words in without_letters(
        word_sets, _codes(set(alphabet.letters) - folded, alphabet)
    ):
        for code in only_accented:
            words &= group.flags.respelled | ~group.with_letter(code, 1)
        for character in group.with_character.keys() - set(keys):
            words &= ~group.with_character[character]
        typed.append((group, words))
    return typed


def _alternating(group: LengthGroup, among: int, hands: list[str], alphabet: Alphabet) -> int:
    codes = [_codes(alphabet.fold(keys), alphabet) for keys in hands]
    plain = [_codes(keys, alphabet) for keys in hands]
    alternating = _in_turn(group, among & ~group.flags.respelled, plain)
    # Ä and A can be under different hands, so words with accents are checked one by one.
    accented = _in_turn(group, among & group.flags.respelled, codes)
    for slot in bits.slots(accented, group.size) if accented else ():
        on_left = (key in hands[0] for key in group.spelling_at(slot))
        if all(before != after for before, after in pairwise(on_left)):
            alternating |= group.bit(slot)
    return alternating


def _in_turn(group: LengthGroup, among: int, hands: list[bytes]) -> int:
    """Keep the words whose letters come from each hand in turn, starting with either."""
    in_turn = 0
    for first in range(len(hands)):
        words = among
        for place in range(group.length):
            if not words:
                break
            words &= group.with_any_at(place, hands[(first + place) % len(hands)])
        in_turn |= words
    return in_turn
