"""Display names, kept only while a server's leaderboard could show them."""

import json
from collections.abc import Collection
from sqlite3 import Connection

from core.store.database import Database
from core.store.owners import SERVER_TABLES, USER_ROWS

_RANKED = " OR ".join(
    f"EXISTS (SELECT 1 FROM {table} WHERE guild_id = names.guild_id AND user_id = names.user_id)"
    for table in SERVER_TABLES
    if USER_ROWS.get(table) == "user_id" and table != "names"
)


def note(connection: Connection, guild_id: int, user_id: int, name: str) -> None:
    """Store a player's display name in a server."""
    if guild_id and name:
        connection.execute(
            "INSERT INTO names (guild_id, user_id, name) VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name",
            (guild_id, user_id, name),
        )


async def names_of(database: Database, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
    rows = await database.read(
        "SELECT user_id, name FROM names"
        " WHERE guild_id = ? AND user_id IN (SELECT value FROM json_each(?))",
        guild_id,
        json.dumps(list(user_ids)),
    )
    return dict(rows)


async def expire(database: Database) -> None:
    """Delete the names that no leaderboard could show."""
    await database.write(f"DELETE FROM names WHERE NOT ({_RANKED})")
