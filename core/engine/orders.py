"""Put sets of words in order, without spelling out any but those on the page."""

from collections.abc import Iterable, Iterator, Mapping

from core.engine.matches import Match, spell
from core.engine.racks import Rack
from core.index.groups import LengthGroup

Run = tuple[LengthGroup, int, int]  # Some words of one length, and how many they are.


def runs_of(word_sets: Iterable[tuple[LengthGroup, int]]) -> Iterator[Run]:
    return ((group, words, words.bit_count()) for group, words in word_sets if words)


def ranked(runs: list[Run], tables: Iterable[Mapping[int, int]]) -> Iterator[Run]:
    """Put the highest rank first, given each run's words by rank."""
    paired = list(zip(runs, tables, strict=True))
    ranks = {rank for _, table in paired for rank in table}
    return runs_of(
        (group, words & table[rank])
        for rank in sorted(ranks, reverse=True)
        for (group, words, _), table in paired
        if rank in table
    )


def alphabetical(
    runs: list[Run], rack: Rack, start: int, count: int, depth: int = 0
) -> list[Match]:
    """Give a page of words that share `depth` first letters, by skipping whole initials."""
    alphabet = rack.alphabet
    longer = [(group, words) for group, words, _ in runs if group.length > depth]
    if not longer or sum(size for _, _, size in runs) <= 2 * count + 50:
        every = [match for group, run, _ in runs for match in spell(rack, group, run)]
        every.sort(key=lambda match: (alphabet.encode(alphabet.fold(match.word)), match.word))
        return every[start : start + count]
    matches: list[Match] = []
    for code in range(-1, len(alphabet)):
        if code < 0:
            branch = [run for run in runs if run[0].length == depth]
        else:
            branch = list(runs_of((group, run & group.at[depth][code]) for group, run in longer))
        if start < (size := sum(size for _, _, size in branch)):
            matches += alphabetical(branch, rack, start, count - len(matches), depth + 1)
            if len(matches) == count:
                break
        start = max(start - size, 0)
    return matches
