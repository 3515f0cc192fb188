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
    hidden: int  # The results that were left out.

    @property
    def hint(self) -> str:
        """Why nothing could ever fit the question, where that is plain."""
        return ""

    @property
    def left_out(self) -> int:
        """How many hidden words would have been shown in some way."""
        return self.hidden

    def as_json(self, limit: int) -> Fields:
        always: Fields = {
            "total": 0,
            "hidden": 0,
            "dictionary": self.dictionary.name,
            "results": [],
        }
        return always | self.fields(limit)

    @abstractmethod
    def fields(self, limit: int) -> Fields:
        """Its own part of the JSON."""

    @abstractmethod
    def text(self, limit: int) -> Iterable[str]:
        """Compact lines, for a person at a terminal."""

    def lines(self, limit: int) -> Iterable[str]:
        """Lines for a pipe."""
        return self.text(limit)


class Listing(Answer):
    """An answer with results that can be counted, piped and downloaded."""

    noun: ClassVar[str] = "word"
    total: int

    def as_json(self, limit: int) -> Fields:
        return super().as_json(limit) | picked(self, "total hidden")

    @abstractmethod
    def lines(self, limit: int) -> Iterable[str]:
        """One result on each."""

    def download(self) -> Iterable[str]:
        return self.lines(self.total)

    def summary(self, limit: int, legend: Iterable[str] = (), noun: str = "") -> str:
        parts = [f"{plural(self.total, noun or self.noun)} in {self.dictionary.name}"]
        if self.total > limit:
            parts.append(f"{limit:,} shown (--limit 0 for all)")
        if self.hidden:
            parts.append(f"{self.hidden:,} hidden")
        return " · ".join([*parts, *legend])


def picked(source: object, names: str) -> Fields:
    return {name: getattr(source, name) for name in names.split()}


def wrapped(heading: str, items: Iterable[str]) -> str:
    width = min(shutil.get_terminal_size().columns, 100)
    text = f"{heading}: {' '.join(items)}"
    return textwrap.fill(text, width, subsequent_indent="  ", break_long_words=False)


def wiktionary(word: str) -> str:
    return f"https://en.wiktionary.org/wiki/{quote(word)}"
