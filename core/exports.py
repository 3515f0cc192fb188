"""Whole answers as lines of plain text, for pipes and for downloads."""

from collections.abc import Iterable, Iterator

from core.solvers.twins import Group
from core.solvers.words import Match


def plain_lines(results: Iterable[Match | Group]) -> Iterator[str]:
    """A word, or a group of twins, on each line."""
    return (item.word if isinstance(item, Match) else " ".join(item.words) for item in results)


def keypad_lines(folded_words: Iterable[str]) -> Iterator[str]:
    """The script that enters words on the keypad of the Make-A-Word browser game."""
    for word in folded_words:
        yield from (f"addletter('{letter}');" for letter in word)
        yield "addit();"
