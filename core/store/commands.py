"""Which commands Discord was last told about."""

from core.store.database import Database


async def is_synced(database: Database, target: str, digest: str) -> bool:
    query = "SELECT 1 FROM synced_commands WHERE target = ? AND digest = ?"
    return bool(await database.read(query, target, digest))


async def note_synced(database: Database, target: str, digest: str) -> None:
    await database.write("INSERT OR REPLACE INTO synced_commands VALUES (?, ?)", target, digest)
