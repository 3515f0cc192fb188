"""From a file's bytes to clean text, or a refusal that says what the file is."""

import gzip
import io
import re
import unicodedata
import zlib
from typing import NamedTuple

from core.errors import InputError
from core.reading.limits import MAX_BYTES, check_entries, check_size

# With more to choose from, chardet misreads short Western lists.
_ENCODINGS = [
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1251",
    "koi8-r",
]  # fmt: skip
_KINDS_OF_FILE = {
    "pdf": "a PDF",
    "spreadsheet": "a workbook",
    "document": "a document",
    "image": "a picture",
    "sqlite": "a database",
    "zip|tar|xz|7z|rar|zstd": "an archive",
}
_GZIP = b"\x1f\x8b"
_AS_TEXT = "Save its words as plain text or CSV, one a line."
_MARKUP = re.compile(r"\s*(<(!doctype|html|\?xml|head|body|table)|\{\\rtf)", re.IGNORECASE)
_COLOUR = re.compile(rb"\x1b\[[0-9;]*[A-Za-z]")
_INVISIBLE = "\0\x1a\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
_LINE_ENDS = ("\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029")


class Decoded(NamedTuple):
    text: str
    encoding: str
    warnings: list[str]


def decode(raw: bytes) -> Decoded:
    check_size(len(raw))
    if not raw.startswith(_GZIP):
        return _decode(raw)
    inside = _decode(_gunzip(raw))
    return inside._replace(encoding=f"{inside.encoding}, gzip")


def _decode(raw: bytes) -> Decoded:
    import chardet  # Slow to import, and only needed for a file.

    check_size(len(raw))
    check_entries(raw.count(b"\x1b"))
    plain = _COLOUR.sub(b"", raw)  # As pasted from a terminal.
    found = chardet.detect(plain, max_bytes=max(len(plain), 1), include_encodings=_ENCODINGS)
    encoding, kind = found["encoding"], found["mime_type"] or ""
    if encoding is None:
        what = next(
            (name for mark, name in _KINDS_OF_FILE.items() if re.search(mark, kind)), "binary data"
        )
        raise InputError(
            f"That file is {what}, not a word list. {_AS_TEXT} "
            "If it is text already, add an empty line at its top."
        )
    text = _cleaned(plain.decode(encoding, "replace"))
    if not text or text.isspace():
        raise InputError("That file is empty. Give a text file with one word a line.")
    if _MARKUP.match(text):
        raise InputError(f"That file is a web page, XML or rich text, not a word list. {_AS_TEXT}")
    text = unicodedata.normalize("NFC", text)
    if encoding.lower().startswith("utf"):
        return Decoded(text, encoding.upper().removesuffix("-SIG"), [])
    if text.isascii():  # Every code page agrees on it.
        return Decoded(text, "UTF-8", [])
    return Decoded(
        text, encoding, ["The encoding is a guess. If words look wrong, save the file as UTF-8."]
    )


def _cleaned(text: str) -> str:
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    check_entries(text.count("\n"))
    for char in _INVISIBLE:
        text = text.replace(char, "")
    return text


def _gunzip(raw: bytes) -> bytes:
    try:
        return gzip.GzipFile(fileobj=io.BytesIO(raw)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError("That gzip file is damaged or cut short. Compress it again.") from None
