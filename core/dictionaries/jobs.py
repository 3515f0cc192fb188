"""The slow work on word lists, which runs in a child process."""

import contextlib
import gzip
import hashlib
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from core.dictionaries import bundled
from core.errors import InputError
from core.index import cache
from core.index.build import build_index
from core.index.groups import Index, OwnDefinitions
from core.languages import ReadingRules
from core.letters import Alphabet
from core.reading.evidence import spread
from core.reading.reader import WordList, read_word_list
from core.reading.report import Report
from core.store.lists import Contents
from core.version import __version__
from core.wording import plural
from core.worker import Progress

_LOST_EXAMPLES = 3


class Preview(NamedTuple):
    """How a file reads, beside the list that it would replace."""

    report: Report
    old_definitions: int
    lost: int  # The old list's words that the file lacks.
    lost_examples: list[str]


class Imported(NamedTuple):
    """What importing a file gives back: all that has to be stored, and the report."""

    digest: str
    contents: Contents
    alphabet: Alphabet
    report: Report


def cache_path(folder: Path, digest: str) -> Path:
    """Say where the index of the list with this digest is kept.

    Each release has its own, since it may read or grade a list differently.
    """
    release = _short_hash(f"{__version__} {bundled.fingerprint(bundled.WORDS_FILE)}")
    return cache.path_for(folder, f"{_short_hash(digest)}-{release[:8]}")


def delete_cached(folder: Path, digest: str) -> None:
    """Delete a list's indexes, those that other releases built included."""
    with contextlib.suppress(OSError):
        for path in folder.glob(f"{_short_hash(digest)}-*"):
            path.unlink()


def _short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def build_bundled(path: Path, progress: Progress) -> None:
    progress("Indexing the English dictionary, once")
    words = bundled.english_words()
    _save(path, build_index(words, Alphabet(), words))


def build_file(raw: bytes, rules: ReadingRules, path: Path, progress: Progress) -> None:
    progress("Reading the file")
    _save(path, _index(read_word_list(raw, rules), progress))


def build_stored(contents: Contents, alphabet: Alphabet, path: Path, progress: Progress) -> None:
    """Index a list from the state file. Its words aren't judged again, so it comes back whole."""
    written = _lines_of(contents.words)
    nouns = frozenset(word.lower() for word in written if word != word.lower())
    words = [word.lower() for word in written]
    definitions = dict(line.split("\t", 1) for line in _lines_of(contents.definitions))
    word_list = WordList(words, alphabet, Report(), definitions, contents.is_foreign, nouns)
    _save(path, replace(_index(word_list, progress), notes=()))


def _lines_of(packed: bytes) -> list[str]:
    return gzip.decompress(packed).decode().split("\n") if packed else []


def preview_file(
    raw: bytes, rules: ReadingRules, old: Contents, max_memory: int, progress: Progress
) -> Preview:
    """Read a file and compare it with the list that it would replace. Nothing is saved."""
    word_list, _ = _read_and_index(raw, rules, max_memory, progress)
    kept = set(word_list.words)
    lost = [word for word in map(str.lower, _lines_of(old.words)) if word not in kept]
    examples = list(spread(lost, _LOST_EXAMPLES))[:_LOST_EXAMPLES]
    return Preview(word_list.report, len(_lines_of(old.definitions)), len(lost), examples)


def import_file(
    raw: bytes, rules: ReadingRules, folder: Path, max_memory: int, progress: Progress
) -> Imported:
    """Read a file, cache its index, and pack its words for the state file."""
    word_list, index = _read_and_index(raw, rules, max_memory, progress)
    progress(f"Saving {plural(len(word_list.words), 'word')}")
    words = "\n".join(_as_stored(word, word_list) for word in sorted(word_list.words)).encode()
    definitions = "\n".join(map("\t".join, sorted(word_list.definitions.items()))).encode()
    language = " foreign" if word_list.is_foreign else ""
    heading = f"{word_list.alphabet.letters} {rules.extra}{language}\n".encode()
    digest = hashlib.sha256(heading + words + definitions).hexdigest()
    _save(cache_path(folder, digest), replace(index, notes=()))
    contents = Contents(
        gzip.compress(words, 4), definitions and gzip.compress(definitions, 4), word_list.is_foreign
    )
    return Imported(digest, contents, word_list.alphabet, word_list.report)


def _as_stored(word: str, word_list: WordList) -> str:
    return word.capitalize() if word in word_list.nouns else word


def _read_and_index(
    raw: bytes, rules: ReadingRules, max_memory: int, progress: Progress
) -> tuple[WordList, Index]:
    """Read and index a file that is to be stored, or refuse it as too large."""
    progress("Reading the file")
    word_list = read_word_list(raw, rules)
    index = _index(word_list, progress)
    if index.memory > max_memory:
        raise InputError(
            f"That list would take {index.memory >> 20:,} MB of memory, and this bot allows "
            f"{max_memory >> 20:,}. Use a smaller list, or have WORDBARREL_INDEX_MB raised."
        )
    return word_list, index


def _index(word_list: WordList, progress: Progress) -> Index:
    progress(f"Indexing {plural(len(word_list.words), 'word')}")
    familiarity = bundled.english_words()
    may_be_english = word_list.alphabet == Alphabet() and not word_list.is_foreign
    english = may_be_english and bundled.looks_english(word_list.words, familiarity)
    if not english:
        word_list.report.warnings.append(
            "This isn't taken for an English list, so it has no scores and no everyday words."
        )
    index = build_index(word_list.words, word_list.alphabet, familiarity if english else None)
    return replace(
        index,
        notes=(*word_list.report.lines(), *word_list.report.flags()),
        definitions=OwnDefinitions.of(word_list.definitions),
        nouns=f" {' '.join(word_list.nouns)} ",
    )


def _save(path: Path, index: Index) -> None:
    cache.save(path, index)
    cache.prune(path.parent)
