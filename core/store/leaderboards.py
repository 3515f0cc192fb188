"""What every leaderboard needs: a ranking, and names, which are kept only while it shows them."""

import json
from collections.abc import Collection, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from core.store.database import Database
from core.store.owners import SERVER_TABLES, USER_ROWS

_RANKED = " OR ".join(
    f"EXISTS (SELECT 1 FROM {table} WHERE guild_id = names.guild_id AND user_id = names.user_id)"
    for table in SERVER_TABLES
    if USER_ROWS.get(table) == "user_id" and table != "names"
)


class Standing(NamedTuple):
    """One line of a leaderboard."""

    place: int  # Equal players share a place.
    user_id: int
    score: int
    detail: int  # What else its board shows, such as a count of rounds.


async def standings(
    database: Database, scores: str, values: Sequence[object], top: int, caller_id: int
) -> list[Standing]:
    """List the top players, and the caller wherever they stand.

    `scores` is SQL that selects each `user_id` with their `score`, a `tiebreak` and a `detail`.
    """
    query = f"""
        SELECT place, user_id, score, detail FROM (
            SELECT user_id, score, detail,
                rank() OVER (ORDER BY score DESC, tiebreak DESC) AS place,
                row_number() OVER (ORDER BY score DESC, tiebreak DESC, user_id) AS line
            FROM ({scores})
        ) WHERE line <= ? OR user_id = ? ORDER BY line
    """
    return [Standing(*row) for row in await database.read(query, *values, top, caller_id)]


def note_name(connection: Connection, guild_id: int, user_id: int, name: str) -> None:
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


async def expire_names(database: Database) -> None:
    """Delete the names that no leaderboard could show."""
    await database.write(f"DELETE FROM names WHERE NOT ({_RANKED})")


async def remove_scores(database: Database, guild_id: int, user_id: int | None) -> None:
    """Take a member off one server's boards or, with None, everyone.

    People keep their daily words and streaks, which are the same in every server.
    """

    def work(connection: Connection) -> None:
        whose = (guild_id, user_id)
        for table in ("scores", "daily_players", "names"):
            connection.execute(
                f"DELETE FROM {table} WHERE guild_id = ? AND user_id = coalesce(?, user_id)", whose
            )
        connection.execute(
            "UPDATE daily_boards SET pangram_id = 0"
            " WHERE guild_id = ? AND pangram_id = coalesce(?, pangram_id)",
            whose,
        )

    await database.transact(work)
