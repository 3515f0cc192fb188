"""Which commands Discord was last told about, and where."""

from core.store.database import Database


async def synced(database: Database) -> dict[str, str]:
    """Give the digest of the commands that each place was last sent."""
    return dict(await database.read("SELECT target, digest FROM synced_commands"))


async def note_synced(database: Database, target: str, digest: str) -> None:
    await database.write(
        "INSERT OR REPLACE INTO synced_commands (target, digest) VALUES (?, ?)", target, digest
    )


async def note_cleared(database: Database, target: str) -> None:
    await database.write("DELETE FROM synced_commands WHERE target = ?", target)
