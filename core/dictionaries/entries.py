"""The bundled names and phrases, such as New York and ice cream. Only some solvers load them."""

import re
import threading
from pathlib import Path
from typing import NamedTuple

from core.dictionaries import bundled
from core.dictionaries.meanings import Meanings
from core.index import cache
from core.index.build import build_index
from core.index.groups import Index
from core.letters import BREAKS, Alphabet, fold
from core.worker import Progress


class Entry(NamedTuple):
    """A name or a phrase, which doesn't count as a word.

    `text` is as it is written, and `familiarity` runs from 0 to 9, the best known.

    >>> Find("r?d h?r?i?g").solve(english).entries[0].text
    'red herring'
    """

    text: str
    familiarity: int

    @property
    def is_name(self) -> bool:
        """Whether it has a capital, apart from a letter's own, as in X-ray and T-shirt."""
        return not re.sub(r"^[A-Z][ -](?=[a-z])", "", self.text).islower()


def words_in(text: str) -> list[str]:
    """Split an entry into its folded words: O'Neil is one, and Jean-Luc two."""
    return re.split(f"[{BREAKS}]", re.sub("[.']", "", fold(text)))


def entry_letters(text: str) -> str:
    return "".join(filter(str.isalpha, fold(text)))


class Entries:
    """Their index and their meanings, each read from the cache, or built, when first needed."""

    def __init__(self, cache_folder: Path) -> None:
        self._folder = cache_folder
        self._index: Index | None = None
        self._loading = threading.Lock()
        self.meanings = Meanings(cache_folder, bundled.ENTRY_MEANINGS_FILE)

    @property
    def index(self) -> Index:
        """Their letters, indexed as words are.

        The first use blocks, for seconds if it must build.
        """
        with self._loading:
            self._index = self._index or cache.load(self._path) or self._build()
            return self._index

    @property
    def is_cached(self) -> bool:
        return self._path.exists() and self.meanings.is_cached

    @property
    def _path(self) -> Path:
        return cache.path_for(self._folder, f"entries-{bundled.fingerprint(bundled.ENTRIES_FILE)}")

    def _build(self) -> Index:
        grades = bundled.english_entries()
        index = build_index(grades, Alphabet(), grades, entry_letters=entry_letters)
        cache.save(self._path, index)
        return index


def fill_cache(cache_folder: Path, progress: Progress) -> None:
    """Build the index and the meanings, so that the first person to ask doesn't wait for them."""
    entries = Entries(cache_folder)
    progress(f"Indexed {entries.index.size:,} names and phrases")
    entries.meanings.of([])
