"""What all answers share. Each gives its own JSON, text and download."""

import shutil
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar
from urllib.parse import quote

from core.dictionaries.dictionary import Dictionary
from core.wording import plural

Fields = dict[str, object]


class Answer(ABC):
    dictionary: Dictionary
    hidden: int  # The results that the settings left out.
    held_back: int = 0  # Those that a game did.

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._gist()}>"

    def _gist(self) -> str:
        """Say in a few words what the answer is."""
        return f"from {self.dictionary.name}"

    @property
    def hint(self) -> str:
        """Why nothing could ever fit the question, where that is plain."""
        return ""

    @property
    def has_left_out_words(self) -> bool:
        return bool(self.hidden or self.held_back)

    def count_held_back(self) -> int:
        """Count the words that it would have shown but for a game, as results or in other ways."""
        return self.held_back

    @property
    def missing_from_lines(self) -> str:
        """What a pipe doesn't get though a terminal would, and how to get it."""
        return ""

    def as_json(self, limit: int) -> Fields:
        """Give the answer as the command line's JSON, with at most `limit` results."""
        always: Fields = {
            "total": 0,
            "hidden": 0,
            "dictionary": self.dictionary.name,
            "results": [],
        }
        return always | self.fields(limit)

    @abstractmethod
    def fields(self, limit: int) -> Fields:
        """Give this answer's own part of the JSON."""

    @abstractmethod
    def text(self, limit: int) -> Iterable[str]:
        """Write compact lines, for a person at a terminal."""

    def lines(self, limit: int) -> Iterable[str]:
        """Write lines for a pipe."""
        return self.text(limit)


class Listing(Answer):
    """An answer with results that can be counted, piped and downloaded."""

    noun: ClassVar[str] = "word"
    total: int

    def as_json(self, limit: int) -> Fields:
        return super().as_json(limit) | {"total": self.total, "hidden": self.hidden}

    @abstractmethod
    def lines(self, limit: int) -> Iterable[str]:
        """Write one result on each line."""

    def download(self) -> Iterable[str]:
        return self.lines(self.total)

    def summary(self, limit: int, legend: Iterable[str] = (), noun: str = "") -> str:
        """Write the last line of the text: how many there are, and what its marks mean."""
        parts = [f"{plural(self.total, noun or self.noun)} in {self.dictionary.name}"]
        if self.total > limit:
            parts.append(f"{limit:,} shown (--limit 0 for all)")
        if self.hidden:
            parts.append(f"{self.hidden:,} hidden")
        return " · ".join([*parts, *legend])


def wrapped(heading: str, items: Iterable[str]) -> str:
    """Write a heading and its items as a paragraph that fits the terminal."""
    width = min(shutil.get_terminal_size().columns, 100)
    text = f"{heading}: {' '.join(items)}"
    return textwrap.fill(text, width, subsequent_indent="  ", break_long_words=False)


def wiktionary(word: str) -> str:
    return f"https://en.wiktionary.org/wiki/{quote(word)}"
