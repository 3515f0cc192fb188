"""The slow work on word lists. Each function runs in a child process, through `run_in_subprocess`."""

import asyncio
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
from core.index.groups import Index
from core.letters import Alphabet
from core.phrases import plural
from core.reading.reader import WordList, read_word_list
from core.reading.report import Report
from core.version import __version__
from core.worker import Progress


class Imported(NamedTuple):
    digest: str
    words: bytes  # As they are stored.
    alphabet: Alphabet
    report: Report


def cache_path(folder: Path, digest: str) -> Path:
    """Where the index of the list with this digest is kept. A release may read it differently."""
    key = hashlib.sha256(f"{digest} {__version__}".encode() + bundled.fingerprint())
    return cache.path_for(folder, key.hexdigest()[:32])


def build_bundled(path: Path, progress: Progress) -> Index | None:
    progress("Indexing the English dictionary, once")
    return _save(path, build_index(bundled.english_words(), Alphabet(), bundled.common_words()))


def build_file(
    raw: bytes, extra: str, keep_names: bool, path: Path, progress: Progress
) -> Index | None:
    progress("Reading the file")
    return _save(path, _index(read_word_list(raw, extra=extra, keep_names=keep_names), progress))


def build_stored(words: bytes, alphabet: Alphabet, path: Path, progress: Progress) -> Index | None:
    """The words aren't judged again: a stored list comes back as it went in."""
    found = WordList(gzip.decompress(words).decode().split("\n"), alphabet, Report())
    return _save(path, replace(_index(found, progress), notes=()))


def import_file(
    raw: bytes, extra: str, keep_names: bool, folder: Path, max_memory: int, progress: Progress
) -> Imported:
    progress("Reading the file")
    found = read_word_list(raw, extra=extra, keep_names=keep_names)
    index = _index(found, progress)
    if index.memory > max_memory:
        raise InputError(
            f"That list would take {index.memory >> 20:,} MB of memory, and this bot allows "
            f"{max_memory >> 20:,}. Use a smaller list, or have WORDBARREL_INDEX_MB raised."
        )
    progress(f"Saving {plural(len(found.words), 'word')}")
    text = "\n".join(sorted(found.words)).encode()
    digest = hashlib.sha256(f"{found.alphabet.letters} {extra}\n".encode() + text).hexdigest()
    _save(cache_path(folder, digest), replace(index, notes=()))
    return Imported(digest, gzip.compress(text, 4), found.alphabet, found.report)


def _index(found: WordList, progress: Progress) -> Index:
    progress(f"Indexing {plural(len(found.words), 'word')}")
    english = found.alphabet == Alphabet() and bundled.looks_english(found.words)
    if not english:
        found.report.warnings.append(
            "This isn't taken for an English list, so it has no scores and no everyday words."
        )
    index = build_index(found.words, found.alphabet, bundled.common_words() if english else None)
    return replace(index, notes=tuple(found.report.lines()))


def _save(path: Path, index: Index) -> Index | None:
    """Gives the index back only if it can't be cached: otherwise the caller loads it."""
    try:
        asyncio.run(cache.save(path, index))
    except (OSError, sqlite3.Error):
        return index
    cache.prune(path.parent)
    return None
