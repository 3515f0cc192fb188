"""Bounds on costly work: how often one person may ask, how much may wait, and whose turn it is."""

import asyncio
import math
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.runtime.clock import now
from bot.runtime.tasks import Tasks
from core.errors import WordbarrelError
from core.phrases import plural

JOBS_A_PERSON = 5
JOBS_A_SERVER = 15
_PEOPLE_REMEMBERED = 100_000


class BusyError(WordbarrelError):
    """Work was turned away, and can be asked for again."""


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    jobs: int = 0


class JobLimiter:
    """One job runs at a time, and up to `waiting` other servers stand behind it.

    A job queues behind its person's, then its server's, then everyone's. So the last queue holds
    one job for each server, and they take turns however much one of them asks for.
    """

    def __init__(self, what: str, tasks: Tasks, *, uses: int, minutes: int, waiting: int) -> None:
        self.what, self.uses, self.minutes, self.waiting = what, uses, minutes, waiting
        self._tasks = tasks
        self._recent: TTLCache[int, list[float]] = TTLCache(_PEOPLE_REMEMBERED, 60 * minutes, now)
        self._people: dict[int, _Queue] = {}
        self._servers: dict[int, _Queue] = {}
        self._running = asyncio.Lock()

    @property
    def occupied(self) -> bool:
        return bool(self._servers)

    @asynccontextmanager
    async def turn(self, user_id: int, guild_id: int) -> AsyncIterator[None]:
        """Outside a server, a person is one. The bot's own jobs have no user, and no rate."""
        person, server = user_id or guild_id, guild_id or user_id
        if server not in self._servers and len(self._servers) > self.waiting:
            raise BusyError(f"I'm busy with other people's {self.what}. Try again in a minute.")
        with (
            self._place(self._people, person, JOBS_A_PERSON, "You have") as own_turn,
            self._place(self._servers, server, JOBS_A_SERVER, "This server has") as servers_turn,
            self._tasks.queueing(),
        ):
            if user_id:
                self._count(user_id)
            async with own_turn, servers_turn, self._running:
                yield

    @contextmanager
    def _place(
        self, queues: dict[int, _Queue], owner: int, most: int, who: str
    ) -> Iterator[asyncio.Lock]:
        queue = queues.setdefault(owner, _Queue())
        if queue.jobs >= most:
            raise BusyError(
                f"{who} {most} {self.what} waiting already. Try again when they are done."
            )
        queue.jobs += 1
        try:
            yield queue.lock
        finally:
            queue.jobs -= 1
            if not queue.jobs:
                del queues[owner]

    def _count(self, user_id: int) -> None:
        since = now() - 60 * self.minutes
        times = [time for time in self._recent.get(user_id, ()) if time > since]
        if len(times) >= self.uses:
            raise BusyError(
                f"The limit is {self.uses} {self.what} in {plural(self.minutes, 'minute')}. "
                f"Try again in {plural(math.ceil(times[0] - since), 'second')}."
            )
        self._recent[user_id] = [*times, now()]
