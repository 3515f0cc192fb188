"""Take out of a list's text what nobody sees in it."""

import re

from core.errors import InputError
from core.reading.limits import check_entries

_DOCUMENT = re.compile(r"\s*(<(!doctype|html|\?xml|head|body|table)|\{\\rtf|%PDF)", re.IGNORECASE)
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")  # As pasted from a terminal.
_INVISIBLE = "\0\x1a\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
_LINE_ENDS = ("\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029")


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
    """Take out colour codes and invisible characters."""
    text = _COLOUR.sub("", text)
    for char in _INVISIBLE:
        text = text.replace(char, "")
    return text
