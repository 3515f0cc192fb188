"""The first screen of a long answer: a row of its words for each length."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from bot.interactions.markup import DOT, small
from bot.interactions.meanings import linked, meaning_of
from bot.interactions.paging import words_a_line
from bot.solvers.ids import View
from bot.solvers.screen import Screen
from bot.solvers.word_lists import has_both_kinds, written
from core import Match, Words

SHORTEST_ROW = 3  # Where room is short, nobody needs to be told of "an", "as" and "at".
_ROOM_FOR_A_LENGTH = 36  # Characters for its two rows' labels, counts and spoilers.
_LONGEST_LENGTHS, _WORDS_OF_A_LONG_LENGTH = 3, 12
_MOST_HIDDEN_COUNTED = 100  # A round holds back thousands, which have a note of their own.


class LengthRow(NamedTuple):
    """Some words of one length, and a count of those that it leaves out."""

    length: int
    matches: list[Match]
    more: int = 0


def fill_rows(words: Words, lengths: Iterable[int], lines: int, counted: Words) -> list[LengthRow]:
    """Fill so many lines with the best-known words of these lengths.

    A row that needs less than its share of the lines leaves the rest to the others. Each counts
    the words of its length in `counted` that it doesn't show.
    """
    needs = {length: math.ceil(words.lengths[length] / words_a_line(length)) for length in lengths}
    rows = []
    for length, share in _shares(needs, lines).items():
        total, room = counted.lengths[length], share * words_a_line(length)
        if words.lengths[length] > room > 2:
            room -= 1  # For the count of the others.
        matches = words.best_of_length(length, room)
        rows.append(LengthRow(length, matches, total - len(matches)))
    return sorted(rows, reverse=True)


def whole_or_selected(words: Words, lengths: Sequence[int], lines: int) -> list[LengthRow]:
    """Fill rows with all of some words if they fit, and otherwise with those fit to offer."""
    rows = fill_rows(words, lengths, lines, words)
    if sum(len(row.matches) for row in rows) == words.total:
        return rows
    offered = words.only_offered()
    return fill_rows(offered, [one for one in lengths if one in offered.lengths], lines, words)


def _shares(needs: Mapping[int, int], lines: int) -> dict[int, int]:
    shares: dict[int, int] = {}
    for length in sorted(needs, key=needs.__getitem__):
        shares[length] = min(needs[length], max(lines // (len(needs) - len(shares)), 1))
        lines -= shares[length]
    return shares


def as_many_as_fit(words: Words, room: int) -> list[Match]:
    """Choose all the words if they fit in so many characters, and otherwise the best known.

    Every length has some. The longest have several, since those win the most games.
    """
    room -= _ROOM_FOR_A_LENGTH * len(words.lengths)
    if sum(count * (length + len(DOT)) for length, count in words.lengths.items()) <= room:
        return list(words)
    offered = words.only_offered()
    wanted = [match for length in offered.lengths for match in offered.best_of_length(length, 1)]
    for length in list(offered.lengths)[:_LONGEST_LENGTHS]:
        wanted += offered.best_of_length(length, _WORDS_OF_A_LONG_LENGTH)
    wanted += offered.in_order("familiar").page(0, room // (SHORTEST_ROW + len(DOT)))
    chosen = list(dict.fromkeys(wanted))
    sizes = accumulate(match.length + len(DOT) for match in chosen)
    return [match for match, size in zip(chosen, sizes, strict=True) if size <= room]


class Overview:
    """Writes a first screen's sections, and keeps track of what is on it."""

    def __init__(self, screen: Screen[View]) -> None:
        self._screen = screen
        self.rows: list[LengthRow] = []
        self.legend = ""

    @property
    def words(self) -> list[str]:
        return [match.word for row in self.rows for match in row.matches]

    async def section(self, rows: list[LengthRow], *, explained: bool = False) -> list[str]:
        """Write some rows. If they are `explained`, a rare first word has its meaning or a link."""
        screen = self._screen
        lines: list[str] = []
        # Below a section with no bold, bold would make its words look rare.
        may_be_bold = bool(self.legend) or not self.rows
        is_mixed = may_be_bold and has_both_kinds([match for row in rows for match in row.matches])
        for row in rows:
            words = [written(screen, match, bold=is_mixed) for match in row.matches]
            meaning = ""
            if explained and not (
                lines or row.matches[0].common or screen.covers(row.matches[0].word)
            ):
                words[0], meaning = await self._explained(words[0], row)
            more = f"\u00a0+{row.more:,}" if row.more else ""
            lines += [f"`{row.length:>2}` {screen.spoilered(DOT.join(words))}{more}", meaning]
        self.rows += rows
        self.legend = screen.legend if is_mixed else self.legend
        return lines

    async def everyday_then_rarer(self, chosen: list[Match], words: Words) -> list[str]:
        """Write rows of the everyday words among those chosen, and then of the rest in small print.

        A length that has no everyday word keeps its place, so that none seems to be skipped.
        """
        first: list[str] = []
        rarer: list[str] = []
        for length, total in words.lengths.items():
            matches = [match for match in chosen if match.length == length]
            everyday = [one for one in matches if one.common or not words.dictionary.english]
            rare = [one for one in matches if one not in everyday]
            more = total - len(matches)
            if everyday:
                first += await self.section([LengthRow(length, everyday, 0 if rare else more)])
            if rare:
                row, meaning = await self.section(
                    [LengthRow(length, rare, more)], explained=not first
                )
                (rarer if everyday else first).extend([small(row) if first else row, meaning])
        return [*first, *([small("**Rarer**"), *rarer] if rarer else [])]

    def would_have_shown(self, hidden: Words) -> int:
        """Count the hidden words that are longer than any here, or as well known as their row's."""
        least_known = {row.length: row.matches[-1].familiarity or 0 for row in self.rows}
        longest = max(least_known, default=0)
        return sum(
            match.length > longest
            or (
                match.length in least_known
                and (match.familiarity or 0) >= least_known[match.length]
            )
            for match in hidden.page(0, _MOST_HIDDEN_COUNTED)
        )

    async def _explained(self, shown: str, row: LengthRow) -> tuple[str, str]:
        """Give a row's first word and a line of its meaning or, with none, that word as a link."""
        word, dictionary = row.matches[0].word, self._screen.dictionary
        if senses := (await dictionary.meanings([word]))[word]:
            meaning = meaning_of(word, senses)
            meaning = meaning if len(row.matches) == 1 else f"{word}{DOT}{meaning}"
            return shown, small(self._screen.spoilered(meaning))
        return linked(shown, word) if dictionary.english else shown, ""
