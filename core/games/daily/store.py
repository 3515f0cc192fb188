"""The daily's tables: its puzzles, people's words and streaks, and each server's part in a day."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from core.games.daily.rules import STREAK_GAP
from core.games.puzzle import Puzzle, points
from core.store import leaderboards
from core.store.database import Database
from core.store.leaderboards import Standing, standings

_WORDS_IN_SERVER = """
    FROM daily_players JOIN daily_words USING (day, user_id)
    WHERE guild_id = ? AND day = ? AND dictionary = ?
"""
_IS_TARGET = "instr(?, ' ' || word || ' ') > 0"

KEEP_DAYS = 7
_TABLES = ("daily_puzzles", "daily_words", "daily_streaks", "daily_players", "daily_boards")


class PuzzleKey(NamedTuple):
    day: int
    dictionary: str  # "english", or a list's digest.


class DailyBoard(NamedTuple):
    dictionary: str = ""  # Of the puzzle that the server keeps. Empty until someone there plays.
    pangram_id: int = 0
    channel_id: int = 0
    message_id: int = 0  # Of the day's post.


class Together(NamedTuple):
    players: int
    found: int  # Different targets.


async def board_of(database: Database, guild_id: int, day: int) -> DailyBoard:
    rows = await database.read(
        "SELECT dictionary, pangram_id, channel_id, message_id FROM daily_boards"
        " WHERE guild_id = ? AND day = ?",
        guild_id,
        day,
    )
    return DailyBoard(*rows[0]) if rows else DailyBoard()


def note_play(
    connection: Connection, guild_id: int, key: PuzzleKey, list_name: str, pangram_id: int
) -> None:
    """Have a server keep this puzzle for the day, and note who first used every letter."""
    connection.execute(
        "INSERT INTO daily_boards (guild_id, day, dictionary, list_name, pangram_id)"
        " VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET dictionary = excluded.dictionary,"
        " list_name = excluded.list_name,"
        " pangram_id = iif(pangram_id, pangram_id, excluded.pangram_id)"
        " WHERE dictionary IN ('', excluded.dictionary)",
        (guild_id, *key, list_name, pangram_id),
    )


async def note_post(
    database: Database, guild_id: int, day: int, channel_id: int, message_id: int
) -> None:
    await database.write(
        "INSERT INTO daily_boards (guild_id, day, channel_id, message_id) VALUES (?, ?, ?, ?) ON"
        " CONFLICT DO UPDATE SET channel_id = excluded.channel_id, message_id = "
        "excluded.message_id",
        guild_id,
        day,
        channel_id,
        message_id,
    )


async def servers_with_a_played_post(database: Database, day: int) -> list[int]:
    query = "SELECT guild_id FROM daily_boards WHERE day = ? AND message_id AND dictionary != ''"
    return [guild_id for (guild_id,) in await database.read(query, day)]


async def together(
    database: Database, guild_id: int, key: PuzzleKey, targets: Sequence[str]
) -> Together:
    """Count a server's players, and the folded `targets` that they have found between them."""
    [row] = await database.read(
        f"SELECT count(DISTINCT user_id), count(DISTINCT iif({_IS_TARGET}, word, NULL))"
        f" {_WORDS_IN_SERVER}",
        _spaced(targets),
        guild_id,
        *key,
    )
    return Together(*row)


async def by_targets(
    database: Database, guild_id: int, key: PuzzleKey, puzzle: Puzzle, top: int, caller_id: int = 0
) -> list[Standing]:
    """Rank a server's players by the targets that they have found, and then by points."""
    scores = (
        f"SELECT user_id, sum({_IS_TARGET}) AS score, sum(points) AS tiebreak,"
        " sum(points) AS detail"
        f" {_WORDS_IN_SERVER} GROUP BY user_id"
    )
    targets = puzzle.fold(_spaced(puzzle.targets))
    return await standings(database, scores, (targets, guild_id, *key), top, caller_id)


