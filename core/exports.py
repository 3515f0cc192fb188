"""Whole answers as lines of plain text, for pipes and for downloads."""

import io
import sys
from collections.abc import Iterable, Iterator
from itertools import islice

from core.engine.words import Words
from core.solvers.padlock import PadlockAnswer
from core.solvers.twins import TwinGroups

Listing = Words | TwinGroups | PadlockAnswer


def plain_lines(answer: Listing, limit: int = sys.maxsize) -> Iterator[str]:
    """A word, or a group of twins, on each line."""
    if isinstance(answer, TwinGroups):
        return (" ".join(group.words) for group in islice(answer, limit))
    words = answer.twins if isinstance(answer, PadlockAnswer) else answer
    return islice((item.word for item in words), limit)


def as_file(answer: Listing) -> bytes:
    file = io.BytesIO()
    file.writelines(f"{line}\n".encode() for line in plain_lines(answer))
    return file.getvalue()


def keypad_lines(folded_words: Iterable[str]) -> Iterator[str]:
    """The script that enters words on the keypad of the Make-A-Word browser game."""
    for word in folded_words:
        yield from (f"addletter('{letter}');" for letter in word)
        yield "addit();"
