"""The words that a real lock spells."""

from argparse import ArgumentParser
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass

from core.dictionaries.dictionary import Dictionary
from core.engine import flags
from core.engine.answer import Fields
from core.engine.filters import Filters
from core.engine.locks import BLANK_FACE, Lock
from core.engine.matches import Match
from core.engine.query import Query
from core.engine.words import Run, Words
from core.index import bits
from core.index.groups import LengthGroup
from core.wording import listing, plural


class DialledWords(Words):
    """The `Words` that a `lock` spells: everyday ones first, or the nearest to `near`.

    >>> LockWords("wordlock-4", near="boat").solve(english).clicks("boot")
    1
    """

    def __init__(self, query: "LockWords", dictionary: Dictionary) -> None:
        alphabet = dictionary.alphabet
        self.lock = lock = Lock.parse(query.lock, alphabet)
        self.filters = Filters.parse(alphabet, pattern=query.pattern)
        self.near = alphabet.parse(query.near, "near", symbols=BLANK_FACE) if query.near else ""
        self._clicks_to_faces = _clicks_from(lock, self.near) if self.near else []
        spelled = self.filters.narrow(lock.words_in(dictionary.index))
        super().__init__(dictionary, spelled, common=query.common, order="common", query=query)

    def clicks(self, word: str) -> int:
        """How far the dials turn in all, from `near` to a word."""
        faces = self.dictionary.alphabet.fold(word).ljust(len(self.lock.dials), BLANK_FACE)
        return sum(to[face] for to, face in zip(self._clicks_to_faces, faces, strict=False))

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
                    f"{alphabet.capitals(letter)} isn't on dial {place % len(lock.dials) + 1}, "
                    f"which has {alphabet.capitals(lock.dials[place])}. Choose one of those."
                )
        return self.filters.conflict("".join(lock.dials), "is on no dial. Change the pattern.")

    def _ordered_runs(self) -> Iterable[Run]:
        if not self.near:
            return super()._ordered_runs()
        return self._ranked(self._by_nearness(group, words) for group, words, _ in self._runs)

    def _by_nearness(self, group: LengthGroup, words: int) -> dict[int, int]:
        letters = self.dictionary.alphabet.letters
        turns = (
            (by_letter[letters.index(face)], clicks)
            for by_letter, to in zip(group.at, self._clicks_to_faces, strict=False)
            for face, clicks in to.items()
            if face != BLANK_FACE
        )
        to_blanks = sum(to[BLANK_FACE] for to in self._clicks_to_faces[group.length :])
        by_clicks = bits.split(words, bits.add_up(turns))
        return {-(clicks + to_blanks): part for clicks, part in by_clicks.items()}

    def _heading(self, match: Match) -> str:
        if not self.near:
            return super()._heading(match)
        clicks = self.clicks(match.word)
        return f"{plural(clicks, 'click')} away" if clicks else "The word itself"

    def _result(self, match: Match) -> Fields:
        return super()._result(match) | ({"clicks": self.clicks(match.word)} if self.near else {})


def _clicks_from(lock: Lock, word: str) -> list[dict[str, int]]:
    """For each dial, the clicks to each of its faces, the short way round."""
    return [
        {
            face: min((at - start) % lock.faces, (start - at) % lock.faces)
            for at, face in enumerate(dial)
        }
        for dial, start in zip(lock.dials, lock.setting(word), strict=True)
    ]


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
    summary = "Every word that a lock's dials spell"

    lock: str
    _: KW_ONLY
    pattern: str | None = None
    near: str | None = None

    @staticmethod
    def add_flags(parser: ArgumentParser) -> None:
        parser.add_argument("--lock", required=True, help=flags.LOCK)
        parser.add_argument("--pattern", help=flags.PATTERN)
        parser.add_argument("--near", metavar="WORD", help="order by the clicks from this word")

    def find_answer(self, dictionary: Dictionary) -> DialledWords:
        return DialledWords(self, dictionary)
