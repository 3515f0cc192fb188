"""Bounds on costly work: how often one person may ask, and how much may wait."""

import asyncio
import math
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.clock import now
from core.errors import WordbarrelError
from core.phrases import plural


class BusyError(WordbarrelError):
    """Work was turned away, and can be asked for again."""


class JobLimiter:
    """One job runs at a time, and up to `waiting` stand behind it."""

    def __init__(self, what: str, *, uses: int, minutes: int, waiting: int) -> None:
        self.what, self.uses, self.minutes, self.waiting = what, uses, minutes, waiting
        self._recent: OrderedDict[int, list[float]] = OrderedDict()  # By latest use.
        self._running = asyncio.Lock()
        self._admitted = 0

    @property
    def occupied(self) -> bool:
        return self._admitted > 0

    @asynccontextmanager
    async def turn(self, user_id: int) -> AsyncIterator[None]:
        if self._admitted > self.waiting:
            raise BusyError(f"I'm busy with other people's {self.what}. Try again in a minute.")
        self._count(user_id)
        self._admitted += 1
        try:
            async with self._running:
                yield
        finally:
            self._admitted -= 1

    def _count(self, user_id: int) -> None:
        since = now() - 60 * self.minutes
        while self._recent and next(iter(self._recent.values()))[-1] <= since:
            self._recent.popitem(last=False)
        times = [time for time in self._recent.get(user_id, ()) if time > since]
        if len(times) >= self.uses:
            raise BusyError(
                f"The limit is {self.uses} {self.what} in {plural(self.minutes, 'minute')}. "
                f"Try again in {plural(math.ceil(times[0] - since), 'second')}."
            )
        self._recent[user_id] = [*times, now()]
        self._recent.move_to_end(user_id)
