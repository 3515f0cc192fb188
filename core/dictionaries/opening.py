"""Open one dictionary, for the command line and for programs."""

import asyncio
import functools
import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

from core.dictionaries import jobs
from core.dictionaries.bundled import ENGLISH
from core.dictionaries.catalogue import Catalogue, normal_name
from core.dictionaries.dictionary import Dictionary
from core.dictionaries.indexes import Build, Indexes, LoadedIndex
from core.errors import InputError
from core.home import Home
from core.languages import ReadingRules
from core.reading.limits import MAX_BYTES, check_size
from core.store.database import Database
from core.wording import listing, quote
from core.worker import Progress, no_progress


async def open_dictionary(
    source: str | os.PathLike[str] = ENGLISH,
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
    progress: Progress = no_progress,
) -> Dictionary:
    """Open `english`, a file, or a list that the operator installed, tried in that order.

    The index comes from the cache in `home`, or is built and cached, and `progress` is told each
    stage of that. There is nothing to close afterwards.

    Answers leave out the words in `hide`, and slurs unless `hide_slurs` is false.

    For a file, `language` is a code such as "de", which sets its alphabet and how its capitals are
    read. `keep_names` keeps its capitalised entries, and `alphabet_extra` keeps letters such as ñ
    distinct. `words` and `definitions` say where it has each: a heading, a key or a column's
    number. The definitions can be "none". `heading` says whether its first row is one. `partial`
    takes its words even if most of its entries are skipped.

    >>> asyncio.run(open_dictionary(hide=["kneed"])).shows("kneed")
    False
    """
    home = home or Home.from_environment()
    indexes, name = Indexes(home.cache), normal_name(os.fspath(source))
    if not isinstance(source, str) or (name != ENGLISH and _is_path(source)):
        path = Path(source)
        rules = ReadingRules.parse(language, alphabet_extra, keep_names).with_columns(
            None if words is None else str(words),
            None if definitions is None else str(definitions),
            heading,
        )
        rules = rules._replace(partial=partial)
        name, loaded = path.name, await _open_file(path, rules, indexes, progress)
    elif language or keep_names or alphabet_extra or words or definitions or heading or partial:
        raise InputError(
            "--language, --keep-names, --alphabet-extra, --words-from, --definitions-from, "
            "--heading and --partial say how to read a file. Give a file as the dictionary, or "
            "leave them out."
        )
    elif name == ENGLISH:
        loaded = await indexes.bundled(progress)
    else:
        loaded = await _open_installed(source, home, indexes, progress)
    return await loaded.dictionary(name, hide_slurs, tuple(hide))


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


async def _open_file(
    path: Path, rules: ReadingRules, indexes: Indexes, progress: Progress
) -> LoadedIndex:
    raw = await asyncio.to_thread(read_file, path)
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
