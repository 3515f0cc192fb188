"""One SQLite file for each index. It is replaced whole or thrown away, never migrated."""

import asyncio
import contextlib
import json
import os
import sqlite3
import tempfile
import time
import zlib
from itertools import chain, islice
from pathlib import Path

import aiosqlite

from core.index.groups import Flags, Index, LengthGroup
from core.letters import Alphabet

FORMAT = 1  # Raise it when the layout changes.
KEEP_DAYS = 30
MAX_TOTAL_BYTES = 4 << 30
_DAY = 86_400

# The row of length 0 describes the index; each other row is a group.
_SCHEMA = """
CREATE TABLE parts (
    length INTEGER PRIMARY KEY, details BLOB, codes BLOB, spellings BLOB, bitsets BLOB,
    checksum INTEGER
)
"""
_Part = tuple[bytes, bytes, bytes, bytes]


def path_for(folder: Path, digest: str) -> Path:
    return folder / f"{digest}-v{FORMAT}.db"


async def save(path: Path, index: Index) -> None:
    """Write under another name and move into place, so that no reader sees half a file."""
    temporary = await asyncio.to_thread(_reserve_beside, path)
    try:
        async with aiosqlite.connect(temporary) as database:
            await database.execute("PRAGMA journal_mode = OFF")
            await database.execute(_SCHEMA)
            groups = ((length, _pack(group)) for length, group in index.groups.items())
            await database.executemany(
                "INSERT INTO parts VALUES (?, ?, ?, ?, ?, ?)",
                (
                    (length, *part, _checksum(part))
                    for length, part in chain([(0, _describe(index, path.name))], groups)
                ),
            )
            await database.commit()
        await asyncio.to_thread(temporary.replace, path)
    finally:
        temporary.unlink(missing_ok=True)


async def load(path: Path) -> Index | None:
    """The cached index, or None if the file is missing, damaged or another list's."""
    try:
        await asyncio.to_thread(_mark_used, path)
        async with aiosqlite.connect(f"{path.as_uri()}?mode=ro&immutable=1", uri=True) as database:
            about = json.loads((await _read(database, 0))[0])
            if about["file"] != path.name:
                return None
            alphabet = Alphabet(about["letters"], about["extra"])
            groups = {}
            for length in about["lengths"]:
                part = await _read(database, length)
                groups[length] = await asyncio.to_thread(_unpack, length, len(alphabet), part)
    except (OSError, sqlite3.Error, ValueError, TypeError):
        return None
    return Index(alphabet, about["english"], groups, tuple(about["notes"]))


def prune(folder: Path) -> None:
    """Delete indexes that went unused, the oldest beyond the size bound, and abandoned halves."""
    with contextlib.suppress(OSError):
        files = [(path, path.stat()) for path in folder.glob("*-v*.db*")]
        total = 0
        for path, status in sorted(files, key=lambda file: -file[1].st_mtime):
            total += status.st_size
            days = 1 if path.suffix == ".tmp" else KEEP_DAYS
            if total > MAX_TOTAL_BYTES or time.time() - status.st_mtime > days * _DAY:
                path.unlink(missing_ok=True)


def _reserve_beside(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(prefix=path.name, suffix=".tmp", dir=path.parent)
    os.close(handle)
    return Path(name)


def _mark_used(path: Path) -> None:
    path.open("rb").close()  # Raises for a missing file, before SQLite starts a thread for it.
    with contextlib.suppress(OSError):
        os.utime(path)


async def _read(database: aiosqlite.Connection, length: int) -> _Part:
    query = "SELECT details, codes, spellings, bitsets, checksum FROM parts WHERE length = ?"
    [(details, codes, spellings, bitsets, checksum)] = await database.execute_fetchall(
        query, (length,)
    )
    part = (details, codes, spellings, bitsets)
    # SQLite notices a broken page structure, but not a changed byte in a blob.
    if await asyncio.to_thread(_checksum, part) != checksum:
        raise ValueError("damaged cache")
    return part


def _checksum(part: _Part) -> int:
    checksum = 0
    for blob in part:
        checksum = zlib.crc32(blob, checksum)
    return checksum


def _describe(index: Index, file: str) -> _Part:
    about = {
        "file": file,
        "letters": index.alphabet.letters,
        "extra": index.alphabet.extra,
        "english": index.english,
        "lengths": list(index.groups),
        "notes": index.notes,
    }
    return json.dumps(about).encode(), b"", b"", b""


def _pack(group: LengthGroup) -> _Part:
    stride = (group.size + 7) // 8
    bitsets = chain(*group.at, *group.more_than, group.shows.values(), group.flags)
    return (
        json.dumps([len(group.more_than), "".join(group.shows)]).encode(),
        group.codes,
        group.spellings.encode(),
        b"".join(bitset.to_bytes(stride) for bitset in bitsets),
    )


def _unpack(length: int, letters: int, part: _Part) -> LengthGroup:
    details, codes, spellings, blob = part
    depth, characters = json.loads(details)
    stride = (len(codes) // length + 7) // 8
    bitsets = (int.from_bytes(blob[at : at + stride]) for at in range(0, len(blob), stride))
    at = tuple(tuple(islice(bitsets, letters)) for _ in range(length))
    more_than = tuple(tuple(islice(bitsets, letters)) for _ in range(depth))
    shows = dict(zip(characters, bitsets, strict=False))
    return LengthGroup(length, codes, spellings.decode(), at, more_than, shows, Flags(*bitsets))
