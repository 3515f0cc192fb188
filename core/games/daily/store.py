"""Dealt puzzles, and people's words and streaks."""

from collections.abc import Sequence
from sqlite3 import Connection

from core.games.daily import boards
from core.games.daily.boards import PuzzleKey
from core.games.daily.rules import STREAK_GAP
from core.games.puzzle import Puzzle, points
from core.store import leaderboards
from core.store.database import Database

KEEP_DAYS = 7
_TABLES = ("daily_puzzles", "daily_words", "daily_streaks", "daily_players", "daily_boards")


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
            boards.note_play(connection, guild_id, key, puzzle.dictionary, pangram_id)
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
