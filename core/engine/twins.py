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
    """The words on the rows beyond the gate, and how many more are hidden."""
    twins, hidden = [], 0
    for shift, row in enumerate(rows[1:], 1):
        word = row.rstrip(BLANK_FACE)
        if matches := spellings_of(word, dictionary, common=common):
            if dictionary.hides(word):
                hidden += len(matches)
            else:
                twins += [Twin(match.word, shift, match.common) for match in matches]
    return twins, hidden
