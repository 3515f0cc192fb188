"""Stored word lists."""

from sqlite3 import Connection
from typing import NamedTuple

from core.dictionaries.bundled import ENGLISH
from core.errors import InputError
from core.store.database import Database

EVERYONE = 0  # In place of a server's id: the operator's lists.
MAX_LISTS = 10
_DIGEST = "SELECT digest FROM lists WHERE guild_id = ? AND name = ?"
# Besides the list of one name: how many a server has, and the bytes of every server's.
_OTHERS = """
    SELECT total(guild_id = own_id), total(length(words) + length(definitions))
    FROM lists, (SELECT ? AS own_id, ? AS own_name)
    WHERE guild_id AND NOT (guild_id = own_id AND name = own_name)
"""


class Contents(NamedTuple):
    """A list's words and definitions, both gzipped, as they are stored."""

    words: bytes  # One a line. A German noun has its capital.
    definitions: bytes
    is_foreign: bool = False  # Whether it is known to be in another language than English.


class StoredList(NamedTuple):
    """What is known of a stored list without reading its words. `digest` is a hash of them."""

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


async def contents_of(database: Database, stored: StoredList) -> Contents | None:
    rows = await database.read(
        "SELECT words, definitions, is_foreign FROM lists"
        " WHERE guild_id = ? AND name = ? AND digest = ?",
        *stored[:3],
    )
    return Contents(*rows[0]) if rows else None


async def check_room(database: Database, guild_id: int, name: str, most_bytes: int) -> None:
    """Refuse a new list if its server has too many, or if uploads have used up their disk."""
    [(lists, taken)] = await database.read(_OTHERS, guild_id, name)
    _check_room(guild_id, lists, taken, most_bytes)


def _check_room(guild_id: int, other_lists: int, all_bytes: int, most_bytes: int) -> None:
    if guild_id == EVERYONE:
        return
    if other_lists >= MAX_LISTS:
        raise InputError(f"A server can have {MAX_LISTS} word lists. Remove one first.")
    if all_bytes >= most_bytes:
        raise InputError(
            "This bot's room for uploaded lists is used up. Remove a list, or ask whoever runs "
            "the bot to raise WORDBARREL_UPLOADS_MB."
        )


def check_is_still(name: str, digest: str, expected: str | None) -> None:
    """Refuse to replace a list that isn't the one expected: "" for none, and None for any."""
    if expected not in (None, digest):
        raise InputError(
            f"That is out of date: {name} has been changed or removed since, so I changed nothing. "
            "Upload the file again."
        )


async def put(
    database: Database,
    stored: StoredList,
    contents: Contents,
    most_bytes: int,
    in_place_of: str | None = None,
) -> None:
    """Store a list, in place of any of that name, if there is room. See `check_is_still`."""

    def work(connection: Connection) -> None:
        [(lists, taken)] = connection.execute(_OTHERS, stored[:2])
        size = len(contents.words) + len(contents.definitions)
        _check_room(stored.guild_id, lists, taken + size, most_bytes)
        there = connection.execute(_DIGEST, stored[:2]).fetchall()
        check_is_still(stored.name, there[0][0] if there else "", in_place_of)
        connection.execute(
            "INSERT OR REPLACE INTO lists"
            " (guild_id, name, digest, size, letters, extra, words, definitions, is_foreign)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (*stored, *contents),
        )

    await database.transact(work)


async def remove(database: Database, stored: StoredList) -> None:
    """Delete a list. Servers that had it as their default go back to the bundled dictionary."""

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
    """Whether any server still has a list with these words."""
    return bool(await database.read("SELECT 1 FROM lists WHERE digest = ? LIMIT 1", digest))
