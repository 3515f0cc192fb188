"""A server's settings, and the deletion of its data once it has removed the bot."""

from collections.abc import Callable, Iterable
from sqlite3 import Connection
from typing import Any

from core.settings import Settings
from core.store.database import Database

GRACE_DAYS = 30
_SETTINGS = (
    "SELECT dictionary, layout, answers, hide_slurs, hidden_words FROM settings WHERE guild_id = ?"
)
_TABLES = ("lists", "settings", "rounds", "scores")


async def settings_of(database: Database, guild_id: int) -> Settings:
    return _as_settings(await database.read(_SETTINGS, guild_id))


def _as_settings(rows: list[Any]) -> Settings:
    if not rows:
        return Settings()
    [(dictionary, layout, answers, hide_slurs, words)] = rows
    return Settings(dictionary, layout, answers, bool(hide_slurs), tuple(words.split()))


async def change_settings(
    database: Database, guild_id: int, change: Callable[[Settings], Settings]
) -> Settings:
    """Read and write in one transaction, so that two changes at once both hold."""

    def work(connection: Connection) -> Settings:
        new = change(_as_settings(connection.execute(_SETTINGS, (guild_id,)).fetchall()))
        words = " ".join(new.hidden_words)
        connection.execute(
            "INSERT OR REPLACE INTO settings VALUES (?, ?, ?, ?, ?, ?)",
            (guild_id, new.dictionary, new.layout, new.answers, new.hide_slurs, words),
        )
        return new

    return await database.transact(work)


async def with_data(database: Database) -> set[int]:
    union = " UNION ".join(f"SELECT guild_id FROM {table} WHERE guild_id" for table in _TABLES)
    return {guild_id for (guild_id,) in await database.read(union)}


async def note_presence(
    database: Database, now: float, *, here: Iterable[int] = (), gone: Iterable[int] = ()
) -> None:
    """Start the grace period of the servers that are `gone`, and end it for those `here`."""

    def work(connection: Connection) -> None:
        connection.executemany(
            "DELETE FROM departures WHERE guild_id = ?", [(guild_id,) for guild_id in here]
        )
        connection.executemany(
            "INSERT OR IGNORE INTO departures VALUES (?, ?)", [(guild_id, now) for guild_id in gone]
        )

    await database.transact(work)


async def overdue(database: Database, now: float) -> list[int]:
    query = "SELECT guild_id FROM departures WHERE left_at <= ?"
    return [guild_id for (guild_id,) in await database.read(query, now - GRACE_DAYS * 86_400)]


async def delete(database: Database, guild_id: int) -> None:
    def work(connection: Connection) -> None:
        for table in (*_TABLES, "departures"):
            connection.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))

    await database.transact(work)
