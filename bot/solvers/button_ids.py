"""A solver's control holds its whole question, so it needs no memory and survives a restart.

    next:3s:2f1a9c0b7e41d000::makeaword&letters=aeinrst&mode=tiles
    action, display, owner, dictionary (empty for english), query

A query that doesn't fit is saved in the state file, and the id holds `#` and its key.
A menu's value has another display, and any options that it changes: `0o&mode=tiles`.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from itertools import starmap
from typing import Any, NamedTuple
from urllib.parse import unquote

from bot.interactions.ids import parse_number, unreadable
from core import solvers
from core.engine.options import options_of
from core.engine.query import Query
from core.solvers.makeaword_games import GAMES
from core.store.queries import key_of, marks_of

MAX_ID = 100
SAVED = "#"
SEEDS = range(1, 1_000_000)
_FLAGS = {
    "o": "overview",
    "s": "spoiler",
    "a": "from_both_readings",
    "d": "detailed",
    "n": "entries",
    "p": "pangrams",
    "z": "alphabet_lock",
    "b": "barrels",
}
_ON_A_TOUR, _RARE_TOO = "r", "x"
_DISPLAY = re.compile(
    rf"(?P<page>[0-9]{{1,7}})(?P<flags>[{''.join(_FLAGS)}{_ON_A_TOUR}{_RARE_TOO}]*)"
    r"(?:l(?P<length>[0-9]{1,2}))?(?:t(?P<seed>[0-9]{1,6}))?(?:m(?P<meanings>[0-9]{1,2}))?"
    rf"(?:g(?P<game>[1-{len(GAMES)}]))?"
)
_CLICK = re.compile(r"([^:]*):([0-9a-f]{1,16}):([0-9a-f]{0,64}):(.+)", re.DOTALL)


class Tour(NamedTuple):
    """A walk through random pairs of twins, which repeats none."""

    seed: int  # What shuffles it.
    length: int  # Of the words that it began with, or 0 for any.
    step: int = 0  # The next.
    rare: bool = False  # Whether it has rare pairs too.


class Display(NamedTuple):
    """How an answer is being looked at."""

    page: int = 0
    length: int = 0  # Only the words of this length, or all.
    overview: bool = False
    spoiler: bool = False
    tour: Tour | None = None
    from_both_readings: bool = False  # Whether a button chose its mode, and not the asker.
    game: int = 0  # The place of the game that was chosen for some letters, from 1.
    detailed: bool = False  # Whether it shows the controls that are behind More.
    pangrams: bool = False  # Only the words that use every letter.
    meanings_page: int = 0
    entries: bool = False  # Whether it has been switched between its words and its names.
    alphabet_lock: bool = False  # Whether a name is on it, and not on a made lock.
    barrels: bool = False  # Whether a made lock's are written out.

    def encoded(self) -> str:
        flags = "".join([letter for letter, name in _FLAGS.items() if getattr(self, name)])
        page, length, seed = self.page, self.length, 0
        if self.tour:  # A pair has no pages or lengths, so the tour's numbers take their places.
            seed, length, page, rare = self.tour
            flags += _ON_A_TOUR + _RARE_TOO if rare else _ON_A_TOUR
        numbers = {"l": length, "t": seed, "m": self.meanings_page, "g": self.game}
        return f"{page}{flags}" + "".join(f"{mark}{n}" for mark, n in numbers.items() if n)

    @classmethod
    def parse(cls, text: str) -> "Display":
        if not (match := _DISPLAY.fullmatch(text)):
            raise unreadable()
        flags: dict[str, Any] = {name: letter in match["flags"] for letter, name in _FLAGS.items()}
        page, length = int(match["page"]), int(match["length"] or 0)
        display = cls(
            meanings_page=int(match["meanings"] or 0), game=int(match["game"] or 0), **flags
        )
        if _ON_A_TOUR not in match["flags"]:
            return display._replace(page=page, length=length)
        seed, rare = parse_number(match["seed"] or ""), _RARE_TOO in match["flags"]
        return display._replace(tour=Tour(seed, length, page, rare))


def _encode_option(name: str, value: object) -> str:
    """Write one option of a query. A value of None unsets it."""
    return name if value is None else f"{name}={str(value).replace('%', '%25').replace('&', '%26')}"


def encode_query(query: Query[Any]) -> str:
    """Write a query's name, and each option that isn't at its default."""
    parts = [query.name]
    for option in fields(query):
        value = getattr(query, option.name)
        if value != option.default:
            parts.append(_encode_option(option.name, value))
    return "&".join(parts)


def encode_choice(display: Display, options: Mapping[str, object]) -> str:
    """Write a menu's value: the display that it leads to, then the options that it changes."""
    return "&".join([display.encoded(), *starmap(_encode_option, options.items())])


def decode_query(text: str) -> Query[Any]:
    """Read what `encode_query` wrote.

    An option that comes again overrides the earlier one, which is how a menu changes it.
    """
    name, *pairs = text.split("&")
    options: dict[str, Any] = {}
    try:
        [query_class] = [kind for kind in solvers.QUERIES if kind.name == name]
        for pair in pairs:
            option, is_set, value = pair.partition("=")
            if is_set:
                options[option] = _value(options_of(query_class)[option].kind, value)
            else:
                options.pop(option, None)
        return query_class(**options)
    except (KeyError, TypeError, ValueError):
        raise unreadable() from None


def _value(kind: type, text: str) -> bool | int | str:
    if kind is bool:
        return text == "True"
    if kind is int:
        return int(text)
    return unquote(text)


class Click(NamedTuple):
    """A control's id, after its action."""

    display: Display
    owner_id: int
    dictionary: str
    query: str

    @classmethod
    def parse(cls, text: str) -> "Click":
        if not (match := _CLICK.fullmatch(text)):
            raise unreadable()
        display, owner, dictionary, query = match.groups()
        return cls(Display.parse(display), int(owner, 16), dictionary, query)


@dataclass
class ButtonIds:
    """Makes the ids for one reply. `unsaved` collects the queries that have to be saved for it."""

    owner_id: int
    dictionary: str
    named: Collection[int] = ()  # The people whose display names are in its queries.
    unsaved: set[str] = field(default_factory=set)

    def make(self, action: str, query: str, display: Display) -> str:
        start = f"{action}:{display.encoded()}:{self.owner_id:x}:{self.dictionary}:"
        query += marks_of(self.named)
        if len((start + query).encode("utf-16-le")) // 2 <= MAX_ID:  # As Discord counts.
            return start + query
        self.unsaved.add(query)
        return start + SAVED + key_of(query)
