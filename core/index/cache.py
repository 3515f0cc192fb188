"""One SQLite file for each index. It is replaced whole or thrown away, never migrated."""

import atexit
import contextlib
import json
import logging
import os
import shutil
import sqlite3
import tempfile
import time
import zlib
from array import array
from collections.abc import Iterator
from itertools import accumulate, chain, islice, pairwise
from pathlib import Path

from core.errors import StorageError
from core.index.groups import Families, Flags, Index, LengthGroup, OwnDefinitions
from core.letters import Alphabet

FORMAT = 3  # Raise it when the layout changes.
KEEP_DAYS = 30
MAX_TOTAL_BYTES = 4 << 30
_DAY = 86_400

# The row of length 0 describes the index; each other row is the group of that length.
_SCHEMA = """
CREATE TABLE parts (
    length INTEGER PRIMARY KEY, details BLOB, letters BLOB, numbers BLOB, bitsets BLOB,
    checksum INTEGER
)
"""
_Part = tuple[bytes, bytes, bytes, bytes]


def path_for(folder: Path, digest: str) -> Path:
    return folder / f"{digest}-v{FORMAT}.db"


def writable(folder: Path) -> Path:
    """Give the cache folder or, if it can't be written to, a temporary one in its place."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        logging.getLogger("wordbarrel").warning(
            "Can't write to the cache folder %s, so indexes are built at every start. "
            "Make it writable, or set WORDBARREL_HOME.",
            folder,
        )
        folder = Path(tempfile.mkdtemp(prefix="wordbarrel-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a file to write, and then move it into place: no reader ever sees half of one."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(prefix=path.name, suffix=".tmp", dir=path.parent)
        os.close(handle)
        try:
            yield Path(name)
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Can't write to {path.parent} ({error}). Check its disk.") from None


def connect(path: Path) -> sqlite3.Connection:
    """Open a cache file, and keep it from being pruned. It never changes, so it needs no locks."""
    with contextlib.suppress(OSError):
        os.utime(path)
    return sqlite3.connect(
        f"{path.as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False
    )


def save(path: Path, index: Index) -> None:
    groups = ((length, _pack(group)) for length, group in index.groups.items())
    parts = chain([(0, _describe(index, path.name))], groups)
    with replacing(path) as new, contextlib.closing(sqlite3.connect(new)) as database:
        database.execute("PRAGMA journal_mode = OFF")
        database.execute(_SCHEMA)
        database.executemany(
            "INSERT INTO parts (length, details, letters, numbers, bitsets, checksum)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            ((length, *part, _checksum(part)) for length, part in parts),
        )
        database.commit()


def load(path: Path) -> Index | None:
    """Read a cached index, or give None if the file is missing, damaged or another list's."""
    try:
        with contextlib.closing(connect(path)) as database:
            about = json.loads(_read(database, 0)[0])
            if about["file"] != path.name:
                return None
            alphabet = Alphabet(about["letters"], about["extra"])
            groups = {
                length: _unpack(length, len(alphabet), _read(database, length))
                for length in about["lengths"]
            }
    except (OSError, sqlite3.Error, ValueError, TypeError):
        return None
    definitions = OwnDefinitions(about["definitions"])
    notes = tuple(about["notes"])
    return Index(alphabet, about["english"], groups, notes, definitions, about["nouns"])


def prune(folder: Path) -> None:
    """Delete what is unused, of another format or left half written, and the oldest surplus."""
    with contextlib.suppress(OSError):
        files = [(path, path.stat()) for path in folder.glob("*-v*.db*")]
        total = 0
        for path, status in sorted(files, key=lambda file: -file[1].st_mtime):
            total += status.st_size
            days = 1 if path.suffix == ".tmp" else KEEP_DAYS
            unused = time.time() - status.st_mtime > days * _DAY
            if unused or total > MAX_TOTAL_BYTES or f"-v{FORMAT}.db" not in path.name:
                path.unlink(missing_ok=True)


def _read(database: sqlite3.Connection, length: int) -> _Part:
    query = "SELECT details, letters, numbers, bitsets, checksum FROM parts WHERE length = ?"
    [(details, letters, numbers, bitsets, checksum)] = database.execute(query, (length,))
    part = (details, letters, numbers, bitsets)
    # SQLite notices a broken page structure, but not a changed byte in a blob.
    if _checksum(part) != checksum:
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
        "definitions": index.definitions.by_start,
        "nouns": index.nouns,
    }
    return json.dumps(about, ensure_ascii=False).encode(), b"", b"", b""


def _pack(group: LengthGroup) -> _Part:
    stride = (group.size + 7) // 8
    bitsets = chain(*group.at, *group.more_than, group.with_character.values(), group.flags)
    arrays = [group.starts, *group.families]
    details = [group.size, len(group.more_than), list(group.with_character), list(map(len, arrays))]
    return (
        json.dumps(details).encode(),
        group.familiarity + group.codes + group.spellings.encode(),
        b"".join(numbers.tobytes() for numbers in arrays),
        b"".join(bitset.to_bytes(stride) for bitset in bitsets),
    )


def _unpack(length: int, alphabet_size: int, part: _Part) -> LengthGroup:
    details, letters, numbers, blob = part
    size, depth, characters, array_sizes = json.loads(details)
    stride, codes_end = (size + 7) // 8, size + size * length
    bitsets = (int.from_bytes(blob[at : at + stride]) for at in range(0, len(blob), stride))
    joined, ends = array("I", numbers), list(accumulate(array_sizes, initial=0))
    starts, *families = (joined[start:end] for start, end in pairwise(ends))
    return LengthGroup(
        length=length,
        codes=letters[size:codes_end],
        spellings=letters[codes_end:].decode(),
        starts=starts,
        familiarity=letters[:size],
        at=tuple(tuple(islice(bitsets, alphabet_size)) for _ in range(length)),
        more_than=tuple(tuple(islice(bitsets, alphabet_size)) for _ in range(depth)),
        with_character=dict(zip(characters, bitsets, strict=False)),
        flags=Flags(*bitsets),
        families=Families(*families),
    )
