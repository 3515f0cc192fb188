"""Keep a second process from serving the same shards from the same home."""

import contextlib
import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path

from core.errors import WordbarrelError
from core.store.schema import explain

# The locks are SQLite's, since they work on every system and end with their process.
_ALONE = "BEGIN EXCLUSIVE"
_BESIDE_OTHERS = "BEGIN; SELECT count(*) FROM sqlite_master"


@contextlib.contextmanager
def claim_shards(folder: Path, shard_ids: Sequence[int] | None) -> Iterator[None]:
    """Hold some shards, or all for None, or refuse: two processes would both post the daily."""
    locks = {"all": _BESIDE_OTHERS if shard_ids else _ALONE}
    locks |= {str(shard_id): _ALONE for shard_id in shard_ids or ()}
    with contextlib.ExitStack() as held:
        for shard, statement in locks.items():
            path = folder / f"shard-{shard}.lock"
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                lock = sqlite3.connect(path, timeout=0, isolation_level=None)
                held.callback(lock.close)
                lock.executescript(statement)
            except (OSError, sqlite3.Error) as error:
                if getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_BUSY:
                    raise explain(path, error) from None
                raise WordbarrelError(
                    f"Another wordbarrel-bot is already serving from {folder}. Stop that "
                    "one, or give each its own SHARD_IDS."
                ) from None
        yield
