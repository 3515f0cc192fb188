"""Which of a table's columns, or of JSON's keys, holds the words, and which their meanings."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from core.errors import InputError
from core.reading import headings
from core.reading.evidence import HALF, share, share_of_words, without_html
from core.wording import quote

NO_DEFINITIONS = "none"
EVERY_COLUMN = "all"  # For a table whose cells are all words.
LONGEST_CELL = 200  # Characters, in a column's sample.
_MOST_LISTED = 24  # A menu has room for one more.
_FEW_CELLS = 3
# As in "Your favourite word" and "Word 1", but not "Word origin" or "Origin of the word".
_ASKS_FOR_A_WORD = re.compile(r"(?i)(?<!of )(?<!of the )\bwords?\W*\d*$")
_NOT_TEXT = re.compile(
    r"[\W\d_]*"  # No letters.
    r"|(?!.*(?<!\S)[a-z]{3,}(?!\S))[ -~]*\d[ -~]*"  # A digit and no word, as in A2 or ZOO 44:OT.
    r"|\S*://\S*|[!-~]+\.(?:png|jpg|svg|ogg|wav|html)"
    r"|/.*/|(?!(?:.* ){3}).*[ˈˌːəɪʊʌɒɔɑθðʃʒŋɜ].*"  # A pronunciation.
    r"|(?i:n|v|adj|adv|noun|verb|adjective|adverb)\.?"
    r"|\([mfn]\.?\)|-\w{1,3}|[a-z_]+(?:\.[a-z_]+){2,}"  # A gender, an ending, or a dotted key.
)


class Column(NamedTuple):
    """A column or a key, with a sample of what it holds."""

    id: str  # What chooses it: a column's number, or a key.
    label: str
    heading: str
    cells: Sequence[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def description(self) -> str:
        return f"{self.label}: {', '.join(quote(cell, 24) for cell in self.filled[:2])}"

    @property
    def is_codes(self) -> bool:
        """Whether it holds numbers, ids or pronunciations, by its heading or most of its cells."""
        cells = [without_html(cell) for cell in self.filled] or [""]
        return headings.names_codes(self.heading) or share(_NOT_TEXT.fullmatch, cells) > HALF

    @property
    def is_text(self) -> bool:
        """Whether it has words or phrases, and not codes, a few labels or sorted letters."""
        filled = self.filled
        are_labels = 4 * len(set(filled)) <= len(filled)
        are_hooks = all(sorted(cell) == list(cell) for cell in filled)
        return not (self.is_codes or (len(filled) > _FEW_CELLS and (are_labels or are_hooks)))

    @property
    def is_names(self) -> bool:
        return share(str.istitle, self.filled) > HALF

    @property
    def could_be_codes(self) -> bool:
        """Whether it is all like FR or all like ott, which could as well be short words."""
        lengths = {len(cell.strip("()")) for cell in self.filled}
        return lengths in ({2}, {3}) and all(one.isupper() or one.islower() for one in self.filled)


def named(columns: Sequence[Column], typed: str) -> Column:
    """Find the column that someone has chosen by its heading, key or number."""
    wanted = typed.strip().lower().removeprefix("column ")
    by_id = [column for column in columns if column.id.lower() == wanted]
    by_heading = [column for column in columns if column.heading.lower() == wanted]
    if not (by_id or by_heading):
        choices = "; ".join(descriptions(columns).values())
        offer = f"The choices are {choices}." if choices else "It has no others."
        raise InputError(f"That file has no column or key {quote(typed)}. {offer}")
    return (by_id or by_heading)[0]


def words_among(columns: Sequence[Column], defining: str | None) -> Column | None:
    """Give the column whose heading names the words, or else the first column of text.

    One that has no word at all is passed over, and so is that which was chosen for the meanings.
    """
    taken = (defining or "").strip().lower() or None
    free = [one for one in columns if taken not in (one.id.lower(), one.heading.lower())]
    free = [one for one in free if not one.is_codes and share_of_words(one.cells)]
    headed = (one for name in headings.OF_WORDS for one in free if one.heading.lower() == name)
    text = [one for one in free if one.is_text]
    not_meanings = (one for one in text if one.heading.lower() not in headings.OF_MEANINGS)
    described = (one for one in text if _ASKS_FOR_A_WORD.search(one.heading))
    return next(chain(headed, described, not_meanings, text), None)


def check_is_plain(words: Column, columns: Sequence[Column]) -> None:
    """Ask which the words are, where they could be the codes of the names beside them."""
    names = (one for one in columns if one.is_text and one.is_names)
    is_named = words.heading.lower() in headings.OF_WORDS
    if words.could_be_codes and not is_named and any(names):
        raise InputError(
            f"I can't tell whether these are the words, or codes: {words.description}."
        )


def declines_definitions(typed: str | None) -> bool:
    """Whether someone has asked for a list to be read without its definitions."""
    return typed is not None and typed.strip().lower() == NO_DEFINITIONS


def meanings_among(others: Sequence[Column], words: Column, typed: str | None) -> Column | None:
    """Give the chosen column, one whose heading names meanings, or the first that can be them."""
    if typed:
        return None if declines_definitions(typed) else named(others, typed)
    headed = (
        column
        for name in headings.OF_MEANINGS
        for column in others
        if column.heading.lower() == name and not column.is_codes
    )
    fitting = (one for one in others if _can_be_meanings(one, words, is_alone=len(others) == 1))
    return next(headed, None) or next(fitting, None)


def _can_be_meanings(column: Column, words: Column, *, is_alone: bool) -> bool:
    """Whether a column is text that most rows have, and that doesn't repeat their words.

    Under a heading it has to be a language, or phrases: FRANCE doesn't mean "Paris".
    """
    heading = column.heading.lower()
    is_a_language = headings.names_a_language(heading)
    are_codes = column.could_be_codes and not (words.could_be_codes or is_a_language)
    if are_codes or not column.is_text:
        return False
    if is_alone and not heading:
        return True
    pairs = [(word, cell) for word, cell in zip(words.cells, column.cells, strict=False) if cell]
    repeats = share(lambda pair: pair[0].lower() in re.split(r"\W+", pair[1].lower()), pairs)
    if len(pairs) <= HALF * len(words.cells) or repeats > HALF:
        return False
    is_a_translation = is_a_language or heading in ("", *headings.OF_WORDS)
    return is_a_translation or share(_is_a_phrase, column.filled) > HALF


def _is_a_phrase(cell: str) -> bool:
    """Whether it is several words, and more than a name."""
    return " " in cell and not cell.istitle()


def descriptions(columns: Sequence[Column]) -> dict[str, str]:
    """Describe each column that has anything in it, by what chooses it."""
    filled = [column for column in columns if column.filled and column.id]
    return {column.id: column.description for column in filled[:_MOST_LISTED]}
