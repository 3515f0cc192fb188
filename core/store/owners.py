"""Whose data is where. A test holds these lists against the schema."""

from sqlite3 import Connection

from core.store import queries
from core.store.database import Database

# The rows that are about a person, by table and column.
USER_ROWS = {
    "scores": "user_id",
    "entries": "user_id",
    "round_players": "user_id",
    "rounds": "solo_id",
    "names": "user_id",
    "daily_words": "user_id",
    "daily_streaks": "user_id",
    "daily_players": "user_id",
    "lock_puzzles": "setter_id",
    "lock_players": "user_id",
}
# Rows that others need, where only the id is blanked.
USER_MENTIONS = {"rounds": "starter_id", "daily_boards": "pangram_id"}
# Those with a `guild_id`. A round's or a puzzle's players go with it.
SERVER_TABLES = (
    "lists",
    "settings",
    "rounds",
    "scores",
    "names",
    "daily_players",
    "daily_boards",
    "daily_posts",
    "lock_puzzles",
    "departures",
)


async def servers_played_in(database: Database, user_id: int) -> set[int]:
    """List the servers where a game's message could name a person. 0 stands for DMs."""
    query = """
        SELECT guild_id FROM daily_players WHERE user_id = ?
        UNION SELECT guild_id FROM rounds JOIN round_players ON id = round_id WHERE user_id = ?
    """
    return {guild_id for (guild_id,) in await database.read(query, user_id, user_id)}


async def forget_user(database: Database, user_id: int) -> bool:
    """Delete everything that names a person. See `Database.scrub` for the result."""

    def work(connection: Connection) -> None:
        for table, column in USER_ROWS.items():
            connection.execute(f"DELETE FROM {table} WHERE {column} = ?", (user_id,))
        for table, column in USER_MENTIONS.items():
            connection.execute(f"UPDATE {table} SET {column} = 0 WHERE {column} = ?", (user_id,))
        queries.delete_naming(connection, user_id)

    await database.transact(work)
    return await database.scrub()


async def forget_server(database: Database, guild_id: int) -> None:
    def work(connection: Connection) -> None:
        for table in SERVER_TABLES:
            connection.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))

    await database.transact(work)
    await database.scrub()


async def servers_with_data(database: Database) -> set[int]:
    selects = (f"SELECT guild_id FROM {table} WHERE guild_id" for table in SERVER_TABLES)
    return {guild_id for (guild_id,) in await database.read(" UNION ".join(selects))}
