"""Each player's points in a server, by week."""

from sqlite3 import Connection

from core.games.rounds.results import RoundResults
from core.store.database import Database
from core.store.leaderboards import Standing, standings

_DAY = 86_400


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
) -> list[Standing]:
    """Rank a server's players by their points. The detail is how many rounds they played."""
    scores = """
        SELECT user_id, sum(points) AS score, 0 AS tiebreak, sum(rounds) AS detail
        FROM scores WHERE guild_id = ? AND week >= ? GROUP BY user_id
    """
    return await standings(database, scores, (guild_id, since_week), top, caller_id)
