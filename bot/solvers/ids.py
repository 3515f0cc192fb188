"""A solver's control holds its whole question, so it needs no memory and survives a restart.

    switch:3:a=2&b=1:2f1a9c0b7e41d000::makeaword&letters=aeinrst&mode=tiles
    action, place, view, owner, dictionary (empty for english), query

A view and a query are written alike, as the fields that aren't at their defaults. A view's are
named a, b, c and so on, to save room. A query that doesn't fit is saved in the state file, and the
id holds `#` and its key. A menu's value has another view, and any options that it changes.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from string import ascii_lowercase
from typing import Any, ClassVar, TypeVar, cast, get_args, get_type_hints
from urllib.parse import unquote

from bot.interactions.ids import ControlId, parse_number, unreadable
from core import solvers
from core.engine.answer import Answer
from core.engine.query import Query
from core.store.queries import key_of, marks_of

A = TypeVar("A", bound=Answer)
T = TypeVar("T")

MAX_ID = 100
SAVED = "#"


@dataclass(frozen=True)
class View:
    """How an answer is being looked at. A solver adds its own fields in a subclass.

    Each is a bool, a number that isn't negative or a short text, and its default is what a command
    first shows.
    """

    page: int = 0
    spoiler: bool = False
    more: bool = False  # Whether it shows the controls that are behind More.
    meanings_page: int = 0

    def narrowed(self, answer: A) -> A:
        """Give the part of an answer that is being looked at, which is what Download sends."""
        return answer


@dataclass(frozen=True)
class ReplyControl(ControlId):
    """A control on a solver's reply. Each kind says what decides who sees its answer."""

    replaces: ClassVar[bool] = False  # Whether its answer takes the place of the reply.
    asks_another_question: ClassVar[bool] = False
    is_private: ClassVar[bool] = False

    place: int  # Among the reply's controls. No two may have the same id.
    view: str = ""
    owner: str = ""  # Who asked, in hexadecimal.
    dictionary: str = ""
    query: str = ""


class Switch(ReplyControl):
    """Changes the reply's question, or how it is looked at."""

    action = "switch"
    replaces = True


class Choose(Switch):
    """A menu. The value that is chosen says what changes."""

    action = "choose"


class Open(ReplyControl):
    """Asks another question, in a new message."""

    action = "open"
    asks_another_question = True


class OpenPrivately(Open):
    action = "privately"
    is_private = True


class ShowMeanings(ReplyControl):
    action = "meanings"
    is_private = True


class TurnMeanings(ShowMeanings):
    action = "explain"
    replaces = True


class Download(ReplyControl):
    action = "download"
    is_private = True


@dataclass
class ControlIds:
    """Makes the ids for one reply. `unsaved` collects the queries that have to be saved for it."""

    owner_id: int
    dictionary: str
    named: Collection[int] = ()  # The people whose display names are in its queries.
    unsaved: set[str] = field(default_factory=set)
    made: int = 0

    def make(self, kind: type[ReplyControl], query: str, view: View) -> ReplyControl:
        self.made += 1
        start = (self.made, encode_view(view), f"{self.owner_id:x}", self.dictionary)
        query += marks_of(self.named)
        control = kind(*start, query)
        if len(str(control).encode("utf-16-le")) // 2 <= MAX_ID:  # As Discord counts.
            return control
        self.unsaved.add(query)
        return kind(*start, SAVED + key_of(query))


def encode_query(query: Query[Any]) -> str:
    """Write a query's name, and each option that isn't at its default."""
    return "&".join([query.name, *_changed_fields(query)])


def decode_query(text: str) -> Query[Any]:
    """Read what `encode_query` wrote."""
    name, *pairs = text.split("&")
    for kind in solvers.QUERIES:
        if kind.name == name:
            return _decoded(kind, pairs)
    raise unreadable()


def encode_view(view: View) -> str:
    return "&".join(_changed_fields(view))


def decode_view(kind: type[View], text: str) -> View:
    return _decoded(kind, text.split("&") if text else [])


def encode_choice(view: View, options: Mapping[str, object]) -> str:
    """Write a menu's value: the view that it leads to, a colon, and the options that it changes."""
    return encode_view(view) + ":" + "".join(f"&{_pair(*option)}" for option in options.items())


def _changed_fields(thing: Query[Any] | View) -> list[str]:
    kind: type = type(thing)
    values = vars(thing)
    return [
        _pair(key, values[name])
        for key, (name, _, default) in _fields_by_key(kind).items()
        if values[name] != default
    ]


def _pair(key: str, value: object) -> str:
    """Write one field. A value of None puts it back to its default."""
    if value is None:
        return key
    text = str(int(value) if isinstance(value, bool) else value)
    return f"{key}={text.replace('%', '%25').replace('&', '%26')}"


def _decoded(kind: type[T], pairs: list[str]) -> T:
    """Read some fields. One that comes again overrides the earlier, which is how a menu sets it."""
    values: dict[str, Any] = {}
    try:
        for pair in pairs:
            key, is_set, text = pair.partition("=")
            name, its_type, _ = _fields_by_key(cast(type, kind))[key]
            if not is_set:
                values.pop(name, None)
            elif its_type in (bool, int):
                values[name] = its_type(parse_number(text))
            else:
                values[name] = unquote(text)
        return kind(**values)
    except (KeyError, TypeError):
        raise unreadable() from None


@cache
def _fields_by_key(kind: type) -> dict[str, tuple[str, type, object]]:
    """Give each field's name, type and default."""
    hints, by_key = get_type_hints(kind), {}
    for place, one in enumerate(fields(kind)):
        key = ascii_lowercase[place] if issubclass(kind, View) else one.name
        its_type, *_ = get_args(hints[one.name]) or [hints[one.name]]  # The int of `int | None`.
        by_key[key] = (one.name, its_type, one.default)
    return by_key
