"""A control's id holds all that its handler needs, so controls work after a restart."""

import string
from dataclasses import MISSING, dataclass, fields
from itertools import zip_longest
from typing import ClassVar, Self, get_args

from core.errors import InputError


@dataclass(frozen=True)
class ControlId:
    """The id of one kind of control: its `action`, then each field, with colons between.

    A field is text, a `Literal` or a number. Only the last may have a colon in it, and one that has
    a default may be empty.
    """

    action: ClassVar[str]

    def __str__(self) -> str:
        values = ["" if value is None else str(value) for value in vars(self).values()]
        while values and not values[-1]:
            values.pop()
        return f"{self.action}:{':'.join(values)}"

    @classmethod
    def read(cls, text: str) -> Self:
        """Read what follows the action in an id."""
        parts = text.split(":", len(fields(cls)) - 1) if text else []
        if len(parts) > len(fields(cls)):
            raise unreadable()
        values: dict[str, object] = {}
        for field, part in zip_longest(fields(cls), parts):
            kinds = get_args(field.type) or (field.type,)
            if part and int in kinds:
                values[field.name] = parse_number(part)
            elif part and (str in kinds or part in kinds):
                values[field.name] = part
            elif part or field.default is MISSING:
                raise unreadable()
        return cls(**values)


def unreadable() -> InputError:
    """Make the refusal for a command or a control that this version doesn't have."""
    return InputError(
        "That is from another version of Wordbarrel. Reload Discord, and run the command again."
    )


def parse_number(text: str, base: int = 10) -> int:
    """Read a number that SQLite can hold."""
    digits = string.hexdigits[:base]
    if not (0 < len(text) < 20 and set(text) <= set(digits) and int(text, base) < 1 << 63):
        raise unreadable()
    return int(text, base)


class Cancel(ControlId):
    """Any question of "are you sure?" offers this button."""

    action = "cancel"


@dataclass(frozen=True)
class SetAPuzzle(ControlId):
    """/padlock offers this button, and the lock puzzle answers it."""

    action = "lock-set"
    dictionary: str = ""  # Its reference.
