"""Answers that are lists, and that behave as Python's sequences do."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeVar, overload

from core.engine.answer import Listing
from core.wording import plural

T = TypeVar("T")
_CHUNK = 5000
_IN_A_REPR = 3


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
