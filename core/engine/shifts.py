"""Padlock twins: words that show on a lock's barrels at the same time."""

from typing import NamedTuple

from core.dictionaries.dictionary import Dictionary, LeftOut
from core.engine.locks import BLANK_FACE, Lock
from core.engine.matches import Match, spell
from core.engine.racks import Rack


class Twin(NamedTuple):
    """A `word` on another row of a padlock, `shift` faces onwards from the gate.

    `common` says whether it is an everyday word.

    >>> Padlock("sleep").solve(english).twins
    [Twin(word='bunny', shift=9, common=True)]
    """

    word: str
    shift: int
    common: bool


def spellings_of(folded: str, dictionary: Dictionary, *, common: bool = False) -> list[Match]:
    """Give a word's entries in the list, hidden or not."""
    spellings = dictionary.find(folded)
    if not spellings:
        return []
    group = dictionary.index.groups[len(folded)]
    if common:
        spellings &= group.flags.common
    return spell(Rack(dictionary), group, spellings, limit=spellings.bit_count())


def twins_in(
    rows: list[str], dictionary: Dictionary, *, common: bool
) -> tuple[list[Twin], LeftOut]:
    """Find the words on the rows beyond the gate, and count those that are left out."""
    twins, left_out = [], LeftOut()
    for shift, row in enumerate(rows[1:], 1):
        folded = row.rstrip(BLANK_FACE)
        if spellings := dictionary.find(folded):
            group = dictionary.index.groups[len(folded)]
            shown = dictionary.shown(group, spellings, common=common)
            left_out += shown.left_out
            matches = spell(Rack(dictionary), group, shown.words, limit=shown.words.bit_count())
            twins += [Twin(match.word, shift, match.common) for match in matches]
    return twins, left_out


def has_twins_to_offer(word: str, lock: Lock | None, dictionary: Dictionary) -> bool:
    """Whether a word has a twin, and neither it nor any of its twins is crude or hidden."""
    alphabet = dictionary.alphabet
    folded = alphabet.fold(word)
    lock = lock or Lock.with_every_letter(len(folded), alphabet)
    twins, _ = twins_in(lock.rows(lock.setting(folded)), dictionary, common=False)
    return bool(twins) and all(map(dictionary.offers, [word, *(twin.word for twin in twins)]))
