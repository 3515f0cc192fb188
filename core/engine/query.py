"""What all queries share."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from core.dictionaries.dictionary import Dictionary
from core.errors import InputError
from core.index.groups import WordSets
from core.letters import MAX_LETTERS, MIN_LETTERS
from core.phrases import listing, quote

Answer = TypeVar("Answer", covariant=True)

# Below this, an answer takes less time than handing it to a thread.
_QUICK_WORDS = 500_000


@dataclass(frozen=True, kw_only=True)
class Query(ABC, Generic[Answer]):
    """A question as it was typed. `common` limits the answer to everyday words."""

    common: bool = False
    slow: ClassVar[bool] = False

    @abstractmethod
    def solve(self, dictionary: Dictionary) -> Answer:
        """Answer it, or raise `InputError`."""

    def _check_common(self, dictionary: Dictionary) -> None:
        if self.common:
            dictionary.require_english("Everyday words", "common")


async def solve(query: Query[Answer], dictionary: Dictionary) -> Answer:
    """Answer a query without holding up the event loop."""
    if query.slow:
        return await asyncio.to_thread(query.solve, dictionary)
    return await off_loop_if_large(dictionary, lambda: query.solve(dictionary))


async def off_loop_if_large(dictionary: Dictionary, work: Callable[[], Answer]) -> Answer:
    return await asyncio.to_thread(work) if len(dictionary) > _QUICK_WORDS else work()


def check_choice(value: str, choices: Collection[str], what: str) -> None:
    if value not in choices:
        raise InputError(f"{quote(value)} isn't a {what}. Choose {listing(choices, 'or')}.")


def check_range(value: int, low: int, high: int, what: str) -> None:
    if not low <= value <= high:
        raise InputError(f"{what} must be from {low} to {high}.")


def words_between(dictionary: Dictionary, shortest: int | None, longest: int | None) -> WordSets:
    """The words that the `min` and `max` options allow, longest first."""
    every = dictionary.index.everything
    if shortest is None and longest is None:
        return every
    low = MIN_LETTERS if shortest is None else shortest
    high = MAX_LETTERS if longest is None else longest
    check_range(low, 1, MAX_LETTERS, "min")
    check_range(high, MIN_LETTERS, MAX_LETTERS, "max")
    if low > high:
        raise InputError(f"min ({low}) is above max ({high}). Swap them, or leave one out.")
    return [(group, words) for group, words in every if low <= group.length <= high]
