"""Search for the barrels that spell the most words."""

import random
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from core.dictionaries.dictionary import Dictionary
from core.engine.answer import Answer, Fields
from core.engine.locks import MAX_DIALS, MIN_DIALS, Lock
from core.engine.query import Option, Query, check_range
from core.errors import InputError
from core.index import bits
from core.index.groups import LengthGroup
from core.letters import Alphabet
from core.wording import plural

DEFAULT_FACES = 10
FACES = range(2, 27)
BARRELS = range(MIN_DIALS, MAX_DIALS + 1)
# The search is bounded by counted work, not by time, so that it gives one result on any machine.
# Refitting a dial costs about a unit for each word and each letter, plus a fixed part.
_WORK = 500_000_000
_FIXED_WORDS = 4000

Dials = list[list[int]]


@dataclass(frozen=True, repr=False)
class Design(Answer):
    """The best `lock` that a search found, which need not be the best there is.

    `dials` has each barrel's letters. They spell so many `words`, the `required` ones among them.
    `hidden` is always 0.

    >>> LockDesign(4, letters=2, words="jinx quiz").solve(english).dials
    ['JQ', 'IU', 'IN', 'XZ']
    """

    dictionary: Dictionary
    lock: Lock
    words: int
    required: list[str]
    hidden: int = 0

    @property
    def dials(self) -> list[str]:
        return self.lock.typed_out.split()

    def _gist(self) -> str:
        return f"{self.lock.typed_out} spells {plural(self.words, 'word')}"

    def fields(self, limit: int) -> Fields:
        return {"total": self.words, "dials": self.dials, "words": self.words}

    def text(self, limit: int) -> Iterator[str]:
        yield (
            f"The best barrels found spell {plural(self.words, 'word')} in {self.dictionary.name}:"
        )
        yield self.lock.typed_out


@dataclass(frozen=True)
class LockDesign(Query[Design]):
    """Search for the lock that spells the most words.

    It has so many `barrels`, with so many `letters` on each, and has to spell the given `words`.
    The search does a fixed amount of work, so it always gives the same lock.

    >>> len(LockDesign(3, letters=4).solve(english).dials)
    3
    """

    name = "design"
    command = "lock design"
    summary = "Search for the barrels that spell the most words"
    slow = True

    barrels: Annotated[int, Option(f"How many barrels, from {MIN_DIALS} to {MAX_DIALS}", BARRELS)]
    _: KW_ONLY
    letters: Annotated[int, Option(f"Letters on each barrel (default: {DEFAULT_FACES})", FACES)] = (
        DEFAULT_FACES
    )
    words: Annotated[
        str | None, Option("Words that the barrels have to spell, with spaces between them")
    ] = None

    def find_answer(self, dictionary: Dictionary) -> Design:
        alphabet = dictionary.alphabet
        check_range(self.letters, FACES.start, len(alphabet), "letters")
        required = alphabet.parse_words(self.words or "", "words")
        fixed = self._letters_for(required, alphabet)
        group = dictionary.index.groups.get(self.barrels)
        pool = (
            dictionary.shown(group, group.flags.distinct, common=self.common).words if group else 0
        )
        if not (group and pool):
            raise InputError(
                f"{dictionary.name} has no words of {self.barrels} letters. "
                "Choose another number of barrels."
            )
        count, dials = _Search(group, pool, self.letters, fixed).run()
        lock = Lock(tuple(alphabet.decode(sorted(dial)) for dial in dials), alphabet)
        return Design(dictionary, lock, count, required)

    def _letters_for(self, words: list[str], alphabet: Alphabet) -> Dials:
        """Work out which letters each barrel needs, to spell these words."""
        for word in words:
            if len(word) != self.barrels:
                raise InputError(
                    f"{alphabet.capitals(word)} has {plural(len(word), 'letter')}, so "
                    f"{self.barrels} barrels can't spell it. Give words of {self.barrels} letters."
                )
        needs = ["".join(sorted({word[at] for word in words})) for at in range(self.barrels)]
        for number, letters in enumerate(needs, 1):
            if len(letters) > self.letters:
                raise InputError(
                    f"Those words need {len(letters)} letters on barrel {number} "
                    f"({alphabet.capitals(letters)}), and it has {self.letters}. "
                    "Raise letters, or leave a word out."
                )
        return [list(alphabet.encode(letters)) for letters in needs]


class _Search:
    """Iterated local search. With the other barrels fixed, one barrel's best letters are exact."""

    def __init__(self, group: LengthGroup, pool: int, faces: int, fixed: Dials) -> None:
        self._group, self._pool, self._faces = group, pool, faces
        self._fixed = fixed
        self._codes = range(len(group.at[0]))
        self._random = random.Random(0)
        self._refits_left = _WORK // (
            (group.size + _FIXED_WORDS) * (len(self._codes) + group.length)
        )

    def run(self) -> tuple[int, Dials]:
        start = [self._best_letters(place, self._pool)[1] for place in range(self._group.length)]
        best = current = self._climb(start)
        while self._refits_left > 0:
            peak = self._climb(self._kicked(current[1]))
            if peak[0] >= 0.97 * best[0]:  # Some slack lets it cross to other peaks.
                current = peak
            if peak[0] > best[0]:
                best = peak
        return best

    def _best_letters(self, place: int, words: int) -> tuple[int, list[int]]:
        """Choose the letters for one barrel that keep the most of `words`, and count those kept."""
        counts = [(words & letter).bit_count() for letter in self._group.at[place]]
        by_use = sorted(self._codes, key=counts.__getitem__, reverse=True)
        letters = list(dict.fromkeys(self._fixed[place] + by_use))[: self._faces]
        return sum(counts[code] for code in letters), letters

    def _climb(self, dials: Dials) -> tuple[int, Dials]:
        """Refit each dial in turn until no more words are gained.

        Give their count and the dials.
        """
        passing = [self._group.with_any_at(place, dial) for place, dial in enumerate(dials)]
        places = self._random.sample(range(len(dials)), len(dials))
        count, before = -1, -2
        while count > before and (count < 0 or self._refits_left > 0):
            before = count
            for place in places:
                words = self._pool
                for other in places:
                    if other != place:
                        words &= passing[other]
                count, dials[place] = self._best_letters(place, words)
                passing[place] = self._group.with_any_at(place, dials[place])
                self._refits_left -= 1
        return count, dials

    def _kicked(self, dials: Dials) -> Dials:
        """Change the barrels just enough to spell a few words chosen at random."""
        dials = [self._random.sample(dial, len(dial)) for dial in dials]
        for _ in range(self._random.randint(1, self._faces)):
            skip = self._random.randrange(self._pool.bit_count())
            [slot] = bits.slots(self._pool, self._group.size, skip, 1)
            for dial, code in zip(dials, self._group.codes_at(slot), strict=True):
                dial.remove(code if code in dial else dial[0])
                dial.append(code)
        return dials
