"""What all queries share."""

import asyncio
import re
from abc import ABC, abstractmethod
from argparse import ArgumentParser
from collections.abc import Collection
from dataclasses import dataclass, fields
from functools import cache
from typing import ClassVar, Generic, TypeVar, final, get_args, get_type_hints

from core.dictionaries.dictionary import Dictionary
from core.engine.answer import Answer
from core.errors import InputError
from core.letters import MAX_TYPED, split_words
from core.wording import listing, quote

A = TypeVar("A", bound=Answer, covariant=True)


@dataclass(frozen=True, kw_only=True)
class Query(ABC, Generic[A]):
    """A question, with its options as they were typed. Every solver's query is one of these.

    Each takes `common`, which limits the answer to everyday words, in English lists only. Nothing
    is checked until it is solved. `Query[A]` is a query whose answer is an `A`.

    >>> query: Query[PadlockAnswer] = Padlock("fizzy", common=True)
    >>> query.solve(english).total
    1
    """

    name: ClassVar[str]  # In button ids and downloads, so it never changes.
    command: ClassVar[str]
    summary: ClassVar[str]
    slow: ClassVar[bool] = False
    reads_files: ClassVar[bool] = (
        False  # Such as meanings. It then needs a thread, though not for long.
    )

    common: bool = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if missing := [name for name in ("name", "command", "summary") if not hasattr(cls, name)]:
            raise TypeError(f"The query {cls.__name__} has to set {listing(missing)}")

    @staticmethod
    @abstractmethod
    def add_flags(parser: ArgumentParser) -> None:
        """Add its command-line arguments, each named after the field that it fills."""

    @abstractmethod
    def find_answer(self, dictionary: Dictionary) -> A:
        """Do this solver's own work. Call `solve`, which first checks what all queries share."""

    @final
    def solve(self, dictionary: Dictionary) -> A:
        """Answer the query, or raise `InputError` with what is wrong with it."""
        self._check_common(dictionary)
        return self.find_answer(dictionary)

    async def solve_async(self, dictionary: Dictionary) -> A:
        """Answer the query, in a thread if it could hold up the event loop."""
        if self.needs_a_thread(dictionary):
            return await asyncio.to_thread(self.solve, dictionary)
        return self.solve(dictionary)

    def needs_a_thread(self, dictionary: Dictionary) -> bool:
        """Say whether it could hold up an event loop. An uploaded list's cost is unknown."""
        return self.is_slow() or self.reads_files or not dictionary.is_bundled

    def is_slow(self) -> bool:
        """Say whether it can take long enough to count as one of a person's searches."""
        return self.slow

    def typed_letters(self, dictionary: Dictionary) -> list[str]:
        """Give the folded letters of each option that is free text, and of each word in those."""
        parts = []
        for option, kinds in option_types(type(self)).items():
            if str in kinds and (text := getattr(self, option)):
                text = text[:MAX_TYPED]
                parts += [text, *split_words(text), *re.split(r"[\W\d_]+", text)]
        parts = list(dict.fromkeys(parts))
        return ["".join(filter(str.isalpha, dictionary.alphabet.fold(part))) for part in parts]

    def _check_common(self, dictionary: Dictionary) -> None:
        if self.common:
            dictionary.require_english("Everyday words", "common")


@cache
def option_types(query_class: type) -> dict[str, tuple[object, ...]]:
    """Give the types that each of a query's options can have: `int | None` has two."""
    hints = get_type_hints(query_class)  # A field's own `type` may be a string.
    return {
        field.name: get_args(hints[field.name]) or (hints[field.name],)
        for field in fields(query_class)
    }


async def solve(query: Query[A], dictionary: Dictionary) -> A:
    """Answer a `query` without holding up the event loop.

    It raises `InputError` for a query that can't be understood.

    >>> asyncio.run(solve(Padlock("sleep"), english)).twins[0].word
    'bunny'
    """
    return await query.solve_async(dictionary)


def check_choice(value: str, choices: Collection[str], what: str) -> None:
    if value not in choices:
        raise InputError(f"{quote(value)} isn't a {what}. Choose {listing(choices, 'or')}.")


def check_range(value: int, low: int, high: int, what: str) -> None:
    if not low <= value <= high:
        raise InputError(f"{what} must be from {low} to {high}.")
