"""Open one dictionary, for the command line and for programs."""

import asyncio
import functools
import hashlib
import json
import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from core.dictionaries import jobs
from core.dictionaries.bundled import ENGLISH
from core.dictionaries.catalogue import Catalogue, normal_name
from core.dictionaries.dictionary import Dictionary
from core.dictionaries.indexes import Build, Indexes, LoadedIndex
from core.errors import InputError
from core.home import Home
from core.languages import ReadingRules
from core.letters import split_words
from core.reading.limits import MAX_BYTES, check_size
from core.store.database import Database
from core.wording import listing, quote
from core.worker import Progress, no_progress

Source = str | os.PathLike[str] | Iterable[str]


async def open_dictionary(
    source: Source = ENGLISH,
    *,
    home: Home | None = None,
    hide_slurs: bool = True,
    hide: Iterable[str] = (),
    language: str | None = None,
    keep_names: bool | None = None,
    alphabet_extra: str = "",
    words: str | int | None = None,
    definitions: str | int | None = None,
    heading: bool | None = None,
    partial: bool = False,
    sheet: str | int | None = None,
    progress: Progress = no_progress,
) -> Dictionary:
    """Open `english`, a file, or a list that the operator installed, tried in that order.

    `source` can also be the words themselves, in a list or any other iterable.

    The index comes from the cache in `home`, or is built and cached, and `progress` is told each
    stage of that. There is nothing to close afterwards.

    Answers leave out the words in `hide`, and slurs unless `hide_slurs` is false.

    For a file, `language` is a code such as "de", which sets its alphabet and how its capitals are
    read. `keep_names` keeps its capitalised entries, and `alphabet_extra` keeps letters such as ñ
    distinct. `words` and `definitions` say where it has each: a heading, a key or a column's
    number. The definitions can be "none". `heading` says whether its first row is one. `partial`
    takes its words even if most of its entries are skipped. `sheet` is a workbook's sheet, by name
    or number, or "all".

    >>> asyncio.run(open_dictionary(hide=["kneed"])).shows("kneed")
    False
    """
    home = home or Home.from_environment()
    indexes = Indexes(home.cache)
    rules = ReadingRules.parse(language, alphabet_extra, keep_names).with_columns(
        None if words is None else str(words),
        None if definitions is None else str(definitions),
        heading,
    )
    rules = rules._replace(partial=partial, sheet=None if sheet is None else str(sheet))
    if not isinstance(source, str | os.PathLike):
        name, loaded = "list", await _open_words(list(source), rules, indexes, progress)
    elif not isinstance(source, str) or (normal_name(source) != ENGLISH and _is_path(source)):
        raw = await asyncio.to_thread(read_file, Path(source))
        name, loaded = Path(source).name, await _open_bytes(raw, rules, indexes, progress)
    elif any([language, keep_names, alphabet_extra, words, definitions, heading, partial, sheet]):
        raise InputError(
            "--language, --keep-names, --alphabet-extra, --words-from, --definitions-from, "
            "--heading, --partial and --sheet say how to read a file. Give a file as the "
            "dictionary, or leave them out."
        )
    elif (name := normal_name(source)) == ENGLISH:
        loaded = await indexes.bundled(progress)
    else:
        loaded = await _open_installed(source, home, indexes, progress)
    hidden = split_words(hide) if isinstance(hide, str) else hide
    return await loaded.dictionary(name, hide_slurs, tuple(hidden))


def load_dictionary(source: Source = ENGLISH, **options: Any) -> Dictionary:  # noqa: ANN401
    """Do what `open_dictionary` does, with the same `options`, and without `await`.

    It works inside a running event loop too, as in a notebook, though it blocks that loop.

    >>> "jolly" in load_dictionary(["cheer", "jolly"])
    True
    """
    with ThreadPoolExecutor(1) as thread:  # A thread that is running a loop can't start another.
        return thread.submit(lambda: asyncio.run(open_dictionary(source, **options))).result()


def read_file(path: Path) -> bytes:
    """Read a word list's bytes, from a file or a pipe."""
    try:
        with path.expanduser().open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}. Check the path.") from None
    check_size(len(raw))
    return raw


def _is_path(source: str) -> bool:
    """Say whether a dictionary's name is a file's. No list's name has a dot or a slash."""
    return any(mark in source for mark in "./\\") or os.path.isfile(source)  # noqa: PTH113


async def _open_words(
    words: list[str], rules: ReadingRules, indexes: Indexes, progress: Progress
) -> LoadedIndex:
    """Open a program's own words. As JSON, none is taken for a heading or a comment."""
    if not words or not all(isinstance(word, str) for word in words):
        raise InputError("A dictionary needs at least one word, and each has to be a string.")
    rules = rules._replace(words_from="arrays", keep_names=rules.keep_names is not False)
    return await _open_bytes(json.dumps(words).encode(), rules, indexes, progress)


async def _open_bytes(
    raw: bytes, rules: ReadingRules, indexes: Indexes, progress: Progress
) -> LoadedIndex:
    content = await asyncio.to_thread(hashlib.sha256, raw)

    async def build() -> Build:
        return functools.partial(jobs.build_file, raw, rules)

    return await indexes.get(f"{content.hexdigest()} {rules}", build, progress)


async def _open_installed(
    name: str, home: Home, indexes: Indexes, progress: Progress
) -> LoadedIndex:
    names = [ENGLISH]
    if home.state.exists():
        async with Database.open(home.state) as database:
            catalogue = Catalogue(database, indexes)
            for stored in await catalogue.visible_to():
                if stored.name == normal_name(name):
                    return await catalogue.load(stored, progress)
                names.append(stored.name)
    raise InputError(
        f"There is no file or dictionary named {quote(name)}. "
        f"Give {listing([*names, 'the path of a word list'], 'or')}."
    )
