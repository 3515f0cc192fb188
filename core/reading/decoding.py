"""From a file's bytes to its text, without what nobody sees in it."""

import gzip
import io
import re
import zlib
from typing import NamedTuple

from core.errors import InputError
from core.reading.limits import MAX_BYTES, check_entries, check_size

# With more to choose from, chardet misreads short Western lists.
_ENCODINGS = [
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1251",
    "koi8-r",
]  # fmt: skip
_GZIP = b"\x1f\x8b"

_DOCUMENT = re.compile(r"\s*(<(!doctype|html|\?xml|head|body|table)|\{\\rtf|%PDF)", re.IGNORECASE)
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")  # As pasted from a terminal.
_INVISIBLE = "\0\x1a\xad\u200b\u200c\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
_JOINER = "\u200d"
_STRAY_JOINER = re.compile(f"(?<![\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]){_JOINER}")
_LINE_ENDS = ("\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029")


class FileText(NamedTuple):
    text: str
    encoding: str
    is_a_guess: bool = False


def decode(raw: bytes) -> FileText:
    import chardet  # Slow to import, and only needed for a file.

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


def unpacked(raw: bytes) -> bytes:
    """Give a file's bytes, or what they hold if they are gzipped."""
    check_size(len(raw))
    if not raw.startswith(_GZIP):
        return raw
    try:
        inside = gzip.GzipFile(fileobj=io.BytesIO(raw)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError("That gzip file is damaged or cut short. Compress it again.") from None
    check_size(len(inside))
    return inside


def cleaned(text: str) -> str:
    """Give text with plain line ends, or refuse it as no list at all."""
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    check_entries(max(text.count("\n"), text.count("\x1b")))
    text = visible(text)
    if not text or text.isspace():
        raise InputError("That file is empty. Give a text file with one word a line.")
    if _DOCUMENT.match(text):
        raise InputError(
            "That file is a web page, a PDF or rich text, not a word list. "
            "Save its words as plain text or CSV."
        )
    return text


def visible(text: str) -> str:
    """Take out colour codes and invisible characters, but not what joins two emoji into one."""
    text = _COLOUR.sub("", text)
    for char in _INVISIBLE:
        text = text.replace(char, "")
    return _STRAY_JOINER.sub("", text) if _JOINER in text else text
