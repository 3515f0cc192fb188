"""Recognise a state file, and bring it up to date."""

import contextlib
import gzip
import sqlite3
from pathlib import Path

from core.errors import StorageError
from core.letters import fold, usual_place

APPLICATION_ID = int.from_bytes(b"WBRL")
MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("[0-9]*.sql"))
BUSY_SECONDS = 2
OLDEST_SQLITE = (3, 35)  # For RETURNING.

_RESTORE = "It was left untouched. Restore a backup over it, or move it away to start afresh."


def explain(path: Path, error: sqlite3.Error | OSError) -> StorageError:
    """Turn a failure of the state file into a message that says what to do."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return StorageError(f"{path} is damaged ({error}). {_RESTORE}")
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return StorageError(f"{path} is locked by another program. Close that one, and try again.")
    return StorageError(f"Can't use {path} ({error}). Check its disk's space and its permissions.")


def read_only(path: Path) -> contextlib.closing[sqlite3.Connection]:
    uri = f"{path.absolute().as_uri()}?mode=ro"
    return contextlib.closing(sqlite3.connect(uri, uri=True, timeout=BUSY_SECONDS))


def inspect(path: Path) -> int:
    """Check an existing file and give its format's version, without writing to it."""
    with read_only(path) as database:
        database.execute("BEGIN")  # One snapshot: another process may be creating it.
        [(owner,)] = database.execute("PRAGMA application_id")
        [(version,)] = database.execute("PRAGMA user_version")
        [(tables,)] = database.execute("SELECT count(*) FROM sqlite_master")
        [(verdict,)] = database.execute("PRAGMA quick_check(1)")
    if verdict != "ok":
        raise StorageError(f"{path} is damaged (it fails SQLite's check). {_RESTORE}")
    if owner != APPLICATION_ID and (tables or owner):
        raise StorageError(f"{path} isn't a Wordbarrel state file. {_RESTORE}")
    if version > len(MIGRATIONS):
        raise StorageError(
            f"{path} is from a newer Wordbarrel (format {version}; this one reads up to "
            f"{len(MIGRATIONS)}). It was left untouched. Upgrade Wordbarrel."
        )
    return int(version)


def prepare(path: Path) -> None:
    """Create or migrate the file. Several processes may do so at once."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StorageError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Wordbarrel needs "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or later. Install a newer Python, or use Docker."
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(0o600)
    if inspect(path) == len(MIGRATIONS):
        return
    with contextlib.closing(sqlite3.connect(path, isolation_level=None, timeout=10)) as database:
        database.create_function("mended_words", 1, _mended_words)
        database.create_function("mended_letters", 3, _mended_letters)
        database.execute("BEGIN IMMEDIATE")
        [(version,)] = database.execute("PRAGMA user_version")
        for migration in MIGRATIONS[version:]:
            # Not executescript, which would commit what came before.
            for statement in _statements(_script_of(migration)):
                database.execute(statement)
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {max(version, len(MIGRATIONS))}")
        database.execute("COMMIT")


def _script_of(migration: Path) -> str:
    """Read a migration. A released one can't be edited, so one that lacks an index is lent it."""
    script = migration.read_text("utf-8")
    if not migration.name.startswith("0003"):
        return script
    # Without these, its joins take time by the square of the players.
    return f"""
        CREATE INDEX lent_words ON daily_words (day, user_id);
        CREATE INDEX lent_players ON daily_players (day, user_id);
        {script}
        DROP INDEX lent_words;
        DROP INDEX lent_players;
    """


def _mended_words(packed: bytes) -> bytes:
    """Spell a list's words as they are spelled today. This is part of migration 6."""
    text = gzip.decompress(packed).decode()
    mended = text.replace("i\u0307", "i").replace("\u0e4d\u0e32", "\u0e33")
    if mended == text:
        return packed
    return gzip.compress("\n".join(dict.fromkeys(mended.split("\n"))).encode(), 4)


def _mended_letters(packed: bytes, letters: str, extra: str) -> str:
    """Give an alphabet that spells a list's words as they are folded today. Also migration 6's."""
    used = {*letters, *gzip.decompress(packed).decode()}
    needed = set(fold(" ".join(used), extra)) - {" ", "\n"}
    return letters if needed == set(letters) else "".join(sorted(needed, key=usual_place))


def _statements(script: str) -> list[str]:
    statements = [""]
    for line in script.splitlines(keepends=True):
        statements[-1] += line
        if sqlite3.complete_statement(statements[-1]):
            statements.append("")
    return statements
