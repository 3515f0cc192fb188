"""Long answers, a page at a time."""

import math
from collections.abc import Callable
from typing import NamedTuple

from bot.interactions.replies import Button


class Page(NamedTuple):
    """One page of an answer: which it is, how many there are, and how many results each holds."""

    number: int  # From 0.
    pages: int
    size: int

    @classmethod
    def of(cls, total: int, size: int, wanted: int) -> "Page":
        """Give the page that is wanted, or the last one if there are no longer so many."""
        pages = max(math.ceil(total / size), 1)
        return cls(min(wanted, pages - 1), pages, size)

    @property
    def start(self) -> int:
        return self.number * self.size

    @property
    def label(self) -> str:
        return f"page {self.number + 1:,} of {self.pages:,}" if self.pages > 1 else ""

    def buttons(self, make_id: Callable[[str, int], str]) -> list[Button]:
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
