"""What English words mean. The bundled senses are copied into SQLite when first asked for."""

import asyncio
import contextlib
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from core.dictionaries import bundled
from core.index import cache

MAX_SENSES = 3

_SCHEMA = """
PRAGMA journal_mode = OFF;
CREATE TABLE senses (id INTEGER PRIMARY KEY, lemma TEXT, part TEXT, text TEXT);
CREATE TABLE words (word TEXT, place INTEGER, sense INTEGER, PRIMARY KEY (word, place))
    WITHOUT ROWID;
"""


class Definition(NamedTuple):
    lemma: str  # The word that is defined: knee, for kneed.
    part: str  # Of speech. Empty in a list's own definition.
    text: str


class Meanings:
    def __init__(self, cache_folder: Path) -> None:
        self._folder = cache_folder
        self._path: Path | None = None

    async def of(self, words: Collection[str]) -> dict[str, list[Definition]]:
        """The senses of those words that have any, best first."""
        if self._path is None:
            digest = await asyncio.to_thread(bundled.fingerprint, bundled.MEANINGS_FILE)
            self._path = cache.path_for(self._folder, f"meanings-{digest}")
        path = self._path
        with contextlib.suppress(OSError, sqlite3.Error):  # Missing or damaged, so build it.
            return await _look_up(path, words)
        with contextlib.suppress(OSError, sqlite3.Error):  # The folder can't be written to.
            await asyncio.to_thread(_build, path)
            return await _look_up(path, words)
        return await asyncio.to_thread(_scan, set(words))


async def _look_up(path: Path, words: Collection[str]) -> dict[str, list[Definition]]:
    async with cache.reading(path) as database:
        rows = await database.execute_fetchall(
            "SELECT word, lemma, part, text FROM words JOIN senses ON id = sense"
            f" WHERE word IN ({', '.join('?' for _ in words)}) ORDER BY word, place",
            list(words),
        )
    return _by_word((word, Definition(*sense)) for word, *sense in rows)


def _build(path: Path) -> None:
    with cache.replacing(path) as new, contextlib.closing(sqlite3.connect(new)) as database:
        database.executescript(_SCHEMA)
        for number, (sense, places) in enumerate(_bundled_senses()):
            database.execute("INSERT INTO senses VALUES (?, ?, ?, ?)", (number, *sense))
            database.executemany(
                "INSERT INTO words VALUES (?, ?, ?)", [(*place, number) for place in places]
            )
        database.commit()


def _scan(words: set[str]) -> dict[str, list[Definition]]:
    found = sorted(
        (word, place, sense)
        for sense, places in _bundled_senses()
        for word, place in places
        if word in words
    )
    return _by_word((word, sense) for word, _, sense in found)


def _bundled_senses() -> Iterator[tuple[Definition, list[tuple[str, int]]]]:
    """Each sense, with the words that show it and its place among their senses."""
    with (bundled.DATA / bundled.MEANINGS_FILE).open(encoding="utf-8") as lines:
        for line in lines:
            *sense, words = line.split("\t")
            yield Definition(*sense), [(word[:-1], int(word[-1])) for word in words.split()]


def _by_word(senses: Iterable[tuple[str, Definition]]) -> dict[str, list[Definition]]:
    found = defaultdict(list)
    for word, sense in senses:
        found[word].append(sense)
    return dict(found)
