"""A query's options. Each is declared once, on its field, and both fronts are built from that.

max: Annotated[int | None, Option("The longest length", range(2, 65))] = None
"""

from collections.abc import Collection
from dataclasses import MISSING, fields
from functools import cache
from typing import Annotated, Literal, NamedTuple, get_args, get_origin, get_type_hints

from core.errors import InputError
from core.letters import MAX_LETTERS, MIN_LETTERS
from core.wording import listing, quote


class Option(NamedTuple):
    """What a field's type can't say of it: its help, and for a number its bounds."""

    description: str  # Of at most 100 characters, for Discord.
    bounds: range | None = None


LENGTHS = range(MIN_LETTERS, MAX_LETTERS + 1)
PATTERN = Option(
    "? is a letter, * any run, [abc] a set, @ a vowel, # any other; digits are a cryptogram"
)
LOCK = Option(
    "A real lock: choose one, or type its barrels with spaces between them (_ is a blank face)"
)
Shortest = Annotated[int | None, Option("The shortest length", range(1, LENGTHS.stop))]
Longest = Annotated[int | None, Option("The longest length", LENGTHS)]
Must = Annotated[str | None, Option("Letters that have to appear")]


class Declared(NamedTuple):
    """All that a query declares about one of its options."""

    name: str
    kind: type  # str, int or bool.
    choices: tuple[str, ...]  # Those of a `Literal`.
    default: object
    description: str
    bounds: range | None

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
