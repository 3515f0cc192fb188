"""Fuzz a parser: python -m scripts.fuzz TARGET [-max_total_time=60]

It needs `pip install atheris`. Each target fails on anything but a sound value or an `InputError`.
"""

import contextlib
import gc
import importlib
import inspect
import sys
from collections.abc import Callable

from bot.button_ids import ButtonIds, Click, decode_query, parse_number
from bot.replies.answers import reply_to
from bot.replies.scene import RenderContext
from core import Dictionary, InputError, LockDesign, LockWords, MakeAWord, OneHand, Padlock, Word
from core.engine.query import Query
from core.index.build import build_index
from core.letters import Alphabet, parse_extra_letters
from core.reading.reader import read_word_list

_WORDS = ["ab", "ba", "abba", "noon", "straße", "élève"]
_DICTIONARY = Dictionary("fuzz", build_index(_WORDS, Alphabet(), _WORDS[:2]))

Target = Callable[[bytes], None]


def _word_list(data: bytes) -> None:
    """Every word that is kept can be found."""
    with contextlib.suppress(InputError):
        extra = parse_extra_letters("ñßё" * (len(data) % 2))
        found = read_word_list(data, extra=extra, keep_names=len(data) % 3 == 0)
        dictionary = Dictionary("fuzz", build_index(found.words, found.alphabet), hide_slurs=False)
        shown = {match.word for match in MakeAWord("?" * 64).solve(dictionary)}
        assert shown == set(found.words)
        assert all(dictionary.find(found.alphabet.fold(word)) for word in found.words)


def _answer(query: Query[object], page: int = 0) -> None:
    with contextlib.suppress(InputError):
        if not isinstance(query, LockDesign):  # Too slow to fuzz, and it parses nothing.
            scene = RenderContext(_DICTIONARY, ButtonIds(1, ""), page)
            embed = reply_to(query, query.solve(_DICTIONARY), scene).embed
            assert embed is None or (len(embed.title or "") <= 256 and len(embed) <= 4096)


def _typed(*queries: Callable[[str], Query[object]]) -> Target:
    def target(data: bytes) -> None:
        for query in queries:
            _answer(query(data.decode(errors="replace")))

    return target


def _button_id(data: bytes) -> None:
    text = data.decode(errors="replace")
    with contextlib.suppress(InputError):
        assert 0 <= parse_number(text) < 2**63
    with contextlib.suppress(InputError):
        click = Click.parse(text)
        _answer(decode_query(click.query), click.page)


TARGETS: dict[str, Target] = {
    "lists": _word_list,
    "letters": _typed(MakeAWord, Padlock, Word, lambda text: OneHand("left", extra=text)),
    "patterns": _typed(lambda text: MakeAWord("?" * 9, pattern=text)),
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
