"""Each player's points in a server, by week."""

from sqlite3 import Connection
from typing import NamedTuple

from core.games.rounds.results import RoundResults
from core.store.database import Database

_DAY = 86_400


class Rank(NamedTuple):
    place: int  # Equal points share a place.
    user_id: int
    points: int
    rounds: int


def week_of(time: float) -> int:
    """Number the week that a time is in. Weeks turn on Monday at 00:00 UTC.

    Unix time began on a Thursday, three days into its week.
    """
    return int(time + 3 * _DAY) // (7 * _DAY)


def week_ends(time: float) -> int:
    return (week_of(time) + 1) * 7 * _DAY - 3 * _DAY


def add(connection: Connection, guild_id: int, time: float, results: RoundResults) -> None:
    """Add a round's points to its server's scores."""
    connection.executemany(
        "INSERT INTO scores (guild_id, week, user_id, points, rounds) VALUES (?, ?, ?, ?, 1)"
        " ON CONFLICT DO UPDATE SET points = points + excluded.points, rounds = rounds + 1",
        [
            (guild_id, week_of(time), player.user_id, player.points)
            for player in results.ranking
            if player.points
        ],
    )


async def ranking(
    database: Database, guild_id: int, caller_id: int, *, since_week: int = 0, top: int = 10
) -> list[Rank]:
    """The top players, and the caller wherever they stand."""
    rows = await database.read(
        """
        SELECT place, user_id, total, played FROM (
            SELECT user_id, sum(points) AS total, sum(rounds) AS played,
                rank() OVER (ORDER BY sum(points) DESC) AS place,
                row_number() OVER (ORDER BY sum(points) DESC, user_id) AS line
            FROM scores WHERE guild_id = ? AND week >= ? GROUP BY user_id
        ) WHERE line <= ? OR user_id = ? ORDER BY line
        """,
        guild_id,
        since_week,
        top,
        caller_id,
    )
    return [Rank(*row) for row in rows]
