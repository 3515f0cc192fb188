"""Which of a table's columns, or of JSON's keys, holds the words, and which their definitions."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.errors import InputError
from core.reading.evidence import (
    COLUMN_NAMES,
    DEFINITION_NAMES,
    HALF,
    MOST,
    NEARLY_ALL,
    SOME,
    share,
)
from core.reading.particles import share_of_words
from core.wording import quote

NO_DEFINITIONS = "none"
EVERY_COLUMN = "all"  # For a table whose cells are all words.
_MOST_LISTED = 24  # A menu has room for one more.
_FEW_CELLS = 3
_ID = re.compile(r"(?=\S*\d)[!-~]{4,}|\d+")
_PRONUNCIATION = re.compile(r"/.*/|.*[ˈˌːəɪʊʌɒɔɑθðʃʒŋɜ].*")
_PHONETIC_NAME = re.compile("phone|pronunc|^ipa$|^pron$")
_SHORT_PHRASE = re.compile(r"[^\W\d_]+( [^\W\d_]+){0,2}")
# Chinese, Japanese and Korean, where a whole gloss has no spaces.
_UNSPACED = re.compile("[\u3000-\u9fff\uac00-\ud7af\uff00-\uffef]")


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
    def is_noise(self) -> bool:
        """Whether it holds ids, pronunciations, or the same few values over and over."""
        filled = self.filled
        is_short = share(lambda cell: cell.count(" ") < 3, filled) >= 0.8
        return (
            share(_ID.fullmatch, filled) >= HALF
            or (is_short and share(_PRONUNCIATION.fullmatch, filled) >= MOST)
            or bool(_PHONETIC_NAME.search(self.heading.lower()))
            or (len(filled) > _FEW_CELLS and 4 * len(set(filled)) <= len(filled))
        )

    @property
    def has_words(self) -> bool:
        """Whether it is mostly single words, or has some among entries of two or three."""
        single = share_of_words(self.cells)
        are_short = share(_SHORT_PHRASE.fullmatch, self.cells) >= NEARLY_ALL
        return single >= HALF or (single >= SOME and are_short)

    @property
    def has_glosses(self) -> bool:
        return share(_is_gloss, self.cells) >= HALF


class WrongColumnError(InputError):
    """The words couldn't be read where they were sought. `choices` are where else they may be."""

    def __init__(self, message: str, choices: dict[str, str]) -> None:
        super().__init__(message, choices)  # Both, so that it survives the way from a subprocess.
        self.message, self.choices = message, choices

    def __str__(self) -> str:
        return self.message


def named(columns: Sequence[Column], typed: str) -> Column:
    """Find the column that someone has chosen by its heading, key or number."""
    wanted = typed.strip().lower().removeprefix("column ")
    by_id = [column for column in columns if column.id.lower() == wanted]
    by_heading = [column for column in columns if column.heading.lower() == wanted]
    if not (by_id or by_heading):
        raise InputError(f"That file has no column or key {quote(typed)}. {_offer(columns)}")
    return (by_id or by_heading)[0]


def could_be_words(columns: Sequence[Column]) -> list[Column]:
    """List the columns that could hold the words, likeliest first. A heading is believed."""
    wordy = [column for column in columns if column.has_words]
    for name in COLUMN_NAMES:
        if headed := [column for column in wordy if column.heading.lower() == name]:
            return headed[:1]
    useful = [column for column in wordy if not column.is_noise]
    # Parts of speech and the like are words too, but they repeat.
    varied = [column for column in useful if len(set(column.filled)) > 0.7 * len(column.filled)]
    varied = varied or useful
    not_definitions = [
        column for column in varied if column.heading.lower() not in DEFINITION_NAMES
    ]
    alphabetic = [
        column for column in not_definitions if share(_UNSPACED.search, column.cells) < HALF
    ]
    return alphabetic or not_definitions or varied


def declines_definitions(typed: str | None) -> bool:
    """Whether someone has asked for a list to be read without its definitions."""
    return typed is not None and typed.strip().lower() == NO_DEFINITIONS


def definitions_among(others: Sequence[Column], typed: str | None) -> Column | None:
    """Give the column that holds the definitions: the chosen one, or else the likeliest."""
    if typed:
        return None if declines_definitions(typed) else named(others, typed)
    headed = [
        column
        for name in DEFINITION_NAMES
        for column in others
        if column.heading.lower() == name and share(_ID.fullmatch, column.filled) < HALF
    ]
    useful = [column for column in others if _could_be_meanings(column)]
    useful.sort(key=lambda column: (not column.has_glosses, -len(column.filled)))
    return next(iter(headed + useful), None)


def _could_be_meanings(column: Column) -> bool:
    """Whether it has text, be it only in some rows. Hooks and alphagrams are sorted letters."""

    def is_text(cell: str) -> bool:
        return sum(map(str.isalpha, cell)) > 1 and sorted(cell) != list(cell)

    return (column.has_glosses or share(is_text, column.filled) >= HALF) and not column.is_noise


def descriptions(columns: Sequence[Column]) -> dict[str, str]:
    """Describe each column that has anything in it, by what chooses it."""
    filled = [column for column in columns if column.filled and column.id]
    return {column.id: column.description for column in filled[:_MOST_LISTED]}


def _offer(columns: Sequence[Column]) -> str:
    choices = descriptions(columns)
    return f"The choices are {'; '.join(choices.values())}." if choices else "It has no others."


def _is_gloss(cell: str) -> bool:
    return (" " in cell and any(map(str.isalpha, cell))) or bool(_UNSPACED.search(cell))
