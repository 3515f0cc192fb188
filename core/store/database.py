"""The open state file."""

import asyncio
import contextlib
import sqlite3
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import Any

import aiosqlite

from core.store import schema

Connection = aiosqlite.Connection

_WAL_ATTEMPTS = 40
_QUEUE_SECONDS = 5


class Database:
    """Reads never wait for a write, and never see half of one: each has its own connection."""

    def __init__(self, path: Path, reader: Connection, writer: Connection) -> None:
        self.path = path
        self._reader, self._writer = reader, writer
        self._writing = asyncio.Lock()

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        async with contextlib.AsyncExitStack() as stack:
            with _explained(path):
                await asyncio.to_thread(schema.prepare, path)
                writer = await stack.enter_async_context(_connect(path))
                await _use_wal(writer)
                # FULL: what was acknowledged survives a power cut.
                for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                    await writer.execute_fetchall(f"PRAGMA {pragma}")
                await writer.execute_fetchall("PRAGMA journal_size_limit = 4000000")
                reader = await stack.enter_async_context(_connect(path))
            yield cls(path, reader, writer)

    async def read(self, query: str, *values: object) -> list[Any]:
        with _explained(self.path):
            return list(await self._reader.execute_fetchall(query, values))

    async def write(self, query: str, *values: object) -> list[Any]:
        async with self.transaction() as connection:
            return list(await connection.execute_fetchall(query, values))

    async def scrub(self) -> None:
        """Empty the write-ahead log, where deleted rows linger."""
        async with self._writing:
            with _explained(self.path):
                await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """All of it is on disk afterwards, or none of it. Transactions run in the order asked."""
        asked = asyncio.get_running_loop().time()
        async with self._writing:
            # Behind a locked file, those who have queued long fail at once, so the queue drains.
            patient = asyncio.get_running_loop().time() - asked < _QUEUE_SECONDS
            wait = int(schema.BUSY_SECONDS * 1000) if patient else 0
            with _explained(self.path):
                try:
                    await self._writer.executescript(f"PRAGMA busy_timeout={wait}; BEGIN IMMEDIATE")
                    yield self._writer
                    await self._writer.commit()
                except BaseException:
                    await self._writer.rollback()
                    raise


def _connect(path: Path) -> Connection:
    return aiosqlite.connect(path, isolation_level=None, timeout=schema.BUSY_SECONDS)


async def _use_wal(connection: Connection) -> None:
    """SQLite doesn't wait for this lock, which a process starting beside us may hold."""
    for attempts_left in reversed(range(_WAL_ATTEMPTS)):
        try:
            await connection.execute_fetchall("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError:
            if not attempts_left:
                raise
            await asyncio.sleep(0.05)
        else:
            return


@contextlib.contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise  # Faults of ours, not of the file.
    except (sqlite3.Error, OSError) as error:
        raise schema.explain(path, error) from None
