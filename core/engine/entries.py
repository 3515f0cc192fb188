"""Search the bundled names and phrases."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from core.dictionaries import bundled
from core.dictionaries.dictionary import Dictionary, LeftOut
from core.dictionaries.entries import Entry
from core.engine.filters import with_letters
from core.engine.words import Words
from core.index import bits
from core.index.build import build_index
from core.index.groups import Index, WordSets
from core.letters import Alphabet

MAX_ENTRIES = 1000


class FoundEntries(NamedTuple):
    shown: list[Entry]
    left_out: LeftOut
    more: bool  # Whether there are others, beyond the best known.


def find_entries(
    dictionary: Dictionary, narrow: Callable[[WordSets], WordSets], *, common: bool = False
) -> FoundEntries:
    """Find the best-known names and phrases that `narrow` keeps. Only the bundled list has any."""
    if dictionary.entries is None:
        return FoundEntries([], LeftOut(), more=False)
    index = dictionary.entries.index
    unfiltered = Dictionary(dictionary.name, index, hide_slurs=False)
    matches = Words(unfiltered, narrow(index.everything), common=common, order="familiar")
    best = [Entry(match.word, match.familiarity or 0) for match in matches.page(0, MAX_ENTRIES)]
    shown = [entry for entry in best if dictionary.shows(entry.text)]
    left_out = dictionary.left_out(entry.text for entry in set(best).difference(shown))
    return FoundEntries(shown, left_out, more=matches.total > MAX_ENTRIES)


def entries_spelled(folded: str, dictionary: Dictionary) -> FoundEntries:
    """Find the names and phrases that have these letters, in this order."""
    codes = dictionary.alphabet.encode(folded)
    return find_entries(
        dictionary,
        lambda every: [
            (group, group.starting_with(codes, words))
            for group, words in every
            if group.length == len(codes)
        ],
    )


def entries_made_of(folded: str, dictionary: Dictionary, *, common: bool) -> FoundEntries:
    """Find the names and phrases that have these letters, in any order."""
    codes = dictionary.alphabet.encode(folded)
    return find_entries(
        dictionary,
        lambda every: with_letters(
            [(group, words) for group, words in every if group.length == len(codes)], codes
        ),
        common=common,
    )


def first_names_among(search: Callable[[Index], WordSets], dictionary: Dictionary) -> list[str]:
    """Give the first names that a search finds, longest first. Only the bundled list has any."""
    if not dictionary.is_bundled:
        return []
    found = search(_index_of_first_names())
    folded = (
        group.spelling_at(slot) for group, names in found for slot in bits.slots(names, group.size)
    )
    return [bundled.first_names()[name] for name in folded if dictionary.shows(name)]


@cache
def _index_of_first_names() -> Index:
    return build_index(bundled.first_names(), Alphabet())
