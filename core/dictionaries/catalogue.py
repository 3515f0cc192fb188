"""The dictionaries that a server can use, by name: its own, the operator's, and `english`."""

import re
import unicodedata
from functools import partial

from core.dictionaries import jobs
from core.dictionaries.bundled import ENGLISH
from core.dictionaries.indexes import Build, Indexes, LoadedIndex
from core.errors import InputError
from core.languages import ReadingRules
from core.letters import Alphabet
from core.reading.limits import check_size
from core.reading.report import Report
from core.store import lists
from core.store.database import Database
from core.store.lists import EVERYONE, StoredList
from core.wording import listing, quote
from core.worker import Progress, no_progress, run_in_subprocess

DEFAULT_UPLOAD_MEGABYTES = 2048
MAX_NAME = 32
_NAME = re.compile(r"[^\W_]+(-[^\W_]+)*")
_NAMES_SHOWN = 12


def normal_name(typed: str) -> str:
    """Write a typed name as lists are named: `Club 2` is `club-2`."""
    return "-".join(unicodedata.normalize("NFKC", typed).lower().replace("_", " ").split())


def parse_new_name(typed: str) -> str:
    name = normal_name(typed)
    if len(name) > MAX_NAME or not _NAME.fullmatch(name):
        raise InputError(
            f"{quote(typed)} can't be a list's name. "
            f"Use up to {MAX_NAME} letters, digits and hyphens, like club-2024."
        )
    if name == ENGLISH:
        raise InputError(f"{ENGLISH} is the built-in dictionary. Choose another name.")
    return name


class Catalogue:
    """Finds, loads, adds and removes the stored word lists."""

    def __init__(
        self, database: Database, indexes: Indexes, upload_megabytes: int = DEFAULT_UPLOAD_MEGABYTES
    ) -> None:
        self._room = upload_megabytes << 20
        self._database = database
        self.indexes = indexes

    async def visible_to(self, guild_id: int = EVERYONE) -> list[StoredList]:
        """List what a server can use. Its own list stands in for an operator's of the same name."""
        by_name: dict[str, StoredList] = {}
        for stored in await lists.visible_to(self._database, guild_id):
            by_name.setdefault(stored.name, stored)
        return list(by_name.values())

    async def find(self, typed: str, guild_id: int = EVERYONE) -> StoredList | None:
        """Find the list of that name, or refuse. None stands for the bundled one."""
        name = normal_name(typed)
        if name == ENGLISH:
            return None
        choices = {stored.name: stored for stored in await self.visible_to(guild_id)}
        if name not in choices:
            names = listing([ENGLISH, *choices][:_NAMES_SHOWN], "or")
            raise InputError(f"There is no dictionary named {quote(typed)} here. Choose {names}.")
        return choices[name]

    async def find_own(self, typed: str, guild_id: int = EVERYONE) -> StoredList:
        """Find a list that this server may remove, or refuse."""
        stored = await self.find(typed, guild_id)
        if stored is None:
            raise InputError(f"{ENGLISH} is built in, and can't be removed.")
        if stored.guild_id != guild_id:
            raise InputError(
                f"Only the bot's operator, who installed {stored.name}, can remove it."
            )
        return stored

    async def find_by_digest(self, prefix: str, guild_id: int) -> StoredList:
        """Find the list that a control refers to, or say that it is gone."""
        for stored in await lists.visible_to(self._database, guild_id):
            if prefix and stored.digest.startswith(prefix):
                return stored
        raise _gone()

    async def load(
        self, stored: StoredList | None, progress: Progress = no_progress
    ) -> LoadedIndex:
        """Give a list's index, from memory, the cache or a new build. None is the bundled list."""
        if stored is None:
            return await self.indexes.bundled(progress)

        async def build() -> Build:
            if (contents := await lists.contents_of(self._database, stored)) is None:
                raise _gone()
            return partial(jobs.build_stored, contents, Alphabet(stored.letters, stored.extra))

        return await self.indexes.get(stored.digest, build, progress)

    async def check_addable(self, name: str, size: int, guild_id: int) -> None:
        """Refuse what can be refused before the file is fetched."""
        check_size(size)
        await lists.check_room(self._database, guild_id, parse_new_name(name), self._room)

    async def preview(
        self, old: StoredList, raw: bytes, rules: ReadingRules, progress: Progress = no_progress
    ) -> jobs.Preview:
        """Read a file that would replace a list, and change nothing."""
        if (contents := await lists.contents_of(self._database, old)) is None:
            raise _gone()
        job = partial(jobs.preview_file, raw, rules, contents, self.indexes.max_memory)
        return await run_in_subprocess(job, progress)

    async def add(
        self,
        name: str,
        raw: bytes,
        *,
        guild_id: int = EVERYONE,
        rules: ReadingRules | None = None,
        progress: Progress = no_progress,
        in_place_of: str | None = None,
    ) -> tuple[StoredList, Report]:
        """Add or replace a list. Nothing changes until one transaction at the very end.

        With `in_place_of`, the list of that name must still have that digest, or for "" not exist.
        """
        await self.check_addable(name, len(raw), guild_id)
        name, rules = parse_new_name(name), rules or ReadingRules()
        room = (self.indexes.folder, self.indexes.max_memory)
        job = partial(jobs.import_file, raw, rules, *room)
        digest, contents, alphabet, report = await run_in_subprocess(job, progress)
        before = await lists.visible_to(self._database, guild_id)
        stored = StoredList(guild_id, name, digest, report.kept, alphabet.letters, rules.extra)
        try:
            await lists.put(self._database, stored, contents, self._room, in_place_of)
        except InputError:
            await self._erase_if_unused(stored)
            raise
        for old in before:
            if (old.guild_id, old.name) == (guild_id, name):
                report.replaced = True
                await self._erase_if_unused(old)
        return stored, report

    async def remove(self, stored: StoredList) -> None:
        await lists.remove(self._database, stored)
        await self._erase_if_unused(stored)

    async def _erase_if_unused(self, stored: StoredList) -> None:
        if not await lists.in_use(self._database, stored.digest):
            await self.indexes.discard(stored.digest)
        await self._database.scrub()


def _gone() -> InputError:
    return InputError(
        "The dictionary behind this reply is gone: it was removed or replaced. "
        "Run the command again."
    )
