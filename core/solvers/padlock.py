"""The words that show elsewhere on a padlock's barrels when one word is in the gate."""

from dataclasses import KW_ONLY, dataclass
from itertools import pairwise
from typing import NamedTuple

from core.dictionaries.dictionary import Dictionary
from core.engine.dials import BLANK_FACE, Lock
from core.engine.matches import spell
from core.engine.query import Query
from core.engine.racks import Rack
from core.errors import InputError
from core.letters import MIN_LETTERS, capitals


class Twin(NamedTuple):
    word: str
    shift: int  # How many faces onwards from the gate it shows.
    common: bool


@dataclass(frozen=True)
class PadlockAnswer:
    word: str
    key: str  # The steps between its letters, which its twins share.
    twins: list[Twin]  # By shift.
    hidden: int
    rows: list[str | None]  # What shows at each shift; None where that is a hidden word.
    lock: Lock | None

    @property
    def total(self) -> int:
        return len(self.twins)

    def nearest_turn(self, shift: int) -> int:
        """The short way round: +23 of 26 is −3."""
        return shift if 2 * shift <= len(self.rows) else shift - len(self.rows)


@dataclass(frozen=True)
class Padlock(Query[PadlockAnswer]):
    word: str
    _: KW_ONLY
    lock: str | None = None  # A preset or dials; without it, each barrel has the whole alphabet.

    def solve(self, dictionary: Dictionary) -> PadlockAnswer:
        alphabet = dictionary.alphabet
        self._check_common(dictionary)
        real = Lock.parse(self.lock, alphabet) if self.lock else None
        word = alphabet.parse(self.word, "the word", symbols=BLANK_FACE if real else "")
        if len(word) < MIN_LETTERS and not real:
            raise InputError("A padlock needs at least two letters. Try a longer word.")
        lock = real or Lock((alphabet.letters,) * len(word))
        setting = lock.setting(word)
        steps = alphabet.letters + BLANK_FACE
        key = "".join(steps[(after - before) % lock.faces] for before, after in pairwise(setting))

        twins, hidden = [], 0
        rows: list[str | None] = list(faces := lock.rows(setting))
        # Most words have no twin, and the index knows which.
        alone = not real and _is_known_to_be_alone(dictionary, word)
        for shift, row in enumerate(faces[1:], 1):
            shown = row.rstrip(BLANK_FACE)
            if not alone and (found := dictionary.find(shown)):
                group = dictionary.index.groups[len(shown)]
                found &= group.flags.common if self.common else found
                matches = spell(Rack(dictionary), group, found)
                if dictionary.hides(shown):
                    hidden += len(matches)
                else:
                    twins += [Twin(match.word, shift, match.common) for match in matches]
            if dictionary.hides(row.strip(BLANK_FACE)):
                rows[shift] = None
        return PadlockAnswer(word, capitals(key), twins, hidden, rows, real)


def _is_known_to_be_alone(dictionary: Dictionary, word: str) -> bool:
    found = dictionary.find(word)
    return bool(found) and not found & dictionary.index.groups[len(word)].flags.twinned
