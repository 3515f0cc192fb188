"""Stored word lists. Every query here is bounded by a server's id."""

from sqlite3 import Connection
from typing import NamedTuple

from core.dictionaries.bundled import ENGLISH
from core.errors import InputError
from core.store.database import Database

EVERYONE = 0  # In place of a server's id: the operator's lists.
MAX_LISTS = 10
_OTHERS = "SELECT name FROM lists WHERE guild_id = ? AND name != ?"


class StoredList(NamedTuple):
    guild_id: int
    name: str
    digest: str
    size: int
    letters: str
    extra: str


async def visible_to(database: Database, guild_id: int) -> list[StoredList]:
    """A server's own lists, then the operator's."""
    rows = await database.read(
        "SELECT guild_id, name, digest, size, letters, extra FROM lists"
        " WHERE guild_id IN (?, ?) ORDER BY guild_id DESC, name",
        guild_id,
        EVERYONE,
    )
    return [StoredList(*row) for row in rows]


async def words_of(database: Database, stored: StoredList) -> bytes | None:
    rows = await database.read(
        "SELECT words FROM lists WHERE guild_id = ? AND name = ? AND digest = ?", *stored[:3]
    )
    return rows[0][0] if rows else None


async def check_room(database: Database, guild_id: int, name: str) -> None:
    _check_count(guild_id, await database.read(_OTHERS, guild_id, name))


def _check_count(guild_id: int, others: list[object]) -> None:
    if len(others) >= MAX_LISTS and guild_id != EVERYONE:
        raise InputError(f"A server can have {MAX_LISTS} word lists. Remove one first.")


async def put(database: Database, stored: StoredList, words: bytes) -> None:
    def work(connection: Connection) -> None:
        _check_count(stored.guild_id, connection.execute(_OTHERS, stored[:2]).fetchall())
        connection.execute(
            "INSERT OR REPLACE INTO lists VALUES (?, ?, ?, ?, ?, ?, ?)", (*stored, words)
        )

    await database.transact(work)


async def remove(database: Database, stored: StoredList) -> None:
    """Servers that had it as their default go back to the bundled dictionary."""

    def work(connection: Connection) -> None:
        connection.execute(
            "DELETE FROM lists WHERE guild_id = ? AND name = ? AND digest = ?", stored[:3]
        )
        connection.execute(
            "UPDATE settings SET dictionary = ? WHERE dictionary = ? AND NOT EXISTS (SELECT 1"
            " FROM lists WHERE name = dictionary AND lists.guild_id IN (settings.guild_id, ?))",
            (ENGLISH, stored.name, EVERYONE),
        )

    await database.transact(work)


async def in_use(database: Database, digest: str) -> bool:
    return bool(await database.read("SELECT 1 FROM lists WHERE digest = ? LIMIT 1", digest))
