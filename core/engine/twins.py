"""Padlock twins: words that show on a lock's barrels at the same time."""

from typing import NamedTuple

from core.dictionaries.dictionary import Dictionary
from core.engine.locks import BLANK_FACE
from core.engine.matches import Match, spell
from core.engine.racks import Rack


class Twin(NamedTuple):
    word: str
    shift: int  # How many faces onwards from the gate it shows.
    common: bool


def spellings_of(folded: str, dictionary: Dictionary, *, common: bool = False) -> list[Match]:
    """A word's entries in the list, hidden or not."""
    if not (found := dictionary.find(folded)):
        return []
    group = dictionary.index.groups[len(folded)]
    found &= group.flags.common if common else found
    return spell(Rack(dictionary), group, found, limit=found.bit_count())


def twins_in(rows: list[str], dictionary: Dictionary, *, common: bool) -> tuple[list[Twin], int]:
    """Find the words on the rows beyond the gate, and count those that are hidden."""
    twins, hidden = [], 0
    for shift, row in enumerate(rows[1:], 1):
        folded = row.rstrip(BLANK_FACE)
        if spellings := dictionary.find(folded):
            group = dictionary.index.groups[len(folded)]
            spellings, hidden_here = dictionary.sift(group, spellings, common=common)
            hidden += hidden_here
            matches = spell(Rack(dictionary), group, spellings, limit=spellings.bit_count())
            twins += [Twin(match.word, shift, match.common) for match in matches]
    return twins, hidden
