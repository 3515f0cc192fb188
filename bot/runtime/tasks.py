"""The work in hand: handlers that are running, and background tasks."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from bot.runtime import clock
from bot.runtime.logs import log

_DRAIN_SECONDS = 2


class Tasks:
    """Keeps track of running work, so that it can be counted and stopped."""

    def __init__(self) -> None:
        self.handlers: set[asyncio.Task[Any]] = set()
        self.turning_away = 0  # Handlers that are only saying that the bot is busy.
        self.last_turned_away = -math.inf  # By the monotonic clock.
        self.stopping = False
        # How background work waits for its time. The demo, which has its own clock, supplies one.
        self.sleep: Callable[[float], Awaitable[None]] = clock.sleep
        self._background: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run something until it ends or the bot closes."""
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._reap)
        return task

    async def stop(self) -> None:
        """Let handlers finish for a moment, then cancel whatever is left."""
        self.stopping = True
        if self.handlers:
            await asyncio.wait(self.handlers, timeout=_DRAIN_SECONDS)
        unfinished = self.handlers | self._background
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._background.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)
