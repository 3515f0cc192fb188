"""Run a command: a solver's, or one of the operator's, for word lists and backups."""

import json
import sys
from argparse import Namespace
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from core.dictionaries import bundled
from core.dictionaries.catalogue import Catalogue
from core.dictionaries.indexes import Indexes, megabytes_allowed
from core.dictionaries.opening import open_dictionary, read_file
from core.engine.query import Query, options_of, solve
from core.errors import InputError
from core.home import Home, environment
from core.languages import ReadingRules
from core.solvers.padlock import PadlockAnswer
from core.store.backup import back_up
from core.store.database import Database
from core.wording import plural

TERMINAL_LIMIT = 100


def tell(line: str) -> None:
    """Say something that isn't part of the answer."""
    print(line, file=sys.stderr, flush=True)


async def run_solver(options: Namespace, home: Home) -> None:
    """Solve the query that the arguments make, and print its answer."""
    query = _query_of(options)
    dictionary = await open_dictionary(
        options.dictionary,
        home=home,
        hide_slurs=not options.unfiltered,
        language=options.language,
        keep_names=options.keep_names,
        alphabet_extra=options.alphabet_extra,
        words=options.words_from,
        definitions=options.definitions_from,
        heading=options.heading,
        partial=options.partial,
        sheet=options.sheet,
        progress=lambda stage: tell(f"{stage}…") if sys.stderr.isatty() else None,
    )
    answer = await solve(query, dictionary)
    for note in dictionary.index.notes:
        tell(note)
    if isinstance(answer, PadlockAnswer) and options.picture:
        _save_picture(answer, options.picture)

    on_terminal = options.format in (None, "text") and sys.stdout.isatty()
    limit = TERMINAL_LIMIT if options.limit is None and on_terminal else options.limit
    limit = limit or sys.maxsize
    if options.format == "json":
        lines = [json.dumps(answer.as_json(limit), ensure_ascii=False)]
    elif options.format == "keypad":
        lines = list(
            _keypad_script(dict.fromkeys(map(dictionary.alphabet.fold, answer.lines(limit))))
        )
    else:
        lines = list(answer.text(limit) if on_terminal else answer.lines(limit))
    if answer.hint and not on_terminal:
        tell(answer.hint)
    if answer.missing_from_lines and not on_terminal and options.format != "json":
        tell(answer.missing_from_lines)
    sys.stdout.writelines(f"{line}\n" for line in lines)


def _keypad_script(folded_words: Iterable[str]) -> Iterator[str]:
    """Write the script that enters words on the keypad of the Make-A-Word browser game."""
    for word in folded_words:
        yield from (f"addletter('{letter}');" for letter in word)
        yield "addit();"


def _query_of(options: Namespace) -> Query[Any]:
    given = {name: getattr(options, name) for name in options_of(options.query)}
    query: Query[Any] = options.query(
        **{
            name: " ".join(value) if isinstance(value, list) else value  # As in: makeaword A E T
            for name, value in given.items()
            if value is not None
        }
    )
    return query


def _save_picture(answer: PadlockAnswer, path: Path) -> None:
    try:
        path.write_bytes(answer.picture())
    except OSError as error:
        raise InputError(f"Can't write {path}: {error.strerror}. Choose another place.") from None


@asynccontextmanager
async def _catalogue(home: Home) -> AsyncIterator[Catalogue]:
    indexes = Indexes(home.cache, megabytes_allowed(environment()))
    async with Database.open(home.state) as database:
        yield Catalogue(database, indexes)


async def add(options: Namespace, home: Home) -> None:
    raw = read_file(options.file)
    rules = ReadingRules.parse(options.language, options.alphabet_extra, options.keep_names)
    rules = rules.with_columns(options.words_from, options.definitions_from, options.heading)
    async with _catalogue(home) as catalogue:
        stored, report = await catalogue.add(
            options.name,
            raw,
            rules=rules._replace(partial=options.partial, sheet=options.sheet),
            progress=lambda stage: tell(f"{stage}…"),
        )
    print(
        f"{report.headline(stored.name)}.",
        *report.lines(),
        *report.flags(),
        sep="\n",
    )


async def show(options: Namespace, home: Home) -> None:
    async with _catalogue(home) as catalogue:
        installed = {stored.name: stored.size for stored in await catalogue.visible_to()}
    sizes = {bundled.ENGLISH: len(bundled.english_words())} | installed
    if options.format == "json":
        results = [{"name": name, "words": size} for name, size in sizes.items()]
        print(json.dumps({"total": len(results), "results": results}, ensure_ascii=False))
    else:
        print(*(f"{name}\t{plural(size, 'word')}" for name, size in sizes.items()), sep="\n")


async def remove(options: Namespace, home: Home) -> None:
    async with _catalogue(home) as catalogue:
        stored = await catalogue.find_own(options.name)
        await catalogue.remove(stored)
    print(f"Removed {stored.name}.")


async def backup(options: Namespace, home: Home) -> None:
    back_up(home.state, options.file)
    print(f"Backed up to {options.file}.")
