"""Dealt puzzles, people's words and streaks, and each server's daily post."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from core.games.daily.schedule import Schedule
from core.games.puzzle import Puzzle, points
from core.store import names
from core.store.database import Database

KEEP_DAYS = 7


class PuzzleKey(NamedTuple):
    day: int
    dictionary: str  # "english", or a list's digest.


class Standing(NamedTuple):
    place: int  # Equal scores share a place.
    user_id: int
    score: int


class Post(NamedTuple):
    guild_id: int
    channel_id: int
    schedule: Schedule
    posted_day: int
    stopped: str = ""  # Why, if it has.


async def puzzle_of(database: Database, key: PuzzleKey) -> Puzzle | None:
    query = "SELECT puzzle FROM daily_puzzles WHERE day = ? AND dictionary = ?"
    rows = await database.read(query, *key)
    return Puzzle.from_json(rows[0][0]) if rows else None


async def keep_puzzle(database: Database, key: PuzzleKey, puzzle: Puzzle) -> Puzzle:
    """Gives the one that was dealt first."""
    [(kept,)] = await database.write(
        "INSERT INTO daily_puzzles (day, dictionary, puzzle) VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET puzzle = puzzle RETURNING puzzle",
        *key,
        puzzle.to_json(),
    )
    return Puzzle.from_json(kept)


_WORDS = "SELECT word FROM daily_words WHERE day = ? AND dictionary = ? AND user_id = ?"


async def words_of(database: Database, key: PuzzleKey, user_id: int) -> set[str]:
    return {word for (word,) in await database.read(_WORDS, *key, user_id)}


async def enter(
    database: Database, key: PuzzleKey, user_id: int, words: Sequence[str], guild_id: int, name: str
) -> set[str]:
    """Store a player's words, and that they played in this server. Gives those they had before."""

    def work(connection: Connection) -> set[str]:
        before = {word for (word,) in connection.execute(_WORDS, (*key, user_id))}
        connection.executemany(
            "INSERT OR IGNORE INTO daily_words (day, dictionary, user_id, word, points)"
            " VALUES (?, ?, ?, ?, ?)",
            [(*key, user_id, word, points(word)) for word in words],
        )
        if words and not before:
            _extend_streak(connection, user_id, key.day)
        if guild_id and (words or before):
            connection.execute(
                "INSERT OR IGNORE INTO daily_players (guild_id, day, user_id) VALUES (?, ?, ?)",
                (guild_id, key.day, user_id),
            )
            names.note(connection, guild_id, user_id, name)
        return before

    return await database.transact(work)


def _extend_streak(connection: Connection, user_id: int, day: int) -> None:
    """Days turn at different times in different servers, so a later one may be there already."""
    query = "SELECT day, streak FROM daily_streaks WHERE user_id = ?"
    streaks = dict(connection.execute(query, (user_id,)).fetchall()) | {day: 0}
    while day in streaks:
        streaks[day] = streaks.get(day - 1, 0) + 1
        connection.execute(
            "INSERT OR REPLACE INTO daily_streaks (user_id, day, streak) VALUES (?, ?, ?)",
            (user_id, day, streaks[day]),
        )
        day += 1


async def streak_of(database: Database, user_id: int, day: int) -> int:
    """A streak lasts until a whole day has been missed."""
    query = "SELECT max(streak) FROM daily_streaks WHERE user_id = ? AND day >= ?"
    [(streak,)] = await database.read(query, user_id, day - 1)
    return int(streak or 0)


async def by_points(
    database: Database, guild_id: int, key: PuzzleKey, top: int, caller_id: int = 0
) -> list[Standing]:
    scores = """
        SELECT user_id, sum(points) AS score
        FROM daily_players JOIN daily_words USING (day, user_id)
        WHERE guild_id = ? AND day = ? AND dictionary = ? GROUP BY user_id
    """
    return await _standings(database, scores, (guild_id, *key), top, caller_id)


async def by_streak(
    database: Database, guild_id: int, day: int, top: int, caller_id: int = 0
) -> list[Standing]:
    scores = """
        SELECT user_id, max(streak) AS score FROM daily_streaks
        WHERE day >= ? AND user_id IN (SELECT user_id FROM daily_players WHERE guild_id = ?)
        GROUP BY user_id
    """
    return await _standings(database, scores, (day - 1, guild_id), top, caller_id)


async def _standings(
    database: Database, scores: str, values: Sequence[object], top: int, caller_id: int
) -> list[Standing]:
    """The top players, and the caller wherever they stand."""
    query = f"""
        SELECT place, user_id, score FROM (
            SELECT user_id, score, rank() OVER (ORDER BY score DESC) AS place,
                row_number() OVER (ORDER BY score DESC, user_id) AS line
            FROM ({scores})
        ) WHERE line <= ? OR user_id = ? ORDER BY line
    """
    return [Standing(*row) for row in await database.read(query, *values, top, caller_id)]


async def expire(database: Database, today: int) -> None:
    def work(connection: Connection) -> None:
        for table in ("daily_puzzles", "daily_words", "daily_streaks", "daily_players"):
            connection.execute(f"DELETE FROM {table} WHERE day < ?", (today - KEEP_DAYS,))

    await database.transact(work)


async def post_of(database: Database, guild_id: int) -> Post | None:
    return next(iter(await _posts(database, "guild_id = ?", guild_id)), None)


async def active_posts(database: Database) -> list[Post]:
    return await _posts(database, "stopped = ''")


async def _posts(database: Database, condition: str, *values: int) -> list[Post]:
    rows = await database.read(
        "SELECT guild_id, channel_id, hour, timezone, posted_day, stopped FROM daily_posts"
        f" WHERE {condition}",
        *values,
    )
    return [
        Post(guild_id, channel_id, Schedule(hour, timezone), posted_day, stopped)
        for guild_id, channel_id, hour, timezone, posted_day, stopped in rows
    ]


async def set_post(database: Database, post: Post) -> None:
    """`posted_day` never goes back, so that no change of time repeats a day."""
    await database.write(
        "INSERT INTO daily_posts (guild_id, channel_id, hour, timezone, posted_day, stopped)"
        " VALUES (?, ?, ?, ?, ?, '') ON CONFLICT DO UPDATE SET channel_id = excluded.channel_id,"
        " hour = excluded.hour, timezone = excluded.timezone, stopped = '',"
        " posted_day = max(posted_day, excluded.posted_day)",
        post.guild_id,
        post.channel_id,
        post.schedule.hour,
        post.schedule.timezone,
        post.posted_day,
    )


async def move_posted_day(database: Database, guild_id: int, old: int, new: int) -> bool:
    """False if someone else moved it first."""
    query = (
        "UPDATE daily_posts SET posted_day = ? WHERE guild_id = ? AND posted_day = ? RETURNING 1"
    )
    return bool(await database.write(query, new, guild_id, old))


async def stop_post(database: Database, guild_id: int, why: str) -> None:
    await database.write("UPDATE daily_posts SET stopped = ? WHERE guild_id = ?", why, guild_id)


async def delete_post(database: Database, guild_id: int) -> None:
    await database.write("DELETE FROM daily_posts WHERE guild_id = ?", guild_id)
