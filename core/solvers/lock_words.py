"""The words that a real lock spells."""

from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from core.dictionaries.dictionary import Dictionary
from core.engine.answer import Fields, wrapped
from core.engine.entries import first_names_among
from core.engine.filters import Filters
from core.engine.locks import BLANK_FACE, Lock
from core.engine.matches import Match, Run, ranked
from core.engine.query import LOCK, PATTERN, Option, Query
from core.engine.words import Words
from core.errors import InputError
from core.index import bits
from core.index.groups import EVERYDAY, LengthGroup
from core.wording import listing, plural

_NOT_KNOWN = "?."


class DialledWords(Words):
    """The `Words` that a `lock` spells: everyday ones first, or the nearest to `near`.

    With the bundled dictionary, `names` are the first names that it spells too.

    >>> LockWords("wordlock-4", near="boat").solve(english).clicks("boot")
    1
    """

    def __init__(self, query: "LockWords", dictionary: Dictionary) -> None:
        alphabet = dictionary.alphabet
        self.lock = lock = Lock.parse(query.lock, alphabet)
        self.filters = Filters.parse(alphabet, pattern=query.pattern)
        self.near = (
            alphabet.parse(query.near, "near", symbols=_NOT_KNOWN + BLANK_FACE)
            if query.near
            else ""
        )
        self._clicks_to_faces = _clicks_from(lock, self.near) if self.near else []
        spelled = self.filters.narrow(lock.words_in(dictionary.index))
        super().__init__(dictionary, spelled, common=query.common, order="common", query=query)
        self.names = [] if query.common else self._first_names()

    def _first_names(self) -> list[str]:
        """List the names that fit, nearest first. One such as MARK is among the words already."""
        dictionary = self.dictionary
        names = first_names_among(
            lambda index: self.filters.narrow(self.lock.words_in(index)), dictionary
        )
        not_words = [name for name in names if (dictionary.familiarity(name) or 0) < EVERYDAY]
        return sorted(not_words, key=self.clicks)

    def clicks(self, word: str) -> int:
        """How far the barrels turn in all, from `near` to a word."""
        faces = self.dictionary.alphabet.fold(word).ljust(len(self.lock.dials), BLANK_FACE)
        return sum(to[face] for to, face in zip(self._clicks_to_faces, faces, strict=False))

    @property
    def misremembered(self) -> list[str]:
        """A sentence for each letter of `near` that isn't on its barrel."""
        return [
            f"{self.dictionary.alphabet.capitals(letter)} isn't on barrel {number}, so any "
            "letter will do there."
            for number, (letter, dial) in enumerate(
                zip(self.near, self.lock.dials, strict=False), 1
            )
            if letter.isalpha() and letter not in dial
        ]

    @property
    def hint(self) -> str:
        lock, pattern, alphabet = self.lock, self.filters.pattern, self.dictionary.alphabet
        if not pattern:
            return ""
        if not any(map(pattern.fits, lock.lengths)):
            lengths = listing(map(str, reversed(lock.lengths)), "or")
            return (
                f"{self.filters.pattern_length}, but this lock's words have {lengths}. "
                "Change the pattern, or the lock."
            )
        for place, code in pattern.ends.letters:
            # Where words can end early, the last letter's dial isn't known.
            known = place >= 0 or len(lock.lengths) == 1
            if known and (letter := alphabet.letters[code]) not in lock.dials[place]:
                return (
                    f"{alphabet.capitals(letter)} isn't on barrel {place % len(lock.dials) + 1}, "
                    f"which has {alphabet.capitals(lock.dials[place])}. Choose one of those."
                )
        return self.filters.conflict("".join(lock.dials), "is on no barrel. Change the pattern.")

    def _ordered_runs(self) -> Iterable[Run]:
        if not self.near:
            return super()._ordered_runs()
        return ranked(
            self._runs, (self._by_nearness(group, words) for group, words, _ in self._runs)
        )

    def _by_nearness(self, group: LengthGroup, words: int) -> dict[int, int]:
        letters = self.dictionary.alphabet.letters
        turns = (
            (by_letter[letters.index(face)], clicks)
            for by_letter, to in zip(group.at, self._clicks_to_faces, strict=False)
            for face, clicks in to.items()
            if face in letters
        )
        to_blanks = sum(to[BLANK_FACE] for to in self._clicks_to_faces[group.length :])
        by_clicks = bits.split(words, bits.add_up(turns))
        return {-(clicks + to_blanks): part for clicks, part in by_clicks.items()}

    @property
    def heads_everyday_words(self) -> bool:
        return not self.near

    def _heading(self, match: Match) -> str:
        if not self.near:
            return super()._heading(match)
        clicks = self.clicks(match.word)
        if clicks:
            return f"{plural(clicks, 'click')} away"
        is_itself = self.dictionary.alphabet.fold(match.word) == self.near.rstrip(BLANK_FACE)
        return "The word itself" if is_itself else "The rest of it matches"

    def fields(self, limit: int) -> Fields:
        return super().fields(limit) | {"names": self.names}

    def text(self, limit: int) -> Iterator[str]:
        if self.names:
            yield wrapped("First names", self.names[:limit])
        yield from super().text(limit)

    def _result(self, match: Match) -> Fields:
        return super()._result(match) | ({"clicks": self.clicks(match.word)} if self.near else {})


def _clicks_from(lock: Lock, word: str) -> list[dict[str, int]]:
    """Count the clicks from a word to each face of each barrel, the short way round.

    A letter that its barrel lacks was misremembered, so like ? it is no clicks from any face.
    """
    if len(word) not in lock.lengths:
        raise InputError(
            f"near has {plural(len(word), 'letter')}, but this lock has {len(lock.dials)} barrels. "
            "Give one for each, with ? for those that you don't know."
        )
    clicks = []
    for dial, remembered in zip(lock.dials, word.ljust(len(lock.dials), BLANK_FACE), strict=True):
        starts = [place for place, face in enumerate(dial) if face == remembered]
        to_faces = dict.fromkeys(dial, lock.faces if starts else 0)
        for start in starts:  # A barrel may have a letter twice.
            for place, face in enumerate(dial):
                gap = abs(place - start)
                to_faces[face] = min(to_faces[face], gap, lock.faces - gap)
        clicks.append(to_faces)
    return clicks


@dataclass(frozen=True)
class LockWords(Query[DialledWords]):
    """Find every word that a real `lock` spells.

    It is a preset such as "wordlock-4", or each barrel's letters with spaces between. `pattern` is
    as for `Find`, and `near` orders the words by the clicks from a half-remembered one.

    >>> sorted(match.word for match in LockWords("bc au tz", common=True).solve(english))
    ['bat', 'but', 'cat', 'cut']
    """

    name = "lockwords"
    command = "lock words"
    summary = "Every word that a lock's barrels spell"

    lock: Annotated[str, LOCK]
    _: KW_ONLY
    pattern: Annotated[str | None, PATTERN] = None
    near: Annotated[
        str | None,
        Option("A half-remembered word, such as BO?T: the fewest clicks from it come first"),
    ] = None

    def find_answer(self, dictionary: Dictionary) -> DialledWords:
        return DialledWords(self, dictionary)
