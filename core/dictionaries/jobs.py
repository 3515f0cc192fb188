"""The slow work on word lists, which runs in a child process."""

import asyncio
import contextlib
import gzip
import hashlib
import sqlite3
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from core.dictionaries import bundled
from core.errors import InputError
from core.index import cache
from core.index.build import build_index
from core.index.definitions import OwnDefinitions
from core.index.groups import Index
from core.languages import ReadingRules
from core.letters import Alphabet
from core.reading.reader import WordList, read_word_list
from core.reading.report import Report
from core.store.lists import Contents
from core.version import __version__
from core.wording import plural
from core.worker import Progress


class Imported(NamedTuple):
    digest: str
    contents: Contents
    alphabet: Alphabet
    report: Report


def cache_path(folder: Path, digest: str) -> Path:
    """Where the index of the list with this digest is kept. A release may read it differently."""
    release = _short_hash(f"{__version__} {bundled.fingerprint(bundled.WORDS_FILE)}")
    return cache.path_for(folder, f"{_short_hash(digest)}-{release[:8]}")


def delete_cached(folder: Path, digest: str) -> None:
    """Those that other releases built, too."""
    with contextlib.suppress(OSError):
        for path in folder.glob(f"{_short_hash(digest)}-*"):
            path.unlink()


def _short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def build_bundled(path: Path, progress: Progress) -> Index | None:
    progress("Indexing the English dictionary, once")
    words = bundled.english_words()
    return _save(path, build_index(words, Alphabet(), words))


def build_file(raw: bytes, rules: ReadingRules, path: Path, progress: Progress) -> Index | None:
    progress("Reading the file")
    return _save(path, _index(read_word_list(raw, rules), progress))


def build_stored(
    contents: Contents, alphabet: Alphabet, path: Path, progress: Progress
) -> Index | None:
    """The words aren't judged again: a stored list comes back whole."""
    # Release 0.1.0 left a dot on a lowered İ, and split a Thai vowel in two.
    text = gzip.decompress(contents.words).decode().replace("i\u0307", "i")
    words = list(dict.fromkeys(text.replace("\u0e4d\u0e32", "\u0e33").split("\n")))
    lines = (
        gzip.decompress(contents.definitions).decode().split("\n") if contents.definitions else []
    )
    definitions = dict(line.split("\t", 1) for line in lines)
    found = WordList(words, alphabet.holding(words), Report(), definitions)
    return _save(path, replace(_index(found, progress), notes=()))


def import_file(
    raw: bytes, rules: ReadingRules, folder: Path, max_memory: int, progress: Progress
) -> Imported:
    progress("Reading the file")
    found = read_word_list(raw, rules)
    index = _index(found, progress)
    if index.memory > max_memory:
        raise InputError(
            f"That list would take {index.memory >> 20:,} MB of memory, and this bot allows "
            f"{max_memory >> 20:,}. Use a smaller list, or have WORDBARREL_INDEX_MB raised."
        )
    progress(f"Saving {plural(len(found.words), 'word')}")
    words = "\n".join(sorted(found.words)).encode()
    definitions = "\n".join(map("\t".join, sorted(found.definitions.items()))).encode()
    heading = f"{found.alphabet.letters} {rules.extra}\n".encode()
    digest = hashlib.sha256(heading + words + definitions).hexdigest()
    _save(cache_path(folder, digest), replace(index, notes=()))
    contents = Contents(gzip.compress(words, 4), definitions and gzip.compress(definitions, 4))
    return Imported(digest, contents, found.alphabet, found.report)


def _index(found: WordList, progress: Progress) -> Index:
    progress(f"Indexing {plural(len(found.words), 'word')}")
    familiarity = bundled.english_words()
    english = found.alphabet == Alphabet() and bundled.looks_english(found.words, familiarity)
    if not english:
        found.report.warnings.append(
            "This isn't taken for an English list, so it has no scores and no everyday words."
        )
    index = build_index(found.words, found.alphabet, familiarity if english else None)
    definitions = OwnDefinitions.of(found.definitions)
    return replace(index, notes=tuple(found.report.lines()), definitions=definitions)


def _save(path: Path, index: Index) -> Index | None:
    """Gives the index back only if it can't be cached: otherwise the caller loads it."""
    try:
        asyncio.run(cache.save(path, index))
    except (OSError, sqlite3.Error):
        return index
    cache.prune(path.parent)
    return None
