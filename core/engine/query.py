"""What all queries share. Each option is declared once, on its field, and both fronts are built
from that:

    max: Annotated[int | None, Option("The longest length", range(2, 65))] = None
"""

import asyncio
import re
from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import MISSING, dataclass, fields
from functools import cache
from typing import (
    Annotated,
    ClassVar,
    Generic,
    Literal,
    NamedTuple,
    TypeVar,
    final,
    get_args,
    get_origin,
    get_type_hints,
)

from core.dictionaries.dictionary import Dictionary
from core.engine.answer import Answer
from core.errors import InputError
from core.letters import MAX_LETTERS, MAX_TYPED, MIN_LETTERS, split_words
from core.wording import listing, quote

A = TypeVar("A", bound=Answer, covariant=True)


class Option(NamedTuple):
    """What a field's type can't say of it: its help, and for a number its bounds."""

    description: str  # Of at most 100 characters, for Discord.
    bounds: range | None = None
    narrows: bool = False  # If so, an empty answer can advise leaving it out.


LENGTHS = range(MIN_LETTERS, MAX_LETTERS + 1)
PATTERN = Option(
    "? is a letter, * any run, [abc] a set, @ a vowel, # any other; digits are a cryptogram",
    narrows=True,
)
LOCK = Option(
    "A real lock: choose one, or type its barrels with spaces between them (_ is a blank face)"
)
Shortest = Annotated[
    int | None, Option("The shortest length", range(1, LENGTHS.stop), narrows=True)
]
Longest = Annotated[int | None, Option("The longest length", LENGTHS, narrows=True)]
Must = Annotated[str | None, Option("Letters that have to appear", narrows=True)]


class Declared(NamedTuple):
    """All that a query declares about one of its options."""

    name: str
    kind: type  # str, int or bool.
    choices: tuple[str, ...]  # Those of a `Literal`.
    default: object
    description: str
    bounds: range | None
    narrows: bool = False

    @property
    def is_required(self) -> bool:
        return self.default is MISSING

    def check(self, value: object) -> None:
        """Refuse a value that isn't text where that is wanted, or isn't one that is allowed."""
        if self.kind is str and not isinstance(value, str | None):
            raise InputError(f"{self.name} has to be one string, written as it is in Discord.")
        if self.choices and value is not None:
            check_choice(str(value), self.choices, self.name)
        elif self.bounds and isinstance(value, int):
            check_range(value, self.bounds[0], self.bounds[-1], self.name)


@cache
def options_of(query_class: type) -> dict[str, Declared]:
    """Read a query's options from its fields, by name."""
    hints = get_type_hints(query_class, include_extras=True)
    options = {}
    for field in fields(query_class):
        if get_origin(hints[field.name]) is not Annotated:
            raise TypeError(
                f"Declare {query_class.__name__}.{field.name} as Annotated[its type, Option(...)]"
            )
        hint, option = get_args(hints[field.name])
        if type(None) in get_args(hint):
            hint = get_args(hint)[0]
        kind, choices = (str, get_args(hint)) if get_origin(hint) is Literal else (hint, ())
        options[field.name] = Declared(field.name, kind, choices, field.default, *option)
    return options


def check_choice(value: str, choices: Collection[str], what: str) -> None:
    if value not in choices:
        raise InputError(f"{quote(value)} isn't a {what}. Choose {listing(choices, 'or')}.")


def check_range(value: int, low: int, high: int, what: str) -> None:
    if not low <= value <= high:
        raise InputError(f"{what} must be from {low} to {high}.")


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

    common: Annotated[bool, Option("Everyday words only", narrows=True)] = False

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

    def typed_texts(self) -> list[str]:
        """Give each option that is free text, as it was typed."""
        options = options_of(type(self)).values()
        texts = (getattr(self, one.name) for one in options if one.kind is str and not one.choices)
        return [text[:MAX_TYPED] for text in texts if text]

    def typed_letters(self, dictionary: Dictionary) -> list[str]:
        """Give the folded letters of each option that is free text, and of each word in those."""
        parts = []
        for text in self.typed_texts():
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
