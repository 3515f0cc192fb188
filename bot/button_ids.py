"""A solver's button holds its whole question, so it needs no memory and survives a restart.

    next:3:2f1a9c0b7e41d000::makeaword&letters=aeinrst&mode=tiles
    action, page, owner, dictionary (empty for english), query

A query that doesn't fit is saved in the state file, and the id holds `#` and its key.
"""

import re
from dataclasses import dataclass, fields
from typing import Any, NamedTuple, get_args
from urllib.parse import unquote

from core import LockDesign, LockStrength, LockWords, MakeAWord, OneHand, Padlock, Twins, Word
from core.engine.query import Query
from core.errors import InputError
from core.store.queries import key_of

MAX_ID = 100
SAVED = "#"
_KINDS: dict[str, type[Query[Any]]] = {
    "padlock": Padlock,
    "twins": Twins,
    "makeaword": MakeAWord,
    "onehand": OneHand,
    "lockwords": LockWords,
    "strength": LockStrength,
    "design": LockDesign,
    "word": Word,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}
_FIELDS = {kind: {field.name: field for field in fields(kind)} for kind in _NAMES}
_CLICK = re.compile(r"([0-9]{1,7}):([0-9a-f]{1,16}):([0-9a-f]{0,64}):(.+)", re.DOTALL)


def unreadable() -> InputError:
    return InputError("I can't read that button. Run the command again.")


def parse_number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 20 and int(text) < 1 << 63):
        raise unreadable()
    return int(text)


def encode_query(query: Query[Any]) -> str:
    kind = type(query)
    known = _FIELDS[kind]
    return _NAMES[kind] + "".join(
        [
            f"&{name}={str(value).replace('%', '%25').replace('&', '%26')}"
            for name, value in vars(query).items()
            if value != known[name].default
        ]
    )


def decode_query(text: str) -> Query[Any]:
    name, *pairs = text.split("&")
    try:
        known = _FIELDS[kind := _KINDS[name]]
        typed = dict(pair.split("=", 1) for pair in pairs)
        return kind(**{key: _value(known[key].type, value) for key, value in typed.items()})
    except (KeyError, TypeError, ValueError):
        raise unreadable() from None


def _value(kind: object, text: str) -> Any:  # noqa: ANN401
    if kind is bool:
        return text == "True"
    return int(text) if int in (kind, *get_args(kind)) else unquote(text)


class Click(NamedTuple):
    """A solver's button id, after its action."""

    page: int
    owner_id: int
    dictionary: str
    query: str

    @classmethod
    def parse(cls, text: str) -> "Click":
        if not (found := _CLICK.fullmatch(text)):
            raise unreadable()
        return cls(int(found[1]), int(found[2], 16), found[3], found[4])


@dataclass
class ButtonIds:
    """Makes the ids for one reply. `unsaved` collects the queries that have to be saved for it."""

    owner_id: int
    dictionary: str

    def __post_init__(self) -> None:
        self.unsaved: set[str] = set()

    def make(self, action: str, query: str, page: int = 0) -> str:
        start = f"{action}:{page}:{self.owner_id:x}:{self.dictionary}:"
        whole = start + query
        if (len(whole) if whole.isascii() else len(whole.encode("utf-16-le")) // 2) <= MAX_ID:
            return whole
        self.unsaved.add(query)
        return start + SAVED + key_of(query)
