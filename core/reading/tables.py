"""Lists with columns: which column holds the words, and which rows aren't data."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from core.errors import InputError
from core.reading.evidence import (
    COLUMN_NAMES,
    DEFINITION_NAMES,
    HEADING,
    bare,
    is_number,
    is_token,
    share,
)
from core.reading.report import Report
from core.wording import listing, quote

DELIMITERS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
_SAMPLE_ROWS = 2000
_MAX_COLUMNS = 100
_MAX_HEADINGS = 10
_TOTALS = ("total", "totals", "sum")

Row = list[str]


def separated(lines: Sequence[str], delimiter: str) -> Iterator[str]:
    """Every cell of every line."""
    cell = re.compile(r"\S+" if delimiter == " " else f"[^{re.escape(delimiter)}]+")
    return (bare(found[0]) for line in lines for found in cell.finditer(line))


def _rows(lines: Sequence[str], delimiter: str) -> Iterator[Row]:
    """As CSV where that is sound: a stray quotation mark must not swallow the rows after it."""
    at = 0
    while at < len(lines):
        line, used = lines[at], 1
        row = line.split(delimiter, _MAX_COLUMNS)
        if '"' in line and len(row) <= _MAX_COLUMNS:
            ahead = (f"{text}\n" for text in lines[at : at + _MAX_HEADINGS])
            reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=True)
            try:
                row, used = next(reader), reader.line_num
            except csv.Error:
                row = [cell.strip().strip('"') for cell in row]
        yield row
        at += used


def _cell(row: Row, column: int) -> str:
    return bare(row[column]) if column < len(row) else ""


@dataclass(frozen=True)
class Table:
    lines: Sequence[str]
    delimiter: str
    word_columns: list[int]
    headings: int  # The rows before the data.
    only_words: bool
    definition_column: int | None
    width: int  # The cells in its shortest rows, which have no stray delimiter.

    @classmethod
    def find(cls, lines: Sequence[str], delimiter: str) -> "Table | None":
        rows = list(islice(_rows(lines, delimiter), _SAMPLE_ROWS))
        width = min(max(map(len, rows)), _MAX_COLUMNS)
        columns = [[_cell(row, column) for row in rows] for column in range(width)]
        # A lone row is a heading only if it is too short to be a list.
        headings = _count_headings(columns) if len(rows) > 1 or width < 4 else 0
        data = [cells[headings:] for cells in columns]
        wordy = [at for at, cells in enumerate(data) if share(is_token, cells) >= 0.5]
        if not wordy:
            return None
        named = [
            at
            for name in COLUMN_NAMES
            for at in wordy
            if name in map(str.lower, columns[at][:headings])
        ]
        # Parts of speech and the like are words too, but the same few.
        varied = [at for at in wordy if len(set(data[at]) - {""}) > 0.7 * sum(map(bool, data[at]))]
        filled = [cell for cells in data for cell in cells if cell]
        only_words = share(is_token, filled) >= 0.8 and (len(varied) > 2 or len(rows) == 1)
        # So are hooks and one-word definitions, but there the words alone are in capitals.
        capitals = [at for at in wordy if share(str.isupper, data[at]) >= 0.8]
        chosen = named[:1] or (capitals if len(capitals) == 1 and len(rows) > 1 else [])
        if not chosen and len(filled) == len(rows) - headings and len(wordy) < len(filled):
            only_words = sum(map(any, data)) > 1  # One word a line, some of them indented.
        words = chosen or varied or wordy
        defining = _definition_column(columns, headings, words[0])
        usual = min((len(row) for row in rows[headings:] if len(row) > (defining or 0)), default=0)
        return cls(lines, delimiter, words, headings, only_words and not chosen, defining, usual)

    def entries(self, report: Report) -> Iterator[str]:
        name = DELIMITERS[self.delimiter]
        if self.only_words:
            report.form = f"words separated by {name}"
            return separated(self.lines, self.delimiter)
        if len(self.word_columns) > 1:
            row = next(islice(_rows(self.lines, self.delimiter), self.headings, None))
            columns = (f"{at + 1} ({quote(_cell(row, at), 20)})" for at in self.word_columns[:4])
            raise InputError(
                f"Columns {listing(columns)} could each be the words. "
                "Put the heading “word” above the right one, or delete the others."
            )
        report.form = f"column {self.word_columns[0] + 1} of a table with {name}"
        return self._column(report)

    def _column(self, report: Report) -> Iterator[str]:
        rows, column = _rows(self.lines, self.delimiter), self.word_columns[0]
        for row in islice(rows, self.headings):
            report.skip(HEADING, self.delimiter.join(row))
        last = ""  # Held back, for it may be a spreadsheet's total.
        for row in rows:
            if word := _cell(row, column):
                yield last
                last = word
                if (defining := self.definition_column) is not None:
                    # A definition in the last column may hold the delimiter itself.
                    rest = row[defining : None if defining == self.width - 1 else defining + 1]
                    report.define(word, bare(self.delimiter.join(rest)))
            elif any(map(bare, row)):
                report.skip("no word in its column", self.delimiter.join(row))
        if last.lower() in _TOTALS:
            report.skip("total row", last)
        else:
            yield last


def _definition_column(columns: list[list[str]], headings: int, words: int) -> int | None:
    """The one with such a heading, or else the first whose cells are mostly several words."""
    others = [(at, cells) for at, cells in enumerate(columns) if at != words]
    named = (
        at for at, cells in others if set(map(str.lower, cells[:headings])) & {*DEFINITION_NAMES}
    )
    phrases = (at for at, cells in others if share(_is_phrase, cells[headings:]) >= 0.5)
    return next(chain(named, phrases), None)


def _is_phrase(cell: str) -> bool:
    return " " in cell and any(map(str.isalpha, cell))


def _count_headings(columns: list[list[str]]) -> int:
    """The rows down to the one that names the word column, or else to the first numbers."""
    size = len(columns[0])
    numeric = [cells for cells in columns if share(is_number, cells[size // 2 :]) >= 0.6]
    headings = 0
    for at, row in enumerate(islice(zip(*columns, strict=True), _MAX_HEADINGS)):
        if any(is_number(cells[at]) for cells in numeric):
            break
        is_title = at > 0 and sum(map(bool, row)) < 2
        if not is_title and any(cell.lower() in COLUMN_NAMES for cell in row):
            return at + 1
        if any(cells[at] for cells in numeric):
            headings = at + 1
        elif not numeric and sum(map(bool, row)) > 1:
            break  # With no numbers to go by, WORD further down is just a word.
    return headings
