"""A server's settings, and how long it has been gone."""

from collections.abc import Callable, Iterable
from sqlite3 import Connection
from typing import Any

from core.settings import Settings
from core.store.database import Database

GRACE_DAYS = 30
_COLUMNS = "dictionary, layout, answers, hide_slurs, hidden_words, hide_crude"
_SETTINGS = f"SELECT {_COLUMNS} FROM settings WHERE guild_id = ?"
_PRESENT = "DELETE FROM departures WHERE guild_id = ?"


async def settings_of(database: Database, guild_id: int) -> Settings:
    return _as_settings(await database.read(_SETTINGS, guild_id))


def _as_settings(rows: list[Any]) -> Settings:
    if not rows:
        return Settings()
    [(dictionary, layout, answers, hide_slurs, words, hide_crude)] = rows
    return Settings(
        dictionary, layout, answers, bool(hide_slurs), tuple(words.split()), bool(hide_crude)
    )


async def change_settings(
    database: Database, guild_id: int, change: Callable[[Settings], Settings]
) -> Settings:
    """Change a server's settings in one transaction, so that two changes at once both hold."""

    def work(connection: Connection) -> Settings:
        new = change(_as_settings(connection.execute(_SETTINGS, (guild_id,)).fetchall()))
        words = " ".join(new.hidden_words)
        connection.execute(
            f"INSERT OR REPLACE INTO settings (guild_id, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                guild_id,
                new.dictionary,
                new.layout,
                new.answers,
                new.hide_slurs,
                words,
                new.hide_crude,
            ),
        )
        return new

    return await database.transact(work)


async def count_an_hour(database: Database, *, here: Iterable[int], gone: Iterable[int]) -> None:
    """Add an hour to the absence of the servers that are `gone`, and end it for those `here`."""

    def work(connection: Connection) -> None:
        connection.executemany(_PRESENT, [(guild_id,) for guild_id in here])
        connection.executemany(
            "INSERT INTO departures (guild_id, hours) VALUES (?, 1)"
            " ON CONFLICT DO UPDATE SET hours = hours + 1",
            [(guild_id,) for guild_id in gone],
        )

    await database.transact(work)


async def overdue(database: Database) -> list[int]:
    """List the servers whose grace period is over."""
    query = "SELECT guild_id FROM departures WHERE hours > ?"
    return [guild_id for (guild_id,) in await database.read(query, GRACE_DAYS * 24)]


async def note_use(database: Database, guild_id: int) -> None:
    """End a server's absence: it can use the commands without the bot user."""
    if await database.read("SELECT 1 FROM departures WHERE guild_id = ?", guild_id):
        await database.write(_PRESENT, guild_id)
