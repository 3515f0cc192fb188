"""Indexes in memory: loaded on demand, built when the cache lacks them, bounded in total."""

import asyncio
import contextlib
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from core.dictionaries import jobs
from core.dictionaries.bundled import ENGLISH
from core.dictionaries.dictionary import Dictionary
from core.errors import WordbarrelError
from core.home import whole_number
from core.index import cache
from core.index.groups import Index
from core.worker import Progress, no_progress, run_in_subprocess

log = logging.getLogger("wordbarrel")

DEFAULT_MEGABYTES = 512  # Enough for the largest list that the reader takes.
_VIEWS_KEPT = 64

Build = Callable[[Path, Progress], Index | None]


def megabytes_allowed(variables: Mapping[str, str]) -> int:
    return whole_number(variables, "WORDBARREL_INDEX_MB") or DEFAULT_MEGABYTES


@dataclass
class Loaded:
    """An index, and the dictionaries made of it: servers hide different words."""

    index: Index
    _views: dict[tuple[str, bool, tuple[str, ...]], Dictionary] = field(default_factory=dict)

    async def view(self, name: str, hide_slurs: bool, hide: tuple[str, ...]) -> Dictionary:
        key = (name, hide_slurs, hide)
        view = self._views.pop(key, None)
        if view is None:
            make = partial(Dictionary, name, self.index, hide_slurs=hide_slurs, hide=hide)
            view = await asyncio.to_thread(make)
        self._views[key] = view
        if len(self._views) > _VIEWS_KEPT:
            del self._views[next(iter(self._views))]
        return view


class Indexes:
    def __init__(self, folder: Path, megabytes: int = DEFAULT_MEGABYTES) -> None:
        self.folder = folder
        self.max_memory = megabytes << 20
        self._loaded: OrderedDict[str, Loaded] = OrderedDict()  # Least recently used first.
        self._loading: dict[str, asyncio.Task[Loaded]] = {}
        self._building = asyncio.Lock()

    @property
    def memory(self) -> int:
        """The bytes that count towards the bound. The bundled index stays, and is extra."""
        return sum(held.index.memory for key, held in self._loaded.items() if key != ENGLISH)

    async def bundled(self, progress: Progress = no_progress) -> Loaded:
        async def build() -> Build:
            return jobs.build_bundled

        return await self.get(ENGLISH, build, progress)

    async def get(
        self, digest: str, build: Callable[[], Awaitable[Build]], progress: Progress = no_progress
    ) -> Loaded:
        """`build` is asked for a job only if the cache has no sound index."""
        if digest in self._loaded:
            self._loaded.move_to_end(digest)
            return self._loaded[digest]
        if digest not in self._loading:
            task = self._loading[digest] = asyncio.create_task(self._load(digest, build, progress))
            task.add_done_callback(lambda _: self._loading.pop(digest))
        # Others may be waiting for it, and whoever gives up is likely to ask again.
        return await asyncio.shield(self._loading[digest])

    async def discard(self, digest: str) -> None:
        self._loaded.pop(digest, None)
        with contextlib.suppress(OSError):
            await asyncio.to_thread(lambda: jobs.cache_path(self.folder, digest).unlink())

    async def _load(
        self, digest: str, build: Callable[[], Awaitable[Build]], progress: Progress
    ) -> Loaded:
        path = await asyncio.to_thread(jobs.cache_path, self.folder, digest)
        if index := await cache.load(path):
            return self._admit(digest, index)
        async with self._building:
            unsaved = await run_in_subprocess(partial(await build(), path), progress)
        if unsaved:
            log.warning(
                "Can't write to the cache folder %s, so the index is built at every start. "
                "Make it writable, or set WORDBARREL_HOME.",
                self.folder,
            )
        if index := unsaved or await cache.load(path):
            return self._admit(digest, index)
        raise WordbarrelError("The index was deleted as soon as it was built. Try again.")

    def _admit(self, digest: str, index: Index) -> Loaded:
        needed = 0 if digest == ENGLISH else index.memory
        for oldest in [key for key in self._loaded if key != ENGLISH]:
            if self.memory + needed <= self.max_memory:
                break
            del self._loaded[oldest]
        return self._loaded.setdefault(digest, Loaded(index))
