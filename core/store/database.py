"""The open state file."""

import asyncio
import contextlib
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from core.errors import StorageError
from core.store import schema

T = TypeVar("T")

SCRUB_RETRY_SECONDS = 6
_SCRUB_WAIT_MS = 300  # Other writes wait behind it.
_WAL_ATTEMPTS = 40
_QUEUE_SECONDS = 5
_WRITER_PRAGMAS = """
    PRAGMA synchronous = FULL; -- What was acknowledged survives a power cut.
    PRAGMA fullfsync = ON; -- On macOS, only with this.
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 4000000;
"""


class Database:
    """The open state file, with one connection that reads and one that writes.

    Reads never wait for a write, and never see half of one. A transaction is one function, run
    whole in the writer's thread. If each statement were awaited, the lock would stay held while a
    busy event loop did other work, and writes would queue up.
    """

    def __init__(
        self, path: Path, reader: aiosqlite.Connection, writer: sqlite3.Connection
    ) -> None:
        self.path = path
        self._reader, self._writer = reader, writer
        self._writing = ThreadPoolExecutor(1)
        self._scrubbing: asyncio.Task[None] | None = None

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        """Open the file, after creating or migrating it as needed."""
        async with contextlib.AsyncExitStack() as stack:
            with _explained(path):
                writer = await asyncio.to_thread(_open_writer, path)
                stack.push_async_callback(asyncio.to_thread, writer.close)
                reader = aiosqlite.connect(path, isolation_level=None, timeout=schema.BUSY_SECONDS)
                database = cls(path, await stack.enter_async_context(reader), writer)
            stack.push_async_callback(database._close)
            yield database

    async def read(self, query: str, *values: object) -> list[Any]:
        with _explained(self.path):
            return list(await self._reader.execute_fetchall(query, values))

    async def write(self, query: str, *values: object) -> list[Any]:
        """Run one statement as a transaction, and give the rows that it returns."""
        return await self.transact(lambda connection: connection.execute(query, values).fetchall())

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` as one transaction: afterwards all of it is on disk, or none of it.

        Transactions run in the order asked.
        """
        asked = time.perf_counter()

        def whole() -> T:
            # Behind a locked file, those who have queued long fail at once, so the queue drains.
            queued_long = time.perf_counter() - asked >= _QUEUE_SECONDS
            wait_ms = 0 if queued_long else schema.BUSY_SECONDS * 1000
            self._writer.execute(f"PRAGMA busy_timeout = {wait_ms}")
            with self._writer:  # Commits, or rolls back.
                self._writer.execute("BEGIN IMMEDIATE")
                return work(self._writer)

        return await self._in_turn(whole)

    async def scrub(self) -> bool:
        """Overwrite deleted rows in the file, and empty the write-ahead log, where they linger.

        False if a reader, such as a backup, is in the way. It is then done when that has gone.
        """
        if done := await self._in_turn(self._checkpoint):
            return done
        if self._scrubbing is None or self._scrubbing.done():
            self._scrubbing = asyncio.create_task(self._scrub_later())
        return False

    async def _scrub_later(self) -> None:
        while True:
            await asyncio.sleep(SCRUB_RETRY_SECONDS)
            with contextlib.suppress(StorageError):
                if await self._in_turn(self._checkpoint):
                    return

    def _checkpoint(self) -> bool:
        self._writer.execute(f"PRAGMA busy_timeout = {_SCRUB_WAIT_MS}")
        [(busy, _, _)] = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return not busy

    async def _close(self) -> None:
        if self._scrubbing:
            self._scrubbing.cancel()
        await asyncio.to_thread(self._writing.shutdown, cancel_futures=True)

    async def _in_turn(self, work: Callable[[], T]) -> T:
        with _explained(self.path):
            return await asyncio.get_running_loop().run_in_executor(self._writing, work)


def _open_writer(path: Path) -> sqlite3.Connection:
    schema.prepare(path)
    writer = sqlite3.connect(
        path, timeout=schema.BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    writer.executescript(_WRITER_PRAGMAS)
    # SQLite doesn't wait for this lock, which a process starting beside us may hold.
    for _ in range(_WAL_ATTEMPTS):
        with contextlib.suppress(sqlite3.OperationalError):
            writer.execute("PRAGMA journal_mode = WAL").fetchall()
            return writer
        time.sleep(0.05)
    writer.execute("PRAGMA journal_mode = WAL").fetchall()
    return writer


@contextlib.contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise  # Faults of ours, not of the file.
    except (sqlite3.Error, OSError) as error:
        raise schema.explain(path, error) from None
