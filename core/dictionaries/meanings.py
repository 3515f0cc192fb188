"""What English words mean. The bundled senses are copied into SQLite when first asked for."""

import contextlib
import sqlite3
import threading
import weakref
from collections.abc import Collection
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
    """One sense of a word.

    `lemma` is the word that `text` defines, which for an inflection is its base form. `part` is its
    part of speech, and is empty in a list's own definition.

    >>> Word("kneed").solve(english).definitions[0]
    Definition(lemma='knee', part='verb', text='hit with the knee')
    """

    lemma: str
    part: str
    text: str


class Meanings:
    """Looks senses up in a cache file, and builds that file when it is missing or damaged."""

    def __init__(self, cache_folder: Path, bundled_file: str = bundled.MEANINGS_FILE) -> None:
        self._folder, self._bundled_file = cache_folder, bundled_file
        self._database: sqlite3.Connection | None = None
        self._using = threading.Lock()

    @property
    def is_cached(self) -> bool:
        return self._path.exists()

    @property
    def is_open(self) -> bool:
        """Whether it has been asked before. A look-up then takes only microseconds."""
        return self._database is not None

    def of(self, words: Collection[str]) -> dict[str, list[Definition]]:
        """Give the senses of those words that have any, best first. A build takes seconds."""
        with self._using:
            try:
                return _look_up(self._database or self._open(), words)
            except (OSError, sqlite3.Error):
                self._database = None
                _build(self._bundled_file, self._path)
                return _look_up(self._open(), words)

    def _open(self) -> sqlite3.Connection:
        self._database = cache.connect(self._path)
        weakref.finalize(self, self._database.close)
        return self._database

    @property
    def _path(self) -> Path:
        digest = bundled.fingerprint(self._bundled_file)
        return cache.path_for(self._folder, f"{Path(self._bundled_file).stem}-{digest}")


def _look_up(database: sqlite3.Connection, words: Collection[str]) -> dict[str, list[Definition]]:
    rows = database.execute(
        "SELECT word, lemma, part, text FROM words JOIN senses ON id = sense"
        f" WHERE word IN ({', '.join('?' for _ in words)}) ORDER BY word, place",
        list(words),
    ).fetchall()
    senses: dict[str, list[Definition]] = {}
    for word, lemma, part, text in rows:
        senses.setdefault(word, []).append(Definition(lemma, part, text))
    return senses


def _build(bundled_file: str, path: Path) -> None:
    with (
        (bundled.DATA / bundled_file).open(encoding="utf-8") as lines,
        cache.replacing(path) as new,
        contextlib.closing(sqlite3.connect(new)) as database,
    ):
        database.executescript(_SCHEMA)
        for number, line in enumerate(lines):
            lemma, part, text, shown_by = line.split("\t")
            database.execute("INSERT INTO senses VALUES (?, ?, ?, ?)", (number, lemma, part, text))
            # Each word ends in one digit: this sense's place among that word's senses.
            rows = [(word[:-1], int(word[-1]), number) for word in shown_by.split()]
            database.executemany("INSERT INTO words VALUES (?, ?, ?)", rows)
        database.commit()
