"""A server's settings, and how long it has been gone."""

from collections.abc import Callable, Iterable
from sqlite3 import Connection
from typing import Any

from core.settings import Settings
from core.store.database import Database

GRACE_DAYS = 30
_COLUMNS = "dictionary, layout, answers, hide_slurs, hidden_words, hide_crude"
_SETTINGS = f"SELECT {_COLUMNS} FROM settings WHERE guild_id = ?"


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


async def note_presence(
    database: Database, now: float, *, here: Iterable[int] = (), gone: Iterable[int] = ()
) -> None:
    """Start the grace period of the servers that are `gone`, and end it for those `here`."""

    def work(connection: Connection) -> None:
        connection.executemany(
            "DELETE FROM departures WHERE guild_id = ?", [(guild_id,) for guild_id in here]
        )
        connection.executemany(
            "INSERT OR IGNORE INTO departures (guild_id, left_at) VALUES (?, ?)",
            [(guild_id, now) for guild_id in gone],
        )

    await database.transact(work)


async def overdue(database: Database, now: float) -> list[int]:
    """List the servers whose grace period is over."""
    query = "SELECT guild_id FROM departures WHERE left_at <= ?"
    return [guild_id for (guild_id,) in await database.read(query, now - GRACE_DAYS * 86_400)]


async def note_use(database: Database, guild_id: int, now: float) -> None:
    """Restart a server's grace period: it can use the commands without the bot user."""
    if await database.read("SELECT 1 FROM departures WHERE guild_id = ?", guild_id):
        await database.write("UPDATE departures SET left_at = ? WHERE guild_id = ?", now, guild_id)
