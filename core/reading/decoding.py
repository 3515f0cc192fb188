"""From a file's bytes to clean text, or a refusal that says what the file is."""

import codecs
import gzip
import io
import re
import unicodedata
import zlib
from typing import NamedTuple

from core.errors import InputError
from core.reading.limits import MAX_BYTES, check_entries, check_size

_AS_TEXT = "Save its words as plain text or CSV, one a line."
_UNPACK = "Unpack it and give the text file inside; gzip needs no unpacking."
_AS_UTF8 = "Save it as UTF-8."
_NOT_TEXT = [
    (re.compile(magic, re.DOTALL), what, fix)
    for magic, what, fix in [
        (rb"%PDF-", "a PDF", _AS_TEXT),
        (rb"PK\x03\x04.{0,4000}(xl/|spreadsheet)", "a workbook", _AS_TEXT),
        (rb"PK(\x03\x04|\x05\x06)", "a zip archive, a workbook or a document", _AS_TEXT),
        (rb"\xd0\xcf\x11\xe0", "a workbook or a Word document", _AS_TEXT),
        (rb"\{\\rtf", "a rich-text document", _AS_TEXT),
        (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP", "a picture", _AS_TEXT),
        (rb"SQLite format 3\0", "a database", _AS_TEXT),
        (rb"BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd", "an archive", _UNPACK),
        (rb".{257}ustar(\0|  \0)", "a tar archive", _UNPACK),
    ]
]
_MARKS = [  # UTF-32 first: its little-endian mark begins with UTF-16's.
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32", "UTF-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16", "UTF-16"),
    ((codecs.BOM_UTF8,), "utf-8-sig", "UTF-8"),
]
_SAMPLE = 1 << 16
_MARKUP = re.compile(r"\s*<(!doctype|html|\?xml|head|body|table)", re.IGNORECASE)
_CONTROL = re.compile("[\0-\x08\x0e-\x19\x1c-\x1f]")
_COLOUR = re.compile("\x1b\\[[0-9;]*[A-Za-z]")
_INVISIBLE = "\0\x1a\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
_LINE_ENDS = ("\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029")


class Decoded(NamedTuple):
    text: str
    encoding: str
    warnings: list[str]


def decode(raw: bytes) -> Decoded:
    check_size(len(raw))
    if zipped := raw.startswith(b"\x1f\x8b"):
        raw = _gunzip(raw)
    for magic, what, fix in _NOT_TEXT:
        if magic.match(raw):
            raise InputError(f"That file is {what}, not a word list. {fix}")
    text, encoding, warnings = _as_text(raw)
    sample = text[:_SAMPLE].rstrip("\0")
    if len(_CONTROL.findall(sample)) > 2 + len(sample) // 50:
        raise InputError(f"That file is binary data, not a word list. {_AS_TEXT}")
    text = _cleaned(text)
    if not text or text.isspace():
        raise InputError("That file is empty. Give a text file with one word a line.")
    if _MARKUP.match(text):
        raise InputError(f"That file is a web page or XML, not a word list. {_AS_TEXT}")
    return Decoded(unicodedata.normalize("NFC", text), encoding + ", gzip" * zipped, warnings)


def _cleaned(text: str) -> str:
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    check_entries(max(text.count("\n"), text.count("\x1b")))
    for char in _INVISIBLE:
        text = text.replace(char, "")
    return _COLOUR.sub("", text)


def _gunzip(raw: bytes) -> bytes:
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(raw)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError("That gzip file is damaged or cut short. Compress it again.") from None
    check_size(len(unpacked))
    return unpacked


def _as_text(raw: bytes) -> Decoded:
    marked = next(((codec, name) for marks, codec, name in _MARKS if raw.startswith(marks)), None)
    codec, name = marked or _unmarked_codec(raw[:_SAMPLE])
    try:
        return Decoded(raw.decode(codec), name, [])
    except UnicodeDecodeError as error:
        if name != "UTF-8":
            raise InputError(f"That file is binary data or damaged {name}. {_AS_UTF8}") from None
        line = raw.count(b"\n", 0, error.start) + 1
    as_utf8 = raw.decode(errors="replace")
    broken = as_utf8.count("\ufffd")
    if marked or len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) >= 2 * broken:
        raise InputError(f"Line {line:,} isn't UTF-8, though other lines are. {_AS_UTF8}")
    # Western text is mostly unaccented; Russian or Greek in a legacy code page has no such letters.
    if len(re.findall(rb"[\x80-\xff]", raw[:_SAMPLE])) > len(
        re.findall(rb"[a-zA-Z]", raw[:_SAMPLE])
    ):
        raise InputError(
            f"That file isn't UTF-8, and is binary data or text in an unknown encoding. {_AS_UTF8}"
        )
    warning = "The encoding is a guess. If accents look wrong, save the file as UTF-8."
    return Decoded(raw.decode("cp1252", "replace"), "Windows-1252 (Latin-1)", [warning])


def _unmarked_codec(sample: bytes) -> tuple[str, str]:
    """UTF-16 shows in every other byte, which only says what script a letter is in."""
    low = bytes(range(7))
    even, odd = (len(half) - len(half.translate(None, low)) for half in (sample[::2], sample[1::2]))
    if max(even, odd) > 0.4 * len(sample) and min(even, odd) < 0.1 * len(sample):
        return ("utf-16-le" if odd > even else "utf-16-be"), "UTF-16"
    return "utf-8", "UTF-8"