async def by_streak(
    database: Database, guild_id: int, day: int, top: int, caller_id: int = 0
) -> list[Standing]:
    scores = """
        SELECT user_id, max(streak) AS score, 0 AS tiebreak, 0 AS detail FROM daily_streaks
        WHERE day BETWEEN ? AND ?
            AND user_id IN (SELECT user_id FROM daily_players WHERE guild_id = ?)
        GROUP BY user_id
    """
    return await standings(database, scores, (day - STREAK_GAP, day + 1, guild_id), top, caller_id)


def _spaced(words: Sequence[str]) -> str:
    return f" {' '.join(words)} "


async def puzzle_of(database: Database, key: PuzzleKey) -> Puzzle | None:
    query = "SELECT puzzle FROM daily_puzzles WHERE day = ? AND dictionary = ?"
    rows = await database.read(query, *key)
    return Puzzle.from_json(rows[0][0]) if rows else None


async def letters_dealt(database: Database, day: int) -> dict[str, str]:
    """Give the letters of each puzzle that has been dealt for a day, by its dictionary."""
    query = "SELECT dictionary, json_extract(puzzle, '$.letters') FROM daily_puzzles WHERE day = ?"
    return dict(await database.read(query, day))


async def keep_puzzle(database: Database, key: PuzzleKey, puzzle: Puzzle) -> Puzzle:
    """Store a puzzle, unless another process has, and give the one that is stored."""
    query = "INSERT OR IGNORE INTO daily_puzzles (day, dictionary, puzzle) VALUES (?, ?, ?)"
    await database.write(query, *key, puzzle.to_json())
    return await puzzle_of(database, key) or puzzle


_WORDS = "SELECT word FROM daily_words WHERE day = ? AND dictionary = ? AND user_id = ?"


async def words_of(database: Database, key: PuzzleKey, user_id: int) -> set[str]:
    return {word for (word,) in await database.read(_WORDS, *key, user_id)}


async def enter(
    database: Database,
    key: PuzzleKey,
    puzzle: Puzzle,
    user_id: int,
    words: Sequence[str],
    guild_id: int,
    name: str,
) -> set[str]:
    """Store a player's words, and that they played in this server. Give those they had before."""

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
            leaderboards.note_name(connection, guild_id, user_id, name)
            has_pangram = any(map(puzzle.uses_every_letter, [*before, *words]))
            pangram_id = user_id if has_pangram else 0
            note_play(connection, guild_id, key, puzzle.dictionary, pangram_id)
        return before

    return await database.transact(work)


def _extend_streak(connection: Connection, user_id: int, day: int) -> None:
    """Count a day in a streak. Each day is counted again, as a late form can fill a gap."""
    query = "SELECT day, streak FROM daily_streaks WHERE user_id = ?"
    streaks = {day: 0} | dict(connection.execute(query, (user_id,)).fetchall())
    for played in sorted(streaks):
        before = max(streaks.get(earlier, 0) for earlier in range(played - STREAK_GAP, played))
        streaks[played] = max(streaks[played], before + 1)  # The oldest has no days before it left.
    connection.executemany(
        "INSERT OR REPLACE INTO daily_streaks (user_id, day, streak) VALUES (?, ?, ?)",
        [(user_id, played, streak) for played, streak in streaks.items()],
    )


async def streak_of(database: Database, user_id: int, day: int) -> int:
    """Count the days that a person has played, back to when they last missed two running."""
    query = "SELECT max(streak) FROM daily_streaks WHERE user_id = ? AND day BETWEEN ? AND ?"
    [(streak,)] = await database.read(query, user_id, day - STREAK_GAP, day + 1)
    return int(streak or 0)


async def expire(database: Database, today: int) -> None:
    def work(connection: Connection) -> None:
        for table in _TABLES:
            connection.execute(f"DELETE FROM {table} WHERE day < ?", (today - KEEP_DAYS,))

    await database.transact(work)
