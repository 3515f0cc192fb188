"""The rounds' tables: rounds, their players' words, and each player's points by week."""

from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from core.games.puzzle import Puzzle
from core.games.rounds.rules import GRACE_SECONDS, RoundResults, check_room, tally
from core.store import leaderboards
from core.store.database import Database
from core.store.leaderboards import Standing, standings

KEEP_SECONDS = 86_400

_COLUMNS = (
    "id", "guild_id", "channel_id", "solo_id", "starter_id", "token", "seconds", "ends_at",
    "scored", "message_id",
)  # fmt: skip
_PLAYERS = "SELECT user_id, name FROM round_players WHERE round_id = ?"
_ENTRIES = """
    SELECT user_id, word FROM round_players LEFT JOIN entries USING (round_id, user_id)
    WHERE round_id = ?
"""

_DAY = 86_400


@dataclass
class Round:
    """A round as it is stored. Its id is that of the interaction that started it."""

    id: int
    guild_id: int  # 0 outside a server, and for a solo round.
    channel_id: int
    solo_id: int  # The only player of a solo round, otherwise 0.
    starter_id: int
    token: str
    seconds: int
    ends_at: float
    puzzle: Puzzle
    scored: bool = False
    message_id: int = 0  # Its card, once that is known.

    @property
    def closes_at(self) -> float:
        """When it stops taking forms that were already open."""
        return self.ends_at + GRACE_SECONDS

    def is_open_to(self, user_id: int, channel_id: int | None) -> bool:
        return channel_id == self.channel_id and self.solo_id in (0, user_id)


async def begin(database: Database, round_: Round) -> bool:
    """Store a new round, or give False if its channel already has one.

    It raises `InputError` if its starter or its server has too many running.
    """

    def work(connection: Connection) -> bool:
        [(own, servers)] = connection.execute(
            "SELECT total(starter_id = ?), total(guild_id = ? AND guild_id)"
            " FROM rounds WHERE NOT scored",
            (round_.starter_id, round_.guild_id),
        )
        check_room(own, servers)
        added = connection.execute(
            f"INSERT OR IGNORE INTO rounds ({', '.join(_COLUMNS)}, puzzle)"
            f" VALUES ({', '.join('?' for _ in _COLUMNS)}, ?)",
            (*(getattr(round_, column) for column in _COLUMNS), round_.puzzle.to_json()),
        )
        return added.rowcount > 0

    return await database.transact(work)


async def note_end(database: Database, round_id: int, ends_at: float) -> None:
    await database.write("UPDATE rounds SET ends_at = ? WHERE id = ?", ends_at, round_id)


async def note_card(database: Database, round_id: int, message_id: int) -> None:
    await database.write("UPDATE rounds SET message_id = ? WHERE id = ?", message_id, round_id)


async def unannounced(database: Database) -> list[Round]:
    """List the rounds that are running, or whose results haven't been posted."""
    return await _select(database, "NOT announced")


async def find(database: Database, round_id: int) -> Round | None:
    return next(iter(await _select(database, "id = ?", round_id)), None)


async def running_in(database: Database, channel_id: int, solo_id: int) -> Round | None:
    condition = "channel_id = ? AND solo_id = ? AND NOT scored"
    return next(iter(await _select(database, condition, channel_id, solo_id)), None)


async def played_by(database: Database, user_id: int) -> list[Round]:
    """List the running rounds that a person started or joined."""
    joined = "id IN (SELECT round_id FROM round_players WHERE user_id = ?)"
    return await _select(database, f"NOT scored AND (starter_id = ? OR {joined})", user_id, user_id)


async def _select(database: Database, condition: str, *values: int) -> list[Round]:
    query = f"SELECT puzzle, {', '.join(_COLUMNS)} FROM rounds WHERE {condition}"
    return [
        Round(puzzle=Puzzle.from_json(puzzle), **dict(zip(_COLUMNS, row, strict=True)))
        for puzzle, *row in await database.read(query, *values)
    ]


async def enter(
    database: Database, round_id: int, user_id: int, words: Sequence[str], name: str = ""
) -> set[str] | None:
    """Store a player and their words. Gives those they had before, or None once it is scored."""

    def work(connection: Connection) -> set[str] | None:
        running = "SELECT 1 FROM rounds WHERE id = ? AND NOT scored"
        if not connection.execute(running, (round_id,)).fetchall():
            return None
        connection.execute(
            "INSERT INTO round_players (round_id, user_id, name) VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name",
            (round_id, user_id, name),
        )
        before = connection.execute(
            "SELECT word FROM entries WHERE round_id = ? AND user_id = ?", (round_id, user_id)
        ).fetchall()
        connection.executemany(
            "INSERT OR IGNORE INTO entries (round_id, user_id, word) VALUES (?, ?, ?)",
            [(round_id, user_id, word) for word in words],
        )
        return {word for (word,) in before}

    return await database.transact(work)


async def players(database: Database, round_id: int) -> dict[int, str]:
    """Give the names of a round's players, by id."""
    return dict(await database.read(_PLAYERS, round_id))


async def entries(database: Database, round_id: int) -> dict[int, list[str]]:
    """Give each player's scoring words, by id."""
    return _by_player(await database.read(_ENTRIES, round_id))


def _by_player(rows: list[Any]) -> dict[int, list[str]]:
    words: dict[int, list[str]] = {user_id: [] for user_id, _ in rows}
    for user_id, word in rows:
        if word:
            words[user_id].append(word)
    return words


async def finish(database: Database, round_: Round) -> RoundResults:
    """Close a round and add its points to the scores. A second call only gives the results."""

    def work(connection: Connection) -> RoundResults:
        first = connection.execute(
            "UPDATE rounds SET scored = 1 WHERE id = ? AND NOT scored RETURNING id", (round_.id,)
        ).fetchall()
        rows = connection.execute(_ENTRIES, (round_.id,)).fetchall()
        results = tally(round_.puzzle, _by_player(rows))
        if first and round_.guild_id:
            add(connection, round_.guild_id, round_.ends_at, results)
            for user_id, name in connection.execute(_PLAYERS, (round_.id,)).fetchall():
                leaderboards.note_name(connection, round_.guild_id, user_id, name)
        return results

    return await database.transact(work)


async def note_announced(database: Database, round_id: int) -> None:
    query = "UPDATE rounds SET announced = 1, token = '', starter_id = 0 WHERE id = ?"
    await database.write(query, round_id)


async def delete(database: Database, round_id: int) -> None:
    await database.write("DELETE FROM rounds WHERE id = ?", round_id)


async def expire(database: Database, now: float) -> None:
    await database.write("DELETE FROM rounds WHERE scored AND ends_at < ?", now - KEEP_SECONDS)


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
