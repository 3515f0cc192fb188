"""Long answers, a page at a time."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from bot.interactions.ids import ControlId
from bot.interactions.markup import DOT
from bot.interactions.replies import Button

LINE_CHARACTERS = 29  # What a phone shows without wrapping.
_HEADING_LINES = 1.25  # Small type, and the unfilled end of the line before.


def words_a_line(length: int) -> int:
    return max((LINE_CHARACTERS + len(DOT)) // (length + len(DOT)), 1)


def lines_taken(lengths: Mapping[int, int]) -> int:
    """Count the lines that so many words of each length fill, when each length starts a new one."""
    return sum(math.ceil(count / words_a_line(length)) for length, count in lengths.items())


class Page(NamedTuple):
    """One page of an answer: which of how many it is, and which results it holds."""

    number: int  # From 0.
    pages: int
    start: int
    size: int

    @classmethod
    def of(cls, total: int, size: int, wanted: int) -> "Page":
        """Give the page that is wanted, or the last one if there are no longer so many."""
        pages = max(math.ceil(total / size), 1)
        number = min(wanted, pages - 1)
        return cls(number, pages, number * size, size)

    @classmethod
    def of_lines(cls, lengths: Mapping[int, int], lines: int, wanted: int) -> "Page":
        """Give a page of words that are in order of length. Each page fills so many lines."""

        def words_before(line: float) -> int:
            words = 0
            for length, count in lengths.items():
                line -= _HEADING_LINES
                words += min(max(math.ceil(line), 0) * words_a_line(length), count)
                line -= math.ceil(count / words_a_line(length))
            return words

        last_line = lines_taken(lengths) + _HEADING_LINES * len(lengths) - 1
        pages = max(int(last_line // lines) + 1, 1)
        number = min(wanted, pages - 1)
        start = words_before(number * lines)
        return cls(number, pages, start, words_before((number + 1) * lines) - start)

    @property
    def label(self) -> str:
        return f"page {self.number + 1:,} of {self.pages:,}" if self.pages > 1 else ""

    def buttons(self, make_id: Callable[[str, int], ControlId]) -> list[Button]:
        """Make the row that turns the pages. `make_id` takes a move's name and its page."""
        last = self.pages - 1
        if last == 0:
            return []
        moves = [
            ("‹ Back", "previous", max(self.number - 1, 0)),
            ("Next ›", "next", min(self.number + 1, last)),
        ]
        if last > 1:
            moves = [("«", "first", 0), *moves, ("»", "last", last)]
        return [
            Button(label, make_id(move, number), disabled=number == self.number)
            for label, move, number in moves
        ]
