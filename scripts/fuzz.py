"""Fuzz a parser: python -m scripts.fuzz TARGET [-max_total_time=60]

It needs `pip install atheris`. Each target fails on anything but a sound value or an `InputError`.
"""

import asyncio
import contextlib
import gc
import importlib
import inspect
import sys
from collections.abc import Callable
from typing import Any, TypeVar

from bot.interactions.delivery import view_of
from bot.interactions.ids import parse_number
from bot.solvers.ids import ControlIds, Switch, decode_query, decode_view
from bot.solvers.screen import Screen
from bot.solvers.solver import solver_of
from core import (
    Anagram,
    Dictionary,
    Find,
    InputError,
    LockDesign,
    LockWords,
    MakeAWord,
    OneHand,
    Padlock,
    Word,
    solve,
)
from core.engine.query import Query
from core.index.build import build_index
from core.languages import ReadingRules
from core.letters import Alphabet
from core.reading.reader import read_word_list

_WORDS = ["ab", "ba", "abba", "noon", "straße", "élève"]
T = TypeVar("T")

_DICTIONARY = Dictionary("fuzz", build_index(_WORDS, Alphabet(), dict.fromkeys(_WORDS[:2], 9)))

Target = Callable[[bytes], None]


def _word_list(data: bytes) -> None:
    """Every word that is kept can be found."""
    with contextlib.suppress(InputError):
        rules = ReadingRules.parse(None, "ñßёı" if len(data) % 2 else "", len(data) % 3 == 0)
        found = read_word_list(data, rules)
        dictionary = Dictionary("fuzz", build_index(found.words, found.alphabet), hide_slurs=False)
        shown = {match.word for match in MakeAWord("?" * 64).solve(dictionary)}
        assert shown == set(found.words)
        assert all(dictionary.find(found.alphabet.fold(word)) for word in found.words)


class _AtOnce:
    async def compute(self, dictionary: Dictionary, work: Callable[[], T]) -> T:
        return work()


def _answer(query: Query[Any], encoded_view: str = "") -> None:
    async def render() -> None:
        solver = solver_of(type(query))
        screen = Screen(
            query, _DICTIONARY, decode_view(solver.view, encoded_view), ControlIds(1, ""), _AtOnce()
        )
        reply = await solver.render(query, await solve(query, _DICTIONARY), screen)
        assert view_of(reply).content_length() <= 4000

    with contextlib.suppress(InputError):
        if not isinstance(query, LockDesign):  # Too slow to fuzz.
            asyncio.run(render())


def _typed(*queries: Callable[[str], Query[Any]]) -> Target:
    def target(data: bytes) -> None:
        for query in queries:
            _answer(query(data.decode(errors="replace")))

    return target


def _button_id(data: bytes) -> None:
    text = data.decode(errors="replace")
    with contextlib.suppress(InputError):
        assert 0 <= parse_number(text) < 2**63
    with contextlib.suppress(InputError):
        control = Switch.read(text)
        _answer(decode_query(control.query), control.view)


TARGETS: dict[str, Target] = {
    "lists": _word_list,
    "letters": _typed(MakeAWord, Padlock, Word, Anagram, lambda text: OneHand("left", extra=text)),
    "patterns": _typed(Find, lambda text: MakeAWord("?" * 9, pattern=text)),
    "dials": _typed(LockWords, lambda text: Padlock(text[:2], lock=text[2:])),
    "buttons": _button_id,
}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"Name a target: {', '.join(TARGETS)}")
    atheris = importlib.import_module("atheris")
    for thing in gc.get_objects():  # Instrumenting the libraries too takes minutes.
        if inspect.isfunction(thing) and str(thing.__module__).startswith(("core.", "bot.")):
            atheris.instrument_func(thing)
    atheris.Setup([sys.argv[0], *sys.argv[2:]], TARGETS[sys.argv[1]])
    atheris.Fuzz()


if __name__ == "__main__":
    main()
