"""The operator's commands: word lists for every server, and backups."""

import json
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from core.cli.answer import tell
from core.dictionaries import bundled
from core.dictionaries.catalogue import Catalogue
from core.dictionaries.indexes import Indexes, megabytes_allowed
from core.dictionaries.opening import read_file
from core.home import Home, environment
from core.languages import ReadingRules
from core.store.backup import back_up
from core.store.database import Database
from core.wording import plural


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
            rules=rules._replace(partial=options.partial),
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
