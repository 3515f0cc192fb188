"""Letter a lock's barrels so that every row is a word."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from core.dictionaries import bundled
from core.dictionaries.dictionary import Dictionary
from core.engine.locks import BLANK_FACE, PRESETS, Lock
from core.errors import InputError
from core.index import bits
from core.index.groups import EVERYDAY, LengthGroup
from core.letters import Alphabet
from core.solvers.padlock.lettering import GAP

FEWEST_BARRELS = 3
FEWEST_ROWS, USUAL_ROWS, MOST_ROWS = 3, 7, 10
_ROWS_OF_PRAISE = 5
_FEWEST_DEALT = 2  # However many rows were given, while there is room.
_BEST_KNOWN = 8  # The familiarity that is tried first.
_TRIES = 30


class MadeLock(NamedTuple):
    """A lock that is made for one word.

    `rows` has what each row reads, the gate first. `dials` has each barrel's faces in capitals, in
    the same order, with _ for a blank one between two words or after a short one.

    >>> made = Padlock("sarah", reveals="james").solve(english).made_lock
    >>> made.rows[:2], made.dials[0][:2]
    (['sarah', 'james'], 'SJ')
    """

    rows: list[str]
    dials: list[str]


def make_lock(
    given: list[str], dictionary: Dictionary, deal: int, *, praising: bool, any_word: bool = False
) -> MadeLock:
    """Make a lock whose first rows are the `given` ones. Each `deal` has other words.

    They are praise if it is `praising`, and otherwise things. `any_word` is as for `words_to_deal`.
    """
    barrels = max(*map(len, given), FEWEST_BARRELS)
    if len(given) > MOST_ROWS:
        raise InputError(
            f"A lock has up to {MOST_ROWS} rows, and that takes {len(given)}. Use fewer words."
        )
    alphabet, rows = dictionary.alphabet, list(given)
    if group := dictionary.index.groups.get(barrels):
        pools = words_to_deal(group, dictionary, praising=praising, any_word=any_word)
        wanted = _ROWS_OF_PRAISE if praising else USUAL_ROWS - len(given)
        wanted = min(max(wanted, _FEWEST_DEALT), MOST_ROWS - len(given))
        pools = (_without_letters_of(given, pool, group, alphabet) for pool in pools)
        rows += _best_draw(group, pools, wanted, Random(f"{given} {deal}"))
    if len(rows) < FEWEST_ROWS:
        raise InputError(
            f"{dictionary.name} has too few suitable words of {barrels} letters to fill a lock. "
            "Try a word of another length, or a larger dictionary."
        )
    faces = [alphabet.capitals(faces_of(alphabet.fold(row), barrels)) for row in rows]
    return MadeLock(rows, ["".join(barrel) for barrel in zip(*faces, strict=True)])


def faces_of(row: str, barrels: int) -> str:
    """Write a row as its barrels show it, with blank faces in its gaps and after its end."""
    return row.replace(GAP, BLANK_FACE).ljust(barrels, BLANK_FACE)


def as_made_for(given: list[str], lock: Lock) -> MadeLock | None:
    """Recognise a made lock's barrels when they are pasted back: their first rows are `given`."""
    shown = lock.rows([0] * len(lock.dials))
    rows = [row.replace(BLANK_FACE, GAP).rstrip() for row in shown]
    has_the_name = rows[: len(given)] == list(map(lock.alphabet.fold, given))
    is_on_sale = lock.typed_out in PRESETS.values()  # Those are lettered to show words too.
    if is_on_sale or not (given and has_the_name and FEWEST_ROWS <= len(rows) <= MOST_ROWS):
        return None
    return MadeLock(given + rows[len(given) :], lock.typed_out.split())


def words_to_deal(
    group: LengthGroup, dictionary: Dictionary, *, praising: bool, any_word: bool
) -> Iterator[int]:
    """Give the sets of words to draw from, the most fitting first.

    With `any_word`, an uploaded list that lacks praise or things can use its everyday words.
    """
    offered = dictionary.offered(group)
    if not dictionary.english:  # No other language's words are labelled.
        yield offered
        return
    yield dictionary.offered_among(group, bundled.praise() if praising else bundled.things())
    if any_word and not dictionary.is_bundled:
        for least in range(_BEST_KNOWN, EVERYDAY - 1, -1):
            yield offered & sum(
                words for grade, words in group.by_familiarity.items() if grade >= least
            )


def _without_letters_of(rows: list[str], pool: int, group: LengthGroup, alphabet: Alphabet) -> int:
    """Clear the words that would repeat one of these rows' letters on its barrel."""
    for row in rows:
        for by_letter, face in zip(group.at, alphabet.fold(row), strict=False):
            if face in alphabet.letters:
                pool ^= pool & by_letter[alphabet.letters.index(face)]
    return pool


def _best_draw(group: LengthGroup, pools: Iterable[int], wanted: int, chance: Random) -> list[str]:
    """Choose words that repeat no letter on any barrel: as many as fit, up to those wanted."""
    best: list[int] = []
    for pool in pools:
        for _ in range(_TRIES):
            if len(best) < wanted:
                best = max(best, _draw(group, pool, wanted, chance), key=len)
    return list(map(group.spelling_at, best))


def _draw(group: LengthGroup, pool: int, wanted: int, chance: Random) -> list[int]:
    """Take words at random, each time clearing those that share a letter with it on a barrel."""
    slots: list[int] = []
    while pool and len(slots) < wanted:
        slots += bits.slots(pool, group.size, skip=chance.randrange(pool.bit_count()), limit=1)
        for by_letter, code in zip(group.at, group.codes_at(slots[-1]), strict=True):
            pool ^= pool & by_letter[code]  # `& ~` would first copy the whole set.
    return slots
