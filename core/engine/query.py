"""What all queries share."""

import asyncio
import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Annotated, ClassVar, Generic, TypeVar, final

from core.dictionaries.dictionary import Dictionary
from core.engine.answer import Answer
from core.engine.options import Option, options_of
from core.letters import MAX_TYPED, split_words
from core.wording import listing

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

    name: ClassVar[str]  # In button ids and downloads.
    command: ClassVar[str]
    summary: ClassVar[str]
    slow: ClassVar[bool] = False
    reads_files: ClassVar[bool] = False  # Such as meanings. It then needs a thread, briefly.

    common: Annotated[bool, Option("Everyday words only")] = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if missing := [name for name in ("name", "command", "summary") if not hasattr(cls, name)]:
            raise TypeError(f"The query {cls.__name__} has to set {listing(missing)}")

    @abstractmethod
    def find_answer(self, dictionary: Dictionary) -> A:
        """Do this solver's own work. Call `solve`, which first checks the options."""

    @final
    def solve(self, dictionary: Dictionary) -> A:
        """Answer the query, or raise `InputError` with what is wrong with it."""
        for name, option in options_of(type(self)).items():
            option.check(getattr(self, name))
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
        for name, option in options_of(type(self)).items():
            if option.kind is str and not option.choices and (text := getattr(self, name)):
                text = text[:MAX_TYPED]
                parts += [text, *split_words(text), *re.split(r"[\W\d_]+", text)]
        parts = list(dict.fromkeys(parts))
        return ["".join(filter(str.isalpha, dictionary.alphabet.fold(part))) for part in parts]

    def _check_common(self, dictionary: Dictionary) -> None:
        if self.common:
            dictionary.require_english("Everyday words", "common")


async def solve(query: Query[A], dictionary: Dictionary) -> A:
    """Answer a `query` without holding up the event loop.

    It raises `InputError` for a query that can't be understood.

    >>> asyncio.run(solve(Padlock("sleep"), english)).twins[0].word
    'bunny'
    """
    return await query.solve_async(dictionary)
