"""Bounds on costly work: how often one person may ask, how much may wait, and whose turn it is."""

import asyncio
import math
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from typing import TypeVar

from cachetools import TTLCache

from bot.runtime.clock import stopwatch
from core.errors import WordbarrelError
from core.wording import plural

T = TypeVar("T")

JOBS_A_PERSON = 5
JOBS_A_SERVER = 15
WAITING_FOR_AN_INDEX_IN_A_SERVER = 20
WAITING_FOR_AN_INDEX_IN_ALL = 2000
WAITING_FOR_A_THREAD_IN_A_SERVER = 50
_THREADS = 2  # More would only share the interpreter's lock.
_PEOPLE_REMEMBERED = 100_000


class BusyError(WordbarrelError):
    """Work was turned away, and can be asked for again."""


class Queues:
    """A queue for each person or server, with a bound on each. Empty ones take no memory."""

    def __init__(self, longest: int) -> None:
        self._longest = longest
        self._sizes: Counter[int] = Counter()
        self._locks: dict[int, asyncio.Lock] = {}

    def __len__(self) -> int:
        return len(self._sizes)

    def __contains__(self, owner_id: int) -> bool:
        return owner_id in self._sizes

    @property
    def total(self) -> int:
        return self._sizes.total()

    @contextmanager
    def join(self, owner_id: int, refusal: str) -> Iterator[asyncio.Lock]:
        """Take a place in a queue, or raise `BusyError`. Hold the lock to be at its front."""
        if self._sizes[owner_id] >= self._longest:
            raise BusyError(refusal)
        self._sizes[owner_id] += 1
        try:
            yield self._locks.setdefault(owner_id, asyncio.Lock())
        finally:
            self._sizes[owner_id] -= 1
            if not self._sizes[owner_id]:
                del self._sizes[owner_id], self._locks[owner_id]


class Threads:
    """Runs brief work off the event loop. A server has one thread at most, and they take turns."""

    def __init__(self) -> None:
        self._servers = Queues(WAITING_FOR_A_THREAD_IN_A_SERVER)
        self._free = asyncio.Semaphore(_THREADS)

    async def run(self, server: int, work: Callable[[], T]) -> T:
        """Wait for a turn, then do the work. If the caller gives up first, it is never started."""
        refusal = "This server has many questions waiting. Try again in a few seconds."
        with ExitStack() as turn:
            servers_turn = turn.enter_context(self._servers.join(server, refusal))
            for lock in (servers_turn, self._free):
                await lock.acquire()
                turn.callback(lock.release)
            job = asyncio.get_running_loop().run_in_executor(None, work)
            # A thread can't be stopped, so it keeps the turn even if its caller has gone.
            held = turn.pop_all()
            job.add_done_callback(lambda _: held.close())
        return await asyncio.shield(job)


class JobLimiter:
    """Shares one kind of costly work fairly: one job runs at a time, and servers take turns.

    A job queues behind its person's, then its server's, then everyone's. So the last queue holds
    one job for each server, however much one of them asks for. Up to `waiting` servers stand in it,
    and a person can ask `uses` times in so many `minutes`.
    """

    def __init__(self, what: str, *, uses: int, minutes: int, waiting: int) -> None:
        self.what, self.uses, self.minutes, self.waiting = what, uses, minutes, waiting
        self._recent: TTLCache[int, list[float]] = TTLCache(
            _PEOPLE_REMEMBERED, 60 * minutes, stopwatch
        )
        self._people, self._servers = Queues(JOBS_A_PERSON), Queues(JOBS_A_SERVER)
        self._running = asyncio.Lock()

    @property
    def occupied(self) -> bool:
        return bool(self._servers)

    @asynccontextmanager
    async def turn(
        self, user_id: int, guild_id: int, *, counts: bool = True
    ) -> AsyncIterator[None]:
        """Wait for a turn. In a DM, the user counts as a server.

        The bot's own jobs pass 0 as the user, and have no rate limit. Nor has a job that
        only corrects another, for which `counts` is false.
        """
        person, server = user_id or guild_id, guild_id or user_id
        if server not in self._servers and len(self._servers) > self.waiting:
            raise BusyError(f"I'm busy with other people's {self.what}. Try again in a minute.")
        too_many = f"{self.what} waiting already. Try again when they are done."
        with (
            self._people.join(person, f"You have {JOBS_A_PERSON} {too_many}") as own_turn,
            self._servers.join(
                server, f"This server has {JOBS_A_SERVER} {too_many}"
            ) as servers_turn,
        ):
            if user_id and counts:
                self._count(user_id)
            async with own_turn, servers_turn, self._running:
                yield

    def _count(self, user_id: int) -> None:
        since = stopwatch() - 60 * self.minutes
        times = [time for time in self._recent.get(user_id, ()) if time > since]
        if len(times) >= self.uses:
            raise BusyError(
                f"The limit is {self.uses} {self.what} in {plural(self.minutes, 'minute')}. "
                f"Try again in {plural(math.ceil(times[0] - since), 'second')}."
            )
        self._recent[user_id] = [*times, stopwatch()]


class Limits:
    """One client's share of each kind of costly work."""

    def __init__(self) -> None:
        self.downloads = JobLimiter("downloads", uses=15, minutes=1, waiting=50)
        self.searches = JobLimiter("searches", uses=40, minutes=1, waiting=50)
        self.imports = JobLimiter("imports", uses=15, minutes=10, waiting=15)
        self.threads = Threads()
        self.waiting_for_an_index = Queues(WAITING_FOR_AN_INDEX_IN_A_SERVER)
