"""Keep a live message up to date, without editing it for every change."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable

from bot.runtime.logs import log
from bot.runtime.network import NETWORK_ERRORS, cause_of
from bot.runtime.tasks import Tasks
from core import WordbarrelError

Edit = Callable[[], Awaitable[object]]


class Editor:
    """Edits each message at most once in so many seconds. Changes meanwhile share the next edit."""

    def __init__(self, tasks: Tasks, seconds: float) -> None:
        self._tasks, self._seconds = tasks, seconds
        self._wanted: dict[Hashable, Edit] = {}
        self._resting: set[Hashable] = set()
        self._under_way: dict[Hashable, asyncio.Task[None]] = {}

    def ask(self, key: Hashable, edit: Edit) -> None:
        """Have a message edited now or, if it just was, when its time is up."""
        self._wanted[key] = edit
        if key not in self._resting:
            self._resting.add(key)
            self._tasks.spawn(self._keep_editing(key))

    async def finish(self, key: Hashable) -> None:
        """Make no more of the edits asked for, and wait for one that is on its way."""
        self._wanted.pop(key, None)
        if editing := self._under_way.get(key):
            await asyncio.wait([editing])

    async def _keep_editing(self, key: Hashable) -> None:
        while edit := self._wanted.pop(key, None):
            self._under_way[key] = self._tasks.spawn(_attempt(edit))
            await asyncio.wait([self._under_way[key]])
            del self._under_way[key]
            await self._tasks.sleep(self._seconds)
        self._resting.discard(key)


async def _attempt(edit: Edit) -> None:
    try:
        await edit()
    except (WordbarrelError, *NETWORK_ERRORS) as error:  # Someone may have deleted the message.
        log.info("Couldn't update a game's message (%s)", cause_of(error))
