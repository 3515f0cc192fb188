"""Queries that are too long to ride in a button."""

import hashlib
from collections.abc import Iterable
from sqlite3 import Connection

from core.store.database import Database

KEEP_DAYS = 30
MAX_SAVED = 50_000


def key_of(query: str) -> str:
    return hashlib.sha256(query.encode()).hexdigest()[:24]


async def save(database: Database, queries: Iterable[str], now: float) -> None:
    """Store queries under their keys, and drop the oldest beyond the bound."""

    def work(connection: Connection) -> None:
        connection.executemany(
            "INSERT OR REPLACE INTO saved_queries (key, query, saved_at) VALUES (?, ?, ?)",
            [(key_of(query), query, now) for query in queries],
        )
        connection.execute(
            "DELETE FROM saved_queries WHERE rowid <= last_insert_rowid() - ?", (MAX_SAVED,)
        )

    await database.transact(work)


async def load(database: Database, key: str) -> str | None:
    rows = await database.read("SELECT query FROM saved_queries WHERE key = ?", key)
    return rows[0][0] if rows else None


async def expire(database: Database, now: float) -> None:
    await database.write("DELETE FROM saved_queries WHERE saved_at < ?", now - KEEP_DAYS * 86_400)
