"""What all answers share. Each gives its own JSON, text and download, and most are sequences."""

import shutil
import sys
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import ClassVar, TypeVar, cast, overload
from urllib.parse import quote

from core.dictionaries.dictionary import Dictionary
from core.wording import plural

Fields = dict[str, object]

T = TypeVar("T")
_CHUNK = 5000
_IN_A_REPR = 3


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

    @property
    def found_nothing(self) -> bool:
        """Whether the list has no word that answers the question, not even a hidden one."""
        return False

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

    def as_dicts(self) -> list[Fields]:
        """Give every result as a plain dict, with the fields that it has in the JSON.

        >>> Padlock("fizzy").solve(english).as_dicts()[0]["word"]
        'kneed'
        """
        return cast(list[Fields], self.as_json(sys.maxsize)["results"])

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

    @property
    def found_nothing(self) -> bool:
        return not (self.total or self.has_left_out_words)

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


class AnswerSequence(Listing, Sequence[T]):
    """An answer that is a sequence. Only the results that are asked for are made."""

    @abstractmethod
    def page(self, start: int = 0, count: int = 50) -> list[T]:
        """Give up to `count` results, from the one at `start`."""

    @abstractmethod
    def _is_written(self, result: T, text: str) -> bool:
        """Whether someone who types a text means this result."""

    def __len__(self) -> int:
        return self.total

    def __iter__(self) -> Iterator[T]:
        for start in range(0, self.total, _CHUNK):
            yield from self.page(start, _CHUNK)

    @overload
    def __getitem__(self, place: int) -> T: ...
    @overload
    def __getitem__(self, place: slice) -> list[T]: ...
    def __getitem__(self, place: int | slice) -> T | list[T]:
        if not isinstance(place, slice):
            if not -self.total <= place < self.total:
                raise IndexError(f"the answer has only {plural(self.total, self.noun)}")
            return self.page(place % self.total, 1)[0]
        places = range(self.total)[place]
        first, last = sorted([places[0], places[-1]]) if places else (0, -1)
        return self.page(first, last - first + 1)[:: places.step]

    def __contains__(self, wanted: object) -> bool:
        return any(self._matches(wanted))

    def count(self, wanted: object) -> int:
        return sum(self._matches(wanted))

    def index(self, wanted: object, start: int = 0, stop: int | None = None) -> int:
        places = range(self.total)[start:stop]
        for place, is_match in enumerate(islice(self._matches(wanted), places.stop)):
            if is_match and place in places:
                return place
        raise ValueError(f"{wanted!r} is not in the answer")

    def _matches(self, wanted: object) -> Iterator[bool]:
        if isinstance(wanted, str):
            return (self._is_written(result, wanted) for result in self)
        return (result == wanted for result in self)

    def _gist(self) -> str:
        first = ", ".join(self.lines(min(self.total, _IN_A_REPR)))
        more = ", …" if self.total > _IN_A_REPR else ""
        return f"{plural(self.total, self.noun)}{f' ({first}{more})' if first else ''}"
