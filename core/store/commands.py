"""What Discord has been told: which commands, and which applications were set up."""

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


async def is_set_up(database: Database, application_id: int) -> bool:
    return bool(await database.read("SELECT 1 FROM applications WHERE id = ?", application_id))


async def note_set_up(database: Database, application_id: int) -> None:
    await database.write("INSERT OR IGNORE INTO applications (id) VALUES (?)", application_id)
