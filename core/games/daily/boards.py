"""A server's part in a day: the puzzle that it keeps, its post, and how its people are doing."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from core.games.daily.rules import STREAK_GAP
from core.games.puzzle import Puzzle
from core.store.database import Database
from core.store.leaderboards import Standing, standings

_WORDS_IN_SERVER = """
    FROM daily_players JOIN daily_words USING (day, user_id)
    WHERE guild_id = ? AND day = ? AND dictionary = ?
"""
_IS_TARGET = "instr(?, ' ' || word || ' ') > 0"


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
