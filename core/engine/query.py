"""What all queries share."""

import asyncio
from abc import ABC, abstractmethod
from argparse import ArgumentParser
from collections.abc import Callable, Collection
from dataclasses import dataclass, fields
from typing import ClassVar, Generic, TypeVar

from core.dictionaries.dictionary import Dictionary
from core.engine.answer import Answer
from core.errors import InputError
from core.letters import MAX_TYPED, split_words
from core.phrases import listing, quote

A = TypeVar("A", bound=Answer, covariant=True)
T = TypeVar("T")

# Below this, an answer takes less time than handing it to a thread.
_QUICK_WORDS = 500_000


@dataclass(frozen=True, kw_only=True)
class Query(ABC, Generic[A]):
    """A question as it was typed. `common` limits the answer to everyday words."""

    name: ClassVar[str]  # In button ids and downloads, so it never changes.
    command: ClassVar[str]
    summary: ClassVar[str]
    slow: ClassVar[bool] = False

    common: bool = False

    @staticmethod
    @abstractmethod
    def add_flags(parser: ArgumentParser) -> None:
        """Its command-line arguments, each named after the field that it fills."""

    @abstractmethod
    def solve(self, dictionary: Dictionary) -> A:
        """Answer it, or raise `InputError`."""

    async def solve_async(self, dictionary: Dictionary) -> A:
        if self.is_slow():
            return await asyncio.to_thread(self.solve, dictionary)
        return await off_loop_if_large(dictionary, lambda: self.solve(dictionary))

    def is_slow(self) -> bool:
        """Whether it can take long enough to need a thread and a turn."""
        return self.slow

    def typed_letters(self, dictionary: Dictionary) -> list[str]:
        """The folded letters of each option that is free text, and of each word in those."""
        texts = (getattr(self, f.name) for f in fields(self) if f.type in (str, str | None))
        parts = (part for text in texts if text for part in [text, *split_words(text[:MAX_TYPED])])
        fold = dictionary.alphabet.fold
        return ["".join(filter(str.isalpha, fold(part[:MAX_TYPED]))) for part in parts]

    def _check_common(self, dictionary: Dictionary) -> None:
        if self.common:
            dictionary.require_english("Everyday words", "common")


async def solve(query: Query[A], dictionary: Dictionary) -> A:
    """Answer a query without holding up the event loop."""
    return await query.solve_async(dictionary)


async def off_loop_if_large(dictionary: Dictionary, work: Callable[[], T]) -> T:
    return await asyncio.to_thread(work) if len(dictionary) > _QUICK_WORDS else work()


def check_choice(value: str, choices: Collection[str], what: str) -> None:
    if value not in choices:
        raise InputError(f"{quote(value)} isn't a {what}. Choose {listing(choices, 'or')}.")


def check_range(value: int, low: int, high: int, what: str) -> None:
    if not low <= value <= high:
        raise InputError(f"{what} must be from {low} to {high}.")
