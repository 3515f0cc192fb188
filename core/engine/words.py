"""An ordered answer that stays a handful of bitsets: only the words on a page are spelled out."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from operator import attrgetter
from typing import Literal, TypeVar

from core.dictionaries.dictionary import Dictionary
from core.engine.matches import Match, spell
from core.engine.racks import Rack, by_face_value
from core.index.groups import LengthGroup, WordSets
from core.letters import capitals
from core.phrases import plural

T = TypeVar("T")
Sort = Literal["length", "score", "alpha"]
Run = tuple[LengthGroup, int, int]  # Some words of a group, and how many they are.

_CHUNK = 5000


class Words:
    """The words that a query found.

    `total` counts those that are shown, and `hidden` those that are not. Iterate, or take a `page`.
    """

    def __init__(
        self,
        dictionary: Dictionary,
        found: WordSets,
        *,
        common: bool = False,
        order: Sort | Literal["common"] = "length",
        rack: Rack | None = None,
    ) -> None:
        self.dictionary = dictionary
        self.order = order
        self.total = self.hidden = 0
        self.lengths: dict[int, int] = {}  # How many words there are of each, longest first.
        self._rack = rack or Rack(dictionary)
        self._runs: list[Run] = []
        for group, words in found:
            if common:
                words &= group.flags.common
            if hidden := words & dictionary.hidden[group.length]:
                self.hidden += hidden.bit_count()
                words ^= hidden
            if words:
                count = group.size if words is group.everything else words.bit_count()
                self.lengths[group.length] = count
                self.total += count
                self._runs.append((group, words, count))

    @property
    def widest(self) -> int:
        """No word has more letters, or is spelled with more characters, than this."""
        return max((max(group.width, group.length) for group, _, _ in self._runs), default=0)

    @property
    def pangrams(self) -> int:
        rack = self._rack
        if not (rack.reuse and rack.letters):
            return 0
        long_enough = (run for run in self._runs if run[0].length >= len(rack.counts))
        return sum(rack.uses_every_letter(group, run).bit_count() for group, run, _ in long_enough)

    def sections(self, page: list[Match]) -> Iterator[tuple[str, Iterator[Match]]]:
        """A page's words under the headings that suit this answer's order."""
        if self.order != "length":
            return groupby(page, self._heading)
        return by_length(page, self.lengths)

    def _heading(self, match: Match) -> str:
        if self.order == "score":
            return plural(match.score or 0, "point")
        if self.order == "alpha":
            return capitals(self.dictionary.alphabet.fold(match.word)[0])
        if self.order == "common" and self.dictionary.english:
            return f"{'Everyday' if match.common else 'Other'} words of {match.length} letters"
        return _length_heading(match.length, self.lengths)

    def __iter__(self) -> Iterator[Match]:
        for start in range(0, self.total, _CHUNK):
            yield from self.page(start, _CHUNK)

    def page(self, start: int = 0, count: int = 50) -> list[Match]:
        """Up to `count` words, from the one at `start`."""
        if start < 0 or count < 0:
            raise ValueError("start and count can't be negative")
        count = min(count, self.total - start)
        if count <= 0:
            return []
        if self.order == "alpha":
            matches = self._alphabetical(self._runs, 0, start, count)
        else:
            matches = []
            for group, words, size in self._ordered_runs():
                if start < size:
                    matches += spell(self._rack, group, words, start, count - len(matches))
                    if len(matches) == count:
                        break
                start = max(start - size, 0)
        return matches

    def _ordered_runs(self) -> Iterable[Run]:
        if self.order == "score":
            return self._by_score()
        if self.order == "common":
            return _runs_of(
                (group, words & (group.flags.common if everyday else ~group.flags.common))
                for everyday in (True, False)
                for group, words, _ in self._runs
            )
        return self._runs

    def _by_score(self) -> Iterator[Run]:
        rack = self._rack
        tables = [
            (group, words, rack.by_score(group, words) if rack.blanks else by_face_value(group))
            for group, words, _ in self._runs
        ]
        return _runs_of(
            (group, words & table[score])
            for score in range(max(max(table) for _, _, table in tables), -1, -1)
            for group, words, table in tables
            if score in table
        )

    def _alphabetical(self, runs: list[Run], depth: int, start: int, count: int) -> list[Match]:
        """A page of words that share `depth` first letters, found by skipping whole initials."""
        alphabet = self.dictionary.alphabet
        longer = [(group, words) for group, words, _ in runs if group.length > depth]
        if not longer or sum(size for _, _, size in runs) <= 2 * count + 50:
            every = [match for group, run, _ in runs for match in spell(self._rack, group, run)]
            every.sort(key=lambda match: (alphabet.encode(alphabet.fold(match.word)), match.word))
            return every[start : start + count]
        matches: list[Match] = []
        for code in range(-1, len(alphabet)):
            if code < 0:
                branch = [run for run in runs if run[0].length == depth]
            else:
                branch = list(
                    _runs_of((group, run & group.at[depth][code]) for group, run in longer)
                )
            if start < (size := sum(size for _, _, size in branch)):
                matches += self._alphabetical(branch, depth + 1, start, count - len(matches))
                if len(matches) == count:
                    break
            start = max(start - size, 0)
        return matches


def by_length(page: Iterable[T], lengths: Mapping[int, int]) -> Iterator[tuple[str, Iterator[T]]]:
    """Words, or groups of them, under a heading for each `length`."""
    for length, alike in groupby(page, attrgetter("length")):
        yield _length_heading(length, lengths), alike


def _length_heading(length: int, lengths: Mapping[int, int]) -> str:
    return f"{length} letters ({lengths[length]:,})"


def _runs_of(found: Iterable[tuple[LengthGroup, int]]) -> Iterator[Run]:
    return ((group, words, words.bit_count()) for group, words in found if words)
