"""Rounds in progress and the words entered in them."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from sqlite3 import Connection
from typing import Any

from core.games.rounds import scores
from core.games.rounds.puzzle import Puzzle
from core.games.rounds.results import Results, tally
from core.store.database import Database


@dataclass(frozen=True)
class Round:
    id: int
    guild_id: int  # 0 outside a server, and for a solo round.
    channel_id: int
    solo_id: int  # The only player of a solo round, otherwise 0.
    starter_id: int
    token: str
    seconds: int
    ends_at: float
    scored: bool
    puzzle: Puzzle

    def is_open_to(self, user_id: int, channel_id: int | None) -> bool:
        return channel_id == self.channel_id and self.solo_id in (0, user_id)


async def begin(database: Database, round_: Round) -> bool:
    """False if the channel already has a round."""
    *values, puzzle = asdict(round_).values()
    query = "INSERT OR IGNORE INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id"
    return bool(await database.write(query, *values, json.dumps(puzzle, ensure_ascii=False)))


async def unannounced(database: Database) -> list[Round]:
    return await _select(database, "TRUE")


async def running(database: Database, round_id: int) -> Round | None:
    return next(iter(await _select(database, "id = ? AND NOT scored", round_id)), None)


async def running_in(database: Database, channel_id: int, solo_id: int) -> Round | None:
    condition = "channel_id = ? AND solo_id = ? AND NOT scored"
    return next(iter(await _select(database, condition, channel_id, solo_id)), None)


async def _select(database: Database, condition: str, *values: int) -> list[Round]:
    rows = await database.read(f"SELECT * FROM rounds WHERE {condition}", *values)
    decoded: list[Any] = [(*row[:-1], Puzzle(**json.loads(row[-1]))) for row in rows]
    return [Round(*fields) for fields in decoded]


async def enter(
    database: Database, round_id: int, user_id: int, words: Sequence[str]
) -> set[str] | None:
    """Store a player's words. Gives those they had before, or None once the round is scored."""

    def work(connection: Connection) -> set[str] | None:
        running = "SELECT 1 FROM rounds WHERE id = ? AND NOT scored"
        if not connection.execute(running, (round_id,)).fetchall():
            return None
        before = connection.execute(
            "SELECT word FROM entries WHERE round_id = ? AND user_id = ?", (round_id, user_id)
        ).fetchall()
        connection.executemany(
            "INSERT OR IGNORE INTO entries VALUES (?, ?, ?)",
            [(round_id, user_id, word) for word in words],
        )
        return {word for (word,) in before}

    return await database.transact(work)


async def finish(database: Database, round_: Round) -> Results:
    """Close a round and add its points to the scores. A second call only gives the results."""

    def work(connection: Connection) -> Results:
        first = connection.execute(
            "UPDATE rounds SET scored = 1 WHERE id = ? AND NOT scored RETURNING id", (round_.id,)
        ).fetchall()
        entries = defaultdict(list)
        query = "SELECT user_id, word FROM entries WHERE round_id = ?"
        for user_id, word in connection.execute(query, (round_.id,)).fetchall():
            entries[user_id].append(word)
        results = tally(round_.puzzle, entries)
        if first and round_.guild_id:
            scores.add(connection, round_.guild_id, round_.ends_at, results)
        return results

    return await database.transact(work)


async def delete(database: Database, round_id: int) -> None:
    await database.write("DELETE FROM rounds WHERE id = ?", round_id)


async def expire(database: Database, now: float) -> None:
    """Drop rounds whose results could not be posted for a day."""
    await database.write("DELETE FROM rounds WHERE scored AND ends_at < ?", now - 86_400)


async def forget(database: Database, user_id: int) -> None:
    """Delete everything that names a person, in every server."""

    def work(connection: Connection) -> None:
        for statement in (
            "DELETE FROM scores WHERE user_id = ?",
            "DELETE FROM entries WHERE user_id = ?",
            "DELETE FROM rounds WHERE solo_id = ?",
            "UPDATE rounds SET starter_id = 0 WHERE starter_id = ?",
        ):
            connection.execute(statement, (user_id,))

    await database.transact(work)
    await database.scrub()
