"""A solver's control holds its whole question, so it needs no memory and survives a restart.

    next:3s:2f1a9c0b7e41d000::makeaword&letters=aeinrst&mode=tiles
    action, view, owner, dictionary (empty for english), query

A query that doesn't fit is saved in the state file, and the id holds `#` and its key.
"""

import re
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, get_args
from urllib.parse import unquote

from bot.interactions.ids import unreadable
from core.engine.query import Query
from core.solvers import QUERIES
from core.store.queries import key_of

MAX_ID = 100
SAVED = "#"
_KINDS = {kind.name: kind for kind in QUERIES}
_FIELDS = {kind.name: {field.name: field for field in fields(kind)} for kind in QUERIES}
_FLAGS = {"o": "overview", "s": "spoiler", "r": "at_random", "a": "from_anagram"}
_CLICK = re.compile(
    r"([0-9]{1,7})([osra]*)(?:l([0-9]{1,2}))?:([0-9a-f]{1,16}):([0-9a-f]{0,64}):(.+)", re.DOTALL
)


class View(NamedTuple):
    """How an answer is being looked at."""

    page: int = 0
    length: int = 0  # Only the words of this length, or all.
    overview: bool = False
    spoiler: bool = False
    at_random: bool = False
    from_anagram: bool = False  # The mode to go back to, from reusing letters.

    def encoded(self) -> str:
        flags = "".join(letter for letter, name in _FLAGS.items() if getattr(self, name))
        return f"{self.page}{flags}l{self.length}" if self.length else f"{self.page}{flags}"


def encode_option(name: str, value: object) -> str:
    """None unsets the option."""
    return name if value is None else f"{name}={str(value).replace('%', '%25').replace('&', '%26')}"


def encode_query(query: Query[Any]) -> str:
    known = _FIELDS[query.name]
    given = (pair for pair in vars(query).items() if pair[1] != known[pair[0]].default)
    return "&".join([query.name, *(encode_option(name, value) for name, value in given)])


def decode_query(text: str) -> Query[Any]:
    """An option that comes again overrides the earlier one, which is how a menu changes it."""
    name, *pairs = text.split("&")
    options = {option: (given, value) for option, given, value in (p.partition("=") for p in pairs)}
    try:
        known = _FIELDS[name]
        return _KINDS[name](
            **{
                option: _value(known[option].type, value)
                for option, (given, value) in options.items()
                if given
            }
        )
    except (KeyError, TypeError, ValueError):
        raise unreadable() from None


def _value(kind: object, text: str) -> Any:  # noqa: ANN401
    if kind is bool:
        return text == "True"
    return int(text) if int in (kind, *get_args(kind)) else unquote(text)


class Click(NamedTuple):
    """A control's id, after its action."""

    view: View
    owner_id: int
    dictionary: str
    query: str

    @classmethod
    def parse(cls, text: str) -> "Click":
        if not (found := _CLICK.fullmatch(text)):
            raise unreadable()
        page, flags, length, owner, dictionary, query = found.groups()
        view = View(int(page), int(length or 0), **{_FLAGS[letter]: True for letter in flags})
        return cls(view, int(owner, 16), dictionary, query)


@dataclass
class ButtonIds:
    """Makes the ids for one reply. `unsaved` collects the queries that have to be saved for it."""

    owner_id: int
    dictionary: str
    unsaved: set[str] = field(default_factory=set)

    def make(self, action: str, query: str, view: View) -> str:
        start = f"{action}:{view.encoded()}:{self.owner_id:x}:{self.dictionary}:"
        if len((start + query).encode("utf-16-le")) // 2 <= MAX_ID:  # As Discord counts.
            return start + query
        self.unsaved.add(query)
        return start + SAVED + key_of(query)
