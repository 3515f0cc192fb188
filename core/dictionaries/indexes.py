"""Indexes in memory: loaded on demand, built when the cache lacks them, bounded in total."""

import asyncio
import contextlib
import math
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from pathlib import Path

from cachetools import LRUCache

from core.dictionaries import jobs
from core.dictionaries.bundled import ENGLISH
from core.dictionaries.dictionary import Dictionary
from core.dictionaries.entries import Entries, fill_cache
from core.dictionaries.meanings import Meanings
from core.errors import WordbarrelError
from core.home import whole_number
from core.index import cache
from core.index.groups import Index
from core.worker import Progress, no_progress, run_in_subprocess, shared

DEFAULT_MEGABYTES = 512  # Enough for the largest list that the reader takes.
_DICTIONARIES_KEPT = 64
_MEMORY_FOR_EACH_BYTE_ON_DISK = 2  # While it is being loaded.

Build = Callable[[Path, Progress], None]


def megabytes_allowed(variables: Mapping[str, str]) -> int:
    return whole_number(variables, "WORDBARREL_INDEX_MB") or DEFAULT_MEGABYTES


class LoadedIndex:
    """An index, and the dictionaries made of it: servers hide different words."""

    def __init__(self, index: Index, meanings: Meanings, entries: Entries | None) -> None:
        self.index, self._meanings, self._entries = index, meanings, entries
        self._dictionaries: LRUCache[object, Dictionary] = LRUCache(_DICTIONARIES_KEPT)

    async def dictionary(
        self,
        name: str,
        hide_slurs: bool,
        hide: tuple[str, ...],
        *,
        hide_crude: bool = False,
        polite: bool | None = None,
    ) -> Dictionary:
        """Give the dictionary that hides these words, making it if no server has asked before."""
        key = (name, hide_slurs, hide, hide_crude, polite)
        if (dictionary := self._dictionaries.get(key)) is None:
            dictionary = self._dictionaries[key] = await asyncio.to_thread(
                Dictionary,
                name,
                self.index,
                hide_slurs=hide_slurs,
                hide=hide,
                hide_crude=hide_crude,
                polite=polite,
                meanings=self._meanings,
                entries=self._entries,
            )
        return dictionary


class Indexes:
    """The indexes in memory. Each is loaded once, and the least used make way for others."""

    def __init__(self, folder: Path, megabytes: int = DEFAULT_MEGABYTES) -> None:
        self.folder = folder = cache.writable(folder)
        self.max_memory = megabytes << 20
        self._meanings, self._entries = Meanings(folder), Entries(folder)
        self._bundled: LoadedIndex | None = None  # It stays, and doesn't count towards the bound.
        self._loaded: LRUCache[str, LoadedIndex] = LRUCache(
            math.inf, lambda held: held.index.memory
        )
        self._loading: dict[str, asyncio.Task[LoadedIndex]] = {}
        # One of each at a time, or many servers at once would pass the bound.
        self._reading, self._building = asyncio.Lock(), asyncio.Lock()

    @property
    def memory(self) -> int:
        return int(self._loaded.currsize)

    def has(self, digest: str) -> bool:
        return digest in self._loaded

    async def bundled(self, progress: Progress = no_progress) -> LoadedIndex:
        async def build() -> Build:
            return jobs.build_bundled

        self._bundled = self._bundled or await self.get(ENGLISH, build, progress)
        return self._bundled

    async def get(
        self, digest: str, build: Callable[[], Awaitable[Build]], progress: Progress = no_progress
    ) -> LoadedIndex:
        """Give an index, from memory or else from the cache.

        `build` is asked for a job only if the cache has no sound index.
        """
        if loaded := self._loaded.get(digest):
            return loaded
        return await shared(self._loading, digest, partial(self._load, digest, build, progress))

    async def prepare_entries(self) -> None:
        """Fill the cache of names and phrases in a child process, unless it is there already."""
        if not await asyncio.to_thread(lambda: self._entries.is_cached):
            await run_in_subprocess(partial(fill_cache, self.folder))

    async def discard(self, digest: str) -> None:
        self._loaded.pop(digest, None)
        await asyncio.to_thread(jobs.delete_cached, self.folder, digest)

    async def _load(
        self, digest: str, build: Callable[[], Awaitable[Build]], progress: Progress
    ) -> LoadedIndex:
        path = await asyncio.to_thread(jobs.cache_path, self.folder, digest)
        if loaded := await self._read(digest, path):
            return loaded
        async with self._building:
            await run_in_subprocess(partial(await build(), path), progress)
        if loaded := await self._read(digest, path):
            return loaded
        raise WordbarrelError("The index was deleted as soon as it was built. Try again.")

    async def _read(self, digest: str, path: Path) -> LoadedIndex | None:
        async with self._reading:
            with contextlib.suppress(OSError):
                status = await asyncio.to_thread(path.stat)
                if digest != ENGLISH:
                    self._make_room(status.st_size * _MEMORY_FOR_EACH_BYTE_ON_DISK)
            index = await asyncio.to_thread(cache.load, path)
            return await self._admit(digest, index) if index else None

    async def _admit(self, digest: str, index: Index) -> LoadedIndex:
        loaded = LoadedIndex(index, self._meanings, self._entries if digest == ENGLISH else None)
        if digest != ENGLISH:
            self._make_room(await asyncio.to_thread(lambda: index.memory))
            self._loaded[digest] = loaded
        return loaded

    def _make_room(self, needed: int) -> None:
        while self._loaded and self.memory + needed > self.max_memory:
            self._loaded.popitem()
