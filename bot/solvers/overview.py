"""The first screen of a long answer: a row of its words for each length."""

from collections.abc import Callable, Iterable
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from bot.interactions.markup import DOT, small
from bot.interactions.meanings import linked, meaning_of
from bot.interactions.paging import words_a_line
from bot.solvers.screen import Screen
from core import Match, Words
from core.wording import plural

SHORTEST_ROW = 3  # Nobody needs to be told of "an", "as" and "at".


class LengthRow(NamedTuple):
    """Some words of one length, and a count of those that it leaves out."""

    length: int
    matches: list[Match]
    more: int = 0


def rows_of(matches: Iterable[Match]) -> list[LengthRow]:
    """Put words that are in order of length into rows."""
    by_length = groupby(matches, attrgetter("length"))
    return [LengthRow(length, list(alike)) for length, alike in by_length]


def best_row(words: Words, length: int, lines: int, *, everyday: bool) -> LengthRow:
    """Fill so many lines with the best-known words of one length, or only with everyday ones."""
    total, room = words.lengths[length], lines * words_a_line(length)
    if total > room > 2:
        room -= 1  # For the count of the others.
    matches = words.best_of_length(length, room, common=everyday)
    return LengthRow(length, matches, total - len(matches))


def row_lines(
    rows: Iterable[LengthRow], screen: Screen, shown: Callable[[Match], str]
) -> list[str]:
    """Write each row after its length."""
    lines = []
    for length, matches, more in rows:
        words = screen.veiled(DOT.join(map(shown, matches)))
        if not matches:
            words = plural(more, "uncommon word")
        elif more:
            words += f"\u00a0+{more:,}"
        lines.append(f"`{length:>2}` {words}")
    return lines


async def meaning_line(row: LengthRow, screen: Screen) -> str:
    """Say what a row's first word means if it is rare, or link to where it can be looked up."""
    first = row.matches[0]
    if first.common:
        return ""
    word = first.word
    senses = (await screen.dictionary.meanings([word]))[word]
    if not senses:
        link = linked("Look it up in Wiktionary", word) if screen.dictionary.english else ""
        return small(screen.veiled(link))
    meaning = meaning_of(word, senses)
    return small(screen.veiled(meaning if len(row.matches) == 1 else f"{word}{DOT}{meaning}"))
