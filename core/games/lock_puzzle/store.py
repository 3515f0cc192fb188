"""The puzzles that people have set, and everyone's tries."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import Any, NamedTuple

from core.errors import InputError
from core.games.lock_puzzle.puzzle import LockPuzzle, PuzzleGame
from core.store.database import Database

KEEP_DAYS = 90
MAX_A_SETTER = 50

_GONE = (
    f"That puzzle is gone. I keep one for {KEEP_DAYS} days after its last try, and only a setter's "
    f"latest {MAX_A_SETTER}, unless they delete their data. Set a new one from /padlock."
)
_GAME = "SELECT tries, gave_up FROM lock_players WHERE puzzle_id = ? AND user_id = ?"


class SetPuzzle(NamedTuple):
    """A puzzle that someone has set. Its id is that of the interaction that did so."""

    id: int
    guild_id: int
    setter_id: int
    setter: str
    setter_knows: bool  # Whether they typed the secret.
    puzzle: LockPuzzle
    clue: str

    def lists(self, user_id: int) -> bool:
        """Whether someone is put on the card for opening it."""
        return not (self.setter_knows and user_id == self.setter_id)


class Opener(NamedTuple):
    name: str
    tries: int


class Card(NamedTuple):
    """Where a puzzle's public message is."""

    puzzle_id: int
    guild_id: int  # 0 in a DM, and where the bot is only someone's own app.
    channel_id: int
    message_id: int


async def add(database: Database, new: SetPuzzle, now: float) -> None:
    """Store a puzzle, and delete its setter's oldest beyond the bound."""

    def work(connection: Connection) -> None:
        connection.execute(
            "INSERT INTO lock_puzzles (id, guild_id, setter_id, setter, setter_knows, barrels,"
            " secret, clue, last_tried_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                new.id, new.guild_id, new.setter_id, new.setter, new.setter_knows,
                " ".join(new.puzzle.barrels), new.puzzle.secret, new.clue, now,
            ),
        )  # fmt: skip
        connection.execute(
            "DELETE FROM lock_puzzles WHERE id IN"
            " (SELECT id FROM lock_puzzles WHERE setter_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (new.setter_id, MAX_A_SETTER),
        )

    await database.transact(work)


async def note_card(database: Database, card: Card) -> None:
    query = "UPDATE lock_puzzles SET channel_id = ?, card_id = ? WHERE id = ?"
    await database.write(query, card.channel_id, card.message_id, card.puzzle_id)


async def cards_naming(database: Database, user_id: int) -> list[Card]:
    """List the known cards of the puzzles that someone set or opened, the latest first."""
    query = """
        SELECT id, guild_id, channel_id, card_id FROM lock_puzzles
        WHERE card_id AND (
            setter_id = ? OR id IN (SELECT puzzle_id FROM lock_players WHERE user_id = ? AND place)
        ) ORDER BY id DESC
    """
    return [Card(*row) for row in await database.read(query, user_id, user_id)]


async def find(database: Database, puzzle_id: int) -> SetPuzzle:
    """Give a puzzle, or raise `InputError` if it is gone."""
    rows = await database.read(
        "SELECT guild_id, setter_id, setter, setter_knows, barrels, secret, clue"
        " FROM lock_puzzles WHERE id = ?",
        puzzle_id,
    )
    if not rows:
        raise InputError(_GONE)
    [(guild_id, setter_id, setter, knows, barrels, secret, clue)] = rows
    puzzle = LockPuzzle(tuple(barrels.split()), secret)
    return SetPuzzle(puzzle_id, guild_id, setter_id, setter, bool(knows), puzzle, clue)


async def game_of(database: Database, stored: SetPuzzle, user_id: int) -> PuzzleGame:
    return _as_game(stored, await database.read(_GAME, stored.id, user_id))


def _as_game(stored: SetPuzzle, rows: list[Any]) -> PuzzleGame:
    tries, gave_up = rows[0] if rows else ("", False)
    return PuzzleGame(stored.puzzle, tuple(tries.split()), bool(gave_up))


async def play(
    database: Database,
    stored: SetPuzzle,
    user_id: int,
    name: str,
    move: Callable[[PuzzleGame], PuzzleGame],
    now: float,
) -> PuzzleGame:
    """Make a move in someone's game in one transaction, so that two at once both count."""

    def work(connection: Connection) -> PuzzleGame:
        touch = "UPDATE lock_puzzles SET last_tried_at = ? WHERE id = ?"
        if not connection.execute(touch, (now, stored.id)).rowcount:
            raise InputError(_GONE)
        before = _as_game(stored, connection.execute(_GAME, (stored.id, user_id)).fetchall())
        game = move(before)
        connection.execute(
            "INSERT INTO lock_players (puzzle_id, user_id, tries, gave_up) VALUES (?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET tries = excluded.tries, gave_up = excluded.gave_up",
            (stored.id, user_id, " ".join(game.tries), game.gave_up),
        )
        if game.is_won and not before.is_won and stored.lists(user_id):
            connection.execute(
                "UPDATE lock_players SET name = ?,"
                " place = (SELECT max(place) + 1 FROM lock_players WHERE puzzle_id = ?)"
                " WHERE puzzle_id = ? AND user_id = ?",
                (name, stored.id, stored.id, user_id),
            )
        return game

    return await database.transact(work)


async def openers(database: Database, puzzle_id: int) -> list[Opener]:
    """List those who have opened a puzzle, the first first."""
    query = "SELECT name, tries FROM lock_players WHERE puzzle_id = ? AND place ORDER BY place"
    rows = await database.read(query, puzzle_id)
    return [Opener(name, len(tries.split())) for name, tries in rows]


async def expire(database: Database, now: float) -> None:
    query = "DELETE FROM lock_puzzles WHERE last_tried_at < ?"
    await database.write(query, now - KEEP_DAYS * 86_400)
