"""Queries that are too long to ride in a button."""

import hashlib
import re
from collections.abc import Iterable
from sqlite3 import Connection

from core.store.database import Database

KEEP_DAYS = 30
MAX_SAVED = 50_000
_MARK = re.compile(r"&@([0-9a-f]+)\.")  # In what was typed, each & is escaped.


def marks_of(user_ids: Iterable[int]) -> str:
    """Write the ending that says whose display names a query has, so that they can delete it."""
    return "".join(f"&@{user_id:x}." for user_id in sorted(user_ids))


def without_marks(text: str) -> tuple[str, set[int]]:
    """Part a query from the people whom `marks_of` added to it."""
    return _MARK.sub("", text), {int(user_id, 16) for user_id in _MARK.findall(text)}


def delete_naming(connection: Connection, user_id: int) -> None:
    connection.execute("DELETE FROM saved_queries WHERE instr(query, ?)", (marks_of([user_id]),))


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
