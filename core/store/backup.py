"""A consistent copy of the state file, taken while the bot runs."""

import contextlib
import os
import sqlite3
import tempfile
from pathlib import Path

from core.errors import InputError, StorageError
from core.store import schema


def back_up(state: Path, target: Path) -> None:
    """Write the copy whole or not at all. Only an earlier backup is ever overwritten."""
    if not state.is_file():
        raise InputError(f"There is no {state} to back up. Is WORDBARREL_HOME the bot's?")
    if target.exists():
        _check_replaceable(state, target)
    try:
        schema.inspect(state)
    except sqlite3.Error as error:
        raise schema.explain(state, error) from None
    try:
        with tempfile.TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
            copy = Path(folder, "state.db")
            copy.touch(0o600)
            with schema.read_only(state) as source, contextlib.closing(sqlite3.connect(copy)) as to:
                source.backup(to)
                to.execute("PRAGMA journal_mode = DELETE")  # One file, with no -wal beside it.
            copy.replace(target)
    except (sqlite3.Error, OSError) as error:
        reason = os.strerror(code) if (code := getattr(error, "errno", None)) else error
        raise StorageError(f"Can't write {target} ({reason}). Choose another place.") from None


def _check_replaceable(state: Path, target: Path) -> None:
    if target.samefile(state):
        raise InputError(f"{target} is the state file itself. Choose another name.")
    try:
        schema.inspect(target)
    except (sqlite3.Error, StorageError):
        raise InputError(f"{target} exists and isn't a backup. Choose another name.") from None
