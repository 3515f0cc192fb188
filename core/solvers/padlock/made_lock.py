"""Letter a lock's barrels so that every row is a word."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from core.dictionaries.dictionary import Dictionary
from core.engine.locks import BLANK_FACE
from core.errors import InputError
from core.index import bits
from core.index.groups import EVERYDAY, LengthGroup

MIN_BARRELS, MAX_BARRELS = 3, 12
FEWEST_ROWS, USUAL_ROWS, MOST_ROWS = 4, 7, 10
_BEST_KNOWN = 8  # The familiarity that is tried first.
_TRIES = 30


class MadeLock(NamedTuple):
    """A lock that is made for one word.

    `rows` has the word on each row, the gate first. `dials` has each barrel's faces in capitals, in
    the same order, with _ for a blank one after a short word.

    >>> made = Padlock("sarah", reveals="james").solve(english).made_lock
    >>> made.rows[:2], made.dials[0][:2]
    (['sarah', 'james'], 'SJ')
    """

    rows: list[str]
    dials: list[str]


def rows_for(words: Sequence[str]) -> list[str]:
    """Put some folded words on one row if they fit, and otherwise each on its own."""
    together = "".join(words)
    return [together] if len(together) <= MAX_BARRELS else list(words)


def can_make_lock(words: Sequence[str]) -> bool:
    """Whether these folded words fit a lock, on one row or several."""
    rows = rows_for(words)
    return MIN_BARRELS <= max(map(len, rows)) <= MAX_BARRELS and len(rows) <= MOST_ROWS


def make_lock(given: list[str], dictionary: Dictionary, deal: int) -> MadeLock:
    """Make a lock whose first rows are the `given` folded words. Each `deal` has other words."""
    barrels = max(map(len, given))
    if not MIN_BARRELS <= barrels <= MAX_BARRELS:
        raise InputError(
            f"I can make a lock of {MIN_BARRELS} to {MAX_BARRELS} barrels, and that takes "
            f"{barrels}. Try a {'longer' if barrels < MIN_BARRELS else 'shorter'} word."
        )
    if len(given) > MOST_ROWS:
        raise InputError(
            f"A lock has up to {MOST_ROWS} rows, and that takes {len(given)}, one for each word. "
            "Use fewer words."
        )
    alphabet = dictionary.alphabet
    rows = given + _other_rows(given, barrels, dictionary, Random(f"{given} {deal}"))
    if len(rows) < FEWEST_ROWS:
        raise InputError(
            f"{dictionary.name} has too few words of {barrels} letters to fill a lock. "
            "Try a word of another length, or a larger dictionary."
        )
    faces = [alphabet.capitals(alphabet.fold(row)).ljust(barrels, BLANK_FACE) for row in rows]
    return MadeLock(rows, ["".join(barrel) for barrel in zip(*faces, strict=True)])


def _other_rows(
    given: list[str], barrels: int, dictionary: Dictionary, chance: Random
) -> list[str]:
    """Choose words that repeat no letter on any barrel: as many as fit, up to a lockful."""
    group = dictionary.index.groups.get(barrels)
    if group is None:
        return []
    wanted = max(USUAL_ROWS - len(given), 0)
    best: list[int] = []
    for pool in words_to_deal(group, dictionary):
        for word in given:
            pool = _clear_of(dictionary.alphabet.encode(word), group, pool)
        for _ in range(_TRIES):
            best = max(best, _draw(group, pool, wanted, chance), key=len)
            if len(best) == wanted:
                return list(map(group.spelling_at, best))
    return list(map(group.spelling_at, best))


def words_to_deal(group: LengthGroup, dictionary: Dictionary) -> Iterator[int]:
    """Give the sets of words to draw from, the most fitting first."""
    offered = dictionary.offered(group)
    if not dictionary.english:
        yield offered
        return
    yield dictionary.warm(group)
    # Fewer rows are better than ABUSED beside a name. But an uploaded list may lack warm words.
    if dictionary.is_bundled:
        return
    for least in range(_BEST_KNOWN, EVERYDAY - 1, -1):
        yield offered & sum(
            words for grade, words in group.by_familiarity.items() if grade >= least
        )


def _draw(group: LengthGroup, pool: int, wanted: int, chance: Random) -> list[int]:
    """Take words at random, each time clearing those that share a letter with it on a barrel."""
    slots: list[int] = []
    while pool and len(slots) < wanted:
        slots += bits.slots(pool, group.size, skip=chance.randrange(pool.bit_count()), limit=1)
        pool = _clear_of(group.codes_at(slots[-1]), group, pool)
    return slots


def _clear_of(codes: bytes, group: LengthGroup, pool: int) -> int:
    for by_letter, code in zip(group.at, codes, strict=False):
        pool &= ~by_letter[code]
    return pool
