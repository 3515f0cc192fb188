"""From a file's bytes to its text."""

import gzip
import io
import zlib
from typing import NamedTuple

from core.errors import InputError
from core.reading import workbooks
from core.reading.limits import MAX_BYTES, check_size

# With more to choose from, chardet misreads short Western lists.
_ENCODINGS = [
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1251",
    "koi8-r",
]  # fmt: skip
_GZIP = b"\x1f\x8b"


class FileText(NamedTuple):
    text: str
    encoding: str
    is_a_guess: bool = False


def decode(raw: bytes) -> FileText:
    import chardet  # Slow to import, and only needed for a file.

    check_size(len(raw))
    raw = _unpacked(raw)
    if raw.startswith(workbooks.SIGNATURE):
        return FileText(workbooks.first_sheet(raw), "a workbook's first sheet")
    detected = chardet.detect(raw, max_bytes=max(len(raw), 1), include_encodings=_ENCODINGS)
    encoding = detected["encoding"] or "utf-8"
    try:
        text = raw.decode(encoding)
    except UnicodeError:
        raise InputError(
            "That file isn't text. Save its words as .xlsx, or as plain text or CSV in UTF-8."
        ) from None
    is_a_guess = not (encoding.lower().startswith("utf") or text.isascii())
    name = "ASCII" if raw.isascii() and b"\0" not in raw else encoding.upper()
    return FileText(text, name, is_a_guess)


def _unpacked(raw: bytes) -> bytes:
    if not raw.startswith(_GZIP):
        return raw
    try:
        inside = gzip.GzipFile(fileobj=io.BytesIO(raw)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError("That gzip file is damaged or cut short. Compress it again.") from None
    check_size(len(inside))
    return inside
